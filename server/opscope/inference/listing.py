"""Lists the properties that the source gives an object."""

from typing import Final

from opscope.inference import objects, receivers
from opscope.inference.engine import Engine
from opscope.inference.index import PropertyStore
from opscope.inference.members import Definition
from opscope.inference.solver import REDUCED_STEPS
from opscope.inference.values import (
    Builtin,
    Remainder,
    Value,
    Values,
)
from opscope.syntax import ast
from opscope.syntax.functions import home_of_this

# Steps for finding what a file stores into which object. Receivers that need more are passed over.
MAX_LISTING_STEPS: Final = 40_000
# An object that gets this many members from its literal, its class or through `this` seldom gets more from
# code that it is passed to. In a large file that code is slow to follow, so it gets only so many steps.
MIN_MEMBERS_OF_FULL_OBJECT: Final = 16
MAX_STEPS_FOR_FULL_OBJECT: Final = 400

_LITERALS: Final = (ast.ObjectLiteral, ast.FunctionExpression, ast.ClassExpression)
_Stores = dict[Value, list[tuple[str, PropertyStore]]]  # By the object that each may store into.


class _FileStores:
    """The named stores of one file."""

    def __init__(self, engine: Engine, path: str) -> None:
        self.direct: Final[_Stores] = {}  # Those on `this`, and on the constants of the file.
        self.others: Final[list[tuple[str, PropertyStore]]] = []
        known: dict[object, Values | None] = {None: None}
        for name, named in engine.index(path).property_stores.items():
            for store in named:
                subject = _direct_subject(engine, store.receiver)
                if subject not in known:
                    known[subject] = _direct_values(engine, store.receiver)
                holders = known[subject]
                if holders is None:
                    self.others.append((name, store))
                for holder in holders or ():
                    self.direct.setdefault(_identity(holder), []).append((name, store))


def _direct_subject(engine: Engine, receiver: ast.Expression) -> object | None:
    """Returns what all receivers with the same values share, if no flow or call need be followed for them."""
    if isinstance(receiver, ast.This):
        return home_of_this(receiver)
    owner = _without_prototype(receiver)
    writes = engine.writes_to(owner) if isinstance(owner, ast.Name) else []
    declaration = writes[0].parent if len(writes) == 1 else None
    if isinstance(declaration, ast.Variable) and declaration.value is not None:
        made = _without_prototype(declaration.value)
        is_direct = made is not declaration.value or isinstance(made, _LITERALS)
    else:
        is_direct = isinstance(declaration, (ast.Function, ast.ClassExpression))
    return (declaration, owner is receiver) if is_direct else None


def _without_prototype(node: ast.Expression) -> ast.Expression:
    return node.receiver if isinstance(node, ast.Member) and node.name.text == "prototype" else node


def _direct_values(engine: Engine, receiver: ast.Expression) -> Values | None:
    """Returns None if they prove hard to find after all."""
    solver = engine.solver
    last_step = solver.steps + REDUCED_STEPS
    with solver.limited_to(REDUCED_STEPS):
        is_this = isinstance(receiver, ast.This)
        values = receivers.this_at(engine, receiver) if is_this else engine.value_of(receiver)
    return values if solver.steps < last_step else None


def defined_members(
    engine: Engine, value: Value, path: str, being_typed: ast.Node | None = None
) -> dict[str, Definition]:
    """Returns the first definition of each name along the prototype chain, leaving out `being_typed`."""
    found: dict[str, Definition] = {}
    chain = objects.chain_of(engine, value)
    is_full = len(_direct_names(engine, chain, path)) >= MIN_MEMBERS_OF_FULL_OBJECT
    # Only the rest of a pattern hides some names of the objects along its chain.
    has_all = not any([isinstance(holder, Remainder) for holder in chain])
    receiver = being_typed.receiver if isinstance(being_typed, ast.Member) else None
    for holder in chain:
        definitions = {name: each[0] for name, each in objects.written_in(engine, holder).items()}
        for file in objects.files_of(holder, path):
            if is_full:
                others = engine.solver.cached(_likeliest_stores, (file, value, path, receiver))
            else:
                others = engine.solver.cached(_all_other_stores, file)
            direct = engine.solver.cached(_file_stores, file).direct
            stores = direct.get(_identity(holder), []) + others.get(_identity(holder), [])
            for name, store in stores:
                if name not in definitions and store.source is not being_typed:
                    definitions[name] = Definition(store.key, store.source, store.is_descriptor)
        for name, definition in definitions.items():
            if has_all or holder in objects.holders_of(engine, value, name):
                found.setdefault(name, definition)
    for name, definition in engine.language.patched_members(value, path):
        if definition.source is not being_typed:
            found.setdefault(name, definition)
    return found


def _direct_names(engine: Engine, chain: tuple[Value, ...], path: str) -> set[str]:
    names: set[str] = set()
    for holder in chain:
        names.update(objects.written_in(engine, holder))
        for file in objects.files_of(holder, path):
            stores = engine.solver.cached(_file_stores, file).direct.get(_identity(holder), [])
            names.update([name for name, _ in stores])
    return names


def _identity(value: Value) -> Value:
    return Builtin(value.name, (), value.site) if isinstance(value, Builtin) else value


def _file_stores(engine: Engine, path: str) -> _FileStores:
    return _FileStores(engine, path)


def _all_other_stores(engine: Engine, path: str) -> _Stores:
    others = engine.solver.cached(_file_stores, path).others
    return _by_holder(engine, others, MAX_LISTING_STEPS, REDUCED_STEPS)


def _likeliest_stores(engine: Engine, question: tuple[str, Value, str, ast.Expression | None]) -> _Stores:
    """Starts with the stores on a receiver that is spelled like this one, and of the names read on such."""
    file, value, path, receiver = question
    known = _direct_names(engine, objects.chain_of(engine, value), path)
    word, reads = _word_of(receiver), engine.index(path).property_reads
    missing = [each for each in engine.solver.cached(_file_stores, file).others if each[0] not in known]
    is_read = {
        name: any([_word_of(read.receiver) == word for read in reads.get(name, [])]) for name in dict(missing)
    }
    missing.sort(key=lambda each: (not is_read[each[0]], _word_of(each[1].receiver) != word))
    return _by_holder(engine, missing, MAX_STEPS_FOR_FULL_OBJECT, 0)


def _word_of(receiver: ast.Expression | None) -> str:
    last = receiver.name if isinstance(receiver, ast.Member) else receiver
    if isinstance(last, ast.This):
        return "this"
    return last.text if isinstance(last, ast.Name) else ""


def _by_holder(engine: Engine, stores: list[tuple[str, PropertyStore]], steps: int, least: int) -> _Stores:
    """Each receiver is a question of its own. Once the steps are spent, it gets the `least`."""
    found: _Stores = {}
    solver = engine.solver
    last_step = solver.steps + steps
    for name, store in stores:
        allowance = max(last_step - solver.steps, least)
        if allowance == 0:
            break
        with solver.limited_to(allowance):
            for holder in engine.value_of(store.receiver):
                found.setdefault(_identity(holder), []).append((name, store))
    return found
