import random

import pytest

from opscope.source.text import SourceFile
from opscope.syntax.lexer import Lexer
from opscope.syntax.parse import DIALECTS, grammar_of

PIECES = [
    *map(chr, range(128)),
    *[" ", "\r\n", "\u00a0", "\u2028", "\ufeff", "é", "च", "٣", "\\u0041", "\\u{41}", "1.5", "0x1f", "'s'"],
    *[
        "name",
        "$x",
        "_1",
        "get",
        "if",
        "in",
        "/* c */",
        "/***/",
        "/*/",
        "// c\n",
        *["12", "0", "==", "++", "&&", "/=", "=>", "<<", "**"],
        "?.",
        "...",
        ".<",
        "::",
        ">>>=",
    ],
]


def state_of(lexer):
    return lexer.text, lexer.start, lexer.end, lexer.is_keyword, lexer.readings(), lexer.commented_gaps


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_short_cut_reads_tokens_as_the_grammar_does(dialect):
    chance = random.Random(1)
    for _ in range(2000):
        source = SourceFile("a", "".join(chance.choices(PIECES, k=8)))
        quick, thorough = Lexer(grammar_of(dialect), source), Lexer(grammar_of(dialect), source)
        while quick.end < len(source.text):
            quick.advance()
            thorough._match_token()
            assert state_of(quick) == state_of(thorough), source.text
