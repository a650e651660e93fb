"""What one walk over a file finds: where each property is read and written."""

from collections import defaultdict
from enum import Enum
from typing import Final, NamedTuple

from opscope.semantics.flow.file_flow import FileFlow
from opscope.semantics.js.idioms import INHERITING_HELPERS
from opscope.syntax import ast


class PropertyStore:
    def __init__(
        self, receiver: ast.Expression, key: ast.Node, source: ast.Expression, is_descriptor: bool = False
    ) -> None:
        self.receiver: Final = receiver
        self.key: Final = key  # Where the name is written.
        self.source: Final = source  # An assignment's target, or the descriptor of `Object.defineProperty`.
        self.is_descriptor: Final = is_descriptor


class LinkKind(Enum):
    COPIES = "copies"  # `Object.assign(target, source)`, or a `for … in` that does the same.
    INHERITS = "inherits"  # `Object.setPrototypeOf(target, source)`
    PROTOTYPE = "prototype"  # `target.prototype = source`
    EXTENDS = "extends"  # `util.inherits(target, source)`
    DESCRIBES = "describes"  # `Object.defineProperties(target, source)`


class Link(NamedTuple):
    """Code that gives one object the properties of another."""

    kind: LinkKind
    target: ast.Expression
    source: ast.Expression


_LINKING_CALLS: Final = {
    "Object.assign": LinkKind.COPIES,
    "Object.setPrototypeOf": LinkKind.INHERITS,
    "Object.defineProperties": LinkKind.DESCRIBES,
}


class FileIndex:
    def __init__(self, flow: FileFlow) -> None:
        self._flow: Final = flow
        self.property_reads: Final[dict[str, list[ast.Member]]] = defaultdict(list)
        self.property_stores: Final[dict[str, list[PropertyStore]]] = defaultdict(list)
        self.computed_stores: Final[list[ast.Index]] = []
        self.links: Final[list[Link]] = []
        self.constructions: Final[list[ast.New | ast.Call]] = []  # `super(…)` too.
        for node in flow.model.nodes:
            self._add(node)

    def _add(self, node: ast.Node) -> None:
        if isinstance(node, ast.Member):
            if is_assigned(node):
                self._add_store(node, node.name, node.name.text)
            else:
                self.property_reads[node.name.text].append(node)
        elif isinstance(node, ast.Index):
            if is_assigned(node):
                self._add_indexed_store(node)
        elif isinstance(node, ast.New):
            self.constructions.append(node)
        elif isinstance(node, ast.Call):
            self._add_call(node)

    def _add_store(self, target: ast.Member | ast.Index, key: ast.Node, name: str) -> None:
        if name == "prototype" and isinstance(target.parent, ast.Assignment):
            self.links.append(Link(LinkKind.PROTOTYPE, target.receiver, target.parent.value))
        elif name:
            self.property_stores[name].append(PropertyStore(target.receiver, key, target))

    def _add_indexed_store(self, target: ast.Index) -> None:
        if isinstance(target.index, ast.StringLiteral):
            self._add_store(target, target.index, target.index.value)
            return
        self.computed_stores.append(target)
        loop = _loop_over_keys(target.index)
        if loop is not None:
            self.links.append(Link(LinkKind.COPIES, target.receiver, loop.subject))

    def _add_call(self, call: ast.Call) -> None:
        if isinstance(call.callee, ast.Super):
            self.constructions.append(call)
        if len(call.arguments) < 2:
            return
        target, others = call.arguments[0], call.arguments[1:]
        callee = call.callee
        owner = callee.receiver if isinstance(callee, ast.Member) else None
        name = callee_name(call) if isinstance(owner, ast.Name) and owner.text == "Object" else ""
        if name in _LINKING_CALLS:
            self.links.extend([Link(_LINKING_CALLS[name], target, source) for source in others])
        elif len(others) == 1 and self._original_name(callee) in INHERITING_HELPERS:
            self.links.append(Link(LinkKind.EXTENDS, target, others[0]))
        elif name == "Object.create":
            self.links.append(Link(LinkKind.DESCRIBES, call, others[0]))
        elif name == "Object.defineProperty" and len(others) == 2:
            key, descriptor = others
            if isinstance(key, ast.StringLiteral):
                self.property_stores[key.value].append(
                    PropertyStore(target, key, descriptor, is_descriptor=True)
                )

    def _original_name(self, callee: ast.Expression) -> str:
        """Returns a function's name where it comes from, whatever an import or a variable renames it to."""
        name = _last_word(callee)
        symbol = self._flow.model.symbol_of(callee) if isinstance(callee, ast.Name) else None
        writes = [] if symbol is None or name in INHERITING_HELPERS else self._flow.writes(symbol)
        origin = writes[0].parent if writes else None
        if isinstance(origin, ast.Variable) and origin.value is not None:
            return _last_word(origin.value)
        if isinstance(origin, ast.PatternProperty):
            return ast.key_text(origin.key) or ""
        if isinstance(origin, ast.ImportSpecifier) and isinstance(origin.parent, ast.ModuleImport):
            return origin.parent.source.value if origin.imported == "default" else origin.imported
        return name


def _last_word(node: ast.Expression) -> str:
    """Returns the `c` of `c`, `a().c`, `a["c"]`, `require("c")` and `(0, a.c)`."""
    node = ast.unparenthesized(node)
    if isinstance(node, ast.Sequence):
        return _last_word(node.expressions[-1])
    if isinstance(node, ast.Member):
        return node.name.text
    if isinstance(node, ast.Index):
        return node.index.value if isinstance(node.index, ast.StringLiteral) else ""
    if isinstance(node, ast.Call) and node.arguments and callee_name(node) == "require":
        module = node.arguments[0]
        return module.value if isinstance(module, ast.StringLiteral) else ""
    return node.text if isinstance(node, ast.Name) else ""


def callee_name(call: ast.Call | ast.New) -> str:
    return ".".join(ast.dotted_parts(call.callee))


def is_assigned(node: ast.Node) -> bool:
    parent = node.parent
    if isinstance(parent, ast.Assignment):
        return parent.target is node and parent.operator in ("=", "||=", "&&=", "??=")
    if isinstance(parent, (ast.PatternProperty, ast.DefaultPattern, ast.ForIn)):
        return parent.target is node
    return isinstance(parent, (ast.ArrayPattern, ast.RestPattern))


def _loop_over_keys(key: ast.Expression) -> ast.ForIn | None:
    """Returns the `for (key in …)` around a use of `key`."""
    if not isinstance(key, ast.Name):
        return None
    node = key.parent
    while node is not None and node is not key.container:
        if isinstance(node, ast.ForIn) and not node.is_each:
            names: list[ast.Node] = [node.target, *ast.declared_names(node.target)]
            if any(
                [isinstance(name, (ast.Name, ast.Identifier)) and name.text == key.text for name in names]
            ):
                return node
        node = node.parent
    return None
