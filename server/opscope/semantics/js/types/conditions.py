"""Says what is left of a declared type once a test has held or failed.

Where in doubt it keeps more members, since a union is found wanting only if each of its members is.
"""

from typing import Final

from opscope.semantics.flow.conditions import TYPEOF_PRIMITIVES, Condition, ConditionKind
from opscope.semantics.js.extraction.sources import fixed_term
from opscope.semantics.js.types import members, relations
from opscope.semantics.js.types.context import Context, Fit
from opscope.semantics.js.types.model import (
    ANYTHING,
    GLOBAL_OBJECT,
    UNKNOWN,
    Instance,
    Nominal,
    Primitive,
    Standard,
    Type,
    Union,
)
from opscope.semantics.js.types.tables import ancestry
from opscope.semantics.js.types.unions import (
    array_of,
    is_array,
    is_known,
    is_nullish,
    only_member,
    primitive_of,
    union,
    without_nullish,
)

_FALSE: Final = Primitive("boolean", text="false")


def after_condition(context: Context, condition: Condition, types: Union, *, is_true: bool) -> Union:
    """Narrows by any test that needs no other type: all but `instanceof` and calls."""
    kind = condition.kind
    if kind is ConditionKind.TRUTHY:
        return tuple([each for each in without_nullish(types) if each != _FALSE]) if is_true else types
    if kind is ConditionKind.HAS:
        return _after_has(context, condition.names[0], types) if is_true else types
    if kind is ConditionKind.ARRAY:
        return _after_array_test(context, types, is_true=is_true)
    if kind is ConditionKind.EQUALS:
        return _after_equality(context, condition, types, is_true=is_true)
    if kind is ConditionKind.NULLISH:
        absent = [each for each in types if isinstance(each, Primitive) and each.name in condition.names]
        if is_true:
            return tuple([Primitive(name) for name in condition.names]) if types else types
        return tuple([each for each in types if each not in absent])
    return _after_typeof(context, condition.names[0], types, is_true=is_true)


def _after_has(context: Context, name: str, types: Union) -> Union:
    """If no member lists the property, the object is of a subtype, or has been added to."""
    having = [
        each for each in types if each is UNKNOWN or members.find_member(context, each, name) is not None
    ]
    is_decided = bool(having) and context.assumes
    return tuple(having) if is_decided or not types else union([types, ANYTHING])


def _after_typeof(context: Context, name: str, types: Union, *, is_true: bool) -> Union:
    matching = [each for each in types if _typeof(context, each) == name]
    if not is_true:
        return tuple([each for each in types if each not in matching])
    if types and (not matching or any([not _typeof(context, each) for each in types])):
        return union([tuple(matching), (Primitive(name),) if name in TYPEOF_PRIMITIVES else ANYTHING])
    return tuple(matching)


def _typeof(context: Context, member: Type) -> str:
    """Returns what `typeof` gives, or nothing if that is not known."""
    primitive = primitive_of(member)
    if primitive is not None:
        return "object" if primitive.name == "null" else primitive.name
    if members.is_callable(context, member):
        return "function"
    bases = ancestry(context, member)
    if UNKNOWN in bases and not isinstance(member, Instance):
        return ""
    if GLOBAL_OBJECT in bases:
        return "object"  # Listing its members would parse every global declaration.
    # A type such as `{}` or `{ length: number }` has primitives and functions among its values.
    is_vague = not isinstance(member, Nominal) and not members.member_names(context, member)
    return "" if is_vague or member == Standard("Object") else "object"


def _after_array_test(context: Context, types: Union, *, is_true: bool) -> Union:
    arrays = [each for each in types if any([is_array(base) for base in ancestry(context, each)])]
    others = tuple([each for each in types if each not in arrays])
    if not is_true:
        return others
    any_array = array_of(ANYTHING)
    may_be_array = any(
        [relations.fit(context, any_array, (each,)) is not Fit.NO for each in without_nullish(others)]
    )
    return union([tuple(arrays), any_array]) if may_be_array or (types and not arrays) else tuple(arrays)


def _after_equality(context: Context, condition: Condition, types: Union, *, is_true: bool) -> Union:
    term = None if condition.operand is None else fixed_term(condition.operand)
    if term is None or term.text is None:
        return types
    value = Primitive(term.name, text=term.text)
    kept: list[Type] = []
    for member in types:
        compared: Union = (member,)
        if condition.names:
            found = members.find_member(context, member, condition.names[0])
            compared = (
                ANYTHING if found is None or (found.is_optional and not is_true) else found.typed().types
            )
        if _may_be_equal(compared, value) if is_true else compared != (value,):
            kept.append(member)
    return tuple(kept) or types


def _may_be_equal(types: Union, value: Primitive) -> bool:
    for each in types:
        is_other = (
            isinstance(each, Primitive) and each.name == value.name and each.text not in (None, value.text)
        )
        if not is_other and not is_nullish(each):
            return True
    return False


def after_instance_test(context: Context, kind: Union, types: Union, *, is_true: bool) -> Union:
    """Narrows by `instanceof` a class whose instances are of the type `kind`, which may be unknown."""
    tested = only_member(kind)
    matching = [each for each in types if _is_instance_of(context, each, tested)]
    others = tuple([each for each in types if each not in matching])
    if not is_true:
        return others
    if not types:
        return types
    # A member of the union may be a base of the class, so a match among the others does not rule it out.
    bases = [
        each
        for each in others
        if primitive_of(each) is None and relations.fit(context, kind, (each,)) is not Fit.NO
    ]
    if matching and not bases:
        return tuple(matching)
    # Where the class is no subtype of any member, the value has the members of both.
    unrelated = () if bases or matching else tuple([each for each in others if primitive_of(each) is None])
    return union([tuple(matching), kind, unrelated, ANYTHING if UNKNOWN in types else ()])


def _is_instance_of(context: Context, value: Type, kind: Type) -> bool:
    """Whether `instanceof` certainly holds. It compares names, since a project may hold a class twice."""
    if not isinstance(kind, Nominal) or primitive_of(value) is not None:
        return False
    return any([isinstance(base, Nominal) and base.name == kind.name for base in ancestry(context, value)])


def after_guard(context: Context, proven: Union, types: Union, *, is_true: bool) -> Union:
    """Narrows by a function whose result is `value is proven`."""
    if not is_known(proven):
        return union([types, proven]) if is_true and types else types
    verdicts = [relations.fit(context, (each,), proven) for each in types]
    if not is_true:
        return tuple([each for each, verdict in zip(types, verdicts, strict=True) if verdict is not Fit.YES])
    kept = tuple([each for each, verdict in zip(types, verdicts, strict=True) if verdict is not Fit.NO])
    wider = tuple([each for each, verdict in zip(types, verdicts, strict=True) if verdict is not Fit.YES])
    subtypes = tuple(
        [each for each in proven if wider and relations.fit(context, (each,), wider) is not Fit.NO]
    )
    if types and not without_nullish(kept) and not subtypes:
        return union([types, proven])
    return union([kept, subtypes])
