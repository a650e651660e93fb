"""What a type that is written in JavaScript stands for. A name that is not found is unknown."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from opscope.declarations.javascript import global_names, standard_classes
from opscope.inference import modules, objects, variables
from opscope.inference.values import (
    ANYTHING,
    BIGINT,
    BOOLEAN,
    NOTHING,
    NULL,
    NUMBER,
    STRING,
    SYMBOL,
    UNDEFINED,
    Builtin,
    Described,
    FunctionValue,
    Instance,
    Values,
    container,
    is_informative,
    union,
)
from opscope.inference.written import Written, written_type
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.program import JsProgram
from opscope.semantics.resolution import Query
from opscope.syntax import ast
from opscope.syntax.js.jsdoc import type_definitions
from opscope.syntax.js.types import Choice, Named, Record, Signature, WrittenType

if TYPE_CHECKING:
    from opscope.inference.engine import Engine

PRIMITIVES: Final = {
    **dict.fromkeys(("number", "Number", "int", "uint"), NUMBER),
    **dict.fromkeys(("string", "String"), STRING),
    **dict.fromkeys(("boolean", "Boolean"), BOOLEAN),
    **dict.fromkeys(("bigint", "BigInt"), BIGINT),
    **dict.fromkeys(("symbol", "Symbol"), SYMBOL),
    **dict.fromkeys(("undefined", "void"), UNDEFINED),
    "null": NULL,
}
_SYNONYMS: Final = {"Vector": "Array", "ReadonlyArray": "Array", "function": "Function", "Record": "Object"}
_VAGUE: Final = (Builtin("Array"), Builtin("Function"))


def annotated(engine: Engine, node: ast.Node) -> Values:
    """Nothing where inference is likely to find more than is written, as for `Object` or a bare `Array`."""
    written = written_type(engine, node)
    values = NOTHING if written is None else values_of(engine, written)
    is_vague = any([value in _VAGUE or _is_signature(value) for value in values])
    if not is_informative(values) or (is_vague and not isinstance(node.parent, ast.Parameter)):
        return NOTHING
    return values


def _is_signature(value: object) -> bool:
    return isinstance(value, Described) and isinstance(value.type, Signature)


def values_of(engine: Engine, written: Written) -> Values:
    return resolve(engine, written.slot.type, written.where)


def resolve(engine: Engine, written: WrittenType, where: ast.Node) -> Values:
    if isinstance(written, Named) and written.name in PRIMITIVES:
        return (PRIMITIVES[written.name],)
    return engine.solver.values(_resolve, written, where) or ANYTHING


def _resolve(engine: Engine, written: WrittenType, where: ast.Node) -> Values:
    if isinstance(written, Choice):
        return union([resolve(engine, member, where) for member in written.members])
    if isinstance(written, Record | Signature):
        return (Described(written, where),)
    assert isinstance(written, Named)
    model = engine.model(where.path)
    assert isinstance(model, JsModel)
    if written.module is not None:
        return _in_file(engine, model.program.loader.resolve(where.path, written.module), written.name)
    return (
        _defined_in_doc(engine, model, written.name)
        or _class_in_scope(engine, written.name, where)
        or standard_type(written, lambda argument: resolve(engine, argument, where))
        or _guessed(engine, model, written.name)
    )


def _guessed(engine: Engine, model: JsModel, name: str) -> Values:
    """Documentation often names a class that its file has no need to import."""
    if name in global_names():
        return ANYTHING
    return _in_file(engine, model.program.loader.file_named(name.partition("~")[0], model.unit.path), name)


def standard_type(written: Named, resolve_argument: Callable[[WrittenType], Values]) -> Values:
    """Nothing if the library has no class of that name."""
    name = _SYNONYMS.get(written.name, written.name)
    if name not in standard_classes():
        return NOTHING
    arguments = [resolve_argument(argument) for argument in written.arguments]
    if name == "Object" and len(arguments) != 2:
        return ANYTHING
    return container(name, arguments) if arguments else (Builtin(name),)


def _defined_in_doc(engine: Engine, model: JsModel, name: str) -> Values:
    if model not in engine.type_definitions:
        engine.type_definitions[model] = type_definitions(model.tree)
    definition = engine.type_definitions[model].get(name)
    if isinstance(definition, Record | Signature):
        return (Described(definition, model.unit.program, name),)
    return NOTHING if definition is None else resolve(engine, definition, model.unit.program)


def _class_in_scope(engine: Engine, name: str, where: ast.Node) -> Values:
    first, *others = name.split(".")
    symbol = engine.model(where.path).scope_at(where).lookup(Query(first)).found
    if symbol is None:
        return NOTHING
    values = variables.anywhere(engine, symbol, where.path)
    for part in others:
        values = objects.read(engine, values, part, where.path)
    return _instances(values)


def _instances(classes: Values) -> Values:
    only = classes[0] if len(classes) == 1 else None
    return (Instance(only.node),) if isinstance(only, FunctionValue) else ANYTHING


def _in_file(engine: Engine, path: str | None, name: str) -> Values:
    assert isinstance(engine.root, JsProgram)
    if path is not None:
        with suppress(OSError):
            model = engine.root.model(path)
            exported = modules.export_value(engine, path, name) if model.tree.is_module else ANYTHING
            return (
                _defined_in_doc(engine, model, name)
                or _class_in_scope(engine, name, model.unit.program)
                or _instances(exported)
            )
    return ANYTHING
