"""The generator against what the real compilers emitted."""

import json
from pathlib import Path

import pytest

from benchmarks.method_facts import Facts, pair_up, predicted_facts
from opscope.engines.avm2.generate import generate_file
from tests.support.analysis import on_deep_stack, open_files

DATA = Path(__file__).parents[2] / "data/opcodes"


def recordings(folder):
    return [
        pytest.param(path.with_suffix(".as"), compiler, methods, id=f"{path.stem}-{compiler}")
        for path in sorted((DATA / folder).rglob("*.json"))
        for compiler, methods in json.loads(path.read_text(encoding="utf-8")).items()
    ]


def listings_of(program, compiler):
    workspace, path = open_files({program.name: program.read_text(encoding="utf-8")})
    return on_deep_stack(lambda: generate_file(workspace.model(path), compiler))


@pytest.mark.parametrize(("program", "compiler", "recorded"), recordings("methods"))
def test_mnemonics_of_methods(program, compiler, recorded):
    predicted = {
        listing.name: [instruction.op for instruction in listing.instructions]
        for listing in listings_of(program, compiler)
        if listing.kind == "method" and listing.owner == program.stem
    }
    assert predicted == recorded


@pytest.mark.parametrize(("program", "compiler", "recorded"), recordings("probes"))
def test_everything_about_every_body(program, compiler, recorded):
    listings = listings_of(program, compiler)
    assert len(listings) == len(recorded)
    assert [note for listing in listings for note in listing.not_modelled] == []
    for real, guess in pair_up([Facts(**facts) for facts in recorded], map(predicted_facts, listings)):
        assert guess is not None, real.title
        assert guess.instructions == real.instructions, real.title
        assert guess.signature == real.signature, real.title
        assert guess.sizes == real.sizes, real.title
