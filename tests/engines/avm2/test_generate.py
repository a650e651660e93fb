"""What callers rely on beyond the opcodes: the bodies listed, the tags, and coping with any source."""

import random
from pathlib import Path

import pytest

from opscope.engines.avm2.generate import COMPILERS, generate_around, generate_file
from opscope.engines.avm2.instructions import branch_targets, format_instruction
from opscope.syntax import ast
from tests.support.analysis import model_of, on_deep_stack

PROBES = Path(__file__).parents[2] / "data/opcodes/probes"
each_compiler = pytest.mark.parametrize("compiler", COMPILERS)


def listings(text, compiler):
    return on_deep_stack(generate_file, model_of(text), compiler)


def method_source(statements):
    return f"class A {{ var field:int; function m(x:int, y:int, o:*) {{ {statements} }} }}"


def method(statements, compiler):
    return next(listing for listing in listings(method_source(statements), compiler) if listing.name == "m")


def tags(statements, compiler):
    """Each instruction between the prologue and the last, with the source of its node."""
    source = method_source(statements)
    instructions = method(statements, compiler).instructions[2:-1]
    return [
        (instruction.op, source[instruction.node.start : instruction.node.end])
        for instruction in instructions
    ]


def notes(statements, compiler):
    source = method_source(statements)
    return [source[node.start : node.end] for node, _ in method(statements, compiler).not_modelled]


@each_compiler
def test_bodies_come_in_source_order(compiler):
    found = listings(
        """
        interface I { function f():void; }
        class A {
            function get g():int { return 1; }
            static function set s(v:int):void { var c = function () {}; }
        }
        function top() { function inner() {} }
        """,
        compiler,
    )
    assert [(listing.owner, listing.name, listing.kind) for listing in found] == [
        (None, "<script>", "script"),
        ("I", "<class>", "script"),
        ("A", "<class>", "script"),
        ("A", "A", "constructor"),
        ("A", "g", "getter"),
        ("A", "s", "setter"),
        ("A", "<anonymous>", "function"),
        (None, "top", "function"),
        (None, "inner", "function"),
    ]


def test_a_conversion_belongs_to_the_node_that_asks_for_it():
    assert tags("var i = x + y;", "asc") == [
        ("getlocal_1", "x"),
        ("getlocal_2", "y"),
        ("add", "x + y"),
        ("coerce_a", "i = x + y"),
        ("setlocal", "i = x + y"),
    ]


@each_compiler
def test_an_access_belongs_to_its_member_index_name_or_call(compiler):
    found = tags("o.a = o[x] + o.f(1); field = 2;", compiler)
    assert [source for op, source in found if op.endswith("property") and op != "findproperty"] == [
        "o[x]",
        "o.f(1)",
        "o.a",
        "field",
    ]


@each_compiler
def test_every_node_leads_to_the_body_that_holds_its_code(compiler):
    model = model_of((PROBES / "Initialisers.as").read_text(encoding="utf-8"))
    for listing in generate_file(model, compiler):
        for instruction in listing.instructions:
            if isinstance(instruction.node, ast.Expression | ast.Variable):
                around = generate_around(model, instruction.node, compiler)
                assert (around.node, around.kind) == (listing.node, listing.kind)
                assert len(around.instructions) == len(listing.instructions)


def test_a_method_without_a_body_has_no_code():
    model = model_of("interface I { function f():void; }")
    function = next(node for node in model.nodes if isinstance(node, ast.Function))
    assert generate_around(model, function, "asc") is None


def test_instructions_are_formatted_with_their_targets():
    instructions = method('if (o) o.f("a\\n", 1);', "royale").instructions[3:8]
    assert [format_instruction(instruction) for instruction in instructions] == [
        "iffalse L9",
        "getlocal_3",
        'pushstring "a\\n"',
        "pushbyte 1",
        "callproperty f, 2",
    ]
    assert [branch_targets(instruction) for instruction in instructions[:4]] == [[9], [], [], []]


@each_compiler
def test_a_closure_lists_what_it_captures(compiler):
    outer, inner = listings(method_source("return function () { return y; };"), compiler)[-2:]
    assert (outer.has_activation, outer.captures) == (True, [])
    assert (inner.has_activation, inner.captures) == (False, ["y"])


@each_compiler
def test_a_class_that_cannot_be_seen_keeps_its_written_name(compiler):
    listing = method("var s:Vector.<Sprite> = o;", compiler)
    assert format_instruction(listing.instructions[3]) == "coerce Vector.<Sprite>"
    assert listing.not_modelled == []


@pytest.mark.parametrize(
    ("compiler", "statements", "noted"),
    [
        ("asc", "return missing;", "missing"),
        ("royale", "missing(1);", "missing"),
        ("asc", "var s:Sprite; if (s.visible) x++;", "s.visible"),
        ("royale", "var s:Sprite; switch (s.kind) { case 1: }", "s.kind"),
        ("asc", "return o ?? 1;", "o ?? 1"),
        ("asc", "return o?.a;", "o?.a"),
        ("royale", "return o?.a.b;", "o?.a.b"),
        ("asc", "break;", "break;"),
    ],
)
def test_what_is_not_known_is_noted(compiler, statements, noted):
    assert notes(statements, compiler) == [noted]


def test_asc_finds_a_class_by_name_if_other_files_may_use_it():
    source = "//- p/A.as\npackage p { public class A { function m() { return A; } } }\n"
    alone = listings(source, "asc")[-1]
    among_others = listings(source + "//- p/B.as\npackage p { public class B extends A {} }", "asc")[-1]
    assert [instruction.op for instruction in alone.instructions[2:4]] == ["getglobalscope", "getslot"]
    assert [instruction.op for instruction in among_others.instructions[2:4]] == [
        "findpropstrict",
        "getproperty",
    ]
    assert (len(alone.not_modelled), len(among_others.not_modelled)) == (0, 1)


@each_compiler
@pytest.mark.parametrize(
    ("statements", "op", "count"),
    [
        ("return " + " + ".join(["x"] * 3000), "add", 2999),
        ("return " + " && ".join(["x"] * 3000), "dup", 2999),
        ("if (" + " || ".join(["o", "x"] * 1500) + ") x++", "dup", 2999),
        (" else ".join(["if (o) x = y;"] * 1000), "jump", 999),
        ("return " + "o ? 1 : " * 1000 + "2", "jump", 1000),
    ],
    ids=["sum", "ints", "mixed", "else-if", "choices"],
)
def test_long_chains(compiler, statements, op, count):
    assert [instruction.op for instruction in method(statements, compiler).instructions].count(op) == count


def test_a_long_chain_of_fallbacks_is_cut_short():
    listing = method("return " + " ?? ".join(["o"] * 40), "royale")
    assert len(listing.instructions) < 100_000
    assert listing.not_modelled


@pytest.mark.parametrize("program", sorted(PROBES.rglob("*.as")), ids=lambda path: path.stem)
def test_broken_source_gives_well_formed_listings(program):
    chance = random.Random(program.name)
    text = program.read_text(encoding="utf-8")
    for _ in range(5):
        broken = text
        for _ in range(4):
            start = chance.randrange(len(broken))
            broken = broken[:start] + broken[start + chance.randrange(1, 12) :]
        for compiler in COMPILERS:
            for listing in listings(broken, compiler):
                targets = [target for i in listing.instructions for target in branch_targets(i)]
                assert all(0 <= target <= len(listing.instructions) for target in targets)
