"""Statements and directives."""

from __future__ import annotations

from opscope.syntax.ast.base import Expression, Identifier, Node, Statement, present
from opscope.syntax.ast.expressions import Name


class StatementList(Statement):
    """A node whose `body` expansion may splice included and conditional code into."""

    def __init__(self, body: list[Statement]) -> None:
        super().__init__()
        self.body = body

    def children(self) -> list[Node]:
        return [*self.body]


class Program(StatementList):
    pass


class Block(StatementList):
    pass


class Empty(Statement):
    pass


class ExpressionStatement(Statement):
    def __init__(self, expression: Expression) -> None:
        super().__init__()
        self.expression = expression

    def children(self) -> list[Node]:
        return [self.expression]


class If(Statement):
    def __init__(self, test: Expression, consequent: Statement, alternative: Statement | None) -> None:
        super().__init__()
        self.test = test
        self.consequent = consequent
        self.alternative = alternative

    def children(self) -> list[Node]:
        return present([self.test, self.consequent, self.alternative])


class Loop(Statement):
    pass


class While(Loop):
    def __init__(self, test: Expression, body: Statement) -> None:
        super().__init__()
        self.test = test
        self.body = body

    def children(self) -> list[Node]:
        return [self.test, self.body]


class DoWhile(Loop):
    def __init__(self, body: Statement, test: Expression) -> None:
        super().__init__()
        self.body = body
        self.test = test

    def children(self) -> list[Node]:
        return [self.body, self.test]


class For(Loop):
    """`setup` is a `VariableDefinition` or an expression."""

    def __init__(
        self, setup: Node | None, test: Expression | None, update: Expression | None, body: Statement
    ) -> None:
        super().__init__()
        self.setup = setup
        self.test = test
        self.update = update
        self.body = body

    def children(self) -> list[Node]:
        return present([self.setup, self.test, self.update, self.body])


class ForIn(Loop):
    """`target` is a `VariableDefinition` or an expression."""

    def __init__(self, target: Node, subject: Expression, body: Statement, is_each: bool) -> None:
        super().__init__()
        self.target = target
        self.subject = subject
        self.body = body
        self.is_each = is_each  # It goes through values, as `for each` and `for … of` do.
        self.is_await = False

    def children(self) -> list[Node]:
        return [self.target, self.subject, self.body]


class Case(StatementList):
    """`test` is None for `default`."""

    def __init__(self, test: Expression | None, body: list[Statement]) -> None:
        super().__init__(body)
        self.test = test

    def children(self) -> list[Node]:
        return present([self.test, *self.body])


class Switch(Statement):
    def __init__(self, subject: Expression, cases: list[Case]) -> None:
        super().__init__()
        self.subject = subject
        self.cases = cases

    def children(self) -> list[Node]:
        return [self.subject, *self.cases]


class With(Statement):
    def __init__(self, subject: Expression, body: Statement) -> None:
        super().__init__()
        self.subject = subject
        self.body = body

    def children(self) -> list[Node]:
        return [self.subject, self.body]


class Catch(Node):
    def __init__(self, name: Identifier, annotation: Expression | None, body: Block) -> None:
        super().__init__()
        self.name = name
        self.annotation = annotation
        self.body = body
        self.pattern: Node | None = None  # The name is empty where there is this, or no binding at all.

    def children(self) -> list[Node]:
        return present([self.pattern or self.name, self.annotation, self.body])


class Try(Statement):
    def __init__(self, body: Block, catches: list[Catch], finalizer: Block | None) -> None:
        super().__init__()
        self.body = body
        self.catches = catches
        self.finalizer = finalizer

    def children(self) -> list[Node]:
        return present([self.body, *self.catches, self.finalizer])


class Return(Statement):
    def __init__(self, value: Expression | None) -> None:
        super().__init__()
        self.value = value

    def children(self) -> list[Node]:
        return present([self.value])


class Throw(Statement):
    def __init__(self, value: Expression) -> None:
        super().__init__()
        self.value = value

    def children(self) -> list[Node]:
        return [self.value]


class Break(Statement):
    def __init__(self, label: Identifier | None) -> None:
        super().__init__()
        self.label = label

    def children(self) -> list[Node]:
        return present([self.label])


class Continue(Statement):
    def __init__(self, label: Identifier | None) -> None:
        super().__init__()
        self.label = label

    def children(self) -> list[Node]:
        return present([self.label])


class Goto(Statement):
    def __init__(self, label: Identifier) -> None:
        super().__init__()
        self.label = label

    def children(self) -> list[Node]:
        return [self.label]


class Labeled(Statement):
    def __init__(self, label: Identifier, body: Statement) -> None:
        super().__init__()
        self.label = label
        self.body = body

    def children(self) -> list[Node]:
        return [self.label, self.body]


class DefaultXmlNamespace(Statement):
    def __init__(self, value: Expression) -> None:
        super().__init__()
        self.value = value

    def children(self) -> list[Node]:
        return [self.value]


class Package(Statement):
    def __init__(self, parts: list[Identifier], body: Block) -> None:
        super().__init__()
        self.parts = parts
        self.body = body

    def children(self) -> list[Node]:
        return [*self.parts, self.body]

    @property
    def name(self) -> str:
        return ".".join([part.text for part in self.parts])


class Import(Statement):
    def __init__(self, parts: list[Identifier], is_wildcard: bool) -> None:
        super().__init__()
        self.parts = parts
        self.is_wildcard = is_wildcard
        self.alias: str | None = None  # Of Royale's `import Alias = a.b.C`.

    def children(self) -> list[Node]:
        return [*self.parts]

    @property
    def package(self) -> str:
        parts = self.parts if self.is_wildcard else self.parts[:-1]
        return ".".join([part.text for part in parts])

    @property
    def name(self) -> str:
        return "*" if self.is_wildcard else self.parts[-1].text

    @property
    def dotted(self) -> str:
        package = self.package
        return f"{package}.{self.name}" if package else self.name


class UseNamespace(Statement):
    def __init__(self, namespaces: list[Expression]) -> None:
        super().__init__()
        self.namespaces = namespaces

    def children(self) -> list[Node]:
        return [*self.namespaces]


class Include(Statement):
    """Expansion puts the statements of the included file right after this one."""

    def __init__(self, target: str) -> None:
        super().__init__()
        self.target = target


class ConfigNamespace(Statement):
    """`config namespace NAME`."""

    def __init__(self, name: Identifier) -> None:
        super().__init__()
        self.name = name

    def children(self) -> list[Node]:
        return [self.name]


class Conditioned(Statement):
    """Code under `CONFIG::name`.

    Expansion moves `body` to right after this statement if the constant is true, and else to
    `disabled`, where no walker meets it.
    """

    def __init__(self, condition: Name, body: list[Statement]) -> None:
        super().__init__()
        self.condition = condition
        self.body = body
        self.disabled: list[Statement] = []
        self.is_undecided = False  # The constant is not defined.

    def children(self) -> list[Node]:
        return [self.condition, *self.body]
