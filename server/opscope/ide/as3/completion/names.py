"""The names that can stand alone in ActionScript: those in scope, and those that an import would bring."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import partial
from itertools import islice
from typing import Final

from opscope.declarations.model import VECTOR_PACKAGE
from opscope.ide.as3.changes.imports import adding_imports
from opscope.ide.as3.completion.items import symbol_item
from opscope.ide.as3.documentation import documentation_of
from opscope.ide.completion.items import MAX_IMPORTABLE, MAX_NAMES, Completion, Rank, Request
from opscope.ide.kinds import Kind, guessed_kind
from opscope.ide.words import abbreviated
from opscope.semantics.resolution import Query
from opscope.semantics.scopes import ClassScope, Scope
from opscope.semantics.symbols import ClassSymbol, Symbol
from opscope.semantics.types import InstanceType
from opscope.syntax.asdoc import AsDoc

# What the compilers and Animate add to a library for their own use.
_GENERATED_NAME: Final = re.compile(
    r"""
    _[0-9a-f]{32,}_                                  # The root of the library's SWF.
    | _\w+(?:_mx_(?:core|managers)_|(?:WatcherSetupUtil|_FlexInit|_Styles)$)
    | _(?:class_)?embed_ | .+\$[0-9a-f]{32}          # Embedded assets.
    | [a-z]{2}_[A-Z]{2}\$\w+_properties$             # Resource bundles.
    """,
    re.VERBOSE,
)
# The nameless symbols of an Animate document, and the object files of CrossBridge.
_GENERATED_PACKAGE: Final = re.compile(r"_fla$|_2E_o_3A_")


class Wanted(Enum):
    ANYTHING = "anything"
    TYPE = "type"
    CONSTRUCTIBLE = "constructible"
    BASE_CLASS = "base class"
    INTERFACE = "interface"

    def admits(self, symbol: Symbol) -> bool:
        if self is Wanted.ANYTHING:
            return True
        if not isinstance(symbol, ClassSymbol):
            return self is Wanted.CONSTRUCTIBLE and symbol.type.builtin == "Class"
        if self is Wanted.BASE_CLASS and symbol.definition.is_final:
            return False
        return self is Wanted.TYPE or symbol.is_interface == (self is Wanted.INTERFACE)


def name_items(request: Request, wanted: Wanted) -> list[Completion]:
    items: dict[str, Completion] = {}
    # A long list is cut to what matches, so in a class with many members the rest need not be looked up.
    owner = request.scope.owner
    inherited = 0 if owner is None else sum(len(each.instance_scope.names) for each in owner.lineage)
    sought = abbreviated(request.typed if inherited > MAX_NAMES else "")
    for symbol, rank in _in_scope(request.scope, sought):
        is_being_declared = symbol.declaration.span is not None and symbol.declaration.span.contains(
            request.span
        )
        if symbol.name and symbol.name not in items and wanted.admits(symbol) and not is_being_declared:
            items[symbol.name] = symbol_item(symbol, rank, request.expected)
    # The parser takes the half-typed word of `public cla` for the name of a variable.
    definitions = request.model.unit.declarations.definitions
    being_declared = [each.name for each in definitions if each.span and each.span.contains(request.span)]
    for item in _globals(request, wanted, sought):
        if item.name not in being_declared:
            items.setdefault(item.name, item)
    expected = request.expected
    if wanted is Wanted.CONSTRUCTIBLE and isinstance(expected, InstanceType):
        is_known = expected.name in items or expected.symbol.element is not None
        if is_known and not expected.symbol.is_interface:
            items[expected.name] = symbol_item(expected.symbol, Rank.OF_EXPECTED_TYPE)
    return [*items.values(), *islice(_importable(request, wanted, set(items)), MAX_IMPORTABLE)]


def _in_scope(viewpoint: Scope, sought: re.Pattern[str]) -> Iterator[tuple[Symbol, Rank]]:
    scope: Scope | None = viewpoint
    while scope is not None:
        holders = [scope]
        if isinstance(scope, ClassScope):
            holders = [
                each.static_scope if scope.is_static else each.instance_scope for each in scope.symbol.lineage
            ]
        for holder in holders:
            rank = Rank.NEAR if holder is scope else Rank.INHERITED
            if holder.holds_locals:
                rank = Rank.NEAREST
            for name in filter(sought.search, holder.names):
                symbol = scope.find_here(Query(name), viewpoint).found
                if symbol is not None:
                    yield symbol, rank
        scope = scope.parent


def _globals(request: Request, wanted: Wanted, sought: re.Pattern[str]) -> Iterator[Completion]:
    scope = request.scope
    imported = scope.module.imported_packages(scope.context)
    for name in filter(sought.search, [*(name for _, name in scope.module.own), *imported, "Vector"]):
        symbol = scope.lookup_global(Query(name)).symbol if name else None
        if symbol is not None and wanted.admits(symbol):
            yield symbol_item(symbol, Rank.INHERITED, request.expected)
    pattern = abbreviated(request.typed)
    for package in dict.fromkeys([scope.context.package or "", *imported.get("*", ()), ""]):
        for name in scope.world.loader.names_in(package):
            if (
                not pattern.search(name)
                or is_generated(package, name)
                or not name.replace("$", "_").isidentifier()
            ):
                continue
            if wanted in (Wanted.BASE_CLASS, Wanted.INTERFACE):
                symbol = scope.lookup_in_package(package, Query(name)).found
                yield from [symbol_item(symbol, Rank.GLOBAL)] if symbol and wanted.admits(symbol) else []
            else:
                item = _unread(scope, package, name)
                yield from [item] if wanted is Wanted.ANYTHING or item.kind is Kind.CLASS else []


def is_generated(package: str, name: str) -> bool:
    return bool(_GENERATED_NAME.match(name) or _GENERATED_PACKAGE.search(package))


def _unread(scope: Scope, package: str, name: str) -> Completion:
    """Returns an item for a definition without reading its file, since a package may hold hundreds."""
    kind = Kind.CLASS if name in ("int", "uint", "XML") else guessed_kind(name, Kind.FUNCTION)
    if name.isupper() or name in ("NaN", "Infinity", "undefined"):
        symbol = scope.lookup_in_package(package, Query(name)).symbol
        kind = Kind.CLASS if isinstance(symbol, ClassSymbol) else Kind.CONSTANT
    return Completion(
        name, kind, Rank.GLOBAL, package or None, partial(unread_documentation, scope, package, name)
    )


def unread_documentation(scope: Scope, package: str, name: str) -> AsDoc:
    symbol = scope.lookup_in_package(package, Query(name)).symbol
    return AsDoc() if symbol is None else documentation_of(symbol)


def _importable(request: Request, wanted: Wanted, taken: set[str]) -> Iterator[Completion]:
    """Yields the names that need an import."""
    for package, name in importable_names(request):
        symbol = None if name in taken else request.scope.lookup_in_package(package, Query(name)).found
        if symbol is not None and wanted.admits(symbol):
            edits = adding_imports(request.model, request.span, [symbol.qualified_name])
            yield symbol_item(symbol, Rank.NEEDS_IMPORT)._replace(edits=edits, origin=package)


def importable_names(request: Request, with_top_level: bool = False) -> Iterator[tuple[str, str]]:
    """Yields the package and the name of each definition that matches what is typed, the best first.

    There are none before the first letter, as that would list them all.
    """
    rest = list(request.scope.world.loader.top_level_names()) if request.typed else []
    literal = re.compile(re.escape(request.typed), re.IGNORECASE)
    # An SDK has thousands of names, and most callers have enough with those that start so.
    for matches in (literal.match, literal.search, abbreviated(request.typed).search):
        found = dict.fromkeys([each for each in rest if matches(each[1])])
        for package, name in sorted(found, key=lambda each: len(each[1])):
            if (package or with_top_level) and package != VECTOR_PACKAGE and not is_generated(package, name):
                yield package, name
        rest = [each for each in rest if each not in found]


def package_items(request: Request, package: str, is_import: bool) -> list[Completion]:
    """Returns what can follow `package.`, or start an import if that is empty."""
    scope = request.scope
    prefix = f"{package}." if package else ""
    names = [each for each in scope.world.loader.top_level_names() if not is_generated(*each)]
    words = {each[len(prefix) :].partition(".")[0] for each, _ in names if each.startswith(prefix)}
    items = [Completion(word, Kind.PACKAGE, Rank.NEAREST) for word in sorted(words - {"", "__AS3__"})]
    inside = [name for each, name in names if each == package and package]
    for name in inside:
        is_imported = is_import or package in request.model.known_packages
        edits = [] if is_imported else adding_imports(request.model, request.span, [prefix + name])
        items.append(_unread(scope, package, name)._replace(edits=edits))
    return [*items, Completion("*", Kind.KEYWORD, Rank.KEYWORD)] if is_import and inside else items
