"""A dialect's parse tables, ready to run."""

import re
from typing import Final

from opscope.syntax.tables import REDUCTIONS, TableData

# The groups of `Grammar.token`.
WORD_GROUP: Final = 1
NUMBER_GROUP: Final = 2
STRING_GROUP: Final = 3
OPEN_COMMENT_GROUP: Final = 4
PUNCTUATION_GROUP: Final = 5
STRAY_GROUP: Final = 6


class Production:
    """One rule of the grammar, and how its node's children are taken from the parser's stack.

    For `call: callee "(" _arguments ")"`, the `length` is 4. `picks` is `[0, 2]`, the positions of the parts
    that are kept, as punctuation is not. `splices` is `[False, True]`: a rule whose name starts with `_` has
    no node, so its own children are spliced in where it stands.
    """

    def __init__(
        self, symbol: int, length: int, name: str, yields_child: bool, picks: list[int], splices: list[bool]
    ) -> None:
        self.symbol: Final = symbol
        self.length: Final = length
        self.name: Final = name
        self.picks: Final = picks
        self.splices: Final = splices
        self.yields_child: Final = yields_child and len(picks) == 1 and not splices[0]
        # Most reductions are of this kind, and only replace the state on top of the stack.
        self.is_unit: Final = self.yields_child and length == 1


class Variant:
    """Another reading of a token, which applies when its pattern matches and the parser can shift it."""

    def __init__(self, terminal: int, pattern: str) -> None:
        self.terminal: Final = terminal
        self._source: Final = pattern
        self._pattern: re.Pattern[str] | None = None

    def end_at(self, text: str, start: int) -> int:
        """Returns where this reading of the text at `start` ends, or -1 if it does not apply."""
        if self._pattern is None:
            # Most variants are never tried, and compiling them all would slow every start.
            self._pattern = re.compile(self._source)
        match = self._pattern.match(text, start)
        return -1 if match is None else match.end()


class Lexeme:
    """A word or a piece of punctuation, with what it may mean."""

    def __init__(self, text: str, terminal: int, is_keyword: bool, variants: list[Variant]) -> None:
        self.text: Final = text
        self.terminal: Final = terminal
        self.is_keyword: Final = is_keyword
        self.variants: Final = variants


class Grammar:
    def __init__(self, data: TableData) -> None:
        self.symbols: Final = data["symbols"]
        self.terminals: Final = {name: number for number, name in enumerate(self.symbols)}
        self.width: Final = len(self.symbols)
        self._actions: Final = data["actions"]
        self.productions: Final = [Production(*rule) for rule in data["rules"]]
        self.start_state: Final = data["start_state"]
        self.end_state: Final = data["end_state"]
        self.literals: Final = {text: self.terminals[text] for text in data["literals"]}

        self._after_units: Final[dict[int, int]] = {}

        patterns = data["patterns"]
        self.name: Final = re.compile(patterns["NAME"])
        self.comment: Final = re.compile(patterns["COMMENT"])
        punctuation = sorted([text for text in self.literals if not text.isalpha()], key=len, reverse=True)
        groups = [patterns["NAME"], patterns["NUMBER"], patterns["STRING"], r"/\*"]
        groups += ["|".join([_punctuation_pattern(text) for text in punctuation]), r"[\s\S]"]
        gap = f"(?>(?:{patterns['SPACE']}|{patterns['COMMENT']})*)"
        self.token: Final = re.compile(gap + "(?:" + "|".join([f"({group})" for group in groups]) + ")?")

        # Keyed by a word, by the first character of punctuation, or by "" for any other name. So a `/` has
        # the variant of a regular expression, which the lexer tries only where the parser can shift one:
        # after `x =`, but not after `x`. A variant for any name, such as `ATTRIBUTE`, is also listed under
        # each word that has variants of its own and is not reserved, as the lexer looks under one key only.
        self.variants: Final[dict[str, list[Variant]]] = {
            "": [],
            **{text: [] for text, _ in data["variants"]},
        }
        for text, name in data["variants"]:
            variant = Variant(self.terminals[name], patterns[name])
            for key, variants in self.variants.items():
                is_name = key == "" or (key.isalpha() and key not in self.literals)
                if key == text or (text == "" and is_name):
                    variants.append(variant)

        self.lexemes: Final = {text: self._lexeme(text) for text in self.literals}
        for text, variants in self.variants.items():
            if text.isalpha() and text not in self.literals:
                self.lexemes[text] = Lexeme(text, self.terminals["NAME"], is_keyword=False, variants=variants)
        # The characters that are a token by themselves whatever follows, such as `(` and `;`.
        longer = {text[0] for text in punctuation if len(text) > 1}
        self.lone_marks: Final = {text for text in punctuation if len(text) == 1 and text not in longer}

    def _lexeme(self, literal: str) -> Lexeme:
        is_keyword = literal.isalpha()
        variants = self.variants.get(literal if is_keyword else literal[0], [])
        return Lexeme(literal, self.literals[literal], is_keyword, variants)

    def action(self, state: int, symbol: int) -> int:
        """Returns 0 for an error, n + 1 to shift to state n, and -n - 1 to reduce by rule n."""
        code = ord(self._actions[state * self.width + symbol])
        return code if code < REDUCTIONS else REDUCTIONS - code

    def after_units(self, below: int, state: int, terminal: int) -> int:
        """Returns the top state once the unit rules that `terminal` calls for are reduced.

        An operand goes through ten of them in a row, so each answer is kept.
        """
        key = below * len(self._actions) + state * self.width + terminal
        known = self._after_units.get(key)
        if known is not None:
            return known
        while state != self.end_state:
            action = self.action(state, terminal)
            if action >= 0 or not self.productions[-action - 1].is_unit:
                break
            state = self.action(below, self.productions[-action - 1].symbol) - 1
        self._after_units[key] = state
        return state

    def can_shift(self, states: list[int], terminal: int) -> bool:
        """Whether `terminal` can come next. LALR rows over-approximate, so this runs the reductions."""
        top = len(states) - 1
        action = self.action(states[top], terminal)
        pushed: list[int] = []
        while action < 0:
            production = self.productions[-action - 1]
            for _ in range(production.length):
                if pushed:
                    pushed.pop()
                else:
                    top -= 1
            below = pushed[-1] if pushed else states[top]
            state = self.action(below, production.symbol) - 1
            if state == self.end_state:
                return True
            pushed.append(state)
            action = self.action(state, terminal)
        return action > 0

    def after(self, states: list[int], terminal: int) -> list[int]:
        """The stack that shifting `terminal` would give. It must be able to come next."""
        stack = states.copy()
        while True:
            action = self.action(stack[-1], terminal)
            if action > 0:
                stack.append(action - 1)
                return stack
            production = self.productions[-action - 1]
            for _ in range(production.length):
                stack.pop()
            stack.append(self.action(stack[-1], production.symbol) - 1)

    def expects(self, states: list[int], name: str) -> bool:
        terminal = self.terminals.get(name)
        return terminal is not None and self.can_shift(states, terminal)


def _punctuation_pattern(text: str) -> str:
    # `a?.5:1` is a choice.
    return re.escape(text) + ("(?![0-9])" if text == "?." else "")
