"""Decides the state of each cache: by counting shapes in a closed program, and else by the model."""

from typing import Final

from opscope.engines.sites import UNKNOWN, Site
from opscope.engines.v8.analysis import Analysis
from opscope.engines.v8.causes import Explainer
from opscope.engines.v8.evidence.model import TRAINED_LIMIT, chosen_state, trained_model
from opscope.engines.v8.evidence.site import SiteView
from opscope.engines.v8.reasons import Reasons
from opscope.engines.v8.report import MEGAMORPHIC, MONOMORPHIC, POLYMORPHIC, STATES, Prediction
from opscope.engines.v8.shapes.maps import COMPUTED_KEY, Cache
from opscope.engines.v8.suspects import Suspects
from opscope.semantics.js.program import JsProgram

# How often a count was right in the recorded scripts of tests/data/inline_caches/tuned.
_COUNT_CONFIDENCE: Final = {MONOMORPHIC: 0.97, POLYMORPHIC: 0.92, MEGAMORPHIC: 0.9}


class Judge:
    def __init__(self, analysis: Analysis, program: JsProgram, shape_limit: int) -> None:
        self._analysis: Final = analysis
        self._limit: Final = shape_limit
        self._explainer: Final = Explainer(program)
        self._reasons: Final = Reasons(analysis, self._explainer)
        self._suspects: Final = Suspects(analysis, self._explainer)
        self._shared: Final[dict[SiteView, Prediction]] = {}

    def predict(self, site: Site, view: SiteView) -> Prediction:
        prediction = self._shared.get(view)
        if prediction is None:
            prediction = self._judge(site, view)
            is_warm_with_one = prediction.is_counted and len(view.cache.repeated) == 1
            prediction = prediction._replace(
                suspects=self._suspects.at(view), is_monomorphic_once_warm=is_warm_with_one
            )
        if len(view.sharing) > 1:
            self._shared[view] = prediction
        heat = self._analysis.flows.heat
        # Code that runs once, as the modules load, costs nothing however slow it is.
        is_cold = not view.cache.repeats if prediction.is_counted else heat.is_part_of_loading(site.node)
        runs = 0.0 if is_cold else heat.runs(site.node)
        reach = heat.chance(site.node) if prediction.is_counted else prediction.reach
        start = view.region.owner.start
        return prediction._replace(span=site.span, heat=runs, reach=reach, function_start=start)

    def _judge(self, site: Site, view: SiteView) -> Prediction:
        cache = view.cache
        if cache.has_failed_receiver:
            reason = "The receiver may come from code whose analysis ended in an internal error."
            return Prediction(site.span, site.kind, site.name, UNKNOWN, reason)
        is_run_by_script = cache.is_reached_on_loading and not self._analysis.has_exports
        if cache.shapes and (self._analysis.is_closed or is_run_by_script):
            return self._count(site, view)
        if view.is_load_from_super and len(cache.shapes) <= 1:
            reason = "A load from `super` looks at one prototype, whatever `this` is."
            confidence = _COUNT_CONFIDENCE[MONOMORPHIC]
            return Prediction(site.span, site.kind, site.name, MONOMORPHIC, reason, confidence=confidence)
        model = trained_model()
        values = model.values_of(self._analysis.evidence_on(view))
        chances = model.chances(values)
        choice = chosen_state(chances)
        state = STATES[choice]
        if state != MONOMORPHIC and self._limit != TRAINED_LIMIT and len(cache.shapes) > 1:
            state = POLYMORPHIC if len(cache.shapes) <= self._limit else MEGAMORPHIC
        bare = Prediction(site.span, site.kind, site.name, state, "", confidence=round(chances[choice], 2))
        rounded = tuple([round(each, 3) for each in chances])
        return self._reasons.explained(bare._replace(chances=rounded, reach=model.reach(values)), view)

    def _count(self, site: Site, view: SiteView) -> Prediction:
        cache = view.cache
        state, reason = _state(cache, self._limit)
        shapes = tuple([self._explainer.describe(shape, site.name) for shape in cache.shapes])
        causes = () if state == MONOMORPHIC else self._explainer.causes(cache.shapes)
        elsewhere = self._analysis.slots_by_path[site.span.path].unreached_caches.get(cache, cache)
        remarks: list[str] = []
        if cache.has_unknown:
            remarks.append("Values that opscope cannot follow may add more.")
        elif cache.is_closed and any([shape not in cache.shapes for shape in elsewhere.shapes]):
            remarks.append("Other input, or callers that are not in sight, may add more.")
        remarks += [cause.explanation for cause in causes[:2]]
        confidence = _COUNT_CONFIDENCE[state]
        chances = tuple([confidence if each == state else (1 - confidence) / 2 for each in STATES])
        reason = " ".join([reason, *remarks])
        return Prediction(
            site.span,
            site.kind,
            site.name,
            state,
            reason,
            shapes,
            causes,
            tuple(remarks),
            confidence,
            chances,
            is_counted=True,
        )


def _state(cache: Cache, limit: int) -> tuple[str, str]:
    count = len(cache.shapes)
    if cache.visits == 1 and not cache.repeats and (count > 1 or cache.keys):
        return MONOMORPHIC, "This runs once, so it sees only one of the shapes that can reach it."
    if len(cache.keys) > 1 or COMPUTED_KEY in cache.keys:
        return MEGAMORPHIC, "The key varies, and a cache holds only one name."
    if any(shape.is_unstable for shape in cache.shapes):
        return MEGAMORPHIC, "Each run of a spread makes another shape."
    if count == 1:
        return MONOMORPHIC, "One shape reaches this."
    if count <= limit:
        return POLYMORPHIC, f"{count} shapes reach this."
    return MEGAMORPHIC, f"{count} shapes reach this, and a cache holds {limit}."
