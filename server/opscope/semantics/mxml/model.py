"""What each tag and attribute of a document means. Like `FileModel`, it states facts and judges nothing."""

from __future__ import annotations

import sys
from bisect import bisect_right
from typing import Final, NamedTuple

from opscope.semantics.mxml.members import Member
from opscope.semantics.resolution import Outcome
from opscope.semantics.symbols import ClassSymbol
from opscope.semantics.types import UNKNOWN, Type
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.mxml.language import MXML_2006
from opscope.syntax.mxml.markup import Attribute, Element, QualifiedName
from opscope.syntax.mxml.text import Text
from opscope.syntax.mxml.tree import MxmlTree
from opscope.syntax.mxml.values import Binding


class State(NamedTuple):
    """A state or a group of states, at the place that first names it."""

    name: str
    span: Span
    is_group: bool


class MarkupClass:
    """The class of the file, of an inline `Component`, or of a `Definition`."""

    def __init__(
        self, root: Element, definition: ast.ClassDefinition, symbol: ClassSymbol, is_royale: bool
    ) -> None:
        self.is_royale: Final = is_royale
        self.root: Final = root
        self.is_of_2006: Final = MXML_2006 in root.namespaces.values()  # It has the language of Flex 3.
        self.definition: Final = definition
        self.symbol: Final = symbol
        self.states: Final[list[State]] = []  # Its own. Those of its base cannot be named in it.
        self.state_names: Final[set[str]] = set()  # Those of the groups too.
        self.groups: Final[dict[str, list[str]]] = {}  # The states of each group.


class Instance:
    """A tag that makes an object. The root tag is one, and its class is the base of the file's."""

    def __init__(
        self, element: Element, home: MarkupClass, outcome: Outcome, symbol: ClassSymbol | None
    ) -> None:
        self.element: Final = element
        self.home: Final = home
        self.outcome: Final = outcome  # `UNKNOWN` where its class may be in an SDK that was not found.
        self.symbol: Final = symbol
        self.settings: Final[list[Setting]] = []
        # The objects right inside it, for which its class has no default property.
        self.children: Final[list[Instance]] = []

    @property
    def type(self) -> Type:
        return UNKNOWN if self.symbol is None else self.symbol.instance

    @property
    def is_royale(self) -> bool:
        return self.home.is_royale

    @property
    def is_root(self) -> bool:
        return self.element is self.home.root


class Setting:
    """An attribute or a child tag that sets a property, an event, a style or an effect of an object.

    For the children that go to the default property, `node` is None.
    """

    def __init__(
        self, instance: Instance, node: Attribute | Element | None, outcome: Outcome, member: Member | None
    ) -> None:
        self.instance: Final = instance
        self.node: Final = node
        self.outcome: Final = outcome  # `DYNAMIC` on an `Object`, and `UNKNOWN` where a base cannot be seen.
        self.member: Final = member
        self.text: Text | None = None
        self.values: Final[list[Instance]] = []

    @property
    def name(self) -> QualifiedName | None:
        return None if self.node is None else self.node.name

    @property
    def span(self) -> Span:
        """Returns the place of its name. For the default property, that of what it is first given."""
        if self.node is not None:
            return self.node.name.local_span
        if self.values or self.text is None:
            return (self.values[0] if self.values else self.instance).element.name.span
        return self.text.stripped().span


class BoundExpression:
    """The expression of a `{binding}`, or the source of a `Binding` tag."""

    def __init__(self, expression: ast.Expression, binding: Binding | None, setting: Setting | None) -> None:
        self.expression: Final = expression
        self.binding: Final = binding
        self.setting: Final = setting  # None in data, in a `Binding` tag, and in a tag such as `String`.


class MarkupModel:
    def __init__(self, tree: MxmlTree, is_royale: bool) -> None:
        self.tree: Final = tree
        self.is_royale: Final = is_royale  # The project's compiler is, or the file uses its namespaces.
        self.document: Final = tree.document
        self.classes: Final[list[MarkupClass]] = []
        # A tag that is in neither of these two is one of the language, such as `Script`, or is data.
        self.instances: Final[dict[Element, Instance]] = {}
        # An attribute that is not here is one of the language, such as `id`, or of a foreign namespace.
        self.settings: Final[dict[Attribute | Element, Setting]] = {}
        self.language_tags: Final[dict[Element, MarkupClass]] = {}
        self.bindings: Final[list[BoundExpression]] = []
        # The code of each `source` and `destination` of a `Binding` tag.
        self.binding_ends: Final[dict[Attribute, ast.Expression]] = {}
        # The first tag whose class would be in an SDK that was not found.
        self.first_without_sdk: Element | None = None
        # The method of each handler, and of each value that names a class or a function.
        self.methods: Final[dict[Setting, ast.FunctionDefinition]] = {}
        # Nothing is reported in these: what only looks like a handler, on a class that cannot be seen,
        # what a binding reads from `this`, which has no type there for Flex, and the code in a `Repeater`,
        # which Royale passes over.
        self.guesses: Final[list[Span]] = []

    def is_in_guess(self, span: Span) -> bool:
        """`guesses` is in source order, and none of them is inside another."""
        index = bisect_right(self.guesses, Span(span.path, span.start, sys.maxsize))
        return index > 0 and self.guesses[index - 1].contains(span)

    def class_around(self, element: Element) -> MarkupClass | None:
        current: Element | None = element
        while current is not None:
            instance = self.instances.get(current)
            if instance is not None:
                return instance.home
            current = current.parent
        return None

    def code_at(self, offset: int) -> Span | None:
        """Returns the script, handler, binding or name that holds the offset, and None in markup."""
        element = self.document.element_at(offset)
        if (
            element is not None
            and element in self.language_tags
            and element.name.local in ("Script", "Metadata")
        ):
            text = element.text
            if text is not None and text.start <= offset <= text.end:
                return text.span
        for definition in self.tree.classes.values():
            for member in definition.body.body:
                is_code = isinstance(member, ast.FunctionDefinition) and member.is_implied
                if is_code and member.start < offset < member.end:
                    return Span(member.path, member.start + 1, member.end - 1)
            for interface in definition.implements:
                if interface.start <= offset <= interface.end:
                    return interface.span
        return None
