"""Chooses what to offer at a place in MXML. It goes much by the text, as half-typed markup is a guess."""

import re
from typing import Final

from opscope.ide.completion.items import CodeCompleter, Completion, Completions, Rank, Request, ranked
from opscope.ide.cursor import code_between, nodes_around
from opscope.ide.kinds import Kind
from opscope.ide.mxml.changes.handlers import new_handler
from opscope.ide.mxml.changes.scripts import escaped
from opscope.ide.mxml.completion.attributes import attribute_items, state_items
from opscope.ide.mxml.completion.tags import tag_items
from opscope.ide.mxml.completion.values import class_items, kind_of_class_in, namespace_items, value_items
from opscope.ide.mxml.names import elements_of, markup_of
from opscope.ide.words import word_at
from opscope.inference.as3.declared import is_informative_type
from opscope.semantics.model import FileModel
from opscope.source.edit import Edit
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.mxml.markup import Attribute, Element
from opscope.syntax.mxml.text import Text
from opscope.workspace.workspace import Workspace

# Longer than any name of a tag, and than the gap after a dot.
_CONTEXT_LENGTH: Final = 400
_TAG_NAME: Final = re.compile(
    r"<(?P<slash>/?)(?:(?P<prefix>[\w.-]+):)?(?:[\w-]+(?P<dot>\.))?(?P<word>[\w-]*)\Z"
)
_ATTRIBUTE_NAME: Final = re.compile(r"\s(?:[\w:-]+(?P<dot>\.))?(?P<word>[\w-]*)\Z")
_REST_OF_NAME: Final = re.compile(r"[\w.:-]*\s*=")
_PACKAGE: Final = re.compile(r"((?:[\w$]+\.)*)\Z")
_ESCAPE: Final = re.compile(r"\\.")
_NEEDS_ESCAPING: Final = re.compile("[<&\"']")
_REST_OF_END_TAG: Final = re.compile(r"[\w.:-]*\s*>")


def complete_in_mxml(
    workspace: Workspace, path: str, offset: int, in_code: CodeCompleter
) -> Completions | None:
    model = _model_at(workspace, path, offset)
    markup = markup_of(model)
    attribute, element = markup.document.attribute_at(offset), markup.document.element_at(offset)
    value = None if attribute is None else attribute.value
    if not markup.classes or any(each.start < offset < each.end for each in markup.document.comments):
        return None
    if attribute is not None and value is not None and value.start <= offset:
        return _in_value(workspace, model, attribute, value, offset, in_code)
    if markup.code_at(offset) is not None:
        return _in_code(model, offset, in_code)
    before = markup.tree.source.text[max(0, offset - _CONTEXT_LENGTH) : offset]
    if (tag := _TAG_NAME.search(before)) is not None:
        return _tag_name(model, offset, tag)
    if element is not None and (offset < element.start_tag_end or not element.is_start_tag_finished):
        name = _ATTRIBUTE_NAME.search(before)
        return None if name is None else _attribute_name(model, element, offset, name)
    if element is None or element.text is None:
        return None
    is_in_binding = _is_in_open_binding(element.text, offset)
    return _as_if_closed(workspace, path, offset, in_code) if is_in_binding else None


def _model_at(workspace: Workspace, path: str, offset: int) -> FileModel:
    """Binding all the code takes twice as long as in a plain class, and only inference needs the rest."""
    model = workspace.analysis(path).actionscript.model_at(path, offset)
    # An access with no name yet ends at its dot, which may be some way back.
    tree = markup_of(model).tree
    word_start = word_at(path, tree.source.text, offset).start
    start = max(0, word_start - _CONTEXT_LENGTH)
    end = start + len(code_between(tree, start, word_start).rstrip())
    accesses = [each for each in nodes_around(model, path, end) if isinstance(each, ast.Member)]
    is_declared = all(is_informative_type(model.type_of(each.receiver)) for each in accesses)
    return model if is_declared else workspace.model(path)


def _request(model: FileModel, offset: int, typed: str) -> Request:
    markup = markup_of(model)
    source, element = markup.tree.source, markup.document.element_at(offset)
    home = None if element is None else markup.class_around(element)
    scope = (home or markup.classes[0]).symbol.instance_scope
    return Request(model, source, Span(source.path, offset - len(typed), offset), "", scope)


# ---- Names


def _tag_name(model: FileModel, offset: int, typed: re.Match[str]) -> Completions | None:
    markup, start = markup_of(model), offset - len(typed[0])
    if typed["slash"]:
        return _end_tag(model, start, offset)
    element = next((each for each in elements_of(markup) if each.start == start), None)
    if element is None:
        return None
    request = _request(model, offset, typed["word"])
    if typed["dot"]:
        return ranked(request, state_items(markup.class_around(element.parent or element)))
    return ranked(request, tag_items(request, element, typed["prefix"]), may_grow=True)


def _end_tag(model: FileModel, start: int, offset: int) -> Completions | None:
    markup, name_start = markup_of(model), start + len("</")
    source = markup.tree.source
    # The reader may have taken what is typed for the end of an element further out.
    unclosed = [
        each
        for each in elements_of(markup)
        if each.start_tag_end <= start <= each.end and each.is_start_tag_finished
        if not source.text.endswith("/>", 0, each.start_tag_end)
        if each.end_name is None or each.end_name.start >= name_start
    ]
    if not unclosed:
        return None
    name = unclosed[-1].name.text
    request = _request(model, offset, source.text[name_start:offset])
    text = name if _REST_OF_END_TAG.match(source.text, offset) else f"{name}>"
    return ranked(request, [Completion(name, Kind.CLASS, Rank.NEAREST, text=text)])


def _attribute_name(model: FileModel, element: Element, offset: int, typed: re.Match[str]) -> Completions:
    markup, request = markup_of(model), _request(model, offset, typed["word"])
    items = state_items(markup.class_around(element)) if typed["dot"] else attribute_items(markup, element)
    if not _REST_OF_NAME.match(request.source.text, offset):
        items = [each._replace(text=f'{each.name}=""', cursor=len(each.name) + len('="')) for each in items]
    return ranked(request, items)


# ---- Values and code


def _in_value(
    workspace: Workspace,
    model: FileModel,
    attribute: Attribute,
    value: Text,
    offset: int,
    in_code: CodeCompleter,
) -> Completions | None:
    markup, text = markup_of(model), markup_of(model).tree.source.text
    typed = text[value.start : offset]
    request = _request(model, offset, text[word_at(value.path, text, offset).start : offset])
    if attribute.declared_prefix is not None:
        return ranked(_request(model, offset, typed), namespace_items(request))
    wanted, package = (
        kind_of_class_in(markup, attribute),
        _PACKAGE.search(text[value.start : request.span.start]),
    )
    if wanted is not None and package is not None and "{" not in typed:
        return ranked(request, class_items(request, package[1].rstrip("."), wanted), may_grow=True)
    if markup.code_at(offset) is not None:
        found, setting = _in_code(model, offset, in_code), markup.settings.get(attribute)
        is_only_word = value.value.strip() == request.typed
        handler = new_handler(model, setting) if setting is not None and is_only_word else None
        if found is None or handler is None:
            return found
        item = Completion(handler.name, Kind.METHOD, Rank.EVENT, "a new handler", text=handler.call)
        return found._replace(items=[item._replace(edits=handler.edits), *found.items])
    if _is_in_open_binding(value, offset):
        return _as_if_closed(workspace, value.path, offset, in_code)
    items = value_items(request, attribute)
    if any("-" in each.name for each in items):
        request = _request(model, offset, typed)
    return ranked(request, items) if items else None


def _in_code(model: FileModel, offset: int, in_code: CodeCompleter) -> Completions | None:
    markup = markup_of(model)
    code = markup.code_at(offset)
    found = None if code is None else in_code(model, code.start)
    if found is None:
        return None

    def written(item: Completion) -> Completion:
        text = item.text or item.name
        if _NEEDS_ESCAPING.search(text):
            return item._replace(text=escaped(markup, Edit(found.span, text)).text)
        return item

    return found._replace(items=[written(each) for each in found.items])


def _is_in_open_binding(text: Text, offset: int) -> bool:
    before = "".join(run.text[: offset - run.start] for run in text.runs if run.start < offset)
    before = _ESCAPE.sub("", before)
    return not text.has_cdata and before.count("{") > before.count("}")


def _as_if_closed(workspace: Workspace, path: str, offset: int, in_code: CodeCompleter) -> Completions | None:
    """A binding with no `}` is mere text to the compilers, so the brace is supposed."""
    text = workspace.source(path).text
    with workspace.supposing({path: f"{text[:offset]}}}{text[offset:]}"}):
        found = _in_code(_model_at(workspace, path, offset), offset, in_code)
    if found is None:
        return None

    def without_brace(edit: Edit) -> Edit:
        start, end = edit.span.start, edit.span.end
        return edit if start <= offset else edit._replace(span=Span(path, start - 1, end - 1))

    return found._replace(items=[e._replace(edits=[*map(without_brace, e.edits)]) for e in found.items])
