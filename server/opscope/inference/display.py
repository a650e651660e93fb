"""Writes values as types, in the spelling of the file's language."""

from __future__ import annotations

from pathlib import PurePath
from typing import TYPE_CHECKING, Final

from opscope.inference import (
    calls,
    containers,
    listing,
    objects,
    receivers,
    standard,
    variables,
)
from opscope.inference.values import (
    ANYTHING,
    UNDEFINED,
    UNKNOWN,
    BoundFunction,
    Builtin,
    Declared,
    Described,
    FunctionValue,
    Instance,
    LibraryClass,
    LibraryMethod,
    ModuleValue,
    PlainObject,
    Primitive,
    Prototype,
    Value,
    Values,
    is_informative,
    is_nullish,
)
from opscope.syntax import ast
from opscope.syntax.js.types import spell

if TYPE_CHECKING:
    from opscope.inference.engine import Engine


# Levels of objects, containers and functions inside each other that are written out.
MAX_LEVELS: Final = 2
# Properties of an object that are named.
MAX_PROPERTIES: Final = 6


def type_text(engine: Engine, values: Values, path: str, level: int = 0) -> str:
    """What is absent or unknown comes last."""
    ordered = sorted(values or ANYTHING, key=lambda value: (value is UNKNOWN, is_nullish(value)))
    return " | ".join(dict.fromkeys([_text(engine, value, path, level) for value in ordered]))


def signature_text(engine: Engine, function: ast.Function, level: int = 0) -> str:
    path = function.path
    colon = ": " if engine.is_javascript else ":"
    parameters: list[str] = []
    for parameter in function.parameters:
        values = variables.stored(engine, parameter.pattern or parameter.name)
        annotation = colon + type_text(engine, values, path, level + 1) if is_informative(values) else ""
        parameters.append(parameter_name(parameter) + annotation)
    result = result_text(engine, function, level)
    listed = ", ".join(parameters)
    return f"({listed}) => {result}" if engine.is_javascript else f"function({listed}):{result}"


def result_text(engine: Engine, function: ast.Function, level: int = 0) -> str:
    results = calls.result_of(engine, function)
    return "void" if results == (UNDEFINED,) else type_text(engine, results, function.path, level + 1)


def parameter_name(parameter: ast.Parameter) -> str:
    name = parameter.name.text or ("[…]" if isinstance(parameter.pattern, ast.ArrayPattern) else "{…}")
    return f"...{name}" if parameter.is_rest else name


def _text(engine: Engine, value: Value, path: str, level: int) -> str:
    if isinstance(value, Primitive):
        return value.name
    if isinstance(value, Declared):
        return value.type.name
    if isinstance(value, Instance):
        return receivers.name_of(value.constructor) or "object"
    if isinstance(value, Prototype):
        return f"{receivers.name_of(value.constructor) or '(anonymous)'}.prototype"
    if isinstance(value, ModuleValue):
        return f'module "{PurePath(value.path).name}"'
    if isinstance(value, Builtin):
        return _builtin_text(engine, value, path, level)
    if isinstance(value, PlainObject):
        return _object_text(engine, value, path, level)
    if isinstance(value, FunctionValue | BoundFunction):
        if isinstance(value.node, ast.ClassExpression):
            return f"typeof {receivers.name_of(value.node) or 'class'}"
        return signature_text(engine, value.node, level) if level == 0 else "Function"
    if isinstance(value, Described):
        return value.name or spell(value.type)
    if isinstance(value, LibraryClass):
        return value.name if value.name in standard.NAMESPACES else f"typeof {value.name}"
    if isinstance(value, LibraryMethod):
        return "Function"
    return "unknown" if engine.is_javascript else "*"


def _builtin_text(engine: Engine, value: Builtin, path: str, level: int) -> str:
    count = len(value.arguments) or (0 if value.site is None else 2 if value.name.endswith("Map") else 1)
    if not count or level > MAX_LEVELS:
        return "Array" if value.name == containers.TUPLE else value.name
    if value.name == containers.TUPLE:
        return f"[{', '.join([type_text(engine, part, path, level + 1) for part in value.arguments])}]"
    contents = [containers.contents(engine, value, slot, path) for slot in range(count)]
    texts = [type_text(engine, part, path, level + 1) for part in contents]
    if not engine.is_javascript:
        return f"Array of {texts[0]}" if is_informative(contents[0]) else "Array"
    if value.name == "Array":
        return f"({texts[0]})[]" if " | " in texts[0] and len(contents[0]) > 1 else f"{texts[0]}[]"
    return f"{value.name}<{', '.join(texts)}>"


def _object_text(engine: Engine, value: PlainObject, path: str, level: int) -> str:
    if level >= MAX_LEVELS:
        return "object" if engine.is_javascript else "Object"
    names = list(listing.defined_members(engine, value, path))
    entries = [
        f"{name}: {type_text(engine, objects.read(engine, (value,), name, path), path, level + 1)}"
        for name in names[:MAX_PROPERTIES]
    ]
    if len(names) > MAX_PROPERTIES:
        entries.append("…")
    return f"{{ {', '.join(entries)} }}" if entries else "{}"
