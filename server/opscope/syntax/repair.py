"""Finds the few tokens whose absence explains a syntax error."""

from typing import Final

from opscope.syntax.grammar import Grammar

# Enough for `if (a.` to be completed; each more multiplies the search.
MAX_INSERTED_TOKENS: Final = 5
# Bounds the time that one error can take, whatever the grammar allows at that point.
MAX_STACKS_TRIED: Final = 400

# In order of preference. Nothing here opens a construct that the user did not begin.
_CLOSERS: Final = (")", "]", ";", "NAME", ":", ">")
# Tried only where no closer fits, since then the grammar demands them.
_DEMANDED: Final = (
    "(",
    "_BLOCK",
    "finally",
    "_DO_WHILE",
    "[",
    "=",
    "var",
    "_FOR_IN",
    "XML_TAIL",
    "TEMPLATE_TAIL",
    "=>",
)


def find_repair(
    grammar: Grammar, states: list[int], readings: list[int], may_close_blocks: bool
) -> list[int]:
    """The shortest run of terminals after which one of `readings` can be shifted, or nothing."""
    level: list[tuple[list[int], list[int]]] = [(states, [])]
    tried = 0
    for _ in range(MAX_INSERTED_TOKENS):
        deeper: list[tuple[list[int], list[int]]] = []
        for stack, inserted in level:
            for terminal in _insertable(grammar, stack, may_close_blocks):
                after = grammar.after(stack, terminal)
                if any(grammar.can_shift(after, reading) for reading in readings):
                    return [*inserted, terminal]
                deeper.append((after, [*inserted, terminal]))
                tried += 1
                if tried > MAX_STACKS_TRIED:
                    return []
        level = deeper
    return []


def _insertable(grammar: Grammar, stack: list[int], may_close_blocks: bool) -> list[int]:
    if grammar.expects(stack, "if") and grammar.expects(stack, "}"):
        # Between statements, anything else would only add another statement.
        return [grammar.terminals["}"]] if may_close_blocks else []
    names = [name for name in _CLOSERS if grammar.expects(stack, name)]
    if may_close_blocks and grammar.expects(stack, "}"):
        names.append("}")
    elif not names and grammar.expects(stack, ",") and grammar.expects(stack, "}"):
        names += [",", "}"]  # In an object literal.
    if not names:
        names = [name for name in _DEMANDED if grammar.expects(stack, name)][:1]
    return [grammar.terminals[name] for name in names]
