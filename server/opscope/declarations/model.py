"""Declarations as plain data, the same whether they come from source or from a compiled library.

Nothing here is resolved: a type is the name that was written. Equality ignores positions and
documentation, so two versions of a file compare equal unless other files could tell them apart.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Final, NamedTuple

from opscope.source.language import Semantics
from opscope.source.span import Span

# The URI of the namespace `AS3`, in which the built-in classes keep their fixed methods.
AS3_NAMESPACE: Final = "http://adobe.com/AS3/2006/builtin"
VECTOR_PACKAGE: Final = "__AS3__.vec"


class Reference(NamedTuple):
    """The name of a type, a namespace or a constant. `*` and `void` are names too."""

    name: str
    # The packages that may hold it. Empty when the name is looked up through the imports.
    packages: tuple[str, ...] = ()
    # The `T` of `Vector.<T>`.
    argument: Reference | None = None
    # The namespace of an MXML tag, where a manifest says which class the name stands for.
    uri: str = ""


class Constant(NamedTuple):
    """A value known at compile time. `type` is the name of a primitive type, `null` or `void`."""

    type: str
    value: bool | int | float | str | None


class ConstantName(NamedTuple):
    """A dotted name, such as `Math.PI`, that may turn out to be a constant."""

    parts: tuple[str, ...]


class ConstantOperation(NamedTuple):
    operator: str
    operands: tuple[ConstantExpression, ...]


ConstantExpression = Constant | ConstantName | ConstantOperation


class Access(Enum):
    PUBLIC = "public"
    INTERNAL = "internal"
    PROTECTED = "protected"
    PRIVATE = "private"
    CUSTOM = "custom"


class FunctionKind(Enum):
    FUNCTION = "function"
    GETTER = "getter"
    SETTER = "setter"
    CONSTRUCTOR = "constructor"


class NameContext(NamedTuple):
    """What the names in a declaration from source are looked up through."""

    package: str | None = None  # None outside any package block.
    imports: tuple[str, ...] = ()  # As written: `a.b.C` or `a.b.*`.
    aliases: tuple[tuple[str, str], ...] = ()  # Of `import Alias = a.b.C`.
    open_namespaces: tuple[Reference, ...] = ()
    # In a class of MXML: the namespace and the name of each class that its markup imports.
    tags: tuple[tuple[str, str], ...] | None = None


# The metadata that says how a class and its members can be used in MXML.
MARKUP_METADATA: Final = frozenset(
    (
        *("ArrayElementType", "Bindable", "ChangeEvent", "DefaultProperty", "Effect", "Event", "Exclude"),
        *("HostComponent", "Inspectable", "InstanceType", "Managed", "NonCommittingChangeEvent"),
        *("PercentProxy", "RichTextContent", "SkinPart", "SkinState", "States", "Style"),
    )
)


@dataclass(frozen=True, slots=True)
class Metadata:
    name: str
    arguments: tuple[tuple[str, str], ...]  # An argument with no key has an empty one.
    span: Span | None = field(default=None, compare=False)

    def value(self, key: str, other_key: str | None = None) -> str | None:
        for written, value in self.arguments:
            if written in (key, other_key):
                return value
        return None


@dataclass(slots=True, kw_only=True)
class Declaration:
    """The base of all declarations. A plain instance says only that the name exists."""

    name: str
    # Of a top-level definition. None for a member, and for one that is private to its file.
    package: str | None = None
    access: Access = Access.PUBLIC
    # With `Access.CUSTOM`: the name written in source, or the URI recorded in a library.
    namespace: Reference | str | None = None
    is_static: bool = False
    context: NameContext | None = None  # Of a top-level definition from source.
    deprecation: str | None = None  # The advice of `[Deprecated]`, which may be empty.
    # In the built-in Flash API: some version of Flash Player or AIR lacks it, or has another signature.
    varies_by_runtime: bool = False
    metadata: tuple[Metadata, ...] = ()  # Only that in `MARKUP_METADATA`.
    span: Span | None = field(default=None, compare=False)  # Of the name.
    doc: str | None = field(default=None, compare=False)  # The ASDoc comment, with its delimiters.


@dataclass(slots=True, kw_only=True)
class VariableDeclaration(Declaration):
    type: Reference | None = None  # None where there is no annotation.
    is_const: bool = False
    value: ConstantExpression | None = None  # Of a constant, where it may be known.


class Parameter(NamedTuple):
    name: str
    type: Reference | None = None
    default: str | None = None  # As source text, for display. None when it is required.
    is_rest: bool = False


@dataclass(slots=True, kw_only=True)
class FunctionDeclaration(Declaration):
    kind: FunctionKind = FunctionKind.FUNCTION
    parameters: tuple[Parameter, ...] = ()
    result: Reference | None = None
    # In the built-in Flash API: the optional parameters that a newer AIR has added, as `name` or `...name`.
    newer_parameters: tuple[str, ...] = ()
    is_override: bool = False
    is_abstract: bool = False
    is_final: bool = False
    # Royale's `[SWFOverride]` lets it have other types than the Flash method that it overrides.
    has_swf_override: bool = False


@dataclass(slots=True, kw_only=True)
class NamespaceDeclaration(Declaration):
    # The URI, or the namespace that this is another name for. None for `namespace n;`.
    value: Reference | str | None = None


class DeclaredEvent(NamedTuple):
    """`[Event(name="click", type="flash.events.MouseEvent")]`."""

    name: str
    type: str  # The qualified name of the event's class, as written. Empty where none is given.


def declared_events(metadata: list[list[tuple[str, str]]]) -> tuple[DeclaredEvent, ...]:
    """Takes the keys and values of each `[Event]`. In `[Event("click")]` the name has an empty key."""
    arguments = [dict(each) for each in metadata]
    events = [DeclaredEvent(each.get("name", each.get("", "")), each.get("type", "")) for each in arguments]
    return tuple([event for event in events if event.name])


@dataclass(slots=True, kw_only=True)
class ClassDeclaration(Declaration):
    """A class or an interface. The members of an interface are public."""

    is_interface: bool = False
    is_abstract: bool = False
    is_dynamic: bool = False
    # An interface whose bytecode lacks the flag `sealed`. The compilers then let it have any member.
    is_unsealed_interface: bool = False
    is_final: bool = False
    # It has a base class and members that cannot be seen, as a class drawn in FXG does.
    is_opaque: bool = False
    is_bindable: bool = False  # It or a member has `[Bindable]`, so the compiler makes it dispatch events.
    has_callable_instances: bool = False  # It has Royale's `[RoyaleCallableInstances]`.
    base: Reference | None = None  # None for `Object`, and where `Object` is implied.
    interfaces: tuple[Reference, ...] = ()  # Implemented by a class, extended by an interface.
    constructor: FunctionDeclaration | None = None
    members: tuple[Declaration, ...] = ()
    events: tuple[DeclaredEvent, ...] = ()  # Its own, without those of its bases.


@dataclass(slots=True)
class FileDeclarations:
    path: str
    package: str | None  # Of the first package block. None for a script or a fragment.
    definitions: tuple[Declaration, ...]
    semantics: Semantics = Semantics.ACTIONSCRIPT
