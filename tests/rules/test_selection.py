import re
import subprocess
import sys
from pathlib import Path

import pytest

from opscope.rules.catalog import all_rules
from opscope.rules.registry import CHECKS
from opscope.rules.selection import UnknownRuleError, select_rules


def level(rule, select=None, ignore=(), **severities):
    overrides = {name.replace("_", "-"): value for name, value in severities.items()}
    severity = select_rules(select, ignore, overrides).get(all_rules()[rule])
    return severity and severity.value


def test_defaults():
    assert (level("unknown-name"), level("unused-import"), level("missing-annotation")) == (
        "error",
        "warning",
        None,
    )


def test_select_replaces_the_defaults_unless_it_names_them():
    assert level("unknown-name", ["missing-annotation"]) is None
    assert level("unknown-name", ["default", "missing-annotation"]) == "error"
    assert level("missing-annotation", ["all"]) == "warning"


def test_a_severity_turns_a_rule_on_or_off():
    assert level("missing-annotation", missing_annotation="hint") == "hint"
    assert level("unused-import", ["all"], unused_import="off") is None
    assert level("unused-import", ["unused-import"], unused_import="off") == "warning"


def test_ignore_wins():
    assert level("unused-import", ["unused-import"], ["unused-import"]) is None


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(UnknownRuleError, match="did you mean `unused-import`"):
        select_rules(None, ["unused-imports"], {})


def test_the_catalog_lists_every_module_with_a_rule():
    rules = Path(__file__).parents[2] / "server" / "opscope" / "rules"
    modules = {
        ".".join(file.relative_to(rules).with_suffix("").parts)
        for file in rules.rglob("*.py")
        if re.search(r"^@(rule|also)\(", file.read_text(encoding="utf-8"), re.MULTILINE)
    }
    catalog = (rules / "catalog.py").read_text(encoding="utf-8")
    assert set(re.findall(r"^import opscope\.rules\.(\S+)", catalog, re.MULTILINE)) == modules


def test_every_check_belongs_to_a_rule():
    assert set(CHECKS) == set(all_rules())


def test_a_check_may_be_imported_before_its_rule():
    program = (
        "import opscope.rules.mxml.tags, opscope.rules.catalog;"
        "rule = opscope.rules.catalog.all_rules()['unknown-type'];"
        "print(len(rule.checks), rule.summary)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    rule = all_rules()["unknown-type"]
    assert printed == f"{len(rule.checks)} {rule.summary}\n"
