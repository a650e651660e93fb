"""The tags of MXML itself, such as `Script` and `Declarations`: where they stand, and what they hold."""

from typing import Final

from opscope.rules.as3.constructors import constructor_of
from opscope.rules.mxml.ids import is_identifier
from opscope.rules.registry import RuleContext, also, rule
from opscope.rules.spelling import spelling_advice
from opscope.semantics.mxml.model import Instance, MarkupClass, MarkupModel, Setting
from opscope.semantics.resolution import Outcome
from opscope.syntax.mxml.language import (
    LANGUAGE_NAMESPACES,
    ONLY_IN_ROOT,
    STATE_LISTS,
    holds_data,
    name_in_language,
)
from opscope.syntax.mxml.markup import Element

_ATTRIBUTES: Final[dict[str, tuple[str, ...]]] = {
    "Binding": ("source", "destination", "twoWay"),
    "Component": ("id", "className", *STATE_LISTS),
    "Declarations": (),
    "Definition": ("name",),
    "Library": (),
    "Metadata": (),
    "Model": ("id", "source"),
    "Reparent": ("target", *STATE_LISTS),
    "Script": ("source",),
    "Style": ("source",),
}
_REQUIRED: Final[dict[str, tuple[str, ...]]] = {
    "Binding": ("source", "destination"),
    "Definition": ("name",),
    "Reparent": ("target",),
    "Vector": ("type",),
}
_WITHOUT_CHILDREN: Final = ("Binding", "Metadata", "Reparent", "Script", "Style")
_WITH_ONE_CHILD: Final = ("Component", "Definition", "Model", "XML")


@rule("invalid-language-tag", on=MarkupModel)
def invalid_language_tag(ctx: RuleContext, markup: MarkupModel) -> None:
    """Finds a tag of MXML itself that is in the wrong place, or has the wrong attributes or content.

    `Declarations`, `Metadata`, `Style` and `Binding` stand right in the root tag, `Library` first and
    `Private` last. A file uses one namespace of the language, and its scripts define no constructor.

    Bad: `<fx:Declarations>` inside a nested `Group`. Good: the same tag right in the root tag.
    """
    for element, home in markup.language_tags.items():
        _check_place(ctx, element, home)
        _check_attributes(ctx, element, home)
        _check_content(ctx, element)
    _check_namespaces(ctx, markup)
    for home in [] if markup.is_royale else markup.classes:
        constructor = constructor_of(ctx.model, home.definition)
        if constructor is not None:
            message = "a script cannot define the constructor, which the compiler makes"
            ctx.report(constructor.name.span, None, message, "handle an event such as `preinitialize`")


@also("invalid-language-tag", on=Instance)
def invalid_tag_of_value(ctx: RuleContext, instance: Instance) -> None:
    if name_in_language(instance.element) in ("Vector", "XML"):
        _check_required(ctx, instance.element)
        _check_content(ctx, instance.element)


@also("invalid-language-tag", on=Setting)
def attribute_on_property_tag(ctx: RuleContext, setting: Setting) -> None:
    tag = setting.node
    if not isinstance(tag, Element) or setting.outcome is not Outcome.FOUND or holds_data(tag):
        return
    for attribute in tag.attributes:
        if not attribute.name.prefix and attribute.declared_prefix is None:
            message = f"`<{tag.name.text}>` sets a property, so it cannot have attributes"
            ctx.report(attribute.name.span, None, message)
            return


def _check_namespaces(ctx: RuleContext, markup: MarkupModel) -> None:
    root = markup.document.root
    if root is None:
        return
    declared = [
        each.value
        for each in root.attributes
        if each.declared_prefix is not None
        and each.value is not None
        and each.value.value in LANGUAGE_NAMESPACES
    ]
    for uri in declared:
        if uri.value != declared[0].value:
            ctx.report(uri.span, None, "a file can use the namespace of 2006 or that of 2009, but not both")


def _check_place(ctx: RuleContext, element: Element, home: MarkupClass) -> None:
    name, parent = element.name, element.parent
    if parent is None:
        return
    if name.local == "Definition" and name_in_language(parent) != "Library":
        ctx.report(name.span, None, f"`<{name.text}>` must stand in a `Library`")
    elif name.local in ONLY_IN_ROOT and parent is not home.root:
        ctx.report(name.span, None, f"`<{name.text}>` must stand right in the root tag")
    elif name.local == "Library" and element is not parent.children[0]:
        ctx.report(name.span, None, f"`<{name.text}>` must be the first child of the root tag")
    elif name.local == "Private" and element is not parent.children[-1]:
        ctx.report(name.span, None, f"`<{name.text}>` must be the last child of the root tag")


def _check_attributes(ctx: RuleContext, element: Element, home: MarkupClass) -> None:
    tag = element.name
    allowed = _ATTRIBUTES.get(tag.local)
    if allowed is None:
        return
    unknown = [
        each.name
        for each in element.attributes
        if not each.name.prefix and each.declared_prefix is None and each.name.text not in allowed
    ]
    for name in unknown:
        advice = spelling_advice(name.span, name.text, allowed)
        ctx.report(name.span, None, f"`<{tag.text}>` has no attribute `{name.text}`", advice)
    if not unknown:
        _check_required(ctx, element)
    class_name = element.value_of("className")
    if class_name is not None and not is_identifier(class_name.value) and not home.is_royale:
        ctx.report(class_name.span, None, "the name of a class must be an identifier")
    target = element.value_of("target") if tag.local == "Reparent" else None
    if target is not None and not home.symbol.instance_scope.named(target.value) and not home.is_royale:
        ctx.report(target.span, None, f"no tag has the `id` `{target.value}`")


def _check_required(ctx: RuleContext, element: Element) -> None:
    for name in _REQUIRED.get(element.name.local, ()):
        if element.attribute(name) is None:
            ctx.report(element.name.span, None, f"`<{element.name.text}>` needs a `{name}`")


def _check_content(ctx: RuleContext, element: Element) -> None:
    name, children = element.name, element.children
    if children and name.local in _WITHOUT_CHILDREN:
        advice = "put the code in `<![CDATA[ ]]>`" if name.local == "Script" else None
        ctx.report(children[0].name.span, None, f"`<{name.text}>` cannot hold other tags", advice)
    elif len(children) > 1 and name.local in _WITH_ONE_CHILD:
        ctx.report(children[1].name.span, None, f"`<{name.text}>` can hold only one root tag")
    elif not children and name.local == "Component":
        ctx.report(name.span, None, f"`<{name.text}>` needs a tag for the base of its class")
