"""Finds the expressions, in any file, that give a variable, a parameter or a result its values.

In each list that it returns, None stands for a source that is out of sight.
"""

from typing import Final, NamedTuple

from opscope.declarations.model import Access, FunctionKind
from opscope.inference.classes.other_files import BoundFile, OtherFiles
from opscope.semantics.model import NameUse, Use
from opscope.semantics.symbols import FunctionSymbol, Symbol, VariableSymbol
from opscope.syntax import ast

# For each method that adds to a list, the first argument that it adds.
_ADDERS: Final = {"push": 0, "unshift": 0, "splice": 2, "insertAt": 1}

# The text of the files that are worth binding, with `{}` for the name.
MENTIONS: Final = "{}"
_STORES: Final = r"{}\s*(?:\|\||&&)?=(?!=)"
_ADDS: Final = r"{}\s*(?:\[|\.\s*(?:" + "|".join(_ADDERS) + "))"
DEFINES_METHOD: Final = r"\bfunction\s+(?:[gs]et\s+)?{}"


class Source(NamedTuple):
    file: BoundFile
    node: ast.Expression
    depth: int = 0  # 1 if the value is an element of the node's, and -1 if the node's is an element of it.


class _Use(NamedTuple):
    file: BoundFile
    use: NameUse


class Sources:
    def __init__(self, files: OtherFiles) -> None:
        self._files: Final = files

    def stored_in(self, file: BoundFile, read: ast.Expression, symbol: VariableSymbol) -> list[Source | None]:
        home = self._home_of(file, symbol)
        if home is None:
            return [None]
        writes = home.flow.writes(symbol)
        if symbol.is_local and not writes:
            return [None]  # Such as `arguments`.
        if symbol.is_local:
            return [each for write in _reaching(home, read, writes) for each in self._written(home, write)]
        declarations = [write for write in writes if isinstance(write, ast.Identifier)]
        found = [each for write in declarations for each in self._written(home, write)]
        return [*found, *self._assigned(home, symbol)] or [None]

    def added_to(self, file: BoundFile, symbol: Symbol) -> list[Source | None]:
        """Returns what is put into the list that a variable or a getter holds, through that name."""
        found: list[Source | None] = []
        for each in self._uses(file, symbol, _ADDS):
            if each is None:
                found.append(None)
                continue
            holder = ast.whole_access(each.use.name)
            access = holder.parent
            outer = None if access is None else access.parent
            if isinstance(access, ast.Index) and access.receiver is holder:
                if isinstance(outer, ast.Assignment) and outer.target is access:
                    found.append(Source(each.file, outer.value, -1))
            elif isinstance(access, ast.Member) and isinstance(outer, ast.Call) and outer.callee is access:
                first = _ADDERS.get(access.name.text, len(outer.arguments))
                found += [Source(each.file, added, -1) for added in outer.arguments[first:]]
        return found

    def has_code(self, file: BoundFile, function: FunctionSymbol) -> bool:
        return self._home_of(file, function) is not None

    def returned_by(self, file: BoundFile, function: FunctionSymbol) -> list[Source | None]:
        """Returns the results of a function, and of the methods that override or implement it."""
        found: list[Source | None] = []
        for other in self._files_for(file, function, DEFINES_METHOD):
            if other is None:
                found.append(None)
                continue
            for name, symbol in other.model.declared.items():
                code = name.parent
                if isinstance(code, ast.Function) and _may_run(function, symbol):
                    returns = other.flow.graph(code).returns
                    found += [Source(other, each.value) for each in returns if each.value is not None]
        return found or [None]

    def _written(self, file: BoundFile, target: ast.Node) -> list[Source | None]:
        parent = target.parent
        if isinstance(parent, ast.Parameter):
            return self._passed(file, parent)
        if isinstance(parent, ast.Assignment) and parent.operator in ("=", "||=", "&&="):
            return [Source(file, parent.value)]
        if isinstance(parent, ast.Variable):
            definition = parent.parent
            loop = None if definition is None else definition.parent
            if not isinstance(loop, ast.ForIn) or loop.target is not definition:
                return [] if parent.value is None else [Source(file, parent.value)]
            parent = loop
        return [Source(file, parent.subject, 1) if isinstance(parent, ast.ForIn) and parent.is_each else None]

    def _assigned(self, file: BoundFile, symbol: Symbol) -> list[Source | None]:
        found: list[Source | None] = []
        for each in self._uses(file, symbol, _STORES, (Use.WRITE, Use.UPDATE)):
            found += [None] if each is None else self._written(each.file, ast.whole_access(each.use.name))
        return found

    def _passed(self, file: BoundFile, parameter: ast.Parameter) -> list[Source | None]:
        code = parameter.parent
        assert isinstance(code, ast.Function)
        function = None if code.name is None else file.model.declared.get(code.name)
        if not isinstance(function, FunctionSymbol) or parameter.is_rest:
            return [None]
        if function.kind is FunctionKind.SETTER:
            return self._assigned(file, function) or [None]
        position = code.parameters.index(parameter)
        found: list[Source | None] = []
        for call in self._calls(file, function):
            if call is None or not isinstance(call.node, (ast.Call, ast.New)):
                found.append(None)
            elif position < len(call.node.arguments):
                found.append(Source(call.file, call.node.arguments[position]))
            elif parameter.default is not None:
                found.append(Source(file, parameter.default))
        return found or [None]

    def _calls(self, file: BoundFile, function: FunctionSymbol) -> list[Source | None]:
        found: list[Source | None] = []
        if function.kind is FunctionKind.CONSTRUCTOR and function.owner is not None:
            for other in self._files_for(file, function.owner, r"\b(?:new|extends)\s+(?:[\w$]+\.)*{}"):
                if other is None:
                    found.append(None)
                else:
                    callees = other.model.callees
                    found += [Source(other, call) for call in callees if callees[call] is function]
            return found
        for each in self._uses(file, function, MENTIONS):
            call = None if each is None else ast.whole_access(each.use.name).parent
            is_called = each is not None and each.use.use in (Use.CALL, Use.CONSTRUCT)
            if each is not None and is_called and isinstance(call, ast.Expression):
                found.append(Source(each.file, call))
            else:
                found.append(None)  # It is passed around, as a listener is.
        return found

    def _uses(
        self, file: BoundFile, symbol: Symbol, pattern: str, kinds: tuple[Use, ...] = tuple(Use)
    ) -> list[_Use | None]:
        found: list[_Use | None] = []
        is_public_member = symbol.owner is not None and symbol.declaration.access is Access.PUBLIC
        for other in self._files_for(file, symbol, pattern):
            if other is None:
                found.append(None)
                continue
            for use in other.uses.get(symbol.name, []):
                named = use.resolution.found
                if use.use not in kinds:
                    continue
                if named is not None and _may_run(named, symbol):
                    found.append(_Use(other, use))
                elif named is None and is_public_member:
                    found.append(None)  # An untyped receiver may be of this class.
        return found

    def _files_for(self, file: BoundFile, symbol: Symbol, pattern: str) -> list[BoundFile | None]:
        home = self._home_of(file, symbol)
        is_in_script = symbol.owner is None and symbol.declaration.package is None
        if is_in_script or symbol.is_local or symbol.declaration.access is Access.PRIVATE:
            return [home]
        return list(dict.fromkeys([home, *self._files.matching(symbol.name, pattern)]))

    def _home_of(self, file: BoundFile, symbol: Symbol) -> BoundFile | None:
        module = symbol.scope.module
        return file if module is file.model.module else self._files.at(module.path)


def _may_run(named: Symbol, actual: Symbol) -> bool:
    """Says whether a use of one symbol may reach the other, which may override or implement it."""
    if named is actual:
        return True
    if not isinstance(named, FunctionSymbol) or not isinstance(actual, FunctionSymbol):
        return False
    is_alike = named.name == actual.name and named.kind is actual.kind
    return is_alike and actual.owner is not None and named.owner in actual.owner.supertypes


def _reaching(file: BoundFile, read: ast.Expression, writes: list[ast.Node]) -> list[ast.Node]:
    """Returns the writes of a local variable that a read can see."""
    owner = file.flow.owner_of(read)
    graph = file.flow.graph(owner)
    own = {write for write in writes if file.flow.owner_of(write) is owner}
    if len(writes) < 2 or len(own) < len(writes) or read not in graph.positions:
        return writes
    found: dict[ast.Node, None] = {}
    pending, seen = [graph.positions[read]], set()
    for block, position in pending:
        stores = [each.target for each in block.stores if each.target in own and each.after <= position]
        if stores:
            found[stores[-1]] = None
            continue
        if block is graph.entry and isinstance(writes[0].parent, ast.Parameter):
            found[writes[0]] = None
        for edge in block.incoming:
            if edge.source not in seen:
                seen.add(edge.source)
                pending.append((edge.source, len(edge.source.steps)))
    return list(found)
