"""The tags that can stand in an element: its members, classes, and those of the language."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Final

from opscope.ide.as3.completion.names import importable_names, is_generated, unread_documentation
from opscope.ide.completion.items import MAX_IMPORTABLE, Completion, Rank, Request
from opscope.ide.kinds import Kind
from opscope.ide.mxml.changes.prefixes import declaration, declared_prefixes, declaring, free_prefix, prefixed
from opscope.ide.mxml.completion.attributes import member_items
from opscope.ide.mxml.descriptions import language_doc
from opscope.ide.mxml.names import markup_of
from opscope.ide.words import abbreviated
from opscope.semantics.mxml.model import MarkupModel
from opscope.semantics.resolution import Query
from opscope.semantics.symbols import ClassSymbol
from opscope.semantics.types import InstanceType
from opscope.syntax.code_style import CodeStyle
from opscope.syntax.mxml.implied import namespace_of_package
from opscope.syntax.mxml.language import (
    BUILT_IN_TAGS,
    LANGUAGE_NAMESPACES,
    MXML_2006,
    MXML_2009,
    ONLY_IN_ROOT,
    TAGS_OF_2006,
    TAGS_OF_2009,
    holds_data,
    is_language_tag,
    package_of_namespace,
)
from opscope.syntax.mxml.markup import Element

_HOLDERS_OF_OBJECTS: Final = ("Component", "Declarations", "Definition")
# A file of the 2009 namespace has the same classes under other ones.
_SUPERSEDED: Final = (MXML_2006, "library://ns.adobe.com/flex/halo")


def tag_items(request: Request, element: Element, prefix: str | None) -> list[Completion]:
    """`prefix` is None until its colon is typed. The tags of all namespaces are offered then."""
    markup, parent = markup_of(request.model), element.parent
    if parent is not None and _is_in_data(parent):
        return []
    namespaces = {each: uri for each, uri in element.namespaces.items() if prefix in (None, each)}
    items: list[Completion] = []
    listed: set[str] = set()
    holds_objects = parent is None or not is_language_tag(parent) or parent.name.local in _HOLDERS_OF_OBJECTS
    for each, uri in namespaces.items():
        own = list(_language_items(markup, parent, uri))
        if parent is not None and parent.name.prefix == each and parent in markup.instances:
            own += member_items(markup.instances[parent])
        for name, dotted in _classes_in(request, uri).items() if holds_objects else ():
            listed.add(dotted)
            own.append(_class_item(request, name, dotted))
        if prefix is None:
            own = [e._replace(text=prefixed(each, e.name), origin=each or None) for e in own]
        items += own
    if holds_objects and prefix not in element.namespaces:
        items += islice(_undeclared(request, element, listed, prefix), MAX_IMPORTABLE)
    return _with_fitting_first(request, parent, items)


def _is_in_data(element: Element | None) -> bool:
    while element is not None and not holds_data(element):
        element = element.parent
    return element is not None


def _language_items(markup: MarkupModel, parent: Element | None, uri: str) -> Iterator[Completion]:
    if parent is None or uri not in LANGUAGE_NAMESPACES:
        return
    instance, is_2009 = markup.instances.get(parent), uri == MXML_2009
    if instance is None:
        holder = parent.name.local if is_language_tag(parent) else ""
        by_holder = {"": ["Component"], "Declarations": ["Component", "Model"], "Library": ["Definition"]}
        names = by_holder.get(holder, [])
    else:
        names = [
            name
            for name in (TAGS_OF_2009 if is_2009 else TAGS_OF_2006)
            if name != "Definition" and (instance.is_root or name not in ONLY_IN_ROOT)
            if not (is_2009 and name in ("Component", "Model"))
        ]
    for name in names:
        yield Completion(name, Kind.KEYWORD, Rank.NEAR, document=partial(language_doc, name))


def _classes_in(request: Request, uri: str) -> dict[str, str]:
    """Returns the full name of the class of each tag that the namespace has."""
    loader, package = request.model.world.loader, package_of_namespace(uri)
    if package is None:
        built_in = (*BUILT_IN_TAGS, "Vector") if uri in LANGUAGE_NAMESPACES else ()
        listed = {**loader.tags_in(uri), **{name: name for name in built_in}}
        return {name: dotted for name, dotted in listed.items() if not built_in or name not in TAGS_OF_2009}
    pattern = abbreviated(request.typed)
    return {
        name: uri.removesuffix("*") + name
        for name in loader.names_in(package)
        if pattern.search(name) and not is_generated(package, name) and _can_be_tag(request, package, name)
    }


def _can_be_tag(request: Request, package: str, name: str) -> bool:
    symbol = request.scope.lookup_in_package(package, Query(name)).found
    if not isinstance(symbol, ClassSymbol) or symbol.is_interface:
        return False
    # The classes of the language have tags in its own namespace.
    is_built_in = not package and symbol.declaration.span is None
    return not is_built_in and symbol.scope.module.path != request.span.path


def _class_item(request: Request, name: str, dotted: str) -> Completion:
    package, _, class_name = dotted.rpartition(".")
    document = partial(unread_documentation, request.scope, package, class_name)
    return Completion(name, Kind.CLASS, Rank.NEAR if package else Rank.INHERITED, dotted, document)


def _undeclared(
    request: Request, element: Element, listed: set[str], typed_prefix: str | None
) -> Iterator[Completion]:
    """Yields the classes whose namespace the file lacks, each with its `xmlns`."""
    markup, declared = markup_of(request.model), set(element.namespaces.values())
    style, taken = CodeStyle(request.source), declared_prefixes(markup)
    for uri, name, dotted in _matching_classes(request):
        package, _, class_name = dotted.rpartition(".")
        if dotted in listed or uri in declared or not _can_be_tag(request, package, class_name):
            continue
        listed.add(dotted)
        prefix = typed_prefix or free_prefix(uri, taken)
        rank = Rank.GLOBAL if package_of_namespace(uri) is None else Rank.NEEDS_IMPORT
        text = name if typed_prefix else prefixed(prefix, name)
        item = _class_item(request, name, dotted)._replace(rank=rank, origin=uri, text=text)
        if element.parent is None and not element.attributes:
            # An editor refuses a second edit at the very end of the word.
            declarations = f"{declaration('fx', MXML_2009)} {declaration(prefix, uri)}"
            yield item._replace(text=f"{item.text} {declarations}")
        else:
            yield item._replace(edits=[declaring(markup, style, prefix, uri)])


def _matching_classes(request: Request) -> list[tuple[str, str, str]]:
    """Returns the namespace, the tag and the full name of each class that matches, the best first."""
    loader, typed, pattern = request.model.world.loader, request.typed.lower(), abbreviated(request.typed)
    found = [
        (uri, name, dotted)
        for uri in (loader.namespaces() if typed else ())
        if uri not in (*_SUPERSEDED, MXML_2009)
        for name, dotted in loader.tags_in(uri).items()
        if pattern.search(name)
    ]
    for package, name in importable_names(request, with_top_level=True):
        found.append((namespace_of_package(package), name, f"{package}.{name}" if package else name))
    return sorted(
        found, key=lambda each: (not each[1].lower().startswith(typed), typed not in each[1].lower())
    )


def _with_fitting_first(
    request: Request, parent: Element | None, items: list[Completion]
) -> list[Completion]:
    """In the tag of a property, puts first the classes that the property can hold."""
    setting = None if parent is None else markup_of(request.model).settings.get(parent)
    member = None if setting is None else setting.member
    wanted = None if member is None else member.element_type or member.content_type
    if not isinstance(wanted, InstanceType) or wanted.builtin in ("Object", "Array"):
        return items
    pattern = abbreviated(request.typed)

    def fits(item: Completion) -> bool:
        if item.kind is not Kind.CLASS:
            return item.name == "Component" and wanted.name == "IFactory"
        package, _, name = (item.detail or "").rpartition(".")
        symbol = request.scope.lookup_in_package(package, Query(name)).found
        return isinstance(symbol, ClassSymbol) and wanted.symbol in symbol.supertypes

    return [
        item._replace(rank=Rank.OF_EXPECTED_TYPE) if pattern.search(item.name) and fits(item) else item
        for item in items
    ]
