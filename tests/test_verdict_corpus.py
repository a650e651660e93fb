"""The recorded verdicts are complete and well formed. No test here runs ASC."""

import tomllib
from collections import Counter

import pytest

from tests.support.verdicts import CORPUS, Case, format_topic, load_cases, read_topic, topic_files

NUMBERS = tomllib.loads((CORPUS / "numbers.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("kind", "modes"), [("errors", ["strict", "standard"]), ("warnings", ["warnings"])])
def test_exactly_the_reachable_numbers_are_recorded(kind, modes):
    recorded = {number for case in load_cases() for mode in modes for _, number in getattr(case, mode)}
    unreachable = {int(number) for number in NUMBERS[kind]["unreachable"]}
    assert recorded == set(NUMBERS[kind]["all"]) - unreachable


@pytest.mark.parametrize("path", topic_files(), ids=lambda path: path.stem)
def test_every_case_has_its_recorded_lines(path):
    assert format_topic(read_topic(path)) == path.read_text(encoding="utf-8")


def test_names_are_unique_within_a_topic():
    uses = Counter((case.topic, case.name) for case in load_cases())
    assert [name for name, count in uses.items() if count > 1] == []


def test_reading_a_topic(tmp_path):
    path = tmp_path / "sample.txt"
    path.write_text(
        "=== old\na;\n\nb();\n--- strict: 1:1120 3:1180\n--- standard:\n--- warnings: 2:1008\n\n=== new\nc;\n"
    )
    assert read_topic(path) == [
        Case("old", "sample", "a;\n\nb();\n", ((1, 1120), (3, 1180)), (), ((2, 1008),)),
        Case("new", "sample", "c;\n", (), (), ()),
    ]


def test_text_before_the_first_case_is_refused(tmp_path):
    path = tmp_path / "sample.txt"
    path.write_text("== misspelt\na;\n")
    with pytest.raises(ValueError, match=r"sample\.txt"):
        read_topic(path)
