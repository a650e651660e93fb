"""Finds the parse tables of a dialect: in the built package, else in a disposable cache."""

import hashlib
import marshal
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Final, TypedDict

from opscope.source.saving import save_whole

END: Final = "$END"

# Among a rule's picks, an [optional] part that is not there.
ABSENT: Final = -1
REDUCTIONS: Final = 0x8000


class TableData(TypedDict):
    symbols: list[str]  # Keywords and punctuation go by their text.
    literals: list[str]
    patterns: dict[str, str]
    variants: list[tuple[str, str]]  # The text replaced and the variant, by falling priority.
    # A row for each state and a column for each symbol. As the code of a character, 0 is an error,
    # n + 1 shifts to state n, and REDUCTIONS + n + 1 reduces by rule n. A list would take four times
    # the memory, and parsing waits for the processor's cache.
    actions: str
    rules: list[tuple[int, int, str, bool, list[int], list[bool]]]
    start_state: int
    end_state: int


def grammar_folder() -> Path:
    return Path(import_module("opscope.grammar").__path__[0])


def load_tables(dialect: str) -> TableData:
    grammars = grammar_folder()
    tables = grammars / f"{dialect}.tables"
    if not tables.exists():
        tables = _cache_file(grammars, dialect)
    with suppress(OSError, EOFError, ValueError, TypeError):
        stored: TableData = marshal.loads(tables.read_bytes())
        return stored

    from opscope.syntax.compile_grammar import compile_grammar

    data = compile_grammar(grammars / f"{dialect}.lark")
    with suppress(OSError):
        save_tables(data, tables)
    return data


def save_tables(data: TableData, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    save_whole(destination, marshal.dumps(dict(data)), is_disposable=True)


def _cache_file(grammars: Path, dialect: str) -> Path:
    import platformdirs

    inputs = [*sorted(grammars.glob("*.lark")), Path(__file__).with_name("compile_grammar.py")]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
    return platformdirs.user_cache_path("opscope") / "tables" / f"{dialect}-{digest}.tables"
