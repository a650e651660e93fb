"""opscope against what the real ASC said about each recorded program."""

import json
import tomllib

import pytest

from opscope.rules.catalog import all_rules
from opscope.source.diagnostic import Severity
from tests.support.analysis import on_deep_stack, open_files
from tests.support.verdicts import CORPUS, Case, load_cases

DIFFERENCES = tomllib.loads((CORPUS / "differences.toml").read_text(encoding="utf-8"))["difference"]
KNOWN_TO_DIFFER = {name for difference in DIFFERENCES for name in difference["cases"]}
SYNTAX_NUMBERS = set(all_rules()["syntax-error"].codes)


def class_files():
    """Whole classes in packages, where the corpus has mostly short scripts."""
    folder = CORPUS.parent / "strict"
    for name, recorded in json.loads((folder / "expected.json").read_bytes()).items():
        entries = [
            tuple((entry["line"], entry["code"]) for entry in recorded[mode])
            for mode in ("strict", "standard", "warnings")
        ]
        yield Case(name, "strict", (folder / name).read_text(encoding="utf-8"), *entries)


CASES = [*load_cases(), *class_files()]


def findings(case, mode):
    """The errors, and the warnings that have a number, each as `(line, number)`."""
    workspace, path = open_files({"Case.as": case.text}, select=["all"], mode=mode)
    errors, warnings = set(), set()
    for diagnostic in on_deep_stack(workspace.diagnostics, path):
        entry = (workspace.source(path).line_of(diagnostic.span.start) + 1, diagnostic.code)
        if diagnostic.severity is Severity.ERROR:
            errors.add(entry)
        elif diagnostic.code is not None:
            warnings.add(entry)
    return errors, warnings


def errors_agree(recorded, found):
    """The same lines, each with one of ASC's numbers. After a syntax error, ASC's later lines are noise."""
    lines = {line for line, _ in recorded}
    if not {line for line, _ in found} <= lines:
        return False
    if any(number in SYNTAX_NUMBERS for _, number in recorded):
        lines = {min(lines)}
    return lines <= {line for line, _ in found & set(recorded)}


def disagreements(case):
    strict, warnings = findings(case, "strict")
    standard, _ = findings(case, "standard")
    faults = []
    if not errors_agree(case.strict, strict):
        faults.append(("strict", case.strict, strict))
    if not errors_agree(case.standard, standard):
        faults.append(("standard", case.standard, standard))
    must_be_equal = case.topic == "warnings" and not case.strict
    if set(case.warnings) - warnings or (must_be_equal and warnings != set(case.warnings)):
        faults.append(("warnings", case.warnings, warnings))
    return faults


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.topic}/{case.name}")
def test_verdict(case):
    if f"{case.topic}/{case.name}" in KNOWN_TO_DIFFER:
        assert disagreements(case), "this agrees now: remove it from differences.toml"
    else:
        assert disagreements(case) == []


def test_each_known_difference_is_a_case():
    assert {f"{case.topic}/{case.name}" for case in CASES} >= KNOWN_TO_DIFFER


def test_each_number_that_asc_gave_belongs_to_a_rule():
    errors = {number for case in CASES for _, number in (*case.strict, *case.standard)}
    warnings = {number for case in CASES for _, number in case.warnings}
    rules = all_rules().values()
    assert (
        errors - {code for rule in rules if rule.severity is Severity.ERROR for code in rule.codes} == set()
    )
    assert (
        warnings - {code for rule in rules if rule.severity is not Severity.ERROR for code in rule.codes}
        == set()
    )
