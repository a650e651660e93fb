"""The members that can follow a dot."""

import re
from typing import Final, NamedTuple

from opscope.declarations.extract import ACCESS_KEYWORDS
from opscope.declarations.model import Access
from opscope.ide.signatures import signature_of
from opscope.inference.infer import Member, MemberKind, members_of, symbol_member
from opscope.semantics.js.model import JsModel
from opscope.semantics.members import find_member, visible_members
from opscope.semantics.model import FileModel
from opscope.semantics.resolution import Query
from opscope.semantics.symbols import NamespaceSymbol
from opscope.semantics.types import ClassObjectType, InstanceType
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace

_WORD: Final = re.compile(r"#?[\w$]*")
_NAME: Final = re.compile(r"#?(?!\d)[\w$]+")


class Completion(NamedTuple):
    name: str
    kind: MemberKind
    detail: str | None


class Completions(NamedTuple):
    span: Span  # What is typed of the name so far.
    items: list[Completion]


def complete_at(workspace: Workspace, path: str, offset: int) -> Completions | None:
    """None unless the offset is in or before the name that follows a dot. The editor filters the items."""
    model = workspace.model(path)
    text = workspace.source(path).text
    start = _word_start(text, offset)
    access = _access_before(model, path, text, start)
    if access is None:
        return None
    members = members_of(model, access.receiver) if isinstance(model, JsModel) else _typed(model, access)
    items = [
        Completion(
            member.name,
            member.kind,
            member.type_text if member.symbol is None else signature_of(member.symbol),
        )
        for member in members
        # In `point.x| = 1` the name that is being typed is no member yet, unless other code defines it too.
        if _NAME.fullmatch(member.name) and member.node is not access.name
    ]
    return Completions(Span(path, start, offset), items)


def _word_start(text: str, offset: int) -> int:
    start = offset
    while start > 0 and _WORD.fullmatch(text, start - 1, offset):
        start -= 1
    return start


def _access_before(model: FileModel, path: str, text: str, start: int) -> ast.Member | None:
    """Goes by the dot, since in `list.⏎next()` the parser takes the next line for the name."""
    tree = next(tree for tree in model.unit.trees if tree.source.path == path)
    if any([comment.start < start <= comment.end for comment in tree.comments()]):
        return None
    end = start
    while end > 0 and text[end - 1].isspace():
        end -= 1
    if not text.endswith((".", "::"), 0, end):
        return None
    for node in model.nodes:
        if isinstance(node, ast.Member) and node.path == path:
            before = node.name.qualifier if text[end - 1] == ":" else node.receiver
            if before is not None and before.end < end <= max(
                node.name.text_span.start, node.end if not node.name.text else 0
            ):
                return node
    return None


def _typed(model: FileModel, access: ast.Member) -> list[Member]:
    receiver = model.type_of(access.receiver)
    scope = model.scope_at(access)
    if access.name.qualifier is not None:
        return _qualified(model, access, access.name.qualifier)
    if isinstance(access.receiver, ast.Super) and isinstance(receiver, InstanceType):
        # Protected members are reached through `super`, but not through another object of the base class.
        found = [find_member(receiver, Query(name), scope, True).found for name in _all_names(receiver)]
        return [symbol_member(symbol) for symbol in found if symbol is not None]
    # Inference gives the declared type where it can add nothing, and a subclass after a test with `is`.
    members = [*members_of(model, access.receiver), *map(symbol_member, visible_members(receiver, scope))]
    return list({member.name: member for member in members}.values())


def _qualified(model: FileModel, access: ast.Member, qualifier: ast.Expression) -> list[Member]:
    namespace: Access | str | None = None
    symbol = model.symbol_of(qualifier)
    if isinstance(symbol, NamespaceSymbol):
        namespace = symbol.uri
    elif isinstance(qualifier, ast.Name):
        namespace = ACCESS_KEYWORDS.get(qualifier.text)
    receiver = model.type_of(access.receiver)
    if namespace is None or not isinstance(receiver, InstanceType | ClassObjectType):
        return []
    scope = model.scope_at(access)
    found = [
        find_member(receiver, Query(name, False, namespace), scope).found for name in _all_names(receiver)
    ]
    return [symbol_member(member) for member in found if member is not None]


def _all_names(receiver: InstanceType | ClassObjectType) -> list[str]:
    if isinstance(receiver, ClassObjectType):
        return list(receiver.symbol.static_scope.names)
    supertypes = receiver.symbol.supertypes
    return list(dict.fromkeys([name for ancestor in supertypes for name in ancestor.instance_scope.names]))
