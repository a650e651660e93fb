"""Finds what may make a site slow, each with the change that would mend it. `hotspots` ranks these."""

from typing import Final

from opscope.engines.js_functions import title_of
from opscope.engines.listing import ANONYMOUS_NAME
from opscope.engines.v8.analysis import Analysis
from opscope.engines.v8.causes import Explainer, function_around
from opscope.engines.v8.evidence.site import SiteView
from opscope.engines.v8.flows.graph import INSTANCE, LITERAL, NUMBER, OVERFLOWED, STRINGS, Source
from opscope.engines.v8.report import (
    COMPUTED_KEYS,
    DEFINE_PROPERTY,
    DELETE,
    KEY_ORDER,
    LATE_FIELD,
    MISSING_KEY,
    MIXED_SHAPES,
    Cause,
    Suspect,
)
from opscope.engines.v8.shapes.maps import Origin, Shape
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast

_MAX_LATE_FIELDS: Final = 12
_MAX_NAMED_KINDS: Final = 3
# A receiver that may be any of more sources says little about what happens to one of them.
_MAX_SOURCES_BLAMED: Final = 3
# That objects which a `delete` may reach are dictionaries at a site, if the `delete` runs.
_DICTIONARY_CHANCE: Final = 0.3


class Suspects:
    def __init__(self, analysis: Analysis, explainer: Explainer) -> None:
        self._flows: Final = analysis.flows
        self._has_exports: Final = analysis.has_exports
        self._explainer: Final = explainer
        # By name, for the receivers that no flow reaches.
        self._deletions: Final = {
            each.name.text: each for each in analysis.flows.uses.deletions if isinstance(each, ast.Member)
        }
        stores = [each for each in analysis.flows.uses.stores if isinstance(each, ast.Member)]
        self._doubtful_stores: Final = {each.name.span for each in stores if not self._has_few_targets(each)}
        self._constructors_stores: Final = {
            each.name.span for each in stores if self._is_in_constructor(each)
        }
        self._of_source: Final[dict[Source, list[Suspect]]] = {}

    def at(self, site: SiteView) -> tuple[Suspect, ...]:
        """Returns them with the likeliest first."""
        if isinstance(site.node, ast.Index):
            return self._computed_keys(site, site.node)
        if site.name in ("defineProperty", "defineProperties", "__defineGetter__", "__defineSetter__"):
            return self._defined_property(site)
        # The kinds of string and of array are seldom the programmer's to choose, and `super` is a prototype.
        if site.is_used_as("String") or site.is_used_as("Array") or site.is_load_from_super:
            return ()
        shapes, sources = site.fitting_shapes(), site.fitting_sources()
        causes = self._explainer.causes(shapes) if len(shapes) > 1 else ()
        # Keys that stores add in another order are late fields, and are best mended as those.
        specific = [
            _from_cause(each) for each in causes if each.kind not in (LATE_FIELD, KEY_ORDER) or each.keys
        ]
        causes = tuple([each for each in causes if each.place.span not in self._doubtful_stores])
        late = [
            _from_cause(cause) for cause in causes if cause.kind == LATE_FIELD and cause.is_after_construction
        ]
        for source in sources if len(sources) <= _MAX_SOURCES_BLAMED else []:
            late += [each for each in self._changes_of(source) if self._may_come_before(each, site)]
        roots = list(dict.fromkeys([shape.root for shape in shapes]))
        is_mixed = len(roots) > 1 or (not shapes and len(sources) > 1)
        mixed = [] if shapes and all(map(_is_builtin, shapes)) else [self._mixed(site, shapes, sources)]
        if not sources and site.name in self._deletions:
            late.append(self._deletion(self._deletions[site.name]))
        # Where kinds meet, a late field is the likelier cause only if this code uses it.
        used = [each for each in late if each.key in site.receiver.names and each.rule == LATE_FIELD]
        meeting = [*self._missing_keys(sources), *mixed] if is_mixed else []
        return tuple(dict.fromkeys([*specific, *used, *meeting, *late, *mixed]))

    def _is_in_constructor(self, node: ast.Node) -> bool:
        return self._flows.regions[node].owner in self._flows.program.constructor_codes

    def _may_come_before(self, change: Suspect, site: SiteView) -> bool:
        """What happens to a finished object cannot slow its constructor."""
        if not _is_this(site.model, site.node.receiver) or not self._is_in_constructor(site.node):
            return True
        return change.rule == COMPUTED_KEYS or change.place.span in self._constructors_stores

    def _missing_keys(self, sources: list[Source]) -> list[Suspect]:
        """Literals are meant as one kind if each has most keys of the largest, and no other."""
        if not 2 <= len(sources) <= _MAX_SOURCES_BLAMED or any([each.kind != LITERAL for each in sources]):
            return []
        smallest, *_, largest = sorted(sources, key=lambda each: len(each.written_keys))
        keys = largest.written_keys
        lacking = [key for key in keys if key not in smallest.written_keys]
        is_one_kind = all([set(each.written_keys).issubset(keys) for each in sources]) and "..." not in keys
        if smallest.place is None or not is_one_kind or not 0 < len(lacking) < len(smallest.written_keys):
            return []
        whole = self._explainer.describe_keys("", keys, None).text
        listed = ", ".join([f"`{key}`" for key in lacking])
        message = f"this literal lacks {listed}, unlike the others that it meets"
        advice = f"give them all the same keys in the same order: `{whole}`"
        place, made_in = self._explainer.place(smallest.place), function_around(smallest.place)
        return [Suspect(MISSING_KEY, place, "", lacking[0], message, advice, made_in=made_in)]

    def _changes_of(self, source: Source) -> list[Suspect]:
        if source not in self._of_source:
            heat = self._flows.heat
            sure = [list(filter(self._has_few_targets, nodes)) for nodes in source.later_keys.values()]
            stores = [max(nodes, key=heat.chance) for nodes in sure if nodes]
            # What is added as the modules load is there before any code is hot.
            stores = [store for store in stores if not (self._has_exports and heat.is_part_of_loading(store))]
            stores.sort(key=lambda store: -heat.chance(store))
            self._of_source[source] = [
                _from_cause(
                    self._explainer.late_store(
                        store, source.name if source.kind == INSTANCE else "", source.place
                    )
                )
                for store in stores[:_MAX_LATE_FIELDS]
                if isinstance(store, ast.Member)
            ]
            self._of_source[source] += [
                *[self._deletion(each) for each in source.deletions[:1] if isinstance(each, ast.Member)],
                *self._copying_constructor(source),
            ]
        return self._of_source[source]

    def _copying_constructor(self, source: Source) -> list[Suspect]:
        for store in source.keyed_stores if source.kind == INSTANCE else []:
            region = self._flows.regions[store]
            # With more arguments, the first are mostly defaults, which have all the keys.
            is_copy = len(store.arguments) == 2 if isinstance(store, ast.Call) else region.loops > 0
            if is_copy and self._is_in_constructor(store):
                message = f"`{source.name}` copies its fields from another object, whose keys set its shape"
                advice = "first assign every field that it may get, in one order"
                return [
                    Suspect(COMPUTED_KEYS, self._explainer.place(store), "", source.name, message, advice)
                ]
        return []

    def _has_few_targets(self, store: ast.Node) -> bool:
        """A store that many kinds of object may reach is seldom meant for all of them."""
        flow = self._flows.uses.receivers.get(store) if isinstance(store, ast.Member) else None
        if flow is None or not isinstance(store, ast.Member):
            return False
        classes = [source for source in flow.sources if source.kind == INSTANCE]
        return isinstance(store.receiver, ast.This) or (len(classes) <= 1 and not flow.flags & OVERFLOWED)

    def _deletion(self, target: ast.Member) -> Suspect:
        name, chance = target.name.text, _DICTIONARY_CHANCE * self._flows.heat.chance(target)
        message = f"deleting `{name}` turns its object into a dictionary"
        advice = f"assign `undefined` to `{name}` in its place"
        deletion = target.parent
        while isinstance(deletion, ast.Parenthesized):
            deletion = deletion.parent
        return Suspect(DELETE, self._explainer.place(deletion or target), "", name, message, advice, chance)

    def _computed_keys(self, site: SiteView, node: ast.Index) -> tuple[Suspect, ...]:
        """A loop that fills a new object by computed keys is slow itself, and may leave a dictionary."""
        sources, key = site.flow.sources, self._flows.uses.keys.get(node)
        maker = sources[0].place if len(sources) == 1 and sources[0].kind == LITERAL else None
        if not site.is_store or not site.region.loops or maker is None or key is None:
            return ()
        if "..." in sources[0].keys:
            return ()  # It starts with the keys that it needs, as is advised below.
        if self._flows.regions[maker].owner is not site.region.owner or isinstance(
            node.index, ast.NumberLiteral
        ):
            return ()
        # Keys that an object keeps, as a table does its columns, are the same for each new object.
        has_kept_keys = _comes_from_this(site.model, node.index) and not key.flags & NUMBER
        is_counter = site.model.binding_of(node.index) is not None and not key.flags & STRINGS
        if is_counter and not has_kept_keys:
            return ()
        message = f"{_function_name(site)} fills a new object by computed keys, so each store is looked up"
        advice = "start from `{...empty}`, which has the keys, or use a `Map` if they vary"
        chance = site.region.chance if has_kept_keys else 0.0
        return (
            Suspect(
                COMPUTED_KEYS, self._explainer.place(node), _function_name(site), "", message, advice, chance
            ),
        )

    def _defined_property(self, site: SiteView) -> tuple[Suspect, ...]:
        call = site.node.parent
        if not isinstance(call, ast.Call) or not self._is_in_constructor(site.node):
            return ()
        is_method = site.name.startswith("__")
        targets = [site.node.receiver] if is_method else call.arguments[:1]
        if not any([_is_this(site.model, each) for each in targets]):
            return ()
        name, callee = _function_name(site), site.name if is_method else f"Object.{site.name}"
        message = f"{name} calls `{callee}` on each new object, which V8 does not optimise"
        when = "sometimes" if site.region.branches else "always"
        advice = "assign the fields, or define the accessors once on the prototype"
        return (
            Suspect(
                DEFINE_PROPERTY,
                self._explainer.place(site.node),
                name,
                when,
                message,
                advice,
                site.region.chance,
            ),
        )

    def _mixed(self, site: SiteView, shapes: list[Shape], sources: list[Source]) -> Suspect:
        classes = [shape.label for shape in shapes if shape.origin is Origin.INSTANCE and shape.label]
        classes = sorted(set(classes or [source.name for source in sources if source.name and not shapes]))
        place = self._explainer.place(site.node)
        subject = f"{_receiver_name(site)} in {_function_name(site)}"
        if len(classes) > 1:
            listed = ", ".join([f"`{name}`" for name in classes[:_MAX_NAMED_KINDS]])
            more = f" and {len(classes) - _MAX_NAMED_KINDS} more" if len(classes) > _MAX_NAMED_KINDS else ""
            message = f"instances of {listed}{more} meet in the same code"
            advice = "read each field once into a variable, or give each class a copy of the hottest method"
            if site.is_store:
                advice = "give each class a copy of this code"
            return Suspect(MIXED_SHAPES, place, listed, "", message, advice, made_in=subject)
        if any([shape.origin is Origin.FUNCTION for shape in shapes]):
            advice = f"give `{site.name}` to every function that comes here, or do not read it here"
        else:
            advice = "make these objects in one place, with the same keys in the same order"
        kinds = self._kinds(site, shapes)
        return Suspect(
            MIXED_SHAPES, place, kinds, "", f"{subject} has several shapes", advice, made_in=subject
        )

    def _kinds(self, site: SiteView, shapes: list[Shape]) -> str:
        """Names the objects, if there are several. Wherever the same ones meet, they are one cause."""
        explainer = self._explainer
        kinds = {
            explainer.describe_keys(each.name, each.written_keys, None).text for each in site.object_sources()
        }
        if len(kinds) < 2:
            kinds = {explainer.describe(shape.root if shape.label else shape, None).text for shape in shapes}
        return " ".join(sorted(kinds)[:_MAX_NAMED_KINDS]) if len(kinds) > 1 else ""


def _receiver_name(site: SiteView) -> str:
    receiver = site.node.receiver
    words = ["this"] if isinstance(receiver, ast.This) else ast.dotted_parts(receiver)
    return f"`{'.'.join(words)}`" if words else "an object"


def _first_value(model: JsModel, node: ast.Expression) -> ast.Node | None:
    """Returns what a variable starts as or goes through, and any other expression itself."""
    binding = model.binding_of(node)
    declaration = binding.identifiers[0].parent if binding is not None and binding.identifiers else None
    if not isinstance(declaration, ast.Variable):
        return node
    loop = None if declaration.parent is None else declaration.parent.parent
    return loop.subject if isinstance(loop, ast.ForIn) and loop.is_each else declaration.value


def _is_this(model: JsModel, node: ast.Expression) -> bool:
    """A variable may stand for it, as in TypeScript's `var _this = _super.call(this) || this`."""
    value = _first_value(model, node)
    return isinstance(value.right if isinstance(value, ast.Logical) else value, ast.This)


def _comes_from_this(model: JsModel, key: ast.Expression) -> bool:
    """Says whether the key is read from `this`, directly or by way of one variable."""
    root = _first_value(model, key)
    while isinstance(root, (ast.Member, ast.Index)):
        root = root.receiver
    return isinstance(root, ast.This)


def _is_builtin(shape: Shape) -> bool:
    return shape.origin is Origin.BUILTIN


def _function_name(site: SiteView) -> str:
    owner = site.region.owner
    if not isinstance(owner, ast.Function):
        return "the top level"
    title = title_of(owner)
    name = (title.owner or title.name) if title.kind == "constructor" else title.name
    return "a function with no name" if name == ANONYMOUS_NAME else f"`{name}`"


def _from_cause(cause: Cause) -> Suspect:
    message, advice = [text[0].lower() + text[1:].rstrip(".") for text in (cause.explanation, cause.fix)]
    holder = cause.holder if cause.kind == LATE_FIELD else ""
    return Suspect(
        cause.kind,
        cause.place,
        holder,
        cause.subject,
        message,
        advice,
        home=cause.home,
        made_in=cause.made_in,
    )
