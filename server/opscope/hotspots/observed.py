"""Tells from the shapes that a run brought to a site what made them differ."""

from contextlib import suppress
from itertools import combinations, takewhile
from typing import Final, NamedTuple

from opscope.engines.v8.recording import ObservedSite
from opscope.engines.v8.report import (
    COMPUTED_KEYS,
    DELETE,
    DICTIONARY,
    KEY_ORDER,
    LATE_FIELD,
    MEGAMORPHIC,
    MIXED_SHAPES,
    PROTOTYPE,
    REMADE_CLASS,
    Place,
    Prediction,
    ShapeInfo,
    Suspect,
)
from opscope.semantics.js.model import JsModel
from opscope.source.span import Span

_ELLIPSIS: Final = "…"


class _Shape(NamedTuple):
    text: str
    label: str
    keys: list[str]
    place: Place | None


def suspects_in(model: JsModel, prediction: Prediction, observed: ObservedSite) -> list[Suspect]:
    if prediction.name is None:
        return list(prediction.suspects)
    shapes = [_parsed(model, shape) for shape in observed.shapes]
    found = [_dictionary(model, shape.place) for shape in shapes if shape.text == DICTIONARY and shape.place]
    objects = [shape for shape in shapes if shape.text.endswith("}")]
    if len({shape.label for shape in objects}) == 1:
        for first, second in combinations(objects, 2):
            found += _difference(first, second, prediction)
    found = [_by_computed_key(each) if _is_keyed_store(model, each.place) else each for each in found]
    if observed.state == MEGAMORPHIC and len(objects) < 2:
        found += [_prototypes(shape.place) for shape in shapes if shape.text == PROTOTYPE and shape.place]
    if found or len(objects) < 2:
        return [_with_home(each, prediction) for each in found]
    # The run would have shown these.
    foreseen = [suspect for suspect in prediction.suspects if suspect.rule not in (LATE_FIELD, DELETE)]
    message = f"objects of {len(objects)} or more shapes meet at `.{prediction.name}`"
    advice = "give these objects the same keys in the same order, or copy this code for each kind"
    here = Place(prediction.span, observed.line, observed.column)
    return foreseen or [
        Suspect(MIXED_SHAPES, here, " ".join(sorted(each.text for each in objects)), "", message, advice)
    ]


def _parsed(model: JsModel, shape: ShapeInfo) -> _Shape:
    label, _, keys = shape.text.removesuffix("}").partition("{")
    place = None
    # A recording has only the line and the column, and the file may have changed or gone since.
    with suppress(OSError, IndexError):
        if shape.place is not None:
            path, line, column = shape.place.span.path, shape.place.line, shape.place.column
            source = model.program.model(path).tree.source
            start = min(source.line_starts[line - 1] + column - 1, source.line_end(line - 1))
            place = Place(Span(path, start, min(start + 1, len(source.text))), line, column)
    return _Shape(shape.text, label.strip(), keys.split(", ") if keys else [], place)


def _dictionary(model: JsModel, place: Place) -> Suspect:
    code = model.program.model(place.span.path).tree.source.line_text(place.line - 1)
    if "delete " in code:
        message, advice = (
            "this `delete` turns its object into a dictionary",
            "assign `undefined` in its place",
        )
        return Suspect(DELETE, place, "", "delete", message, advice)
    message = "the object that is made or changed here is a dictionary, and its fields are then read by name"
    advice = "give it all its keys in a literal or a constructor, or keep the values in a `Map`"
    return Suspect(COMPUTED_KEYS, place, "", "", message, advice)


def _prototypes(place: Place) -> Suspect:
    message = "each of these objects is made a prototype, and so has a shape of its own"
    advice = "make them with `new` and one constructor, and use none as a `prototype` or in `Object.create`"
    return Suspect(REMADE_CLASS, place, "", "prototype", message, advice)


def _with_home(suspect: Suspect, prediction: Prediction) -> Suspect:
    """A run does not say which literal an object came from, but the analysis may."""
    if suspect.rule != LATE_FIELD or suspect.holder:
        return suspect
    homes = [each.home for each in prediction.suspects if (each.key, each.holder) == (suspect.key, "")]
    return suspect._replace(home=homes[0]) if len(set(homes)) == 1 else suspect


def _is_keyed_store(model: JsModel, place: Place) -> bool:
    """V8 gives a store the position of its `=`."""
    start = place.span.start
    text = model.program.model(place.span.path).tree.source.text
    return text.startswith("=", start) and text[max(start - 8, 0) : start].rstrip().endswith("]")


def _by_computed_key(suspect: Suspect) -> Suspect:
    if suspect.rule != LATE_FIELD:
        return suspect
    message = "this store gives objects keys that vary, and so a shape for each set of them"
    return Suspect(COMPUTED_KEYS, suspect.place, "", "", message, "keep these values in a `Map` of their own")


def _difference(first: _Shape, second: _Shape, prediction: Prediction) -> list[Suspect]:
    if (
        first.keys != second.keys
        and sorted(first.keys) == sorted(second.keys)
        and second.place
        and not first.label
    ):
        message = f"`{second.text}` has the keys of `{first.text}` in another order"
        foreseen = [suspect for suspect in prediction.suspects if suspect.rule == KEY_ORDER]
        return foreseen or [
            Suspect(KEY_ORDER, second.place, "", second.text, message, f"write it as `{first.text}`")
        ]
    return [*_late_fields(first, second), *_late_fields(second, first)]


def _late_fields(shape: _Shape, other: _Shape) -> list[Suspect]:
    # Two literals with other keys are different kinds of object, unless one grew from the other.
    is_related = bool(shape.label) or shape.keys[:3] == other.keys[:3] or shape.keys[:-1] == other.keys
    if shape.place is None or not is_related:
        return []
    late = [key for key in shape.keys if key not in other.keys]
    if _ELLIPSIS in other.keys:
        # Its middle keys are not known, so only one after those that both have is sure to be absent.
        late = list(takewhile(lambda key: key not in other.keys, reversed(shape.keys)))[::-1]
        if shape.keys[-len(late) - 1 :][:1] == [_ELLIPSIS]:
            return []  # Their last keys have none in common, so the other is still being made.
    if not late and sorted(shape.keys) == sorted(other.keys):
        late = [key for key, rival in zip(shape.keys, other.keys, strict=True) if key != rival]
    owners = f"`{shape.label}`s" if shape.label else "of these objects"
    home = "constructor" if shape.label else "literal"
    # The shape's place is that of its last key.
    return [
        Suspect(
            LATE_FIELD,
            shape.place,
            shape.label,
            key,
            f"only some {owners} have `{key}`",
            f"always set `{key}` in the {home}",
        )
        for key in reversed(late)
        if key != _ELLIPSIS
    ]
