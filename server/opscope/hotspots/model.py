"""Hot spots as plain data, and how the costs of single sites add up to them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import prod
from pathlib import Path
from typing import Final, NamedTuple

from opscope.engines.v8.report import LATE_FIELD, MIXED_SHAPES, Place, ShapeInfo, Suspect
from opscope.source.span import Span

ESTIMATED: Final = "estimated"
OBSERVED: Final = "observed"
_MAX_NAMED_FIELDS: Final = 40
_MIN_FIELD_SHARE: Final = 0.02
_SAME_FUNCTION_SHARE: Final = 0.2
# Kinds of object mostly meet by design, so less can be saved than where one line is to blame.
_MIXED_SHAPES_SHARE: Final = 0.4
# The guesses at the costliest sites of a cause decide whether it is doubtful. Each adds less than the last.
_SITE_SHARES: Final = (1.0, 0.6, 0.36)
_MIN_CREDIBLE_CHANCE: Final = 0.6
# A cause is worse than it was if it slows this many times as many sites, and this many more.
_TOLERATED_GROWTH: Final = 2
_TOLERATED_SITES: Final = 2

# What tells a cause from others, whatever its file and line: its rule, its holder and its key.
Identity = tuple[str, str, str]


class HotSite(NamedTuple):
    span: Span
    kind: str
    state: str
    cost: float  # Of all its runs, in units that compare only within one kind of heat.
    runs: int | None = None  # If they were observed.
    shapes: tuple[ShapeInfo, ...] = ()


class Charge(NamedTuple):
    """A site, with what may be to blame for it, the likeliest first."""

    site: HotSite
    suspects: tuple[Suspect, ...]
    heat: str = ESTIMATED
    chance: float = 1.0  # That the site is slow.
    function_start: int | None = None  # Of the function around a site whose state is a guess.
    credibility: float = 1.0  # The chance that it runs, and is slow.


class Hotspot(NamedTuple):
    place: Place
    rule: str
    message: str
    help: str
    heat: str
    cost: float
    sites: list[HotSite]  # The costliest first.
    is_doubtful: bool = False  # It is a guess that a run may well not bear out.


def _identities_of(suspect: Suspect) -> set[Identity]:
    """Kinds that meet are known by the place too, since a change far away can alter which they are."""
    names = {suspect.holder or suspect.made_in}
    if suspect.rule == MIXED_SHAPES and suspect.made_in:
        names.add(suspect.made_in)
    return {(suspect.rule, name, suspect.key) for name in names}


def causes_no_worse(earlier: Iterable[Charge], present: Iterable[Charge]) -> frozenset[Identity]:
    """Returns the causes that were there before, however unlikely or cold, and have not grown much.

    An old cause must not count as new because a change has made it a little likelier.
    """
    before, now = _slow_sites_by_cause(earlier), _slow_sites_by_cause(present)
    return frozenset(
        cause for cause in before if now[cause] <= _TOLERATED_GROWTH * before[cause] + _TOLERATED_SITES
    )


def _slow_sites_by_cause(charges: Iterable[Charge]) -> defaultdict[Identity, float]:
    expected: defaultdict[Identity, float] = defaultdict(float)
    for charge in charges:
        for cause in {cause for each in charge.suspects for cause in _identities_of(each)}:
            expected[cause] += charge.chance
    return expected


def ranked(charges: Iterable[Charge], known: frozenset[Identity] = frozenset()) -> list[Hotspot]:
    """Blames each site on its likeliest cause that is not `known`. Facts come first, doubts last."""
    groups: dict[object, list[Charge]] = {}
    for charge in charges:
        suspects = tuple(each for each in charge.suspects if _identities_of(each).isdisjoint(known))
        if suspects and charge.site.cost > 0:
            groups.setdefault((_group_of(suspects[0]), charge.heat), []).append(
                charge._replace(suspects=suspects)
            )
    hotspots = [_hotspot(group) for group in _joined(groups.values())]
    return sorted(
        hotspots, key=lambda each: (each.heat != OBSERVED, each.is_doubtful, -each.cost, each.place)
    )


def _joined(groups: Iterable[list[Charge]]) -> list[list[Charge]]:
    """Joins those that send the user to the same code, whichever objects each names."""
    joined: dict[object, list[Charge]] = {}
    for group in groups:
        costliest = max(group, key=lambda each: each.site.cost)
        suspect = costliest.suspects[0]
        code: object = suspect.place
        if suspect.rule == MIXED_SHAPES and costliest.function_start is not None:
            code = costliest.site.span.path, costliest.function_start
        joined.setdefault((suspect.rule, costliest.heat, code), []).extend(group)
    return list(joined.values())


def _group_of(suspect: Suspect) -> object:
    """All the late fields of one class or literal are one cause, as mending only some gains nothing."""
    if suspect.rule == LATE_FIELD:
        return suspect.rule, suspect.home or suspect.holder or suspect.place
    if not suspect.holder:
        return suspect.rule, suspect.place
    # Functions of one name are told apart by their files, but the same objects meet in any.
    return suspect.rule, suspect.holder, "" if suspect.rule == MIXED_SHAPES else suspect.place.span.path


def _hotspot(charges: list[Charge]) -> Hotspot:
    charges = _costliest_first(_discounted(_costliest_first(charges)))
    first, heat = charges[0].suspects[0], charges[0].heat
    message, advice = first.message, first.help
    fields = _fields_that_matter(charges)
    if first.rule == LATE_FIELD and len(fields) > 1:
        holder, home = (f"`{first.holder}`", "constructor") if first.holder else ("an object", "literal")
        message = f"{holder} gains {len(fields)} fields after it is made"
        listed = ", ".join(f"`{name}`" for name in fields[:_MAX_NAMED_FIELDS])
        more = " and the others" if len(fields) > _MAX_NAMED_FIELDS else ""
        advice = f"always set {listed}{more} in the {home}"
    if first.rule == LATE_FIELD and first.home is not None:
        advice += f", on line {first.home.line}" + _file_if_other(first.home, first.place)
    costs = [each.site.cost for each in charges]
    # Guesses at the sites of one cause are right or wrong together, so each further one adds less.
    cost = (
        sum(costs) if heat == OBSERVED else sum(each / (1 + rank) ** 0.7 for rank, each in enumerate(costs))
    )
    cost *= _MIXED_SHAPES_SHARE if first.rule == MIXED_SHAPES else 1
    sites = [each.site for each in charges]
    return Hotspot(first.place, first.rule, message, advice, heat, cost, sites, _is_doubtful(charges))


def _is_doubtful(charges: list[Charge]) -> bool:
    shares = zip(charges, _SITE_SHARES, strict=False)
    all_wrong = prod(1 - charge.credibility * share for charge, share in shares)
    return 1 - all_wrong < _MIN_CREDIBLE_CHANCE


def _fields_that_matter(charges: list[Charge]) -> list[str]:
    """Leaves out those that few runs miss, as do the methods that a constructor calls before it is done."""
    group = _group_of(charges[0].suspects[0])
    costs: defaultdict[str, float] = defaultdict(float)
    for charge in charges:
        for key in dict.fromkeys(each.key for each in charge.suspects if _group_of(each) == group):
            costs[key] += charge.site.cost
    least = _MIN_FIELD_SHARE * max(costs.values())
    return [key for key in costs if costs[key] >= least]


def _costliest_first(charges: list[Charge]) -> list[Charge]:
    return sorted(charges, key=lambda each: -each.site.cost)


def _discounted(charges: list[Charge]) -> list[Charge]:
    """A further guess in the same function adds little, since it rests on the same evidence."""
    earlier: Counter[tuple[str, int]] = Counter()
    discounted = []
    for charge in charges:
        share = 1.0
        if charge.function_start is not None:
            function = (charge.site.span.path, charge.function_start)
            share = _SAME_FUNCTION_SHARE ** earlier[function]
            earlier[function] += 1
        site = charge.site._replace(cost=charge.site.cost * share)
        discounted.append(charge._replace(site=site, credibility=charge.credibility * share))
    return discounted


def _file_if_other(place: Place, here: Place) -> str:
    return "" if place.span.path == here.span.path else f" of {Path(place.span.path).name}"
