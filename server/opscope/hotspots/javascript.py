"""What each access of a JavaScript file costs in V8, by a recording or else by the predictions."""

from collections.abc import Iterator
from typing import Final

from opscope.engines.v8.predict import predictions_for
from opscope.engines.v8.recording import Observations, ObservedSite
from opscope.engines.v8.report import (
    DICTIONARY,
    MEGAMORPHIC,
    MIXED_SHAPES,
    MONOMORPHIC,
    POLYMORPHIC,
    Prediction,
)
from opscope.hotspots.model import ESTIMATED, OBSERVED, Charge, HotSite
from opscope.hotspots.observed import suspects_in
from opscope.semantics.js.model import JsModel

# The time that each state adds to an optimised access, where a megamorphic one adds 1. Two shapes are
# nearly free at the access itself, but also keep the optimiser from dropping later checks.
_COSTS: Final = {MONOMORPHIC: 0.0, POLYMORPHIC: 0.3, MEGAMORPHIC: 1.0, DICTIONARY: 1.2}
# A computed key is looked up whatever the shapes, so less of its cost can be saved.
_KEYED_SHARE: Final = 0.25
# Guessed heat is right in its order far more than in its size.
_HEAT_EXPONENT: Final = 0.15
# With no run to go by, a key that varies is mostly a false alarm.
_GUESSED_KEYED_SHARE: Final = 0.05
# A cause that needs no second shape often is too, but mending a true one gains far more than others do.
_GUESSED_OWN_COST: Final = 0.6
# A site is not worth a look unless it is this likely to be slow. With no line to blame, it takes more.
_MIN_CHANCE: Final = 0.1
_MIN_MIXED_CHANCE: Final = 0.3
# A site that ran less often is part of the start-up.
_MIN_OBSERVED_RUNS: Final = 20


def charges_in(model: JsModel, shape_limit: int, observations: Observations) -> Iterator[Charge]:
    """With a recording of the file, only what ran counts."""
    for prediction in predictions_for(model, shape_limit):
        line, column = model.tree.source.position(prediction.span.start)
        observed = observations.get((line + 1, column + 1, prediction.kind))
        if observed is not None:
            yield _observed_charge(model, prediction, observed)
        elif not observations:
            yield _estimated_charge(prediction)


def _estimated_charge(prediction: Prediction) -> Charge:
    _, polymorphic, megamorphic = prediction.chances
    slow, suspects = polymorphic + megamorphic, prediction.suspects
    cost = slow * (polymorphic * _COSTS[POLYMORPHIC] + megamorphic * _COSTS[MEGAMORPHIC])
    state = POLYMORPHIC if polymorphic > megamorphic else MEGAMORPHIC
    is_mixed = bool(suspects) and suspects[0].rule == MIXED_SHAPES
    if slow < (_MIN_MIXED_CHANCE if is_mixed else _MIN_CHANCE) or prediction.is_monomorphic_once_warm:
        cost = 0.0
    is_keyed = prediction.name is None
    cost *= _GUESSED_KEYED_SHARE if is_keyed else 1
    credibility = slow * _KEYED_SHARE if is_keyed else slow
    for suspect in suspects:
        # It is slow whatever the number of shapes.
        if suspect.own_chance**2 * _GUESSED_OWN_COST > cost:
            cost, state = suspect.own_chance**2 * _GUESSED_OWN_COST, prediction.state
            suspects, credibility = (suspect, *prediction.suspects), suspect.own_chance
    cost *= prediction.reach**2 * prediction.heat**_HEAT_EXPONENT
    site = HotSite(prediction.span, prediction.kind, state, cost, None, prediction.shapes)
    return Charge(site, suspects, ESTIMATED, slow, prediction.function_start, credibility * prediction.reach)


def _observed_charge(model: JsModel, prediction: Prediction, observed: ObservedSite) -> Charge:
    is_named = prediction.name is not None
    state = (
        DICTIONARY
        if observed.is_dictionary and is_named and observed.state != MEGAMORPHIC
        else observed.state
    )
    each_run = _COSTS[state] * (1 if is_named else _KEYED_SHARE)
    if state == POLYMORPHIC and prediction.is_monomorphic_once_warm:
        each_run = 0.0
    certain = [suspect for suspect in prediction.suspects if suspect.own_chance >= 1]
    runs = prediction.heat if observed.runs is None else observed.runs
    cost = 0.0 if runs < _MIN_OBSERVED_RUNS else runs * (_COSTS[DICTIONARY] if certain else each_run)
    suspects = (*certain, *suspects_in(model, prediction, observed)) if cost else ()
    site = HotSite(prediction.span, prediction.kind, state, cost, observed.runs, observed.shapes)
    return Charge(site, suspects, OBSERVED)
