"""Turns a lark grammar into plain lists. The only module that imports lark.

It runs when the package is built, and in a checkout when a grammar has changed. It reads lark's
parse table, which is not a public API, so the version of lark is capped.
"""

import re
from pathlib import Path
from typing import Any

from lark import Lark
from lark.grammar import Rule
from lark.lexer import PatternStr, TerminalDef
from lark.parsers.lalr_analysis import Shift

from opscope.syntax.tables import ABSENT, END, REDUCTIONS, TableData

# What a variant's pattern starts with: a word, a choice of words, or one character of punctuation.
_LEADING_WORDS = re.compile(r"([a-z]+)|\(\?:([a-z|]+)\)")
_LEADING_PUNCTUATION = re.compile(r"\\(\W)|([^\\(\w])")


def compile_grammar(grammar: Path) -> TableData:
    lark = Lark.open(str(grammar), parser="lalr", lexer="basic", start="program", maybe_placeholders=True)
    table: Any = lark.parse_interactive("").parser_state.parse_conf.parse_table
    spelling = {t.name: t.pattern.value for t in lark.terminals if isinstance(t.pattern, PatternStr)}

    def name_of(symbol: str) -> str:
        return spelling.get(symbol) or _unprefixed(symbol)

    symbols = [END, *sorted({name for row in table.states.values() for name in row} - {END})]
    columns = {symbol: column for column, symbol in enumerate(symbols)}
    rule_numbers = {rule: number for number, rule in enumerate(lark.rules)}
    nonterminals = {rule.origin.name for rule in lark.rules}
    actions = [0] * (len(table.states) * len(symbols))
    for state, row in table.states.items():
        for symbol, (action, argument) in row.items():
            encoded = argument + 1 if action is Shift else -rule_numbers[argument] - 1
            actions[state * len(symbols) + columns[symbol]] = encoded

    patterns = [terminal for terminal in lark.terminals if terminal.name not in spelling]
    variants = sorted((t for t in patterns if t.priority), key=lambda terminal: -terminal.priority)
    return {
        "symbols": [f"<{symbol}>" if symbol in nonterminals else name_of(symbol) for symbol in symbols],
        "literals": sorted(spelling.values()),
        "patterns": {name_of(t.name): t.pattern.to_regexp() for t in patterns},
        "variants": [
            (text, name_of(variant.name)) for variant in variants for text in _stands_in_for(variant)
        ],
        "actions": "".join(chr(each if each >= 0 else REDUCTIONS - each) for each in actions),
        "rules": [_describe(rule, columns) for rule in lark.rules],
        "start_state": table.start_states["program"],
        "end_state": table.end_states["program"],
    }


def _unprefixed(name: str) -> str:
    return re.sub("(?i)core__", "", str(name))


def _stands_in_for(variant: TerminalDef) -> list[str]:
    """The texts of the plain tokens that a variant replaces. An empty one means any name."""
    pattern = variant.pattern.to_regexp()
    if words := _LEADING_WORDS.match(pattern):
        return (words[1] or words[2]).split("|")
    if punctuation := _LEADING_PUNCTUATION.match(pattern):
        return [punctuation[1] or punctuation[2]]
    return [""]


def _describe(rule: Rule, columns: dict[str, int]) -> tuple[int, int, str, bool, list[int], list[bool]]:
    """The rule's symbol, length and name, and how to collect its children from the stack."""
    picks: list[int] = []
    splices: list[bool] = []
    position = 0
    for is_absent in rule.options.empty_indices or [False] * len(rule.expansion):
        if is_absent:
            picks.append(ABSENT)
            splices.append(False)
            continue
        symbol = rule.expansion[position]
        if rule.options.keep_all_tokens or not getattr(symbol, "filter_out", False):
            picks.append(position)
            splices.append(not symbol.is_term and symbol.name.startswith("_"))
        position += 1
    yields_child = rule.options.expand1 and rule.alias is None
    name = _unprefixed(rule.alias or rule.origin.name)
    return columns[rule.origin.name], len(rule.expansion), name, yields_child, picks, splices
