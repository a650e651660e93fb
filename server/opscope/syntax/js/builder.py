"""Builds the nodes for the expressions, functions and classes of js.lark."""

import re
from typing import Any, Final

from opscope.syntax import ast
from opscope.syntax.builder import Builder, Selector
from opscope.syntax.js.lexer import FunctionHead, JsLexer, is_async_call
from opscope.syntax.js.patterns import AnnotatedItem, ParameterList, PatternMaker, ShorthandDefault
from opscope.syntax.js.skipping import GAP, end_of
from opscope.syntax.lexer import Token, has_line_terminator
from opscope.syntax.literals import number_value, unescape

_COMMA: Final = re.compile(f"{GAP},")
_LEGACY_OCTAL: Final = re.compile(r"0[0-7]+")


class JsBuilder(Builder):
    def __init__(self, lexer: JsLexer) -> None:
        super().__init__(lexer, regexp_flags="dgimsuvy")
        self.types: Final = lexer.types
        self._patterns: Final = PatternMaker(lexer)
        # Where the parenthesised lists that end with a comma end.
        self._lists_with_trailing_comma: Final[set[int]] = set()

    def complain(self, node: ast.Node, message: str) -> None:
        self.lexer.complain(node.start, node.end, 1084, message)

    def erase(self, start: int, end: int) -> None:
        self.types.erasable.append((start, end))

    def erase_item(self, node: ast.Node) -> None:
        """Marks an item of a list as erasable, with the comma after it."""
        self.erase(node.start, end_of(_COMMA, self.lexer.source_text, node.end))

    # ---- Bindings

    def variable_definition(self, keyword: Token, variables: list[ast.Variable]) -> ast.VariableDefinition:
        if keyword.text.startswith("await"):  # The token includes whatever stands between its two words.
            return ast.VariableDefinition("await using", variables)
        return super().variable_definition(keyword, variables)

    def variable(
        self, target: ast.Node, annotation: ast.Expression | None, value: ast.Expression | None
    ) -> ast.Variable:
        name, pattern = self._patterns.binding(target)
        variable = ast.Variable(name, annotation, value)
        variable.pattern = pattern
        return variable

    def parameter(
        self, target: ast.Node, annotation: ast.Expression | None, default: ast.Expression | None
    ) -> ast.Parameter:
        name, pattern = self._patterns.binding(target)
        parameter = ast.Parameter(name, annotation, default, is_rest=False)
        parameter.pattern = pattern
        return parameter

    def rest_parameter(self, target: ast.Node, annotation: ast.Expression | None) -> ast.Parameter:
        parameter = self.parameter(target, annotation, None)
        parameter.is_rest = True
        return parameter

    def catch(self, target: ast.Node, annotation: ast.Expression | None, body: ast.Block) -> ast.Catch:
        name, pattern = self._patterns.binding(target)
        clause = ast.Catch(name, annotation, body)
        clause.pattern = pattern
        return clause

    def catch_without_binding(self, body: ast.Block) -> ast.Catch:
        return ast.Catch(self.placed(ast.Identifier(""), body.start, body.start), None, body)

    def assign(self, target: ast.Expression, operator: Token, value: ast.Expression) -> ast.Assignment:
        return super().assign(self._assigned(target) if operator.text == "=" else target, operator, value)

    def _assigned(self, target: ast.Expression) -> ast.Expression:
        pattern = self._patterns.pattern(target, declares=False)
        assert isinstance(pattern, ast.Expression)
        return pattern

    def for_in_statement(self, target: ast.Node, subject: ast.Expression, body: ast.Statement) -> ast.ForIn:
        return super().for_in_statement(self._patterns.pattern(target, declares=False), subject, body)

    def for_of_statement(
        self, awaits: Token | None, target: ast.Node, subject: ast.Expression, body: ast.Statement
    ) -> ast.ForIn:
        loop = self.for_in_statement(target, subject, body)
        loop.is_each = True
        loop.is_await = awaits is not None
        return loop

    def debugger_statement(self) -> ast.Debugger:
        return ast.Debugger()

    # ---- Functions

    def function_head(
        self, asynchronous: Token | None, star: Token | None, name: ast.Identifier | None
    ) -> FunctionHead:
        head = FunctionHead(self.start, asynchronous is not None, star is not None)
        head.name = name
        return head

    def method_head(
        self, asynchronous: Token | None, star: Token | None, key: ast.Expression
    ) -> FunctionHead:
        head = self.function_head(asynchronous, star, None)
        head.key = key
        head.is_computed = key.end != self.end
        return head

    def accessor_head(self, accessor: Token, key: ast.Expression) -> FunctionHead:
        head = self.method_head(None, None, key)
        head.kind = accessor.text
        return head

    def signature(
        self,
        generics: ast.TypeAnnotation | None,
        parameters: list[ast.Parameter],
        result: ast.Expression | None,
        body: ast.Block,
    ) -> ast.Function:
        function = ast.Function(None, parameters, result, body)
        function.generics = generics
        if parameters and parameters[0].name.text == "this" and parameters[0].annotation is not None:
            self.erase_item(parameters[0])
            function.this_annotation = parameters.pop(0).annotation
        return function

    def _headed(self, head: FunctionHead, function: ast.Function) -> ast.Function:
        function.name = head.name
        function.is_async = head.is_async
        function.is_generator = head.is_generator
        # A method's function starts at its parameters.
        if head.key is None:
            function.start = head.start
        return function

    def function_expression(self, head: FunctionHead, function: ast.Function) -> ast.FunctionExpression:
        return self.placed(ast.FunctionExpression(self._headed(head, function)), function.start, function.end)

    def function_definition(self, head: FunctionHead, function: ast.Function) -> ast.FunctionDefinition:
        name = head.name or self.placed(ast.Identifier(""), head.start, head.start)
        return ast.FunctionDefinition(name, None, self._headed(head, function))

    def arrow_function(
        self, head: ast.Expression, result: ast.Expression | None, arrow: Token, body: ast.Node
    ) -> ast.FunctionExpression:
        items = self._arrow_items(head)
        parameters = [self._patterns.parameter(item) for item in items]
        if parameters and parameters[-1].is_rest and head.end in self._lists_with_trailing_comma:
            self.complain(parameters[-1], "nothing can follow the rest parameter")
        expression = self._arrow(parameters, result, (result or head).end, arrow, body)
        expression.function.is_async = is_async_call(head)
        if isinstance(head, ast.Call):
            expression.function.generics = head.type_arguments
        return expression

    def _arrow_items(self, head: ast.Expression) -> list[ast.Expression]:
        if isinstance(head, ParameterList):
            return head.parts
        if isinstance(head, ast.Parenthesized) and self.lexer.source_text.startswith(")", head.end - 1):
            if head.annotation is not None:
                item = AnnotatedItem(head.inner, head.annotation, None)
                return [self.placed(item, head.inner.start, head.annotation.end)]
            return head.inner.expressions if isinstance(head.inner, ast.Sequence) else [head.inner]
        if isinstance(head, ast.Call) and is_async_call(head):
            between = self.lexer.source_text[head.callee.end : head.end].partition("(")[0].partition("<")[0]
            if has_line_terminator(between):
                self.complain(head.callee, "`async` must be on the line of its parameters")
            return head.arguments
        if not isinstance(head, ast.Name):
            self.complain(head, "expected parameters before `=>`")
            return []
        return [head]

    def async_arrow_function(
        self, _: Token, name: ast.Identifier, arrow: Token, body: ast.Node
    ) -> ast.FunctionExpression:
        parameter = self.placed(ast.Parameter(name, None, None, is_rest=False), name.start, name.end)
        expression = self._arrow([parameter], None, name.end, arrow, body)
        expression.function.is_async = True
        return expression

    def _arrow(
        self,
        parameters: list[ast.Parameter],
        result: ast.Expression | None,
        head_end: int,
        arrow: Token,
        body: ast.Node,
    ) -> ast.FunctionExpression:
        if has_line_terminator(self.lexer.source_text[head_end : arrow.start]):
            self.lexer.complain(
                arrow.start, arrow.end, 1084, "`=>` must be on the line where its parameters end"
            )
        has_expression_body = isinstance(body, ast.Expression)
        if isinstance(body, ast.Expression):
            statement: ast.Statement = self.placed(ast.Return(body), body.start, body.end)
            body = self.placed(ast.Block([statement]), body.start, body.end)
        assert isinstance(body, ast.Block)
        function = self.placed(ast.Function(None, parameters, result, body), self.start, self.end)
        function.is_arrow = True
        function.has_expression_body = has_expression_body
        return ast.FunctionExpression(function)

    def yield_expression(self, value: ast.Expression | None) -> ast.Yield:
        return ast.Yield(value, is_delegating=False)

    def delegating_yield(self, value: ast.Expression) -> ast.Yield:
        return ast.Yield(value, is_delegating=True)

    def await_expression(self, value: ast.Expression) -> ast.Await:
        return ast.Await(value)

    # ---- Lists in parentheses

    def items(self, *parts: Any) -> list[ast.Expression]:
        if parts and parts[-1] is not None:
            self._lists_with_trailing_comma.add(self.end)
        return list(parts[:-1])

    def annotated_item(
        self, target: ast.Expression, annotation: ast.Expression, default: ast.Expression | None = None
    ) -> AnnotatedItem:
        return AnnotatedItem(target, annotation, default)

    def spread(self, value: ast.Expression) -> ast.Spread:
        return ast.Spread(value)

    def group(self, items: list[ast.Expression]) -> ast.Expression:
        only = items[0] if len(items) == 1 and self.end not in self._lists_with_trailing_comma else None
        if isinstance(only, AnnotatedItem) and (cast := only.as_cast()) is not None:
            return cast
        only_for_arrow = any([isinstance(item, (ast.Spread, AnnotatedItem)) for item in items])
        if not items or only_for_arrow or self.end in self._lists_with_trailing_comma:
            return ParameterList(items)
        inner = (
            items[0] if len(items) == 1 else self.placed(ast.Sequence(items), items[0].start, items[-1].end)
        )
        return ast.Parenthesized(inner)

    # ---- Accesses

    def optional_index_selector(self, index: ast.Expression) -> Selector:
        return Selector("?.[", index, self.lexer.source_text.find("[", self.start))

    def optional_call_selector(
        self, type_arguments: ast.TypeAnnotation | None, arguments: list[ast.Expression]
    ) -> Selector:
        call = ast.Call(ast.Elision(), arguments)  # `select` gives it the callee.
        call.is_optional = True
        call.type_arguments = type_arguments
        return Selector("?.(", call, self.start)

    def template_selector(self, template: ast.Template) -> Selector:
        return Selector("`", template, self.start)

    def select(self, receiver: ast.Expression, selector: Selector) -> ast.Expression:
        operand = selector.operand
        if selector.punctuation == "?.[":
            index = ast.Index(receiver, operand)
            index.bracket = selector.start
            index.is_optional = True
            return index
        if isinstance(operand, ast.Call) and selector.punctuation == "?.(":
            operand.callee = receiver
            return operand
        if isinstance(operand, ast.TypeAnnotation):
            return self.instantiation(receiver, operand)
        if selector.punctuation == "!":
            return ast.Parenthesized(receiver)
        if selector.punctuation == "`" and isinstance(operand, ast.Template):
            return ast.Template(receiver, operand.texts, operand.expressions)
        return super().select(receiver, selector)

    def instantiation(self, generic: ast.Expression, arguments: ast.TypeAnnotation) -> ast.Parenthesized:
        """Builds `f<T>`. A call, a `new` or an `extends` around it takes it apart again."""
        instance = ast.Parenthesized(generic)
        instance.type_arguments = arguments
        return instance

    def invoke(self, callee: ast.Expression, arguments: list[ast.Expression]) -> ast.Call:
        call = ast.Call(callee, arguments)
        if isinstance(callee, ast.Parenthesized) and callee.type_arguments is not None:
            call.callee, call.type_arguments = callee.inner, callee.type_arguments
        return call

    def new_with_arguments(self, callee: ast.Expression, arguments: list[ast.Expression]) -> ast.New:
        new = ast.New(callee, arguments)
        if isinstance(callee, ast.Parenthesized) and callee.type_arguments is not None:
            new.callee, new.type_arguments = callee.inner, callee.type_arguments
        return new

    def new_without_arguments(self, callee: ast.Expression) -> ast.New:
        return self.new_with_arguments(callee, [])

    # ---- Primaries

    def number(self, token: Token) -> ast.NumberLiteral:
        digits = token.text.replace("_", "").removesuffix("n")
        return ast.NumberLiteral(
            number_value("0o" + digits if _LEGACY_OCTAL.fullmatch(digits) else digits), token.text
        )

    def template(self, *parts: Any) -> ast.Template:
        """Takes pieces of text with an expression between each two."""
        pieces: list[Token] = list(parts[::2])
        texts = [piece.text[1:-2] for piece in pieces[:-1]] + [pieces[-1].text[1:-1]]
        # A template has the same value however the file's lines end.
        texts = [text.replace("\r\n", "\n").replace("\r", "\n") for text in texts]
        return ast.Template(None, texts, list(parts[1::2]))

    def new_target(self, name: Token) -> ast.MetaProperty:
        return ast.MetaProperty(f"new.{name.text}")

    def import_meta(self, name: Token) -> ast.MetaProperty:
        return ast.MetaProperty(f"import.{name.text}")

    def import_call(self, arguments: list[ast.Expression]) -> ast.ImportCall:
        return ast.ImportCall(arguments)

    def computed_key(self, key: ast.Expression) -> ast.Expression:
        return key

    def shorthand_property(self, token: Token, default: ast.Expression | None) -> ast.Property:
        name = self.simple_name(token)
        value = (
            name if default is None else self.placed(ShorthandDefault(name, default), self.start, self.end)
        )
        entry = ast.Property(
            self.placed(ast.StringLiteral(unescape(token.text)), token.start, token.end), value
        )
        entry.kind = "shorthand"
        return entry

    def method_property(self, head: FunctionHead, function: ast.Function) -> ast.Property:
        assert head.key is not None
        entry = ast.Property(head.key, self.function_expression(head, function))
        entry.kind = head.kind
        entry.is_computed = head.is_computed
        return entry

    def spread_property(self, value: ast.Expression) -> ast.Property:
        entry = ast.Property(value, value)
        entry.kind = "spread"
        return entry
