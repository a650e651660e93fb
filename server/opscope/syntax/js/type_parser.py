"""The parser of types: the members of object types and classes, and the entry point for JSDoc."""

import re
from dataclasses import replace
from typing import Final

from opscope.syntax.js.skipping import GAP, WORD
from opscope.syntax.js.type_expressions import ANNOTATIONS, FLOW, JSDOC, TypeExpressionParser, visibility_of
from opscope.syntax.js.type_scanner import NAME, NUMBER, QUOTED, TypeSyntaxError
from opscope.syntax.js.types import (
    ANY,
    IndexSignature,
    MappedType,
    Named,
    Record,
    Signature,
    Slot,
    WrittenType,
)

_MODIFIERS: Final = frozenset(
    (
        *("abstract", "accessor", "async", "declare", "get", "override", "private", "protected", "proto"),
        *("public", "readonly", "set", "static"),
    )
)
_MEMBER_NAME_START: Final = re.compile(r"""[ \t]*(?:/\*.*?\*/[ \t]*)?[\w$"'\[#*+@-]""")
_MAPPED_KEY: Final = re.compile(rf"{GAP}{WORD}{GAP}in(?![\w$])")
_NAMED_INDEX_KEY: Final = re.compile(rf"{GAP}{WORD}{GAP}:")
_PRIMITIVE_INDEX_KEY: Final = re.compile(r"\s*(?:string|number)\s*\]")
_LITERAL_KEY: Final = re.compile(r"""\s*(?:"[^"\\\n]*"|'[^'\\\n]*'|[0-9]+)\s*\]""")
_COMPUTED_NAME: Final = re.compile(rf"\s*({WORD})")
_ARGUMENTS_START: Final = re.compile(rf"{GAP}[(<]")


def read_slot(name: str, text: str, offset: int = 0) -> Slot:
    """Reads JSDoc's spelling, where `...T` and `T=` say more than a type. What it cannot read is `*`.

    `offset` is where the text starts in its file.
    """
    if text:
        parser = TypeParser(text, JSDOC, offset)
        parser.move_to(0)
        try:
            is_rest = parser.take("...")
            slot = Slot(name, parser.result(), parser.take("="), is_rest)
            if not parser.token:
                return slot
        except TypeSyntaxError:
            pass
    return Slot(name, ANY, text.rstrip().endswith("="), text.lstrip().startswith("..."))


class _Body:
    """The members that have been read."""

    def __init__(self, is_class: bool) -> None:
        self.is_class: Final = is_class
        self.fields: Final[list[Slot]] = []
        self.signatures: Final[list[Signature]] = []
        self.indexes: Final[list[IndexSignature]] = []
        self.mapped: MappedType | None = None
        self.is_open = False
        self.overloaded: Final[set[tuple[str, bool]]] = set()  # Methods with no body, and whether static.

    def record(self) -> Record:
        return Record(tuple(self.fields), tuple(self.signatures), tuple(self.indexes), self.is_open)


class TypeParser(TypeExpressionParser):
    def __init__(self, text: str, dialect: str, offset: int = 0, has_jsx: bool = False) -> None:
        super().__init__(text, dialect, offset, has_jsx)

    def object_type(self) -> WrittenType:
        body = self._body(is_class=False)
        if body.mapped is None:
            return body.record()
        return ANY if body.fields or body.is_open else body.mapped

    def record(self, is_class: bool) -> Record:
        """Reads the body of an interface or of a class."""
        return self._body(is_class).record()

    def initial_type(self, is_constant: bool) -> WrittenType:
        """Skips an initialiser, and returns the type that it shows without inference."""
        self.skip_expression()
        return ANY

    def _body(self, is_class: bool) -> _Body:
        body = _Body(is_class)
        self._descend()
        self.expect("{")
        is_exact = self.take("|")
        self.take("||")
        while not self.take("}"):
            if self.take(";") or (is_exact and self.take("|")):
                continue
            has_block = self._member(body)
            is_ended = has_block or self.take(";") or self.take(",") or self.token in ("}", "|")
            if not is_ended and not self.follows_line_break():
                raise self.error("`;`, `,` or `}`")
        self._depth -= 1
        return body

    def _member(self, body: _Body) -> bool:
        """Returns whether it ends in a block of code."""
        self.skip_decorators()
        if self.take("..."):
            body.is_open = True
            if not self.text.startswith((",", ";", "}", "|}"), self.start):
                self.type()
            return False
        if body.is_class and self.token == "static" and self.peek() == "{":
            self.advance()
            self.skip_brackets()
            return True
        modifiers = self._modifiers()
        start = self.start
        if self.token == "(" or self.token == "<":
            signature = self.signature(start)
            if body.is_class:
                body.is_open = True  # Flow lets instances be called, which is not modelled.
            else:
                body.signatures.append(signature)
        elif self.token == "new" and not body.is_class and self.is_before(_ARGUMENTS_START):
            self.advance()
            body.signatures.append(replace(self.signature(start), is_constructor=True))
        elif self.token == "[" and self.is_before(_MAPPED_KEY):
            body.mapped = self._mapped()
        elif self.token == "[" and self._is_index():
            index = self._index()
            if "static" not in modifiers:
                body.indexes.append(index)
        else:
            return self._named_member(body, modifiers)
        return False

    def _modifiers(self) -> list[str]:
        modifiers: list[str] = []
        while self.token in ("+", "-", "*") or (
            self.token in _MODIFIERS and self.is_before(_MEMBER_NAME_START)
        ):
            modifiers.append(self.advance())
        return modifiers

    def _mapped(self) -> MappedType:
        self.advance()
        name = self.advance()
        self.advance()
        keys = self.type()
        renamed = self.type() if self.take("as") else None
        self.expect("]")
        sign = self.advance() if self.token in ("+", "-") else "+"
        optionality = sign if self.take("?") else ""
        return MappedType(name, keys, self.type() if self.take(":") else ANY, renamed, optionality)

    def _is_index(self) -> bool:
        """Flow's `[K]: V` is an index signature, where TypeScript's is a computed name."""
        if self.is_before(_NAMED_INDEX_KEY):
            return True
        if self.dialect == FLOW:
            return not self.text.startswith(("[[", "[Symbol."), self.start)
        return self.dialect == ANNOTATIONS and self.is_before(_PRIMITIVE_INDEX_KEY)

    def _index(self) -> IndexSignature:
        if self.is_before(_NAMED_INDEX_KEY):
            self.advance()
            self.advance()
        self.advance()
        key = self.type()
        self.take(",")
        self.expect("]")
        self.take("?")
        return IndexSignature(key, self.type() if self.take(":") else ANY)

    def member_name(self) -> str:
        if self.kind == NAME:
            return self.advance()
        if self.kind == QUOTED or self.kind == NUMBER:
            return self.literal().text
        if self.text.startswith("@@", self.start):
            self.move_to(self.start + len("@@"))
            return f"[Symbol.{self.name()}]"
        if self.token != "[":
            raise self.error("the name of a member")
        if self.is_before(_LITERAL_KEY):
            self.advance()
            name = self.literal().text
            self.advance()
            return name
        start = self.start
        variable = _COMPUTED_NAME.match(self.text, self.end)
        if variable is not None:
            self.references.append(Named(variable[1], start=variable.start(1) + self.offset))
        self.skip_brackets()
        return "".join(self.text[start : self.previous_end].split())

    def _named_member(self, body: _Body, modifiers: list[str]) -> bool:
        start = self.start
        name = self.member_name()
        is_optional = self.take("?")
        self.take("!")
        if self.token == "(" or self.token == "<":
            return self._method(body, name, start, modifiers, is_optional)
        written = self.type() if self.take(":") else None
        if self.dialect == JSDOC:
            is_optional = self.take("=") or is_optional
        elif body.is_class and self.take("="):
            initial = self.initial_type(is_constant="readonly" in modifiers)
            written = written or initial
        body.fields.append(self._slot(name, written or ANY, "field", start, modifiers, is_optional))
        return False

    def _method(self, body: _Body, name: str, start: int, modifiers: list[str], is_optional: bool) -> bool:
        self.parameter_properties.clear()
        signature = self.signature(start)
        body.fields.extend(self.parameter_properties)
        self.parameter_properties.clear()
        has_block = body.is_class and self.token == "{"
        if has_block:
            self.skip_brackets()
        key = (name, "static" in modifiers)
        if "get" in modifiers:
            body.fields.append(self._slot(name, signature.result, "get", start, modifiers, is_optional))
        elif "set" in modifiers:
            taken = signature.parameters[0].type if signature.parameters else ANY
            body.fields.append(self._slot(name, taken, "set", start, modifiers, is_optional))
        elif has_block and key in body.overloaded:
            pass  # Callers cannot use the signature of an implementation.
        elif body.is_class and name == "constructor":
            body.signatures.append(replace(signature, is_constructor=True))
        else:
            if "async" in modifiers and "*" not in modifiers:
                signature = as_async(signature)
            body.fields.append(self._slot(name, signature, "method", start, modifiers, is_optional))
        if body.is_class and not has_block:
            body.overloaded.add(key)
        return has_block

    def _slot(
        self, name: str, written: WrittenType, kind: str, start: int, modifiers: list[str], is_optional: bool
    ) -> Slot:
        visibility = "private" if self.text.startswith("#", start) else visibility_of(modifiers)
        return Slot(
            name,
            written,
            is_optional,
            kind=kind,
            is_readonly="readonly" in modifiers or "+" in modifiers,
            is_static="static" in modifiers,
            visibility=visibility,
            start=start + self.offset,
        )


def as_async(signature: Signature) -> Signature:
    """An async function returns a promise, whether or not it says so."""
    return replace(signature, result=Named("Promise", (ANY,))) if signature.result is ANY else signature
