"""The value of `this` and of `super`."""

from opscope.inference import callers, objects
from opscope.inference.engine import Engine
from opscope.inference.index import LinkKind, callee_name
from opscope.inference.values import (
    ANYTHING,
    NOTHING,
    UNKNOWN,
    FunctionValue,
    Instance,
    PlainObject,
    Prototype,
    Value,
    Values,
    is_informative,
    union,
)
from opscope.syntax import ast
from opscope.syntax.functions import home_of_this, name_of


def this_at(engine: Engine, node: ast.Node) -> Values:
    home = home_of_this(node)
    if isinstance(home, ast.Function):
        return engine.solver.values(_this_in, home)
    return ANYTHING if home is None else _this_in_class(home)


def super_at(engine: Engine, node: ast.Super) -> Values:
    found: list[Values] = []
    is_called = ast.is_called(node)
    for value in this_at(engine, node):
        if isinstance(value, FunctionValue):
            found.append(objects.bases_of(engine, value.node))
        elif isinstance(value, Instance):
            for base in objects.bases_of(engine, value.constructor):
                if is_called:
                    found.append((base,))
                elif isinstance(base, FunctionValue):
                    found.append((Prototype(base.node),))
                else:
                    found.append(engine.language.instance_of(base))
    return union(found) or ANYTHING


def _this_in_class(member: ast.Node) -> Values:
    owner = member.parent
    assert isinstance(owner, ast.ClassExpression)
    is_static = not isinstance(member, ast.ClassMember) or member.is_static
    return (FunctionValue(owner) if is_static else Instance(owner),)


def _this_in(engine: Engine, function: ast.Function) -> Values:
    declared = engine.language.declared_this(function)
    if declared:
        return declared
    if _looks_like_constructor(function):
        return (Instance(function),)
    holders = _holders(engine, function)
    if is_informative(holders):
        return union([_users_of(engine, holder) for holder in holders])
    found: list[Values] = []
    for site in callers.call_sites(engine, function):
        if isinstance(site.call, ast.New):
            found.append((Instance(function),))
        elif site.receiver is not None:
            found.append(engine.value_of(site.receiver))
    return union(found) or ANYTHING


def _looks_like_constructor(function: ast.Function) -> bool:
    """Whether its name starts with a capital. That must do, since a library may never call it."""
    return name_of(function).lstrip("_$")[:1].isupper()


def _holders(engine: Engine, function: ast.Function) -> Values:
    """Returns the objects of which the function is written as a method."""
    parent = None if function.parent is None else function.parent.parent
    if isinstance(parent, ast.Property) and parent.parent is not None:
        return (PlainObject(parent.parent),)
    if isinstance(parent, ast.Assignment) and isinstance(parent.target, (ast.Member, ast.Index)):
        return engine.value_of(parent.target.receiver)
    return NOTHING


def _users_of(engine: Engine, holder: Value) -> Values:
    """Returns the objects that a method of `holder` is called on: for a prototype, its instances."""
    if isinstance(holder, Prototype):
        return (Instance(holder.constructor),)
    if not isinstance(holder, PlainObject):
        return (holder,)
    adopters: list[Values] = []
    literal = holder.site
    call = literal.parent
    if isinstance(call, ast.Call) and callee_name(call) == "Object.defineProperty":
        adopters += [engine.value_of(target) for target in call.arguments[:1] if target is not literal]
    table = call.parent if isinstance(call, ast.Property) else None
    for link in engine.index(literal.path).links:
        if link.kind is LinkKind.DESCRIBES:
            if table is not None and objects.may_be(engine, link.source, PlainObject(table)):
                adopters.append(engine.value_of(link.target))
        elif objects.may_be(engine, link.source, holder):
            targets = engine.value_of(link.target)
            if link.kind is LinkKind.PROTOTYPE:
                targets = tuple([Prototype(t.node) for t in targets if isinstance(t, FunctionValue)])
            adopters.append(targets)
    users = [Instance(v.constructor) if isinstance(v, Prototype) else v for v in union(adopters)]
    return tuple([user for user in users if user is not UNKNOWN]) or (holder,)
