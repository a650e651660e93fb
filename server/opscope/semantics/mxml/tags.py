"""Finds the class of each tag, and the member that each attribute or child tag sets."""

from typing import Final

from opscope.declarations.as3.hoisting import reference_to
from opscope.declarations.model import Access
from opscope.semantics.mxml.members import (
    Member,
    MemberKind,
    default_property_of,
    member_named,
    member_of_kind,
    takes_html,
)
from opscope.semantics.mxml.model import Instance, MarkupClass, MarkupModel, Setting, State
from opscope.semantics.mxml.namespaces import class_of_tag, is_royale_namespace, sdk_package_of
from opscope.semantics.resolution import Outcome
from opscope.semantics.symbols import ClassSymbol, Symbol
from opscope.semantics.types import InstanceType
from opscope.semantics.world import Module
from opscope.syntax.mxml.classes import vector_type
from opscope.syntax.mxml.language import (
    LOCAL_ID,
    MXML_2009,
    STATE_LISTS,
    STATE_POLICIES,
    holds_data,
    is_language_tag,
    name_in_language,
    package_of_namespace,
)
from opscope.syntax.mxml.markup import Attribute, Element
from opscope.syntax.mxml.tree import MxmlTree
from opscope.syntax.mxml.values import looks_like_handler

# The attributes that say how to make a value of the language, and set nothing on it.
_OWN_ATTRIBUTES: Final = {
    "String": ("source",),
    "Vector": ("type", "fixed"),
    "XML": ("source", "format"),
}
# The compiler reads these from a root tag, whatever its class.
_ATTRIBUTES_OF_APPLICATION: Final = (
    *("frameRate", "lib", "pageTitle", "preloader", "rsl", "runtimeDPIProvider", "scriptRecursionLimit"),
    *("scriptTimeLimit", "splashScreenImage", "theme", "useDirectBlit", "useGPU", "usePreloader"),
)
# The text in one of these is its value.
VALUE_TAGS: Final = ("Boolean", "Class", "Function", "int", "Number", "RegExp", "String", "uint")
# These tags stand for an operation of a service, and have the class that it makes for them.
_OPERATIONS: Final = {
    ("mx.rpc.remoting.RemoteObject", "method"): "mx.rpc.remoting.mxml",
    ("mx.rpc.soap.WebService", "operation"): "mx.rpc.soap.mxml",
}


def resolve_tags(tree: MxmlTree, module: Module, only_at: int | None) -> MarkupModel:
    """With `only_at`, it leaves out the attributes of the tags that do not hold that offset."""
    top = tree.document.root
    uses_royale = top is not None and any([is_royale_namespace(uri) for uri in top.namespaces.values()])
    markup = MarkupModel(tree, module.world.dialect.is_royale or uses_royale)
    resolver = _Resolver(markup, module, only_at)
    for root, definition in tree.classes.items():
        for symbol in module.own.get((module.declarations.package, definition.name.text), []):
            if isinstance(symbol, ClassSymbol) and symbol.declaration.span == definition.name.span:
                home = MarkupClass(root, definition, symbol, markup.is_royale)
                markup.classes.append(home)
                resolver.instance(root, home)
    return markup


class _Resolver:
    def __init__(self, markup: MarkupModel, module: Module, only_at: int | None) -> None:
        self._only_at: Final = only_at
        self._markup: Final = markup
        self._module: Final = module
        self._world: Final = module.world
        self._members: Final[dict[tuple[ClassSymbol, str], Member | None]] = {}

    # ---- Classes

    def instance(self, element: Element, home: MarkupClass) -> Instance:
        outcome, symbol = self._class_of(element, home)
        if outcome is Outcome.UNKNOWN and self._markup.first_without_sdk is None and self._needs_sdk(element):
            self._markup.first_without_sdk = element
        return self._filled(Instance(element, home, outcome, symbol))

    def _needs_sdk(self, element: Element) -> bool:
        package = package_of_namespace(element.uri)
        if package is None:
            return sdk_package_of(element.uri) is not None
        return self._world.loader.is_absent(package)

    def _class_of(self, element: Element, home: MarkupClass) -> tuple[Outcome, ClassSymbol | None]:
        uri, name = element.uri, element.name.local
        if name_in_language(element) == "Vector":
            vector = home.symbol.scope.resolve_type(reference_to(vector_type(element)))
            return Outcome.FOUND, vector.symbol if isinstance(vector, InstanceType) else None
        named = class_of_tag(self._world, uri, name)
        if named is None and uri == MXML_2009 and self._is_in_library(name):
            named = self._module.declarations.package or "", name
        sdk_package = sdk_package_of(uri)
        if named is not None:
            outcome, symbol = self._class_named(named[0], named[1])
            # An SDK's manifest also lists what only some builds have, such as the components of AIR.
            is_left_out = outcome is Outcome.MISSING and sdk_package is not None
            return Outcome.UNKNOWN if is_left_out else outcome, symbol
        if sdk_package is not None and (
            self._world.loader.is_absent(sdk_package) or not self._world.loader.tags_in(uri)
        ):
            return Outcome.UNKNOWN, None
        is_in_absent_sdk = (
            uri == MXML_2009 and name == "DesignLayer" and self._world.loader.is_absent("mx.core")
        )
        return Outcome.UNKNOWN if is_in_absent_sdk else Outcome.MISSING, None

    def _class_named(self, package: str, name: str) -> tuple[Outcome, ClassSymbol | None]:
        for symbol in self._module.find(package, name) or self._world.find_elsewhere(package, name):
            if isinstance(symbol, ClassSymbol):
                is_visible = (
                    symbol.declaration.access is Access.PUBLIC or package == self._module.declarations.package
                )
                return Outcome.FOUND if is_visible else Outcome.INACCESSIBLE, symbol
            if type(symbol) is Symbol:
                return Outcome.UNKNOWN, None
        return Outcome.UNKNOWN if self._world.loader.is_absent(package) else Outcome.MISSING, None

    def _is_in_library(self, name: str) -> bool:
        return any(
            [
                definition.name.text == name
                and root.parent is not None
                and root.parent.name.local == "Definition"
                for root, definition in self._markup.tree.classes.items()
            ]
        )

    # ---- Settings

    def _filled(self, instance: Instance) -> Instance:
        element = instance.element
        self._markup.instances[element] = instance
        is_wanted = self._only_at is None or element.holds(self._only_at)
        for attribute in element.attributes if is_wanted else []:
            if _sets_member(instance, attribute):
                self._setting(instance, attribute).text = attribute.value
        if not holds_data(element):
            self._add_content(instance)
        return instance

    def _member(self, owner: ClassSymbol | None, name: str) -> Member | None:
        if owner is None:
            return None
        key = (owner, name)
        if key not in self._members:
            self._members[key] = member_named(owner, name)
        return self._members[key]

    def _setting(self, instance: Instance, node: Attribute | Element) -> Setting:
        owner = instance.symbol
        member = self._member(owner, node.name.local)
        if owner is not None and member is not None and member.kind is MemberKind.EVENT:
            member = _property_meant(instance, owner, node) or member
        if member is not None:
            outcome = Outcome.FOUND
        elif owner is None or owner.is_partly_unknown:
            outcome = Outcome.UNKNOWN
        elif instance.is_root and node.name.local in _ATTRIBUTES_OF_APPLICATION:
            outcome = Outcome.DYNAMIC
        else:
            outcome = Outcome.DYNAMIC if owner.is_dynamic else Outcome.MISSING
        setting = self._markup.settings[node] = Setting(instance, node, outcome, member)
        instance.settings.append(setting)
        return setting

    def _add_content(self, instance: Instance) -> None:
        element, home = instance.element, instance.home
        values: list[Instance] = []
        is_html = element.text is not None and instance.symbol is not None and takes_html(instance.symbol)
        for child in element.children:
            operation = self._operation(instance, child)
            if operation is not None:
                self._filled(operation)
            elif is_language_tag(child):
                values.extend(self._language_tag(child, home))
            elif is_html and not self._is_known(instance, child):
                continue
            elif self._is_member_tag(instance, child):
                self._fill_member_tag(self._setting(instance, child), child)
            else:
                values.append(self.instance(child, home))
        has_text = element.text is not None and name_in_language(element) not in VALUE_TAGS
        default = (
            None
            if instance.symbol is None or not (values or has_text)
            else default_property_of(instance.symbol)
        )
        if default is None:
            instance.children.extend(values)
        else:
            setting = Setting(instance, None, Outcome.FOUND, default)
            setting.values.extend(values)
            setting.text = element.text
            instance.settings.append(setting)

    def _is_known(self, parent: Instance, child: Element) -> bool:
        is_member = self._member(parent.symbol, child.name.local) is not None
        return is_member or self._class_of(child, parent.home)[0] is not Outcome.MISSING

    def _operation(self, service: Instance, element: Element) -> Instance | None:
        if element.name.local not in ("method", "operation") or service.symbol is None:
            return None
        for ancestor in service.symbol.lineage:
            package = _OPERATIONS.get((ancestor.qualified_name, element.name.local))
            if package is not None:
                outcome, symbol = self._class_named(package, "Operation")
                return Instance(element, service.home, Outcome.UNKNOWN if symbol is None else outcome, symbol)
        return None

    def _is_member_tag(self, parent: Instance, child: Element) -> bool:
        name, owner = child.name.local, parent.symbol
        is_foreign = child.uri != parent.element.uri
        is_member = self._member(owner, name) is not None and not is_foreign
        if is_member and not child.attributes:
            return True
        outcome = self._class_of(child, parent.home)[0]
        if outcome is Outcome.FOUND or outcome is Outcome.INACCESSIBLE:
            return False
        if is_member:
            return True
        if is_foreign and self._markup.is_royale and self._member(owner, name) is not None:
            return True
        if owner is not None and owner.instance.builtin == "Object":
            return outcome is Outcome.MISSING or not is_foreign
        # It is neither, or cannot be seen. Its first letter says which was meant.
        return not is_foreign and not name[:1].isupper()

    def _fill_member_tag(self, setting: Setting, element: Element) -> None:
        setting.text = element.text
        if holds_data(element):
            return
        home = setting.instance.home
        for child in element.children:
            if is_language_tag(child):
                setting.values.extend(self._language_tag(child, home))
            else:
                setting.values.append(self.instance(child, home))
        is_property = setting.member is None or setting.member.kind is MemberKind.PROPERTY
        if element.name.local == "states" and setting.instance.is_root and is_property:
            _add_states(home, setting.values)
            home.state_names.update([state.name for state in home.states])

    def _language_tag(self, element: Element, home: MarkupClass) -> list[Instance]:
        """Takes in a tag of the language, and returns the object that it makes, if it makes one."""
        self._markup.language_tags[element] = home
        name = element.name.local
        if name == "Declarations":
            for child in element.children:
                if is_language_tag(child):
                    self._language_tag(child, home)
                else:
                    self.instance(child, home)
        elif name == "Library":
            for child in element.children:
                if is_language_tag(child):
                    self._language_tag(child, home)
        elif name in ("Component", "Model"):
            return [Instance(element, home, Outcome.UNKNOWN, None)]
        return []


def _property_meant(instance: Instance, owner: ClassSymbol, node: Attribute | Element) -> Member | None:
    """Returns the property that has an event's name, if Royale builds it and the value is no handler."""
    text = node.value if isinstance(node, Attribute) else node.text
    if not instance.is_royale or (text is not None and looks_like_handler(text)):
        return None
    member = member_of_kind(owner, MemberKind.PROPERTY, node.name.local)
    return None if member is None or member.is_read_only else member


def _sets_member(instance: Instance, attribute: Attribute) -> bool:
    name, element = attribute.name, instance.element
    if attribute.declared_prefix is not None or name.text == "id":
        return False
    if name.text == LOCAL_ID and instance.is_royale:
        return False
    if name.prefix and element.namespaces.get(name.prefix) != element.uri:
        return False
    if (
        name.text in STATE_LISTS
        or name.text in STATE_POLICIES
        or (instance.is_root and name.text == "implements")
    ):
        return False
    return name.text not in _OWN_ATTRIBUTES.get(name_in_language(element), ())


def _add_states(home: MarkupClass, values: list[Instance]) -> None:
    for value in values:
        if name_in_language(value.element) == "Array":
            _add_states(home, value.children)
            continue
        name, groups = value.element.value_of("name"), value.element.value_of("stateGroups")
        if name is not None:
            home.states.append(State(name.value, name.span, is_group=False))
        for group in [] if groups is None else groups.split(","):
            if group.value not in home.groups:
                home.states.append(State(group.value, group.span, is_group=True))
            home.groups.setdefault(group.value, []).extend([] if name is None else [name.value])
