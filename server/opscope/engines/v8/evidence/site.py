"""One site, with what each kind of evidence needs of it."""

from typing import Final

from opscope.declarations.js.standard_classes import standard_members
from opscope.engines.v8.flows.analysis import Flows
from opscope.engines.v8.flows.graph import GUESSED, INSTANCE, LITERAL, STRINGS, Flow, Source
from opscope.engines.v8.shapes.maps import Cache, Shape
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast

Evidence = dict[str, float]


class SiteView:
    def __init__(
        self,
        model: JsModel,
        flows: Flows,
        cache: Cache,
        sharing: list[ast.Member | ast.Index],
        is_store: bool,
    ) -> None:
        """`sharing` are the accesses that use the cache. The first stands for them all."""
        self.model: Final = model
        self.flows: Final = flows
        self.cache: Final = cache
        self.sharing: Final = sharing
        self.is_store: Final = is_store
        self.is_reached = True  # By a path that the shape analysis followed.
        self.node: Final = sharing[0]
        self.name: Final = self.node.name.text if isinstance(self.node, ast.Member) else ""
        is_named_load = isinstance(self.node, ast.Member) and not is_store
        self.is_load_from_super: Final = is_named_load and isinstance(self.node.receiver, ast.Super)
        self.region: Final = flows.regions[self.node]
        self.receiver: Final = flows.receivers.of_access[self.node]
        self.flow: Final = flows.uses.receivers.get(self.node) or Flow()
        # The names that any object which arrives must have, if the code is right.
        self.needed: Final = self.receiver.names_needed_in(self.region)
        for other in sharing[1:]:
            self.needed.intersection_update(self.receiver.names_needed_in(flows.regions[other]))

    def fitting_shapes(self) -> list[Shape]:
        """A name that no shape has as its own is inherited, and tells none apart."""
        shapes = self.cache.shapes
        own = [name for name in self.needed if any([name in shape.offsets for shape in shapes])]
        return [shape for shape in shapes if all([name in shape.offsets for name in own])]

    def object_sources(self) -> list[Source]:
        return [source for source in self.flow.sources if source.kind in (LITERAL, INSTANCE)]

    def fitting_sources(self) -> list[Source]:
        sources = self.object_sources()
        known = [name for name in self.needed if any([source.has(name) for source in sources])]
        return [source for source in sources if all([source.has(name) for name in known])]

    def is_used_as(self, class_name: str) -> bool:
        """Says whether the function calls a method of `String` that `Array` lacks, or the other way round.

        A field or a method of the program's own may have such a name too, as `values` often does.
        """
        own = standard_members(class_name, is_static=False)
        other = standard_members("Array" if class_name == "String" else "String", is_static=False)
        # The loop is over the standard names, since a receiver may have thousands of its own.
        names = [name for name in own if name in self.receiver.called_names and name not in other]
        return any([not self._is_own_method(name) for name in names])

    def _is_own_method(self, name: str) -> bool:
        sources = self.flow.sources
        is_known = bool(sources) and not self.flow.flags & (GUESSED | STRINGS)
        return is_known and all([source.has(name) for source in sources])


def ranked(chances: list[float], rank: int) -> float:
    """Returns the chance of the second most likely thing, for a rank of 2."""
    return sorted(chances, reverse=True)[rank - 1] if len(chances) >= rank else 0.0
