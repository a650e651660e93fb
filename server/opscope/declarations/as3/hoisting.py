"""Finds the definitions and directives that belong to a scope, however deep in its blocks they stand."""

from functools import lru_cache
from typing import Final

from opscope.declarations.model import NameContext, Reference
from opscope.syntax import ast
from opscope.syntax.mxml.language import package_of_namespace

# A few names make up most annotations, and sharing them makes the cache smaller.
_SHARED_REFERENCES: Final = 1_000


class Hoisted:
    """What the statements of one function, class, package or file declare."""

    def __init__(self, statements: list[ast.Statement]) -> None:
        self.definitions: Final[list[ast.Definition]] = []
        self.packages: Final[list[ast.Package]] = []
        self.imports: Final[list[ast.Import]] = []
        self.used_namespaces: Final[list[ast.Expression]] = []
        self.tags: tuple[tuple[str, str], ...] | None = None
        # Code under a constant that is not defined. It may or may not be part of the program.
        self.undecided: Final[list[ast.Statement]] = []
        pending: list[ast.Node] = [*reversed(statements)]
        while pending:
            node = pending.pop()
            if isinstance(node, ast.ExpressionStatement):
                continue
            if isinstance(node, ast.Definition):
                self.definitions.append(node)
            elif isinstance(node, ast.Package):
                self.packages.append(node)
            elif isinstance(node, ast.Import):
                self.imports.append(node)
            elif isinstance(node, ast.UseNamespace):
                self.used_namespaces.extend(node.namespaces)
            elif isinstance(node, ast.ImpliedImports):
                self.tags = tuple(node.classes)
            elif isinstance(node, ast.Conditioned):
                if node.is_undecided:
                    self.undecided.extend(node.disabled)
            elif isinstance(node, (ast.Statement, ast.Catch)):
                pending.extend(reversed(node.children()))

    def extend_context(self, outer: NameContext) -> NameContext:
        """`outer` with the imports and namespaces that these statements open."""
        if not self.imports and not self.used_namespaces and not self.undecided and self.tags is None:
            return outer
        imports = [*self.imports, *Hoisted(self.undecided).imports] if self.undecided else self.imports
        namespaces = [reference_to(expression) for expression in self.used_namespaces]
        return NameContext(
            outer.package,
            (*outer.imports, *[directive.dotted for directive in imports]),
            (
                *outer.aliases,
                *[(directive.alias, directive.dotted) for directive in imports if directive.alias],
            ),
            (*outer.open_namespaces, *namespaces),
            outer.tags if self.tags is None else self.tags,
        )


@lru_cache(maxsize=_SHARED_REFERENCES)
def _simple_reference(name: str) -> Reference:
    return Reference(name)


def reference_to(expression: ast.Expression) -> Reference:
    """The type or namespace that an expression names. The name is empty if it names none."""
    expression = ast.unparenthesized(expression)
    if isinstance(expression, ast.Name):
        return _simple_reference(expression.text)
    if isinstance(expression, ast.TypeApplication):
        base = reference_to(expression.base)
        return Reference(base.name, base.packages, reference_to(expression.argument))
    if isinstance(expression, ast.ImpliedType):
        argument = None if expression.argument is None else reference_to(expression.argument)
        package = package_of_namespace(expression.uri)
        if package is None:
            return Reference(expression.name, (), argument, expression.uri)
        return Reference(expression.name, (package,), argument)
    parts = ast.dotted_parts(expression)
    return Reference(parts[-1], (".".join(parts[:-1]),)) if parts else Reference("")
