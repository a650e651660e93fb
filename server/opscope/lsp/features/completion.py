"""Completion. An item's documentation is sent only when the editor asks for it."""

from typing import Final

from lsprotocol import types

from opscope.ide.completion.complete import complete_at
from opscope.ide.completion.items import Completion
from opscope.ide.kinds import Kind
from opscope.lsp.features.registry import Features
from opscope.lsp.session import Session
from opscope.lsp.to_lsp import Translator
from opscope.source.text import SourceFile
from opscope.workspace.workspace import Workspace

FEATURES: Final = Features()

_KINDS: Final = {
    Kind.PACKAGE: types.CompletionItemKind.Module,
    Kind.NAMESPACE: types.CompletionItemKind.Module,
    Kind.CLASS: types.CompletionItemKind.Class,
    Kind.INTERFACE: types.CompletionItemKind.Interface,
    Kind.FUNCTION: types.CompletionItemKind.Function,
    Kind.METHOD: types.CompletionItemKind.Method,
    Kind.CONSTRUCTOR: types.CompletionItemKind.Constructor,
    Kind.ACCESSOR: types.CompletionItemKind.Property,
    Kind.FIELD: types.CompletionItemKind.Field,
    Kind.VARIABLE: types.CompletionItemKind.Variable,
    Kind.PARAMETER: types.CompletionItemKind.Variable,
    Kind.CONSTANT: types.CompletionItemKind.Constant,
    Kind.KEYWORD: types.CompletionItemKind.Keyword,
}


@FEATURES.on(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([".", ":", "@"], resolve_provider=True))
async def complete(session: Session, params: types.CompletionParams) -> types.CompletionList | None:
    def question(workspace: Workspace, source: SourceFile, offset: int) -> types.CompletionList | None:
        found = complete_at(workspace, source.path, offset)
        if found is None:
            return None
        session.offered = found.items
        typed = session.translator.positions.range(source, found.span)
        items = [
            _item(session.translator, source, typed, index, item) for index, item in enumerate(found.items)
        ]
        return types.CompletionList(found.is_incomplete, items)

    return await session.ask_at(params, question)


def _item(
    translator: Translator, source: SourceFile, typed: types.Range, index: int, item: Completion
) -> types.CompletionItem:
    has_origin = item.origin is not None and translator.shows_label_details
    return types.CompletionItem(
        item.name,
        label_details=types.CompletionItemLabelDetails(description=item.origin) if has_origin else None,
        kind=_KINDS[item.kind],
        tags=[types.CompletionItemTag.Deprecated]
        if item.is_deprecated and translator.shows_deprecation
        else None,
        detail=item.detail or item.origin,
        sort_text=f"{index:04}",
        # An editor would indent the further lines once more.
        insert_text_mode=types.InsertTextMode.AsIs if item.text else None,
        text_edit=types.TextEdit(typed, item.text or item.name),
        additional_text_edits=[translator.text_edit(source, edit) for edit in item.edits] or None,
        data=index,
    )


@FEATURES.on(types.COMPLETION_ITEM_RESOLVE)
async def resolve(session: Session, item: types.CompletionItem) -> types.CompletionItem:
    offered = session.offered
    if isinstance(item.data, int) and 0 <= item.data < len(offered) and offered[item.data].name == item.label:
        document = offered[item.data].document
        item.documentation = await session.ask(lambda _: session.translator.item_documentation(document()))
    return item
