from pathlib import Path

import pytest

from benchmarks.disassemble import disassemble, walk

FIXTURES = Path(__file__).parents[1] / "project" / "library" / "fixtures"


@pytest.fixture(params=["fleet.swc", "fleet.abc"])
def functions(request):
    return disassemble(FIXTURES / request.param)


def named(functions, name):
    (function,) = [each for each in functions if each.name == name]
    return function


def test_every_kind_of_body_is_listed(functions):
    assert {(each.owner, each.name, each.kind) for each in functions} >= {
        ("Ship", "<class>", "class-initializer"),
        ("Ship", "Ship", "constructor"),
        ("Ship", "launch", "method"),
        ("Ship", "draught", "getter"),
        ("Ship", "draught", "setter"),
        ("Rope", "Rope", "constructor"),
        (None, "knots", "function"),
        (None, "<script>", "script"),
    }


def test_signature_and_code(functions):
    knots = named(functions, "knots")
    assert (knots.parameters, knots.result, knots.registers) == (["Number"], "Number", 2)
    assert [each.op for each in knots.instructions[-2:]] == ["getlocal_1", "returnvalue"]


def test_closures_are_nested_under_their_makers(functions):
    tow = named(functions, "tow")
    (outer,) = tow.closures
    (inner,) = outer.closures
    assert (tow.flags, tow.activation_slots) == (["activation"], ["load"])
    assert (inner.owner, inner.name, inner.result) == ("Tug", "<anonymous>", "int")
    assert sum(each.name == "<anonymous>" for each in walk(functions)) == 2


def test_branches_and_handlers_are_instruction_indexes(functions):
    tow = named(functions, "tow")
    code = [str(each) for each in tow.instructions]
    (handler,) = tow.exceptions
    assert (handler.variable, handler.type) == ("error", "Error")
    assert {"pushshort 200", "pushbyte -1"} <= set(code[handler.start : handler.end])
    assert code[handler.target] == "getlocal_0"
    skip = next(each for each in tow.instructions if each.op.startswith("if"))
    assert code[skip.operands[0] - 1] == "setslot 1"


def test_switch_targets(functions):
    code = named(functions, "signal").instructions
    (switch,) = [each for each in code if each.op == "lookupswitch"]
    cases = [next(each for each in code[target:] if each.op != "label") for target in switch.operands[1:3]]
    assert [str(each) for each in cases] == ['pushstring "stop"', 'pushstring "go"']
