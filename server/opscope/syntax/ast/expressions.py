"""Expressions, other than functions."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, TypeVar

from opscope.source.span import Span
from opscope.syntax.ast.base import Expression, Node, present

if TYPE_CHECKING:
    from opscope.syntax.js.types import TypeParameter, WrittenType

_NodeT = TypeVar("_NodeT", bound=Node)


class Name(Expression):
    """A name in any of its forms: `x`, `*`, `ns::x`, `ns::[key]`, `@x` and `@[key]`.

    `text` is empty where the name is computed, and where the source lacks it.
    """

    def __init__(
        self, text: str, qualifier: Expression | None = None, computed: Expression | None = None
    ) -> None:
        super().__init__()
        self.text = text
        self.qualifier = qualifier
        self.computed = computed
        self.is_attribute = False

    def children(self) -> list[Node]:
        # A third of all nodes are plain names.
        is_plain = self.qualifier is None and self.computed is None
        return [] if is_plain else present([self.qualifier, self.computed])

    @property
    def is_simple(self) -> bool:
        return self.qualifier is None and not self.is_attribute

    @property
    def text_span(self) -> Span:
        """The name without its qualifier."""
        if self.is_simple or not self.text:
            return self.span
        return Span(self.path, self.end - len(self.text), self.end)


class This(Expression):
    pass


class Super(Expression):
    pass


class NullLiteral(Expression):
    pass


class BooleanLiteral(Expression):
    def __init__(self, value: bool) -> None:
        super().__init__()
        self.value = value


class NumberLiteral(Expression):
    def __init__(self, value: float, text: str) -> None:
        super().__init__()
        self.value = value
        self.text = text


class StringLiteral(Expression):
    def __init__(self, value: str) -> None:
        super().__init__()
        self.value = value


class RegExpLiteral(Expression):
    def __init__(self, pattern: str, flags: str) -> None:
        super().__init__()
        self.pattern = pattern
        self.flags = flags


class Elision(Expression):
    """The hole in `[a, , b]`."""


class ConditionedElement(Expression):
    """`CONFIG::debug value` in an array literal. Expansion removes it or leaves just its value."""

    def __init__(self, condition: Name, value: Expression) -> None:
        super().__init__()
        self.condition = condition
        self.value = value

    def children(self) -> list[Node]:
        return [self.condition, self.value]


class ArrayLiteral(Expression):
    def __init__(self, elements: list[Expression]) -> None:
        super().__init__()
        self.elements = elements

    def children(self) -> list[Node]:
        return [*self.elements]


class VectorLiteral(Expression):
    """`new <T>[a, b]`."""

    def __init__(self, element_type: Expression, elements: list[Expression]) -> None:
        super().__init__()
        self.element_type = element_type
        self.elements = elements

    def children(self) -> list[Node]:
        return [self.element_type, *self.elements]


class Property(Node):
    """One entry of an object literal. A key written as a name is a `StringLiteral`."""

    def __init__(self, key: Expression, value: Expression) -> None:
        super().__init__()
        self.key = key
        self.value = value
        self.condition: Name | None = None
        # `value`, `shorthand`, `method`, `get` or `set`. With `spread`, the key is the value too.
        self.kind = "value"
        self.is_computed = False

    def children(self) -> list[Node]:
        return [self.value] if self.kind == "spread" or self.kind == "shorthand" else [self.key, self.value]


class ObjectLiteral(Expression):
    def __init__(self, properties: list[Property]) -> None:
        super().__init__()
        self.properties = properties

    def children(self) -> list[Node]:
        return [*self.properties]


class XmlPlace(Enum):
    """Where in an XML literal an expression stands, which decides how its value is escaped."""

    CONTENT = "content"
    TAG = "tag"
    ATTRIBUTE_VALUE = "attribute value"


class XmlLiteral(Expression):
    """`texts` holds the markup before, between and after the `{expressions}`, without the braces."""

    def __init__(self, texts: list[str], expressions: list[Expression], places: list[XmlPlace]) -> None:
        super().__init__()
        self.texts = texts
        self.expressions = expressions
        self.places = places

    def children(self) -> list[Node]:
        return [*self.expressions]

    @property
    def is_list(self) -> bool:
        return self.texts[0].startswith("<>")


class TypeAnnotation(Expression):
    """A type in JavaScript, or a list of them in angle brackets. Type arguments are written as a tuple."""

    def __init__(self, written: WrittenType, names: list[Expression]) -> None:
        super().__init__()
        self.written = written
        self.names = names  # The plain and dotted names in it, for navigation. They are no uses of variables.
        self.type_parameters: tuple[TypeParameter, ...] = ()  # If it is a list of those.

    def children(self) -> list[Node]:
        return [*self.names]


class Parenthesized(Expression):
    """`(inner)`, or another form that only passes a value on: `inner as T`, `inner!` or `inner<T>`."""

    def __init__(self, inner: Expression) -> None:
        super().__init__()
        self.inner = inner
        self.annotation: TypeAnnotation | None = None  # Of `inner as T`, `<T>inner` and `(inner: T)`.
        self.satisfied: TypeAnnotation | None = None  # Of `inner satisfies T`.
        self.type_arguments: TypeAnnotation | None = None

    def children(self) -> list[Node]:
        written = self.annotation or self.satisfied or self.type_arguments
        if written is None:
            return [self.inner]
        return [written, self.inner] if written.start < self.inner.start else [self.inner, written]


class Member(Expression):
    """`receiver.name`, or `receiver?.name`."""

    def __init__(self, receiver: Expression, name: Name, is_optional: bool = False) -> None:
        super().__init__()
        self.receiver = receiver
        self.name = name
        self.is_optional = is_optional

    def children(self) -> list[Node]:
        return [self.receiver, self.name]


class Index(Expression):
    def __init__(self, receiver: Expression, index: Expression) -> None:
        super().__init__()
        self.receiver = receiver
        self.index = index
        self.bracket = -1  # The offset of `[`.
        self.is_optional = False

    def children(self) -> list[Node]:
        return [self.receiver, self.index]


class Descendants(Expression):
    """`receiver..name`."""

    def __init__(self, receiver: Expression, name: Name) -> None:
        super().__init__()
        self.receiver = receiver
        self.name = name

    def children(self) -> list[Node]:
        return [self.receiver, self.name]


class Filter(Expression):
    """`receiver.(predicate)`."""

    def __init__(self, receiver: Expression, predicate: Expression) -> None:
        super().__init__()
        self.receiver = receiver
        self.predicate = predicate

    def children(self) -> list[Node]:
        return [self.receiver, self.predicate]


class TypeApplication(Expression):
    """`Vector.<T>`."""

    def __init__(self, base: Expression, argument: Expression) -> None:
        super().__init__()
        self.base = base
        self.argument = argument

    def children(self) -> list[Node]:
        return [self.base, self.argument]


class Call(Expression):
    """A call or a cast, which look alike."""

    def __init__(self, callee: Expression, arguments: list[Expression]) -> None:
        super().__init__()
        self.callee = callee
        self.arguments = arguments
        self.is_optional = False
        self.type_arguments: TypeAnnotation | None = None

    def children(self) -> list[Node]:
        if self.type_arguments is None:
            return [self.callee, *self.arguments]
        return [self.callee, self.type_arguments, *self.arguments]


class New(Expression):
    def __init__(self, callee: Expression, arguments: list[Expression]) -> None:
        super().__init__()
        self.callee = callee
        self.arguments = arguments
        self.type_arguments: TypeAnnotation | None = None

    def children(self) -> list[Node]:
        if self.type_arguments is None:
            return [self.callee, *self.arguments]
        return [self.callee, self.type_arguments, *self.arguments]


class Unary(Expression):
    def __init__(self, operator: str, operand: Expression) -> None:
        super().__init__()
        self.operator = operator
        self.operand = operand

    def children(self) -> list[Node]:
        return [self.operand]


class Update(Expression):
    """`++` or `--`."""

    def __init__(self, operator: str, operand: Expression, is_prefix: bool) -> None:
        super().__init__()
        self.operator = operator
        self.operand = operand
        self.is_prefix = is_prefix

    def children(self) -> list[Node]:
        return [self.operand]


class Binary(Expression):
    """An operator that evaluates both sides, `is`, `as` and `in` among them."""

    def __init__(self, operator: str, left: Expression, right: Expression, operator_start: int) -> None:
        super().__init__()
        self.operator = operator
        self.left = left
        self.right = right
        self.operator_start = operator_start

    def children(self) -> list[Node]:
        return [self.left, self.right]


class Logical(Expression):
    """`&&`, `||` or `??`."""

    def __init__(self, operator: str, left: Expression, right: Expression, operator_start: int) -> None:
        super().__init__()
        self.operator = operator
        self.left = left
        self.right = right
        self.operator_start = operator_start

    def children(self) -> list[Node]:
        return [self.left, self.right]


class Assignment(Expression):
    def __init__(self, operator: str, target: Expression, value: Expression, operator_start: int) -> None:
        super().__init__()
        self.operator = operator
        self.target = target
        self.value = value
        self.operator_start = operator_start

    def children(self) -> list[Node]:
        return [self.target, self.value]


class Conditional(Expression):
    def __init__(self, test: Expression, consequent: Expression, alternative: Expression) -> None:
        super().__init__()
        self.test = test
        self.consequent = consequent
        self.alternative = alternative

    def children(self) -> list[Node]:
        return [self.test, self.consequent, self.alternative]


class Sequence(Expression):
    def __init__(self, expressions: list[Expression]) -> None:
        super().__init__()
        self.expressions = expressions

    def children(self) -> list[Node]:
        return [*self.expressions]


def unparenthesized(expression: Expression) -> Expression:
    while isinstance(expression, Parenthesized):
        expression = expression.inner
    return expression


def whole_access(node: _NodeT) -> _NodeT | Member:
    """Returns `a.b` for its `b`, and any other node as it is."""
    parent = node.parent
    return parent if isinstance(parent, Member) and parent.name is node else node


def is_called(node: Node) -> bool:
    """Says whether it is the `f` of `f()`. That of `new f()` is not."""
    return isinstance(node.parent, Call) and node.parent.callee is node


def dotted_parts(expression: Expression) -> list[str]:
    """The words of `a.b.c`, or nothing if the expression is more than words and dots."""
    parts: list[str] = []
    while isinstance(expression, Member) and expression.name.is_simple:
        parts.append(expression.name.text)
        expression = expression.receiver
    if not isinstance(expression, Name) or not expression.is_simple:
        return []
    parts.append(expression.text)
    parts.reverse()
    return parts


def key_text(key: Expression) -> str | None:
    """The name that a key which is not computed gives its property."""
    if isinstance(key, StringLiteral):
        return key.value
    return key.text if isinstance(key, (Name, NumberLiteral)) else None
