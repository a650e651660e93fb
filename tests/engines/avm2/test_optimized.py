"""Release builds: against what the real compilers emitted, and the nodes of fused instructions."""

import json

import pytest

from benchmarks.method_facts import Facts, pair_up, predicted_facts
from benchmarks.record_opcodes import PROBES, release_recording
from opscope.engines.avm2.generate import COMPILERS, generate_around, generate_file
from opscope.syntax import ast
from tests.support.analysis import model_of, on_deep_stack, open_files

BUILDS = [
    pytest.param(program, compiler, id=f"{program.parent.name}-{program.stem}-{compiler}")
    for program in sorted(PROBES.parent.rglob("*.as"))
    for compiler in (["royale"] if program.parent.name == "royale-only" else COMPILERS)
]


def with_stray_jumps_mended(instructions):
    """ASC's optimiser does not adjust an unreachable jump to the end of the code, which then overshoots."""
    return [f"jump {len(instructions)}" if line == "jump None" else line for line in instructions]


def release_method(statements, compiler):
    model = model_of(f"class C {{ function m(a:*, b:*, i:int, j:int):* {{ {statements} }} }}")
    listings = on_deep_stack(lambda: generate_file(model, compiler, optimize=True))
    return model, next(listing for listing in listings if listing.name == "m")


@pytest.mark.parametrize(("program", "compiler"), BUILDS)
def test_everything_about_every_body(program, compiler):
    recorded = json.loads(release_recording(program).read_text(encoding="utf-8"))[compiler]
    workspace, path = open_files({program.name: program.read_text(encoding="utf-8")})
    listings = on_deep_stack(lambda: generate_file(workspace.model(path), compiler, optimize=True))
    assert len(listings) == len(recorded)
    for real, guess in pair_up([Facts(**facts) for facts in recorded], map(predicted_facts, listings)):
        assert guess is not None, real.title
        assert guess.instructions == with_stray_jumps_mended(real.instructions), real.title
        assert (guess.signature, guess.sizes) == (real.signature, real.sizes), real.title


@pytest.mark.parametrize(
    ("compiler", "statements", "op", "kind"),
    [
        ("asc", "a.f();", "callpropvoid", ast.Call),
        ("asc", "return Math;", "getlex", ast.Name),
        ("asc", "return a - 1;", "decrement", ast.Binary),
        ("asc", "i++;", "inclocal_i", ast.Update),
        ("asc", "if (!a) b();", "iftrue", ast.Unary),
        ("royale", "a.f();", "callpropvoid", ast.Call),
        ("royale", "if (a < b) b();", "ifnlt", ast.Binary),
        ("royale", "if (!(a < b)) b();", "iflt", ast.Binary),
        ("royale", "while (b) { if (a < b) break; b(); }", "iflt", ast.Binary),
        ("royale", "j = a; return j;", "dup", ast.Name),
    ],
)
def test_a_fused_instruction_belongs_to_the_node_that_does_the_work(compiler, statements, op, kind):
    _, listing = release_method(statements, compiler)
    assert [type(i.node) for i in listing.instructions if i.op == op] == [kind]


@pytest.mark.parametrize("compiler", COMPILERS)
def test_the_body_around_a_node_is_optimized_too(compiler):
    model, whole = release_method("a.f();", compiler)
    around = on_deep_stack(lambda: generate_around(model, whole.node, compiler, optimize=True))
    assert predicted_facts(around) == predicted_facts(whole)
    assert "callpropvoid" in predicted_facts(around).mnemonics


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_long_chain_of_branches(compiler):
    _, listing = release_method(" else ".join(["if (a < b) a.f();"] * 1000), compiler)
    ops = [instruction.op for instruction in listing.instructions]
    assert (ops.count("ifnlt"), ops.count("callpropvoid")) == (1000, 1000)
