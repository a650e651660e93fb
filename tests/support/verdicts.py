"""Reads the programs in `tests/data/asc_verdicts`, with what the real ASC said about each.

Each topic is a `.txt` file of cases:

    === case-name
    var count:int = "three";
    --- strict: 1:1067
    --- standard:
    --- warnings:

An entry is `line:number`, counting from the program's first line. Entries are sorted, without repeats.
`python -m benchmarks.record_verdicts` writes the `---` lines. ASC stops after the first phase that finds
an error, and gives no warnings for a program with strict errors.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Final

CORPUS: Final = Path(__file__).parent.parent / "data" / "asc_verdicts"
MODES: Final = ("strict", "standard", "warnings")

Entries = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Case:
    """A program, compiled alone as `Case.as`, and ASC's `(line, number)` entries in each mode."""

    name: str
    topic: str
    text: str
    strict: Entries
    standard: Entries
    warnings: Entries


def load_cases() -> list[Case]:
    return [case for path in topic_files() for case in read_topic(path)]


def topic_files() -> list[Path]:
    return sorted(CORPUS.glob("*.txt"))


def read_topic(path: Path) -> list[Case]:
    """A case that is not recorded yet reads as one with no entries."""
    preamble, *blocks = re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))
    if preamble.strip():
        raise ValueError(f"{path}: there is text before the first case")
    return [_read_case(path.stem, block) for block in blocks]


def _read_case(topic: str, block: str) -> Case:
    name, _, body = block.partition("\n")
    text, *recorded_lines = re.split(r"(?m)^--- ", body)
    recorded: dict[str, Entries] = dict.fromkeys(MODES, ())
    for recorded_line in recorded_lines:
        mode, _, entries = recorded_line.partition(":")
        pairs = (entry.split(":") for entry in entries.split())
        recorded[mode] = tuple((int(line), int(number)) for line, number in pairs)
    return Case(name.strip(), topic, text.rstrip("\n") + "\n", **recorded)


def format_topic(cases: list[Case]) -> str:
    return "\n".join(_format_case(case) for case in cases)


def _format_case(case: Case) -> str:
    block = f"=== {case.name}\n{case.text}"
    for mode in MODES:
        entries = "".join(f" {line}:{number}" for line, number in getattr(case, mode))
        block += f"--- {mode}:{entries}\n"
    return block
