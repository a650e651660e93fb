"""Folds the methods of short constant strings, which often decide a test or make a key."""

from __future__ import annotations

from opscope.inference.shapes import objects
from opscope.inference.shapes.atoms import ABSENT, Values, boolean, known_number, known_text, number
from opscope.inference.shapes.machine import Machine
from opscope.inference.shapes.operators import MAX_TEXT_LENGTH
from opscope.syntax import ast


def foldable(values: Values) -> str | None:
    """Only in ASCII do Python and JavaScript count and convert alike."""
    text = known_text(values)
    return text if text is not None and len(text) <= MAX_TEXT_LENGTH and text.isascii() else None


def character(m: Machine, text: str, index: float) -> Values:
    return m.text(text[int(index)]) if 0 <= index < len(text) else ABSENT


def call(
    m: Machine, method: str, receivers: Values, arguments: list[Values], node: ast.Node
) -> Values | None:
    """None if the result is not a constant."""
    text = foldable(receivers)
    if text is None:
        return None
    if not arguments:
        results = {"trim": text.strip(), "toLowerCase": text.lower(), "toUpperCase": text.upper()}
        return m.text(results[method]) if method in results else None
    part = known_text(arguments[0])
    if part is not None and len(arguments) == 1:
        return _with_text(m, method, text, part, node)
    numbers = [known_number(argument) for argument in arguments]
    bounds = [int(each) for each in numbers if each is not None and abs(each) <= MAX_TEXT_LENGTH]
    if len(bounds) < len(arguments):
        return None
    if method == "charAt":
        return m.text(text[bounds[0] : bounds[0] + 1] if bounds[0] >= 0 else "")
    if method == "slice" or (method == "substring" and bounds == sorted(bounds) and bounds[0] >= 0):
        return m.text(text[bounds[0] : bounds[1]] if len(bounds) > 1 else text[bounds[0] :])
    return None


def _with_text(m: Machine, method: str, text: str, part: str, node: ast.Node) -> Values | None:
    if method == "split":
        pieces = text.split(part) if part else list(text)
        return objects.new_general_array(m, node, [m.text(piece) for piece in pieces], True)
    if method == "indexOf" or method == "lastIndexOf":
        return number(text.find(part) if method == "indexOf" else text.rfind(part))
    verdicts = {
        "includes": part in text,
        "startsWith": text.startswith(part),
        "endsWith": text.endswith(part),
    }
    return boolean(verdicts[method]) if method in verdicts else None
