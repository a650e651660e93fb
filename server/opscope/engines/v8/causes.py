"""Says what each shape is, and what sets the shapes at one site apart."""

from itertools import combinations
from typing import Final

from opscope.engines.js_functions import title_of
from opscope.engines.v8.report import (
    DELETE,
    DICTIONARY,
    KEY_ORDER,
    LATE_FIELD,
    REMADE_CLASS,
    SPREAD,
    Cause,
    Place,
    ShapeInfo,
)
from opscope.engines.v8.shapes.maps import COMPUTED_KEY, Origin, Shape
from opscope.semantics.js.program import JsProgram
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.functions import constructor_of
from opscope.syntax.tree import enclosing_function

# A longer list of keys is shown by its start and its end, where shapes mostly differ.
_MAX_SHOWN_KEYS: Final = 6
# Shapes of one site that are compared with each other.
_MAX_COMPARED: Final = 12


class Explainer:
    def __init__(self, program: JsProgram) -> None:
        self._program: Final = program
        self._descriptions: Final[dict[Shape, ShapeInfo]] = {}
        self._causes: Final[dict[tuple[Shape, ...], tuple[Cause, ...]]] = {}

    def describe(self, shape: Shape, name: str | None) -> ShapeInfo:
        info = self._descriptions.get(shape)
        if info is None:
            place = None if shape.node is None else self.place(shape.node)
            info = self._descriptions[shape] = ShapeInfo(_text(shape), place, None)
        offset = shape.offsets.get(name or "")
        return info if offset is None else ShapeInfo(info.text, info.place, offset)

    def describe_keys(self, label: str, keys: list[str], node: ast.Node | None) -> ShapeInfo:
        return ShapeInfo(_spelling(label, keys), None if node is None else self.place(node), None)

    def late_store(self, store: ast.Member, class_name: str, maker: ast.Node | None) -> Cause:
        place, key = self.place(store), store.name.text
        constructor = constructor_of(maker) if isinstance(maker, ast.ClassExpression) else maker
        is_late = constructor is None or enclosing_function(store) is not constructor
        explanation = _late_explanation(key, is_late, place)
        fix = f"Always set `{key}` in the {'constructor' if class_name else 'literal'}."
        home = None if maker is None else self.place(maker)
        return Cause(
            LATE_FIELD, place, key, explanation, fix, (), class_name, home, made_in=function_around(maker)
        )

    def causes(self, shapes: list[Shape]) -> tuple[Cause, ...]:
        key = tuple(shapes[:_MAX_COMPARED])
        if key not in self._causes:
            found = [self._deletion(shape) or self._spread(shape) for shape in key]
            for first, second in combinations(key, 2):
                found.append(
                    self._key_order(first, second)
                    or self._late_field(first, second)
                    or self._remade_class(first, second)
                )
            self._causes[key] = tuple(dict.fromkeys(cause for cause in found if cause is not None))
        return self._causes[key]

    def place(self, node: ast.Node) -> Place:
        name = node.name if isinstance(node, (ast.Member, ast.Function, ast.ClassExpression)) else None
        if name is not None:
            span = name.span
        else:
            is_long = isinstance(node, (ast.Function, ast.ClassExpression, ast.Program))
            span = Span(node.path, node.start, node.start) if is_long else node.span
        line, column = self._program.model_at(node).tree.source.position(span.start)
        return Place(span, line + 1, column + 1)

    def _deletion(self, shape: Shape) -> Cause | None:
        if shape.origin is not Origin.DICTIONARY or not isinstance(shape.node, ast.Unary):
            return None
        place = self.place(shape.node)
        explanation = f"The `delete` on line {place.line} turns an object into a dictionary."
        return Cause(DELETE, place, "delete", explanation, "Assign `undefined` in its place, or use a `Map`.")

    def _spread(self, shape: Shape) -> Cause | None:
        if shape.origin is not Origin.CLONE or shape.root.node is None:
            return None
        place = self.place(shape.root.node)
        made = "a new shape each time that it adds a key" if shape.parent else "shapes of its own"
        explanation = f"In node 20, the leading spread on line {place.line} makes {made}."
        return Cause(SPREAD, place, "...", explanation, f"Write out the keys on line {place.line}.")

    def _remade_class(self, first: Shape, second: Shape) -> Cause | None:
        site = first.root.node
        if (
            first.origin is not Origin.INSTANCE
            or site is None
            or site is not second.root.node
            or first.root is second.root
        ):
            return None
        place, name = self.place(site), f"`{first.label}`" if first.label else "class"
        explanation = (
            f"Each time that line {place.line} runs, it makes another {name}, with shapes of its own."
        )
        fix = f"Define {name if first.label else 'the class'} once, outside the function."
        return Cause(REMADE_CLASS, place, first.label or "the class", explanation, fix)

    def _key_order(self, first: Shape, second: Shape) -> Cause | None:
        is_reordered = first.root is second.root and first.offsets.keys() == second.offsets.keys()
        is_reordered = is_reordered and list(first.offsets) != list(second.offsets)
        if not is_reordered or first.node is None or second.node is None:
            return None
        if (second.node.path, second.node.start) < (first.node.path, first.node.start):
            first, second = second, first
        assert second.node is not None
        place = self.place(second.node)
        explanation = f"`{_text(second)}` has the keys of `{_text(first)}` in another order."
        fix = f"Write line {place.line} as `{_text(first)}`."
        if not isinstance(second.node, ast.ObjectLiteral):
            fix = "Set these keys in one order, best where the object is made."
            return Cause(KEY_ORDER, place, _text(second), explanation, fix)
        return Cause(KEY_ORDER, place, _text(second), explanation, fix, tuple(first.offsets))

    def _late_field(self, first: Shape, second: Shape) -> Cause | None:
        """Returns, as a cause, the first key that one shape has and the other lacks, where the two part."""
        if first.root is not second.root or first.origin is Origin.CLONE:
            return None
        for longer, shorter in ((first, second), (second, first)):
            added: Shape | None = None
            step: Shape | None = longer
            while step is not None and step.key and not _descends(shorter, step):
                added, step = step, step.parent
            if (
                added is None
                or added.node is None
                or added.key in shorter.offsets
                or added.key == COMPUTED_KEY
            ):
                continue
            if isinstance(added.node, ast.Member) and (added.is_late or added.origin is Origin.INSTANCE):
                place = self.place(added.node)
                explanation = _late_explanation(added.key, added.is_late, place)
                holder, maker = added.label if added.origin is Origin.INSTANCE else "", _maker_of(added)
                home = None if maker is None else self.place(maker)
                return Cause(
                    LATE_FIELD,
                    place,
                    added.key,
                    explanation,
                    _late_fix(added),
                    (),
                    holder,
                    home,
                    added.is_late,
                    function_around(maker),
                )
        return None


def function_around(node: ast.Node | None) -> str:
    function = None if node is None else enclosing_function(node)
    return "" if function is None else title_of(function).name


def _maker_of(shape: Shape) -> ast.Node | None:
    """Returns the class, or the literal that gave an object its first keys."""
    step: Shape | None = shape
    while step is not None and step.origin is Origin.LITERAL and not isinstance(step.node, ast.ObjectLiteral):
        step = step.parent
    if step is None or step.origin is not Origin.LITERAL:
        return shape.root.node if shape.origin is Origin.INSTANCE else None
    # The root is that of every literal of its size.
    return step.node if step.key else None


def _late_explanation(key: str, is_late: bool, place: Place) -> str:
    when = "after construction" if is_late else "to only some of these objects, or after a use"
    return f"`{key}` is added {when}, on line {place.line}."


def _late_fix(added: Shape) -> str:
    if added.origin is Origin.FUNCTION:
        return f"Give `{added.key}` to every function that comes here, or do not read it here."
    if added.origin not in (Origin.INSTANCE, Origin.LITERAL):
        return f"Always set `{added.key}` where the object is made."
    home = "constructor" if added.origin is Origin.INSTANCE else "literal"
    return f"Always set `{added.key}` in the {home}{'' if added.is_late else ', before any method runs'}."


def _descends(shape: Shape | None, ancestor: Shape) -> bool:
    while shape is not None and shape is not ancestor:
        shape = shape.parent
    return shape is ancestor


def _text(shape: Shape) -> str:
    if shape.origin is Origin.DICTIONARY:
        return DICTIONARY
    return _spelling("Object.create" if shape.origin is Origin.CREATED else shape.label, list(shape.offsets))


def _spelling(label: str, all_keys: list[str]) -> str:
    keys = [" ".join(key.replace("`", "'").split()) for key in all_keys if key != "prototype"]
    if len(keys) > _MAX_SHOWN_KEYS:
        keys[_MAX_SHOWN_KEYS // 2 : -(_MAX_SHOWN_KEYS // 2)] = ["…"]
    return f"{label} {{{', '.join(keys)}}}".lstrip() if keys or not label else label
