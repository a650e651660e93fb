"""Parses types by recursive descent, all but the members of object types.

One parser serves every dialect. It accepts the forms of each wherever they do not clash with another's.
"""

import re
from abc import abstractmethod
from dataclasses import replace
from typing import Final, NamedTuple

from opscope.syntax.js.skipping import GAP, TEMPLATE_REST, UNCLOSED, WORD
from opscope.syntax.js.type_scanner import NAME, NUMBER, QUOTED, TypeScanner, TypeSyntaxError
from opscope.syntax.js.types import (
    ANY,
    Choice,
    ConditionalType,
    IndexedAccess,
    Infer,
    Intersection,
    KeyOf,
    Literal,
    Named,
    Predicate,
    Signature,
    Slot,
    TemplateType,
    TupleType,
    TypeOf,
    TypeParameter,
    WrittenType,
)
from opscope.syntax.literals import number_text, number_value, unescape

TYPESCRIPT: Final = "TypeScript"
FLOW: Final = "Flow"
JSDOC: Final = "JSDoc"
# That of a JavaScript file which does not say whose annotations it has.
ANNOTATIONS: Final = "annotations"

# Whatever walks, compares or stores a type recurses, and not always on the analysis thread.
MAX_TYPE_DEPTH: Final = 100

KEYWORD_TYPES: Final = frozenset(
    (
        *("any", "bigint", "boolean", "never", "null", "number", "object", "string", "symbol", "this"),
        *("undefined", "unknown", "void"),
    )
)
_RESERVED: Final = frozenset(
    (
        *("break", "case", "catch", "class", "continue", "do", "else", "export", "extends", "finally", "for"),
        *("if", "in", "instanceof", "return", "switch", "throw", "try", "var", "while"),
    )
)
_PREFIX_WORDS: Final = frozenset(
    (
        *("abstract", "component", "function", "hook", "infer", "interface", "keyof", "new", "readonly"),
        *("renders", "typeof", "unique"),
    )
)
_PARAMETER_MODIFIERS: Final = frozenset(("public", "protected", "private", "readonly", "override"))
_NULL: Final = Named("null")
_UNDEFINED: Final = Named("undefined")

_TYPE_START: Final = re.compile(rf"""{GAP}(?!(?:extends|is|in)\b)[\w$"'`{{\[(<*!?-]""")
_WORD_ON_SAME_LINE: Final = re.compile(rf"[ \t]+(?!(?:extends|is)(?![\w$])){WORD}")
_BINDING_START: Final = re.compile(rf"{GAP}(?:{WORD}|[{{\[])")
_LABEL_END: Final = re.compile(rf"{GAP}(?:\?{GAP})?:")
_PARAMETER_NAME_END: Final = re.compile(rf"{GAP}(?::|\?{GAP}[:,)])")
_BARE_PARAMETER_END: Final = re.compile(rf"{GAP}(?:[,)?:]|=(?!>))")
_IS: Final = re.compile(r"[ \t]+is(?![\w$])")


class Parameters(NamedTuple):
    slots: tuple[Slot, ...]
    this_type: WrittenType | None
    constructed: WrittenType | None  # Of JSDoc's `new: T`.


class TypeExpressionParser(TypeScanner):
    """Each method starts at the current token, stops after what it reads, and raises `TypeSyntaxError`."""

    def __init__(self, text: str, dialect: str, offset: int, has_jsx: bool) -> None:
        super().__init__(text, has_jsx)
        self.dialect: Final = dialect
        self.offset: Final = offset  # Of the text in its file.
        # Every name that was read and that a scope may hold, even in a form that is not modelled.
        self.references: Final[list[Named]] = []
        self.parameter_properties: Final[list[Slot]] = []  # As in `constructor(private size: number)`.
        self._is_jsdoc: Final = dialect == JSDOC
        self._may_be_flow: Final = dialect in (FLOW, ANNOTATIONS)
        self._depth = 0
        self._stops_at_arrow = False  # In the result of an arrow function.
        self._stops_at_extends = False  # In the pattern of a conditional type.

    @abstractmethod
    def object_type(self) -> WrittenType:
        """Reads from `{` to `}`."""

    def restart(self, position: int) -> None:
        """Forgets the last reading, which may have failed at any depth."""
        self.references.clear()
        self._depth = 0
        self._stops_at_arrow = self._stops_at_extends = False
        self.move_to(position)

    def type(self) -> WrittenType:
        stops_at_arrow, stops_at_extends = self._stops_at_arrow, self._stops_at_extends
        self._stops_at_arrow = self._stops_at_extends = False
        written = self._conditional()
        self._stops_at_arrow, self._stops_at_extends = stops_at_arrow, stops_at_extends
        return written

    def result(self) -> WrittenType:
        """Reads what a function returns, which may be a predicate."""
        stops_at_extends = self._stops_at_extends
        self._stops_at_extends = False
        is_assertion = self.token == "asserts" and self.is_before(_WORD_ON_SAME_LINE)
        is_one_sided = self.token == "implies" and self.is_before(_WORD_ON_SAME_LINE)
        if is_assertion or is_one_sided:
            self.advance()
        if is_assertion or (self.kind == NAME and self.is_before(_IS)):
            parameter = self.name()
            predicate = Predicate(parameter, self._conditional() if self.take("is") else None, is_assertion)
            written: WrittenType = Named("boolean") if is_one_sided else predicate
        elif self.token == "%":
            written = Named("boolean")
        else:
            written = self._conditional()
        if self.token == "%" and self.peek() == "checks":
            self.advance()
            self.advance()
            if self.token == "(":
                self.skip_brackets()
        self._stops_at_extends = stops_at_extends
        return written

    def result_before_arrow(self) -> WrittenType:
        """Reads the `T` of `(x): T => x`, where Flow's `T => x` is no function type."""
        self._stops_at_arrow = True
        return self.result()

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_TYPE_DEPTH:
            message = f"this type nests more than {MAX_TYPE_DEPTH} levels deep, which is the limit"
            raise TypeSyntaxError(message, self.start, self.end)

    # ---- Operators, from the loosest to the tightest

    def _conditional(self) -> WrittenType:
        self._descend()
        written = self._union()
        if self.token == "extends" and not self._stops_at_extends:
            self.advance()
            written = self._branches(written, self._pattern())
        self._depth -= 1
        return written

    def _pattern(self) -> WrittenType:
        stops_at_extends = self._stops_at_extends
        self._stops_at_extends = True
        written = self._conditional()
        self._stops_at_extends = stops_at_extends
        return written

    def _branches(self, subject: WrittenType, pattern: WrittenType) -> WrittenType:
        self.expect("?")
        consequent = self.type()
        self.expect(":")
        return ConditionalType(subject, pattern, consequent, self._conditional())

    def _union(self) -> WrittenType:
        self.take("|")
        first = self._intersection()
        if self.token != "|":
            return first
        members = [first]
        while self.token == "|" and not self.text.startswith(("|}", "|="), self.start):
            self.advance()
            members.append(self._intersection())
        return first if len(members) == 1 else Choice(tuple(members))

    def _intersection(self) -> WrittenType:
        self.take("&")
        first = self._operand()
        if self._may_be_flow and self.token == "=>" and not self._stops_at_arrow:
            self.advance()
            return Signature((Slot("", first),), self.result())
        if self.token != "&":
            return first
        members = [first]
        while self.take("&"):
            members.append(self._operand())
        return Intersection(tuple(members))

    def _operand(self) -> WrittenType:
        if self.token == "?" or (self.token == "!" and self._is_jsdoc):
            return self._maybe()
        depth = self._depth
        written = self._primary()
        while self.token == "[" or self.token == "?" or self.token == "!":
            if self.token == "[" and not self.follows_line_break():
                self.advance()
                written = (
                    Named("Array", (written,)) if self.token == "]" else IndexedAccess(written, self.type())
                )
                self.expect("]")
            elif self._may_be_flow and self.text.startswith("?.[", self.start):
                self.move_to(self.start + len("?.["))
                self.type()
                self.expect("]")
                written = ANY
            elif self._is_jsdoc and self.token != "[" and not self.is_before(_TYPE_START):
                written = Choice((written, _NULL)) if self.advance() == "?" else written
            else:
                break
            self._descend()
        self._depth = depth
        return written

    def _nested_operand(self) -> WrittenType:
        self._descend()
        written = self._operand()
        self._depth -= 1
        return written

    def _maybe(self) -> WrittenType:
        is_alone = self._is_jsdoc and not self.is_before(_TYPE_START)
        if self.advance() == "!":
            return self._nested_operand()
        if is_alone:
            return ANY
        written = self._nested_operand()
        return Choice((written, _NULL) if self._is_jsdoc else (written, _NULL, _UNDEFINED))

    def _primary(self) -> WrittenType:
        token = self.token
        if self.kind == NAME:
            prefixed = self._prefixed() if token in _PREFIX_WORDS else None
            if prefixed is not None:
                return prefixed
            if token == "true" or token == "false":
                return Literal("boolean", self.advance())
            if token in KEYWORD_TYPES and not self.text.startswith(".", self.end):
                start = self.start + self.offset
                return Named(self.advance(), (), None, start)
            return self.reference()
        if token == "{":
            return self.object_type()
        if token == "(":
            return self._parenthesized()
        if token == "<":
            return self._function_type(is_constructor=False)
        if token == "[":
            return self._tuple()
        if token == "`":
            return self._template()
        return ANY if self.take("*") else self.literal()

    def _prefixed(self) -> WrittenType | None:
        """Reads a form that starts with a word. None if the word is only a name here."""
        word, following = self.token, self.peek()
        opens_function = following == "(" or following == "<"
        if (word == "new" and opens_function) or (word == "abstract" and following == "new"):
            self.take("abstract")
            self.advance()
            return self._function_type(is_constructor=True)
        if word == "function" and following == "(":
            return self._closure_function()
        if word == "unique" and following == "symbol":
            self.advance()
            return self._primary()
        if not self.is_before(_TYPE_START) and following != "extends":
            return None
        if word in ("typeof", "infer", "keyof", "readonly") and following not in ("extends", "?", "<"):
            self.advance()
            if word == "typeof":
                return self._type_of()
            if word == "infer":
                return self._infer()
            operand = self._nested_operand()
            return KeyOf(operand) if word == "keyof" else _as_readonly(operand)
        return self._flow_form(word, following) if self.dialect == FLOW else None

    def _flow_form(self, word: str, following: str) -> WrittenType | None:
        if word == "interface":
            self.advance()
            bases = self.heritage("extends")
            body = self.object_type()
            return Intersection((*bases, body)) if bases else body
        if word == "hook" and following in ("(", "<"):
            self.advance()
            return self._function_type(is_constructor=False)
        if word == "component" and following in ("(", "<"):
            self.advance()
            self.type_parameters()
            self.parameters()
        elif word != "renders":
            return None
        if self.take("renders"):
            if not self.take("?"):
                self.take("*")
            self._nested_operand()
        return ANY

    def _type_of(self) -> WrittenType:
        is_parenthesized = self.take("(")
        value = self.reference()
        if is_parenthesized:
            self.expect(")")
        return TypeOf(value)

    def _infer(self) -> WrittenType:
        name = self.name()
        if not self.take("extends"):
            return Infer(name)
        constraint = self._pattern()
        if self.token == "?" and not self._stops_at_extends:
            return self._branches(Infer(name), constraint)
        return Infer(name, constraint)

    # ---- Names and literals

    def reference(self) -> Named:
        """Reads a dotted name and its arguments."""
        if self.kind != NAME or self.token in _RESERVED:
            raise self.error("a type")
        module = self._imported_module() if self.token == "import" else None
        start = self.start + self.offset
        name = ""
        if module is None or self.take("."):
            start = self.start + self.offset
            name = self.name()
            while self.token == "." or (self.token == "~" and self._is_jsdoc):
                separator = self.advance()
                if self.token != "<":
                    name += separator + self.name()
        has_arguments = self.token == "<" and not self.text.startswith("<=", self.start)
        arguments = self.type_arguments() if has_arguments and not self.follows_line_break() else ()
        named = Named(name, arguments, module, start)
        if module is None:
            self.references.append(named)
        return named

    def _imported_module(self) -> str:
        self.advance()
        self.expect("(")
        module = self.string()
        if self.take(",") and self.token == "{":
            self.skip_brackets()
            self.take(",")
        self.expect(")")
        return module

    def heritage(self, keyword: str) -> tuple[Named, ...]:
        """Reads a clause such as `extends A, B`, if there is one."""
        bases: list[Named] = []
        while self.take("," if bases else keyword):
            bases.append(self.reference())
        return tuple(bases)

    def type_arguments(self) -> tuple[WrittenType, ...]:
        self.expect("<")
        arguments: list[WrittenType] = []
        while not self.take(">"):
            arguments.append(self.type())
            self._separator(">")
        return tuple(arguments)

    def _separator(self, closer: str) -> None:
        if self.token != closer and not self.take(","):
            raise self.error(f"`,` or `{closer}`")

    def literal(self) -> Literal:
        """Reads a string or a number."""
        if self.kind == QUOTED:
            return Literal("string", self.string())
        is_negative = self.take("-")
        if self.kind != NUMBER:
            raise self.error("a type")
        digits = self.advance().replace("_", "")
        if not digits.endswith("n"):
            value = number_value(digits)
            return Literal("number", number_text(-value if is_negative else value))
        digits = digits.removesuffix("n")
        if not digits.isdigit():
            digits = number_text(number_value(digits))
        return Literal("bigint", f"-{digits}" if is_negative else digits)

    def _template(self) -> WrittenType:
        texts: list[str] = []
        types: list[WrittenType] = []
        while True:
            rest = TEMPLATE_REST.match(self.text, self.end)
            if rest is None or rest[1] is None:
                raise TypeSyntaxError("this template has no closing backtick", self.start, self.end)
            texts.append(unescape(self.text[self.end : rest.start(1)]))
            self.move_to(rest.end())
            if rest[1] == "`":
                return TemplateType(tuple(texts), tuple(types)) if types else Literal("string", texts[0])
            types.append(self.type())
            if self.token != "}":
                raise self.error("`}`")

    # ---- Tuples

    def _tuple(self) -> WrittenType:
        self.advance()
        elements: list[Slot] = []
        while not self.take("]"):
            elements.append(self._element())
            self._separator("]")
        return TupleType(tuple(elements))

    def _element(self) -> Slot:
        is_rest = self.take("...")
        if is_rest and self.token == "]":
            return Slot("", Named("Array", (ANY,)), is_rest=True)
        if self._may_be_flow and self.token in ("+", "-") and self.is_before(_BINDING_START):
            self.advance()
        name, start, is_optional = "", -1, False
        if self.kind == NAME and self.is_before(_LABEL_END):
            start = self.start + self.offset
            name = self.advance()
            is_optional = self.take("?")
            self.advance()
        written = self.type()
        if isinstance(written, Choice) and self.text.startswith("?", self.previous_end - 1):
            written, is_optional = written.members[0], True  # It was read as JSDoc's nullable type.
        return Slot(name, written, self.take("?") or is_optional, is_rest, start=start)

    # ---- Functions

    def type_parameters(self) -> tuple[TypeParameter, ...]:
        """Reads `<T extends U = V>`, if it is there."""
        if not self.take("<"):
            return ()
        parameters: list[TypeParameter] = []
        while not self.take(">"):
            while self.token in ("+", "-") or (
                self.token in ("const", "in", "out") and self.is_before(_WORD_ON_SAME_LINE)
            ):
                self.advance()
            name = self.name()
            constraint = self.type() if self.take("extends") or self.take(":") else None
            parameters.append(TypeParameter(name, constraint, self.type() if self.take("=") else None))
            self._separator(">")
        return tuple(parameters)

    def signature(self, start: int) -> Signature:
        """Reads `<T>(a: A): R`, where `start` is the offset of its name in the text."""
        type_parameters = self.type_parameters()
        parameters = self.parameters()
        stops_at_arrow = self._stops_at_arrow
        self._stops_at_arrow = False
        result = self.result() if self.take(":") else ANY
        self._stops_at_arrow = stops_at_arrow
        return Signature(
            parameters.slots, result, type_parameters, parameters.this_type, start=start + self.offset
        )

    def _function_type(self, is_constructor: bool) -> WrittenType:
        start = self.start + self.offset
        type_parameters = self.type_parameters()
        parameters = self.parameters()
        self.expect("=>")
        result = self.result()
        return Signature(
            parameters.slots, result, type_parameters, parameters.this_type, is_constructor, start
        )

    def _closure_function(self) -> WrittenType:
        start = self.start + self.offset
        self.advance()
        parameters = self._parameter_list(has_bare_names=False)
        slots = tuple([_with_array_for_rest(slot) for slot in parameters.slots])
        result = self.result() if self.take(":") else ANY
        made = parameters.constructed
        return Signature(slots, made or result, (), parameters.this_type, made is not None, start)

    def _parenthesized(self) -> WrittenType:
        """Only what follows the `)` tells a function's parameters from a type in parentheses."""
        start = self.start + self.offset
        parameters = self._parameter_list(has_bare_names=False)
        slots = parameters.slots
        is_group = len(slots) == 1 and not (slots[0].name or slots[0].is_rest or slots[0].start >= 0)
        if is_group and (self.token != "=>" or self._stops_at_arrow):
            return slots[0].type
        self.expect("=>")
        if self.dialect != FLOW:
            slots = tuple([self._as_named_parameter(slot) for slot in slots])
        return Signature(slots, self.result(), (), parameters.this_type, start=start)

    def _as_named_parameter(self, slot: Slot) -> Slot:
        """In TypeScript, the `a` of `(a) => void` is a parameter of any type."""
        written = slot.type
        if slot.name or slot.start >= 0:
            return slot
        untyped = Named("Array", (ANY,)) if slot.is_rest else ANY
        if (
            isinstance(written, Named)
            and not written.arguments
            and written.name.replace("$", "_").isidentifier()
        ):
            if self.dialect == ANNOTATIONS and written.name in KEYWORD_TYPES:
                return slot
            return Slot(written.name, untyped, slot.is_optional, slot.is_rest, start=written.start)
        return replace(slot, type=untyped) if self.dialect == TYPESCRIPT else slot

    def parameters(self) -> Parameters:
        return self._parameter_list(has_bare_names=self.dialect != FLOW)

    def _parameter_list(self, has_bare_names: bool) -> Parameters:
        self.expect("(")
        slots: list[Slot] = []
        this_type: WrittenType | None = None
        constructed: WrittenType | None = None
        while not self.take(")"):
            slot = self._parameter(has_bare_names)
            if slot.name == "this":
                this_type = slot.type
            elif slot.name == "new":
                constructed = slot.type
            else:
                slots.append(slot)
            self._separator(")")
        return Parameters(tuple(slots), this_type, constructed)

    def _parameter(self, has_bare_names: bool) -> Slot:
        """The slot of a type that stands alone has no `start`, while that of a pattern has one."""
        self.skip_decorators()
        modifiers: list[str] = []
        while has_bare_names and self.token in _PARAMETER_MODIFIERS and self.is_before(_BINDING_START):
            modifiers.append(self.advance())
        is_rest = self.take("...")
        start = self.start + self.offset
        name = self._binding(_BARE_PARAMETER_END if has_bare_names else _PARAMETER_NAME_END)
        if name is None:
            written = ANY if is_rest and self.token == ")" else self.type()
            return Slot("", written, self._is_jsdoc and self.take("="), is_rest)
        is_optional = self.take("?")
        untyped = Named("Array", (ANY,)) if is_rest else ANY
        written = self.type() if self.take(":") else untyped
        if modifiers:
            visibility = visibility_of(modifiers)
            is_readonly = "readonly" in modifiers
            self.parameter_properties.append(
                Slot(name, written, is_optional, is_readonly=is_readonly, visibility=visibility, start=start)
            )
        if self.take("="):
            is_optional = True
            self.skip_expression()
        return Slot(name, written, is_optional, is_rest, start=start)

    def _binding(self, ending: re.Pattern[str]) -> str | None:
        """Reads a parameter's name or pattern. None if a type stands there."""
        if self.kind == NAME or self.kind == QUOTED:
            return self.advance() if self.is_before(ending) else None
        if self.token == "{" or self.token == "[":
            end = self.skipper.brackets(self.start)
            if end != UNCLOSED and ending.match(self.text, end):
                self.move_to(end)
                return ""
        return None


def _with_array_for_rest(slot: Slot) -> Slot:
    return replace(slot, type=Named("Array", (slot.type,))) if slot.is_rest and not slot.name else slot


def _as_readonly(written: WrittenType) -> WrittenType:
    if isinstance(written, TupleType):
        return TupleType(tuple([replace(element, is_readonly=True) for element in written.elements]))
    if isinstance(written, Named) and written.name == "Array":
        return Named("ReadonlyArray", written.arguments)
    return written


def visibility_of(modifiers: list[str]) -> str:
    if "private" in modifiers:
        return "private"
    return "protected" if "protected" in modifiers else "public"
