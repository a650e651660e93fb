"""opscope against the real Royale compiler, on methods that no one has tuned it to."""

import os
import shutil
from pathlib import Path

import pytest

from benchmarks.compare_opcodes import describe_difference, first_failed_measure, predict
from benchmarks.disassemble import disassemble, walk
from benchmarks.method_facts import compiled_facts, pair_up
from benchmarks.random_programs import CLASS_NAME, random_class
from benchmarks.real_compilers import compile_with_royale
from opscope.source.diagnostic import Severity
from tests.support.analysis import on_deep_stack, open_files

METHOD_COUNT = 300


@pytest.mark.skipif("OPSCOPE_TEST_ROYALE" not in os.environ, reason="OPSCOPE_TEST_ROYALE is not set")
@pytest.mark.skipif(shutil.which("java") is None, reason="Java is not installed")
@pytest.mark.parametrize(("seed", "optimize"), [(1, False), (2, True)])
def test_instructions_and_operands_are_royales(seed, optimize, tmp_path):
    royale = Path(os.environ["OPSCOPE_TEST_ROYALE"])
    libraries = [min(royale.glob("frameworks/libs/player/*/playerglobal.swc"))]
    sources = tmp_path / "src"
    sources.mkdir()
    (sources / f"{CLASS_NAME}.as").write_text(random_class(seed, METHOD_COUNT), encoding="utf-8")
    compile_with_royale(royale, sources, libraries, tmp_path / "out.swc", optimize)

    compiled = map(compiled_facts, walk(disassemble(tmp_path / "out.swc")))
    pairs = pair_up(compiled, on_deep_stack(predict, sources, libraries, "royale", optimize))
    assert len(pairs) > METHOD_COUNT
    measures = [(real, guess, first_failed_measure(real, guess)) for real, guess in pairs]
    differences = [
        f"{real.title} in {sources}: {describe_difference(real, guess, measure)}"
        for real, guess, measure in measures
        if measure in ("mnemonics", "operands")
    ]
    assert differences == []


def test_the_random_methods_are_well_typed():
    workspace, path = open_files({f"{CLASS_NAME}.as": random_class(1, METHOD_COUNT)})
    assert [
        d.message for d in on_deep_stack(workspace.diagnostics, path) if d.severity is Severity.ERROR
    ] == []
