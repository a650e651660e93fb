"""JavaScript's declared types. What opscope does not model is `UNKNOWN`, on which nothing is reported.

A type is a `Union`: a tuple of members. The empty one is `never`. A union with `UNKNOWN` among its members
is known only in part, which is enough for completion and not for a finding.

An object type holds its written form and an `Environment`, and each member is resolved when it is used.
A generic type is instantiated by reading the same form in another environment.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import Final

from opscope.declarations.js.model import Names
from opscope.syntax.js.types import WrittenType
from opscope.syntax.typings.model import Block, Declaration, Typings

# The path under which the checked file's own definitions go. They include those that it does not offer.
HERE: Final = ""


class Keyed:
    """An immutable value that is compared by a key. Types are hashed all the time, so the hash is kept."""

    def __init__(self, key: tuple[object, ...]) -> None:
        self._key: Final = key
        self._hash: Final = hash(key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Keyed) and self._hash == other._hash and self._key == other._key
        )

    def __ne__(self, other: object) -> bool:
        return not self.__eq__(other)


# ---- Where names are looked up


class Scope(Keyed):
    def __init__(self, key: tuple[object, ...], path: str, *, is_doc: bool) -> None:
        super().__init__(key)
        self.path: Final = path
        self.is_doc: Final = is_doc


class SourceScope(Scope):
    """A place in JavaScript source."""

    def __init__(self, path: str, names: Names, *, is_doc: bool) -> None:
        super().__init__(("source", path, id(names), is_doc), path, is_doc=is_doc)
        self.names: Final = names


class BlockScope(Scope):
    """A block of a `.d.ts` file. `owner` is the module or the namespace that it is a part of."""

    def __init__(
        self, typings: Typings, block: Block, parent: BlockScope | None, owner: Entity | None
    ) -> None:
        super().__init__(("block", id(block)), typings.path, is_doc=False)
        self.typings: Final = typings
        self.block: Final = block
        self.parent: Final = parent
        self.owner = owner  # A global block has none.


class Entity(Keyed):
    """What a name stands for. The base class itself is one that opscope cannot see."""


UNSEEN: Final = Entity(("unseen",))


class Part:
    def __init__(self, declaration: Declaration, scope: Scope) -> None:
        self.declaration: Final = declaration
        self.scope: Final = scope


class Symbol(Entity):
    """The declarations that merge under one name: say a class, an interface and a namespace."""

    def __init__(self, parts: list[Part], *, is_global: bool = False) -> None:
        super().__init__(("symbol", *[id(part.declaration) for part in parts]))
        self.name: Final = parts[0].declaration.name
        self.parts: Final = parts
        self.is_global: Final = is_global


class DeclaredModule(Entity):
    """A `.d.ts` file with what augments it, or the `declare module` blocks of one name."""

    def __init__(self, name: str) -> None:
        super().__init__(("declared module", name))
        self.name: Final = name
        self.scopes: Final[list[BlockScope]] = []


class SourceModule(Entity):
    def __init__(self, path: str) -> None:
        super().__init__(("source module", path))
        self.path: Final = path


class SourceValue(Entity):
    """A variable, a class or a property of JavaScript source, or a JSON module."""

    def __init__(self, typed: Typed) -> None:
        super().__init__(("value", typed.types))
        self.typed: Final = typed


# ---- Types


class Type(Keyed):
    """One member of a union. `parts` are the unions that it is made of."""

    def __init__(self, key: tuple[object, ...], parts: tuple[Union, ...] = ()) -> None:
        super().__init__(key)
        self.depth = 0
        self.placeholders: tuple[Placeholder, ...] = ()  # Those that it may hold, at any depth.
        for part in parts:
            for member in part:
                self.depth = max(self.depth, member.depth + 1)
                for placeholder in member.placeholders:
                    if placeholder not in self.placeholders:
                        self.placeholders += (placeholder,)


Union = tuple[Type, ...]


class Environment(Keyed):
    """What the names of a written type mean: the type arguments first, and then the scope."""

    def __init__(self, scope: Scope, bindings: dict[str, Union], this: Union) -> None:
        super().__init__((scope, tuple(bindings.items()), this))
        self.scope: Final = scope
        self.bindings: Final = bindings
        self.this: Final = this

    def extended(self, bindings: dict[str, Union]) -> Environment:
        return Environment(self.scope, self.bindings | bindings, self.this) if bindings else self


class Placeholder(Type):
    """A type parameter whose argument is being inferred."""

    def __init__(self, name: str, owner: object) -> None:
        super().__init__(("placeholder", name, id(owner)))
        self.name: Final = name
        self.placeholders = (self,)


class Primitive(Type):
    def __init__(self, name: str, spelling: str = "", text: str | None = None) -> None:
        super().__init__(("primitive", name, spelling or name, text))
        self.name: Final = name  # As `typeof` spells it, or `null`.
        self.spelling: Final = spelling or name  # `int` and `Number` are one type.
        self.text: Final = text  # The value, if it is a literal type.


class Nominal(Type):
    """An instance of a class or an interface."""

    def __init__(self, key: tuple[object, ...], name: str, arguments: tuple[Union, ...]) -> None:
        super().__init__((*key, arguments), arguments)
        self.name: Final = name
        self.arguments: Final = arguments
        self.identity: Final = key[:3]  # Equal for all instances of one generic type.

    def argument(self, position: int) -> Union:
        return self.arguments[position] if position < len(self.arguments) else ANYTHING

    @abstractmethod
    def with_arguments(self, arguments: tuple[Union, ...]) -> Nominal: ...


class Standard(Nominal):
    """One of a global interface, such as `Array`. Making it does not read the library."""

    def __init__(self, name: str, arguments: tuple[Union, ...] = (), spelling: str = "") -> None:
        super().__init__(("standard", name, "", spelling), name, arguments)
        self.spelling: Final = spelling or name  # `Vector` is another name for `Array`.

    def with_arguments(self, arguments: tuple[Union, ...]) -> Nominal:
        return Standard(self.name, arguments)


class Reference(Nominal):
    """One of any other interface or class that TypeScript's syntax declares."""

    def __init__(self, symbol: Symbol, arguments: tuple[Union, ...]) -> None:
        super().__init__(("reference", symbol), symbol.name, arguments)
        self.symbol: Final = symbol

    def with_arguments(self, arguments: tuple[Union, ...]) -> Nominal:
        return Reference(self.symbol, arguments)


class Instance(Nominal):
    """One of a class or a constructor function of the project."""

    def __init__(self, path: str, key: str, name: str, arguments: tuple[Union, ...] = ()) -> None:
        super().__init__(("instance", path, key), name, arguments)
        self.path: Final = path
        self.key: Final = key

    def with_arguments(self, arguments: tuple[Union, ...]) -> Nominal:
        return Instance(self.path, self.key, self.name, arguments)


class Defined(Type):
    """A function, a class or an object literal of the project."""

    def __init__(
        self,
        path: str,
        key: str,
        *,
        is_function: bool,
        is_fresh: bool = False,
        receiver: Type | None = None,
        bindings: dict[str, Union] | None = None,
    ) -> None:
        super().__init__(("defined", path, key, is_fresh, receiver))
        self.path: Final = path
        self.key: Final = key
        self.is_function: Final = is_function  # A class is one too.
        self.is_fresh: Final = is_fresh  # A literal that is not stored yet, so nothing has changed it.
        self.receiver: Final = receiver  # The instance that a method was read from.
        self.bindings: Final = bindings or {}  # The type arguments of that method's class.

    def bound_to(self, receiver: Type, bindings: dict[str, Union]) -> Defined:
        return Defined(self.path, self.key, is_function=True, receiver=receiver, bindings=bindings)


class Statics(Type):
    """The value of a module, or of a declared class, function, enum or namespace."""

    def __init__(self, entity: Entity) -> None:
        super().__init__(("statics", entity))
        self.entity: Final = entity


class Described(Type):
    """A record, a function type or a mapped type, as it is written."""

    def __init__(self, form: WrittenType, environment: Environment, name: str = "") -> None:
        parts = (*environment.bindings.values(), environment.this)
        super().__init__(("described", id(form), environment), parts)
        self.form: Final = form
        self.environment: Final = environment
        self.name: Final = name  # Of its alias.


class Element:
    """An element of a tuple, or a parameter. The type of a rest element is the array."""

    def __init__(self, name: str, types: Union, *, is_optional: bool = False, is_rest: bool = False) -> None:
        self.name: Final = name
        self.types: Final = types
        self.is_optional: Final = is_optional
        self.is_rest: Final = is_rest


class Tuple(Type):
    def __init__(self, elements: list[Element], *, is_fresh: bool = False) -> None:
        shape = tuple([(each.types, each.is_optional, each.is_rest) for each in elements])
        super().__init__(("tuple", shape, is_fresh), tuple([each.types for each in elements]))
        self.elements: Final = elements
        self.is_fresh: Final = is_fresh  # An array literal, which is a tuple only where one is expected.


class Intersection(Type):
    """It is also the type of a method with overloads, which are its parts in order."""

    def __init__(self, parts: Union) -> None:
        super().__init__(("intersection", parts), (parts,))
        self.parts: Final = parts


UNKNOWN: Final = Type(("unknown",))
NON_PRIMITIVE: Final = Type(("object",))
GLOBAL_OBJECT: Final = Type(("globalThis",))
NUMBER: Final = Primitive("number")
STRING: Final = Primitive("string")
BOOLEAN: Final = Primitive("boolean")
BIGINT: Final = Primitive("bigint")
SYMBOL: Final = Primitive("symbol")
UNDEFINED: Final = Primitive("undefined")
ANYTHING: Final[Union] = (UNKNOWN,)
NEVER: Final[Union] = ()


class Typed:
    """The type of an expression, with what it rests on, which decides whether and how it is reported."""

    def __init__(
        self, types: Union, *, is_annotated: bool = False, is_doc: bool = False, is_library: bool = False
    ) -> None:
        self.types: Final = types
        self.is_annotated: Final = is_annotated  # The project's source writes it, or what it is a part of.
        self.is_doc: Final = is_doc  # It rests on JSDoc.
        self.is_library: Final = is_library  # It rests on a `.d.ts` file that is not the standard library.

    def with_types(self, types: Union) -> Typed:
        return Typed(types, is_annotated=self.is_annotated, is_doc=self.is_doc, is_library=self.is_library)

    def through(self, other: Typed, *, is_annotated: bool = False) -> Typed:
        """Returns the same type, as it is reached by way of another. It rests on what either rests on."""
        return Typed(
            self.types,
            is_annotated=self.is_annotated or is_annotated,
            is_doc=self.is_doc or other.is_doc,
            is_library=self.is_library or other.is_library,
        )


UNTYPED: Final = Typed(ANYTHING)
