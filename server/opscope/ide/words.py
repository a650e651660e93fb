"""The word at an offset of a text."""

from opscope.source.span import Span


def is_in_word(text: str, offset: int) -> bool:
    return 0 <= offset < len(text) and (text[offset].isalnum() or text[offset] in "_$")


def word_at(path: str, text: str, offset: int) -> Span:
    """Empty if no word touches the offset."""
    start = end = offset
    while is_in_word(text, start - 1):
        start -= 1
    while is_in_word(text, end):
        end += 1
    return Span(path, start, end)
