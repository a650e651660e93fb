"""Tells a mistake from a name that a newer AIR may have, where the Flash API is the built-in one."""

from collections.abc import Iterable
from typing import Final

from opscope.declarations.as3.flash_api import FLASH_API_PATH, flash_api
from opscope.rules.spelling import differ_by_a_slip
from opscope.semantics.model import NameUse
from opscope.semantics.resolution import Outcome
from opscope.semantics.scopes import Scope
from opscope.semantics.symbols import FunctionSymbol, Symbol
from opscope.semantics.types import ClassObjectType, InstanceType
from opscope.syntax import ast

_RUNTIME_PREFIXES: Final = ("flash.", "air.")
# What the reference of AIR 51 adds to the top level and its sealed classes, which the table does not cover.
_NEWER_CLASSES: Final = ("TimeZone",)
_NEWER_STRING_METHODS: Final = ("startsWith", "endsWith")


def is_built_in(symbol: Symbol) -> bool:
    return symbol.scope.module.path == FLASH_API_PATH


def _uses_built_in_api(scope: Scope) -> bool:
    return any([is_built_in(symbol) for symbol in scope.world.find("flash.events", "Event")])


def is_newer_name(symbol: Symbol | None) -> bool:
    """Says whether only the reference of a newer AIR has it, so that its name is all that is known."""
    return symbol is not None and type(symbol) is Symbol and symbol.declaration.varies_by_runtime


def may_be_newer_definition(scope: Scope, package: str, name: str) -> bool:
    """Says whether a newer runtime may have a definition that was not found. `name` may be `*`."""
    if not package.startswith(_RUNTIME_PREFIXES) or not _uses_built_in_api(scope):
        return False
    loader = scope.world.loader
    if any([scope.world.find(other, name) for other in loader.packages_defining(name)]):
        return False
    if loader.has_package(package):
        return name != "*" and not _is_slip(name, loader.names_in(package))
    return not _is_slip(package, flash_api().packages)


def names_newer_top_level_class(use: NameUse) -> bool:
    is_missing = use.receiver is None and use.resolution.outcome is Outcome.MISSING
    if not is_missing or use.name.text not in _NEWER_CLASSES or not _uses_built_in_api(use.scope):
        return False
    # Where the project has such a class, it is the import that is missing.
    return not list(use.scope.world.loader.packages_defining(use.name.text))


def names_newer_definition(use: NameUse) -> bool:
    """Says whether the name was not found, and is imported from where a newer runtime may have it."""
    if use.receiver is not None or use.resolution.outcome is not Outcome.MISSING:
        return False
    scope, name = use.scope, use.name.text
    if use.package is not None:
        return may_be_newer_definition(scope, use.package, name)
    if names_newer_top_level_class(use):
        return True
    imported = scope.module.imported_packages(scope.context)
    return any([may_be_newer_definition(scope, package, name) for package in imported.get(name, ())]) or any(
        [may_be_newer_definition(scope, package, "*") for package in imported.get("*", ())]
    )


def names_newer_member(use: NameUse) -> bool:
    """Says whether the member was not found, and its class is one that newer runtimes are adding to."""
    receiver = use.receiver
    if use.resolution.outcome is not Outcome.MISSING or use.name.is_attribute:
        return False
    if isinstance(receiver, InstanceType) and receiver.builtin == "String":
        return use.name.text in _NEWER_STRING_METHODS and _uses_built_in_api(use.scope)
    if not isinstance(receiver, (InstanceType, ClassObjectType)) or not is_built_in(receiver.symbol):
        return False
    owner = receiver.symbol
    members = [*owner.static_scope.names.values(), *owner.instance_scope.names.values()]
    if not any([is_newer_name(same_named[0]) for same_named in members]):
        return False
    existing = [member.name for ancestor in owner.lineage for member in ancestor.definition.members]
    return not _is_slip(use.name.text, existing)


def has_newer_arguments(call: ast.Call | ast.New, callee: FunctionSymbol) -> bool:
    """Says whether the call has too many arguments for the built-in API, and not for a newer AIR."""
    newer = callee.function.newer_parameters
    extra = len(call.arguments) - len(callee.parameter_types)
    return bool(newer) and extra > 0 and (extra <= len(newer) or newer[-1].startswith("..."))


def _is_slip(name: str, existing: Iterable[str]) -> bool:
    return any([differ_by_a_slip(name, other) for other in existing])
