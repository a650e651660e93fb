"""What has changed between two versions of a file's declarations."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from opscope.declarations.model import ClassDeclaration, Declaration, FileDeclarations, NameContext

# The name under which a class's constructor counts as one of its members.
CONSTRUCTOR: Final = "<constructor>"
# Stands for the order of the members, which matters only to those who list them all.
_ORDER: Final = "<order>"


class DeclarationChanges(NamedTuple):
    # The top-level definitions that came, went or changed. Of a class, this leaves out the members.
    definitions: set[str]
    members: set[str]
    # The imports that the unchanged definitions had and now have, where those differ.
    imports: set[tuple[NameContext, NameContext]]


def changes_between(old: FileDeclarations, new: FileDeclarations) -> DeclarationChanges:
    definitions: set[str] = set()
    members: set[str] = set()
    imports: set[tuple[NameContext, NameContext]] = set()
    old_by_name, new_by_name = _by_name(old.definitions), _by_name(new.definitions)
    for name in old_by_name.keys() | new_by_name.keys():
        olds, news = old_by_name.get(name, []), new_by_name.get(name, [])
        if list(map(_heading, olds)) != list(map(_heading, news)):
            definitions.add(name)
            continue
        for before, after in zip(olds, news, strict=True):
            if before.context is not None and after.context is not None and before.context != after.context:
                imports.add((before.context, after.context))
            if isinstance(before, ClassDeclaration) and isinstance(after, ClassDeclaration):
                members |= _changed_members(before, after)
    return DeclarationChanges(definitions, members, imports)


def _heading(definition: Declaration) -> Declaration:
    """Returns the definition without its imports and members, whose changes are followed one by one."""
    context = definition.context and definition.context._replace(imports=())
    if isinstance(definition, ClassDeclaration):
        return replace(definition, context=context, members=(), constructor=None)
    return replace(definition, context=context)


def _changed_members(old: ClassDeclaration, new: ClassDeclaration) -> set[str]:
    before, after = _by_name(old.members), _by_name(new.members)
    changed = {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}
    if list(before) != list(after):
        changed.add(_ORDER)
    if old.constructor != new.constructor:
        changed.add(CONSTRUCTOR)
    return changed


def _by_name(declarations: Iterable[Declaration]) -> dict[str, list[Declaration]]:
    """Groups the declarations by name, in their order, since of two with one name the first counts."""
    grouped: dict[str, list[Declaration]] = {}
    for declaration in declarations:
        grouped.setdefault(declaration.name, []).append(declaration)
    return grouped
