from collections import Counter
from pathlib import Path

import pytest

from benchmarks.cache_states import macro_f1, outcomes
from tests.support.analysis import on_deep_stack

RECORDED = Path(__file__).parents[2] / "data/inline_caches"


@pytest.mark.parametrize("folder", ["tuned", "held_out"])
def test_predictions_agree_with_what_v8_did(folder):
    programs = sorted((RECORDED / folder).glob("*.js"))
    assert macro_f1(sum((on_deep_stack(outcomes, program) for program in programs), Counter())) >= 0.85
