"""Makes a method of each handler and each binding, as the compilers do, so that the binder sees plain code.

<s:Button click="go(event)"/>     private function __Button_click(event:MouseEvent):void { go(event) }
<s:Button x="{left + 4}"/>        private function __Button_x():Number { return left + 4 }
"""

from typing import Final

from opscope.semantics.mxml.members import DEFERRED_TYPES, MemberKind, member_of_kind
from opscope.semantics.mxml.model import BoundExpression, Instance, MarkupClass, MarkupModel, Setting
from opscope.semantics.mxml.tags import VALUE_TAGS
from opscope.semantics.resolution import Outcome
from opscope.semantics.types import ANY, UNKNOWN, VOID, InstanceType, Type
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.mxml import implied
from opscope.syntax.mxml.code import Code
from opscope.syntax.mxml.implied import placed
from opscope.syntax.mxml.language import holds_data, name_in_language
from opscope.syntax.mxml.markup import Attribute, Element
from opscope.syntax.mxml.text import Text
from opscope.syntax.mxml.values import DOTTED_NAME, Binding, bindings_in, directive_in, looks_like_handler
from opscope.syntax.tree import walk

# A binding converts any value to these.
LENIENT_TYPES: Final = ("String", "Boolean", "Array")
# The text for one of these is the name of a class or of a function.
NAMED_TYPES: Final = ("Class", "Function", "IFactory", *DEFERRED_TYPES)


def attach_methods(markup: MarkupModel, only_at: int | None) -> None:
    """With `only_at`, it leaves out the tags that do not hold that offset."""
    maker = _MethodMaker(markup)
    for element, instance in markup.instances.items():
        if only_at is None or element.holds(only_at):
            maker.add_instance(instance)
    for element, home in markup.language_tags.items():
        if only_at is None or element.holds(only_at):
            maker.add_language_tag(element, home)
    for members in maker.members.values():
        members.sort(key=lambda member: member.start)
    markup.tree.attach(maker.members, maker.codes, [] if markup.is_royale else markup.document.lapses)
    for bound in [] if markup.is_royale else markup.bindings:
        markup.guesses.extend(
            [_chain_from(each) for each in walk(bound.expression) if type(each) is ast.This]
        )
    for element, instance in markup.instances.items() if markup.is_royale else []:
        if instance.symbol is not None and instance.symbol.qualified_name == "mx.core.Repeater":
            methods = maker.members.get(instance.home.definition, [])
            markup.guesses.extend([m.span for m in methods if element.start_tag_end <= m.start < element.end])
    markup.guesses[:] = _outermost(markup.guesses)


def _outermost(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda each: (each.start, -each.end)):
        if not kept or not kept[-1].contains(span):
            kept.append(span)
    return kept


class _MethodMaker:
    def __init__(self, markup: MarkupModel) -> None:
        self._markup: Final = markup
        self._reader: Final = markup.tree.reader
        self._is_royale: Final = markup.is_royale
        self.members: Final[dict[ast.ClassDefinition, list[ast.Statement]]] = {}
        self.codes: Final[list[Code]] = []
        self._name_counts: Final[dict[str, int]] = {}

    def add_instance(self, instance: Instance) -> None:
        element, home = instance.element, instance.home
        for setting in instance.settings:
            if isinstance(setting.node, Element) and holds_data(setting.node):
                self._add_data(setting.node, home)
            elif setting.text is not None:
                self._add_setting(setting, setting.text)
        if holds_data(element):
            self._add_data(element, home)
        elif element.text is not None and name_in_language(element) in VALUE_TAGS:
            if not self._add_bindings(element.text, home, element, None, instance.type):
                self._add_name(element.text, home, element, instance.type)
        elif element.text is not None and instance.symbol is None:
            self._add_bindings(element.text, home, element, None, ANY)

    def add_language_tag(self, element: Element, home: MarkupClass) -> None:
        if holds_data(element):
            self._add_data(element, home)
        elif element.name.local == "Binding":
            for attribute in element.attributes:
                if attribute.value is not None and attribute.name.text in ("source", "destination"):
                    self._add_end_of_binding(attribute, attribute.value, home)

    def _add_setting(self, setting: Setting, text: Text) -> None:
        member, home = setting.member, setting.instance.home
        node = setting.node or setting.instance.element
        method: ast.FunctionDefinition | None = None
        if member is not None and member.kind is MemberKind.EVENT:
            method = self._add_handler(self._statements(text, node), text, home, node, member.type)
        elif setting.outcome is Outcome.UNKNOWN or setting.outcome is Outcome.MISSING:
            method = self._add_guess(setting, text, node)
        elif not self._add_bindings(text, home, node, setting, ANY if member is None else member.type):
            method = (
                None if member is None or setting.values else self._add_name(text, home, node, member.type)
            )
        if method is not None:
            self._markup.methods[setting] = method

    # ---- Handlers

    def _statements(self, text: Text, node: Attribute | Element) -> Code:
        return self._reader.statements(self._as_read(text, node))

    def _as_read(self, text: Text, node: Attribute | Element) -> Text:
        return text.on_one_line() if isinstance(node, Attribute) and not self._is_royale else text

    def _add_handler(
        self, code: Code, text: Text, home: MarkupClass, node: Attribute | Element, event: Type
    ) -> ast.FunctionDefinition:
        self.codes.append(code)
        if code.needs_expansion:
            _switch_off_conditions(code)
        # Royale lets a handler return a value.
        has_value = any([isinstance(each, ast.Return) and each.value is not None for each in code.statements])
        result = ANY if self._is_royale and has_value else VOID
        return self._add_method(home, node, _with_quotes(text), _implied(event), result, code.statements)

    def _add_guess(
        self, setting: Setting, text: Text, node: Attribute | Element
    ) -> ast.FunctionDefinition | None:
        """Reads the value of a member that cannot be seen, which may be an event or a property."""
        home = setting.instance.home
        if looks_like_handler(text):
            code = self._statements(text, node)
            if not code.problems:
                method = self._add_handler(code, text, home, node, UNKNOWN)
                self._markup.guesses.append(method.span)
                return method
        for binding in bindings_in(text):
            code = self._reader.expression(self._as_read(binding.code, node))
            if code.expression is not None and not binding.code.is_blank:
                # The braces may be a block of a handler, which has an `event` and need be no expression.
                body = _returning(code.expression)
                method = self._add_method(home, node, binding.braces.span, _implied(UNKNOWN), ANY, body)
                if code.problems or not binding.is_whole_value:
                    self._markup.guesses.append(method.span)
        return None

    # ---- Bindings and names

    def _add_data(self, root: Element, home: MarkupClass) -> None:
        for element in root.descendants():
            if element.text is not None:
                self._add_bindings(element.text, home, root, None, ANY)
            for attribute in [] if element is root else element.attributes:
                if attribute.value is not None:
                    self._add_bindings(attribute.value, home, attribute, None, ANY)

    def _add_bindings(
        self, text: Text, home: MarkupClass, node: Attribute | Element, setting: Setting | None, target: Type
    ) -> bool:
        """Says whether the text has any."""
        bindings = [] if directive_in(text) else bindings_in(text)
        for binding in bindings:
            expression = None if binding.code.is_blank else self._expression(binding.code, node)
            body = [] if expression is None else _returning(expression)
            result = target if expression is not None and _is_checked(binding, target, home) else ANY
            self._add_method(home, node, binding.braces.span, None, result, body)
            if expression is not None:
                self._markup.bindings.append(BoundExpression(expression, binding, setting))
        return bool(bindings)

    def _add_end_of_binding(self, attribute: Attribute, text: Text, home: MarkupClass) -> None:
        # The braces are optional here.
        if self._add_bindings(text, home, attribute, None, ANY):
            return
        expression = None if text.is_blank else self._expression(text, attribute)
        body: list[ast.Statement] = []
        if expression is not None:
            self._markup.binding_ends[attribute] = expression
        if expression is not None and attribute.name.text == "source":
            self._markup.bindings.append(BoundExpression(expression, None, None))
            body = _returning(expression)
        elif expression is not None:
            span = expression.span
            value = placed(ast.Name("undefined"), Span(span.path, span.end, span.end))
            store = placed(ast.Assignment("=", expression, value, span.end), span)
            body = [placed(ast.ExpressionStatement(store), span)]
        self._add_method(home, attribute, _with_quotes(text), None, ANY, body)

    def _add_name(
        self, text: Text, home: MarkupClass, node: Attribute | Element, target: Type
    ) -> ast.FunctionDefinition | None:
        if target.name not in NAMED_TYPES or text.is_blank or directive_in(text):
            return None
        if target.name != "Function" and not DOTTED_NAME.fullmatch(text.value.strip().removesuffix(".")):
            return None
        expression = self._expression(text, node)
        if expression is None:
            return None
        # The compiler wraps a class in a factory.
        result = target if target.builtin else home.symbol.scope.world.builtin("Class")
        return self._add_method(home, node, _with_quotes(text), None, result, _returning(expression))

    def _expression(self, text: Text, node: Attribute | Element) -> ast.Expression | None:
        code = self._reader.expression(self._as_read(text, node))
        self.codes.append(code)
        return code.expression

    def _add_method(
        self,
        home: MarkupClass,
        node: Attribute | Element,
        span: Span,
        event: ast.ImpliedType | None,
        result: Type,
        body: list[ast.Statement],
    ) -> ast.FunctionDefinition:
        method = implied.method(self._name_for(node), span, event, _implied(result), body)
        self.members.setdefault(home.definition, []).append(method)
        return method

    def _name_for(self, node: Attribute | Element) -> str:
        element = node.element if isinstance(node, Attribute) else node.parent or node
        field = self._markup.tree.fields.get(element)
        name = f"__{element.name.local if field is None else field.name.text}_{node.name.local}"
        count = self._name_counts[name] = self._name_counts.get(name, 0) + 1
        return name if count == 1 else f"{name}{count}"


def _is_checked(binding: Binding, target: Type, home: MarkupClass) -> bool:
    """Says whether the compiler checks the type of the binding's value."""
    if home.is_royale or not binding.is_whole_value or target.builtin in LENIENT_TYPES:
        return False
    # Flex makes no code to read a public property of the document, and looks its name up at run time.
    name = binding.code.value
    return not name.isidentifier() or member_of_kind(home.symbol, MemberKind.PROPERTY, name) is None


def _chain_from(start: ast.Node) -> Span:
    """Returns the place of the whole of `start.a.b()`."""
    node = start
    while isinstance(node.parent, (ast.Member, ast.Call, ast.Index)) and node.parent.start == start.start:
        node = node.parent
    return node.span


def _implied(declared: Type) -> ast.ImpliedType:
    if not isinstance(declared, InstanceType):
        return ast.ImpliedType("", declared.name if declared is ANY or declared is VOID else "")
    symbol = declared.symbol
    uri = implied.namespace_of_package(symbol.declaration.package or "")
    if symbol.element is None:
        return ast.ImpliedType(uri, symbol.name)
    return ast.ImpliedType(uri, "Vector", _implied(symbol.element))


def _returning(expression: ast.Expression) -> list[ast.Statement]:
    return [placed(ast.Return(expression), expression.span)]


def _with_quotes(text: Text) -> Span:
    """Takes in the character on each side, which stands for a brace of the method."""
    return Span(text.path, text.start - 1, text.end + 1)


def _switch_off_conditions(code: Code) -> None:
    """Conditions are decided before handlers are known, so code under one counts as undecided."""
    for statement in code.statements:
        for node in walk(statement):
            if isinstance(node, ast.Conditioned) and node.body:
                node.disabled, node.body, node.is_undecided = node.body, [], True
