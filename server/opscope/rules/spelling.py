"""Guesses which name a misspelt one was meant to be."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final

# Lets a name of four letters have one wrong, and keeps unrelated short names apart.
_MIN_SIMILARITY: Final = 0.72
# For one rule in one file. Each compares a name with all others, and nobody reads this many.
MAX_SUGGESTIONS: Final = 50


def closest(name: str, candidates: Iterable[str]) -> str | None:
    by_lower_case = {candidate.lower(): candidate for candidate in candidates if candidate != name}
    matches = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=_MIN_SIMILARITY)
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(name: str, candidates: Iterable[str]) -> str | None:
    guess = closest(name, candidates)
    return None if guess is None else f"did you mean `{guess}`?"


def guess_in(advice: str) -> str | None:
    """The name that `did_you_mean` has put into a finding's help."""
    found = re.fullmatch(r"did you mean `([\w$#.]+)`\?", advice)
    return None if found is None else found[1]
