"""What annotations and the standard library declare, in whichever language the engine is for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opscope.inference import actionscript, named_types, standard
from opscope.inference.values import Value, Values
from opscope.syntax import ast

if TYPE_CHECKING:
    from opscope.inference.engine import Engine


def annotated(engine: Engine, node: ast.Node) -> Values:
    """The type that is written for a target, or for a function its result. Nothing where there is none."""
    return (
        named_types.annotated(engine, node) if engine.is_javascript else actionscript.annotated(engine, node)
    )


def member(engine: Engine, value: Value, name: str) -> Values:
    if engine.is_javascript:
        return standard.member(engine, value, name)
    return actionscript.member(engine, value, name)


def result_of_call(engine: Engine, callee: Value) -> Values:
    if engine.is_javascript:
        return standard.result_of_call(engine, callee)
    return actionscript.result_of_call(engine, callee)


def instance_of(engine: Engine, constructor: Value) -> Values:
    return (
        standard.instance_of(constructor) if engine.is_javascript else actionscript.instance_of(constructor)
    )


def element(engine: Engine, value: Value) -> Values:
    return standard.element(engine, value) if engine.is_javascript else actionscript.element(value)
