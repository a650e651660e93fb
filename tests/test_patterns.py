"""The regular expressions must match alike in every Python that opscope runs on."""

import re
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def test_no_group_has_a_possessive_quantifier():
    """In Python 3.11.2, which Debian 12 has, `(?:a|b(?!c))*+` matches all of `abc`. Write `(?>(?:…)*)`."""
    files = [*CHECKOUT.glob("server/**/*.py"), *CHECKOUT.glob("grammar/*.lark")]
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    assert [file.name for file in files if possessive.search(file.read_text(encoding="utf-8"))] == []
