"""Fits the models of cache states and of which sites run, and saves them in the source tree.

    pip install ".[training]"
    python -m benchmarks.packages.train FOLDER [NAME...]

It takes the group `tuning` by default, and runs none of their code. It first prints the figures of a
cross-validation by package, by which to judge a change of the evidence without looking at the other groups.
"""

import json
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Final, NamedTuple

import lightgbm
import numpy as np

from benchmarks.cache_states import print_totals
from benchmarks.packages.corpus import TUNING, WORKLOADS, Package, command_line
from opscope.engines.v8.analysis import Analysis
from opscope.engines.v8.evidence.from_syntax import PROGRAM_SIZE
from opscope.engines.v8.evidence.model import chosen_state
from opscope.engines.v8.evidence.site import Evidence
from opscope.engines.v8.program import files_around
from opscope.engines.v8.report import STATES
from opscope.engines.v8.sites import sites_in
from opscope.project.project import DEFAULT_SHAPE_LIMIT, Options
from opscope.source.depth import analysis_executor, rare_collections
from opscope.workspace.workspace import Workspace

MODEL: Final = Path(__file__).parents[2] / "server/opscope/engines/v8/evidence/model.json"
FOLDS: Final = 4
ROUNDS: Final = 130
# Sites come in clumps with one cause, so there is far less to learn from than their number suggests.
# Small trees that each see few features did best.
PARAMETERS: Final = {
    "objective": "multiclass",
    "num_class": len(STATES),
    "learning_rate": 0.1,
    "num_leaves": 20,
    "min_sum_hessian_in_leaf": 20,
    "feature_fraction": 0.12,
    "lambda_l2": 50,
    "max_bin": 31,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 1,
    "verbose": -1,
}
KEYED_WEIGHT: Final = 0.5
REACH_ROUNDS: Final = 150
REACH_PARAMETERS: Final = PARAMETERS | {
    "objective": "cross_entropy",
    "num_class": 1,
    "feature_fraction": 0.25,
}


class Example(NamedTuple):
    evidence: Evidence
    state: str
    weight: float
    is_scored: bool  # A dot access of the first workload.


class ReachExample(NamedTuple):
    evidence: Evidence
    share: float  # Of the workloads, those that ran the site.
    weight: float


def examples_of(folder: Path, package: Package) -> tuple[list[Example], list[ReachExample]]:
    recordings = [package.recording(workload) for workload in WORKLOADS]
    with package.sources_alone(folder) as root, rare_collections(), analysis_executor() as executor:
        files = sorted(str(file.relative_to(root)) for file in root.rglob("*js") if is_script(file))
        evidence = executor.submit(evidence_by_place, root, files).result()
    workloads = Counter(site.place for recording in recordings for site in recording)
    examples = [
        Example(
            evidence[site.place],
            site.state,
            site_weight(len(workloads)) * (1 if site.is_dot else KEYED_WEIGHT) / workloads[site.place] ** 0.7,
            site.is_dot and recording is recordings[0],
        )
        for recording in recordings
        for site in recording
        if site.place in evidence
    ]
    weight = site_weight(len(evidence))
    return examples, [
        ReachExample(own, workloads[place] / len(recordings), weight) for place, own in evidence.items()
    ]


def is_script(file: Path) -> bool:
    return file.suffix in (".js", ".cjs", ".mjs") and file.is_file() and not file.name.endswith(".min.js")


def site_weight(site_count: int) -> float:
    """A large package counts for more than a small one, but not in proportion."""
    return (1_500 / site_count) ** 0.5


def evidence_by_place(root: Path, files: list[str]) -> dict[tuple, Evidence]:
    workspace = Workspace(Options(), [root])
    analyses: dict[str, Analysis] = {}
    found = {}
    for file in files:
        path = str(root / file)
        model = workspace.model(path)
        if path not in analyses:
            around = files_around(model.program.loader, path)
            entries, others = ([workspace.model(each) for each in group] for group in around[:2])
            analyses |= dict.fromkeys(
                around.served, Analysis(entries, others, DEFAULT_SHAPE_LIMIT, lambda _: None)
            )
        sites = sites_in(model)
        for site, view in zip(sites, analyses[path].views_of(path, sites), strict=True):
            line, column = model.tree.source.position(site.span.start)
            found[file, line + 1, column + 1, site.kind] = analyses[path].evidence_on(view)
    return found


def as_tree(node: dict) -> object:
    if "leaf_value" in node:
        return round(node["leaf_value"], 4)
    threshold = float(f"{node['threshold']:.5g}") if abs(node["threshold"]) > 1e-30 else 0
    return [node["split_feature"], threshold, as_tree(node["left_child"]), as_tree(node["right_child"])]


def trees_as_json(booster: lightgbm.Booster) -> str:
    trees = [as_tree(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    return "[\n" + ",\n".join(json.dumps(tree, separators=(",", ":")) for tree in trees) + "\n]"


def table_of(evidence: list[Evidence], features: list[str]) -> np.ndarray:
    return np.array([[each.get(name, 0.0) for name in features] for each in evidence], dtype=float)


def fit_states(by_package: list[list[Example]], features: list[str]) -> lightgbm.Booster:
    examples = [example for own in by_package for example in own]
    values = table_of([example.evidence for example in examples], features)
    states = np.array([STATES.index(example.state) for example in examples])
    weights = np.array([example.weight for example in examples])
    folds = np.array([number % FOLDS for number, own in enumerate(by_package) for _ in own])

    def fit(rows: np.ndarray) -> lightgbm.Booster:
        return lightgbm.train(
            PARAMETERS, lightgbm.Dataset(values[rows], states[rows], weight=weights[rows]), ROUNDS
        )

    outcomes: Counter[tuple[str, str]] = Counter()
    for fold in range(FOLDS):
        rows = (folds == fold) & np.array([example.is_scored for example in examples])
        for state, chances in zip(states[rows], fit(folds != fold).predict(values[rows]), strict=True):
            outcomes[STATES[state], STATES[chosen_state(chances.tolist())]] += 1
    print_totals(outcomes)
    return fit(folds >= 0)


def fit_reach(examples: list[ReachExample], features: list[str]) -> lightgbm.Booster:
    evidence, shares, weights = zip(*examples, strict=True)
    data = lightgbm.Dataset(table_of(list(evidence), features), np.array(shares), weight=np.array(weights))
    return lightgbm.train(REACH_PARAMETERS, data, REACH_ROUNDS)


def main() -> None:
    folder, packages = command_line(__doc__, TUNING)
    with Pool(maxtasksperchild=1) as pool:
        by_package = pool.map(partial(examples_of, folder), packages, chunksize=1)
    every_site = [example for _, own in by_package for example in own]
    features = sorted({name for example in every_site for name in example.evidence} - {PROGRAM_SIZE})
    states = fit_states([own for own, _ in by_package], features)
    features.append(PROGRAM_SIZE)
    reach = fit_reach(every_site, features)
    MODEL.write_text(
        f'{{"features": {json.dumps(features)},\n"trees": {trees_as_json(states)},\n'
        f'"reach_trees": {trees_as_json(reach)}}}\n'
    )


if __name__ == "__main__":
    main()
