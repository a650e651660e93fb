import logging
import re
from importlib.resources import files
from pathlib import Path

import lark
import pytest

from opscope.syntax.compile_grammar import compile_grammar
from opscope.syntax.parse import DIALECTS


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_only_conflicts_are_the_two_that_shifting_settles(caplog, dialect):
    """lark resolves a conflict silently, so a new one would change the language unnoticed."""
    with caplog.at_level(logging.DEBUG, logger=lark.logger.name):
        compile_grammar(Path(str(files("opscope.grammar")), f"{dialect}.lark"))
    assert sorted(re.findall(r"Shift/Reduce conflict for terminal (\w+)", caplog.text)) == [
        "ELSE",
        "SEMICOLON",
    ]
