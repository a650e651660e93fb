"""Predictions as plain data, which can cross from the process that makes them to the editor's."""

from typing import Final, NamedTuple

from opscope.source.span import Span

MONOMORPHIC: Final = "monomorphic"
POLYMORPHIC: Final = "polymorphic"
MEGAMORPHIC: Final = "megamorphic"
STATES: Final = (MONOMORPHIC, POLYMORPHIC, MEGAMORPHIC)
# The texts of two shapes that have no keys to show.
DICTIONARY: Final = "dictionary"
PROTOTYPE: Final = "a prototype"

# The kinds of cause.
LATE_FIELD: Final = "late-field"
MISSING_KEY: Final = "missing-key"
KEY_ORDER: Final = "key-order"
DELETE: Final = "delete"
SPREAD: Final = "spread"
REMADE_CLASS: Final = "remade-class"
MIXED_SHAPES: Final = "mixed-shapes"
COMPUTED_KEYS: Final = "computed-keys"
DEFINE_PROPERTY: Final = "define-property"


class Place(NamedTuple):
    span: Span
    line: int  # From 1, as is the column.
    column: int


class ShapeInfo(NamedTuple):
    text: str  # Such as `Point {x, y}`.
    place: Place | None  # Where an object first gets it. None for a built-in one.
    offset: int | None  # Of the site's property, if the object itself has it at a fixed place.


class Cause(NamedTuple):
    """What makes a site see more than one shape."""

    kind: str
    place: Place
    subject: str  # The field, or the shape.
    explanation: str
    fix: str
    keys: tuple[str, ...] = ()  # For `key-order`, the order to write them in.
    # For `late-field`: the name of the class if there is one, and the class or the literal.
    holder: str = ""
    home: Place | None = None
    is_after_construction: bool = True
    made_in: str = ""  # The function that has the literal.


class Suspect(NamedTuple):
    """What may make a site slow."""

    rule: str
    place: Place
    # With the rule, these tell it from other causes wherever it moves: a class or a function, and a field.
    holder: str
    key: str
    message: str
    help: str
    own_chance: float = 0.0  # That it makes the site slow even if only one shape arrives.
    home: Place | None = None
    made_in: str = ""  # The function that a literal is in, or that several kinds of object meet in.


class Prediction(NamedTuple):
    span: Span  # Of the property's name, or of the `[`.
    kind: str
    name: str | None
    state: str
    reason: str
    shapes: tuple[ShapeInfo, ...] = ()
    causes: tuple[Cause, ...] = ()
    remarks: tuple[str, ...] = ()  # The sentences of `reason` that follow the one about the count of shapes.
    confidence: float = 0.0  # The share of such predictions that a run bears out.
    chances: tuple[float, ...] = (1.0, 0.0, 0.0)  # Of each of `STATES`.
    is_counted: bool = False  # The program is closed, so the state follows from the number of `shapes`.
    is_up_to_caller: bool = False
    heat: float = 0.0  # A guess at how often it runs.
    function_start: int = 0
    reach: float = 1.0  # A guess at the chance that it runs at all.
    is_monomorphic_once_warm: bool = False  # Its other shapes come only before V8 starts to watch.
    suspects: tuple[Suspect, ...] = ()
