"""Boosted decision trees that turn the evidence on a site into the chance of each state, and that it runs.

`model.json` has the names of the `features`, the `trees`, which vote for the three states in turn, and the
`reach_trees`, which vote on whether an application runs the site at all.
A tree is a number, or a list of a feature's index, a threshold, and the trees for at most and above that.
"""

from __future__ import annotations

import json
import math
from functools import cache
from importlib.resources import files
from typing import Any, Final

from opscope.engines.v8.evidence.site import Evidence
from opscope.engines.v8.report import STATES

TRAINED_LIMIT: Final = 4  # The shapes that a cache held in the recordings.
# A slow state is named if it is nearly as likely as the fast one, since a missed one costs the user more.
# With these weights, about half of such answers are right in packages that training left out.
_WEIGHTS: Final = (1.0, 1.4, 1.7)


class _Tree:
    def __init__(self, saved: Any) -> None:
        is_leaf = not isinstance(saved, list)
        self.feature: Final[int] = 0 if is_leaf else saved[0]
        self.value: Final = float(saved if is_leaf else saved[1])
        self.low: Final = None if is_leaf else _Tree(saved[2])
        self.high: Final = None if is_leaf else _Tree(saved[3])

    def vote(self, values: list[float]) -> float:
        tree = self
        while tree.low is not None and tree.high is not None:
            tree = tree.low if values[tree.feature] <= tree.value else tree.high
        return tree.value


class Model:
    def __init__(self, saved: Any) -> None:
        self.features: Final[list[str]] = saved["features"]
        self._trees: Final = [_Tree(tree) for tree in saved["trees"]]
        self._reach_trees: Final = [_Tree(tree) for tree in saved["reach_trees"]]

    def values_of(self, evidence: Evidence) -> list[float]:
        return [float(evidence.get(name, 0.0)) for name in self.features]

    def reach(self, values: list[float]) -> float:
        """Returns the chance that the site runs."""
        return 1 / (1 + math.exp(-sum([tree.vote(values) for tree in self._reach_trees])))

    def chances(self, values: list[float]) -> list[float]:
        """Returns one for each of `STATES`, given that the site runs."""
        scores = [0.0] * len(STATES)
        for position, tree in enumerate(self._trees):
            scores[position % len(STATES)] += tree.vote(values)
        odds = [math.exp(score) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]


@cache
def trained_model() -> Model:
    return Model(json.loads(files("opscope.engines.v8.evidence").joinpath("model.json").read_bytes()))


def chosen_state(chances: list[float]) -> int:
    """Returns an index into `STATES`."""
    weighted = [chance * weight for chance, weight in zip(chances, _WEIGHTS, strict=True)]
    return weighted.index(max(weighted))
