"""Guesses which name a misspelt one was meant to be."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import Final

from opscope.rules.advice import Advice
from opscope.source.diagnostic import Fix
from opscope.source.edit import Edit
from opscope.source.span import Span

# Lets a name of four letters have one wrong, and keeps unrelated short names apart.
_MIN_SIMILARITY: Final = 0.72
_MAX_SLIPPED_LETTERS: Final = 2
# For one rule in one file. Each compares a name with all others, and nobody reads this many.
MAX_SUGGESTIONS: Final = 50
# How many names on each side of a misspelt one, in alphabetical order, are compared with it.
_NEIGHBOURS: Final = 40
# A name, perhaps with its package or namespace.
_WRITTEN_NAME: Final = re.compile(r"[\w$#.]+(::[\w$]+)?")


class Dictionary:
    """Names, sorted so that a misspelt one need not be compared with them all.

    A slip leaves the start or the end of a name as it was. So the name that was meant is near it in
    the order of the names, or in that of the names spelt backwards.
    """

    def __init__(self, names: Iterable[str]) -> None:
        unique = set(names)
        self._forwards: Final = sorted([(name.lower(), name) for name in unique])
        self._backwards: Final = sorted([(name.lower()[::-1], name) for name in unique])

    def near(self, name: str) -> list[str]:
        return _around(self._forwards, name.lower()) + _around(self._backwards, name.lower()[::-1])


def _around(entries: list[tuple[str, str]], key: str) -> list[str]:
    index = bisect_left(entries, (key, ""))
    return [name for _, name in entries[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]]


def closest(name: str, candidates: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in candidates if candidate != name}
    wanted = name.lower()
    likely = [candidate for candidate in by_lower_case if _shares_enough_letters(wanted, candidate)]
    matches = get_close_matches(wanted, likely, n=1, cutoff=_MIN_SIMILARITY)
    return by_lower_case[matches[0]] if matches else None


def _shares_enough_letters(first: str, second: str) -> bool:
    """A quick bound on difflib's similarity, which spares it nearly all the comparisons."""
    shared = 0
    for letter in first:
        if letter in second:
            shared += 1
    return 2 * min(shared, len(second)) >= _MIN_SIMILARITY * (len(first) + len(second))


def is_slip(name: str, candidates: Iterable[str]) -> bool:
    """Whether the name is so near a candidate that it is hardly another name: a letter or two is off."""
    guess = closest(name, candidates)
    return guess is not None and differ_by_a_slip(name, guess)


def differ_by_a_slip(first: str, second: str) -> bool:
    from difflib import SequenceMatcher

    if abs(len(first) - len(second)) > _MAX_SLIPPED_LETTERS:
        return False
    blocks = SequenceMatcher(None, first.lower(), second.lower()).get_matching_blocks()
    return max(len(first), len(second)) - sum([block.size for block in blocks]) <= _MAX_SLIPPED_LETTERS


def did_you_mean(name: str, candidates: Iterable[str]) -> str | None:
    """Returns a suggestion in words alone, for a name that has no place of its own in a source."""
    guess = closest(name, candidates)
    return None if guess is None else _question(guess)


def spelling_advice(span: Span, name: str, candidates: Iterable[str]) -> Advice | None:
    """Suggests the candidate that is closest to the name, which is written at `span`."""
    guess = closest(name, candidates)
    return None if guess is None else replacement_advice(span, guess)


def replacement_advice(span: Span, guess: str) -> Advice:
    """Suggests writing `guess` at `span`. A member such as `a-b` is no name, so it gets no fix."""
    fix = Fix(f"Change to `{guess}`", (Edit(span, guess),), is_safe=False)
    return Advice(_question(guess), fix if _WRITTEN_NAME.fullmatch(guess) else None)


def _question(guess: str) -> str:
    return f"did you mean `{guess}`?"
