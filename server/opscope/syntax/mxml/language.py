"""The tags and namespaces that belong to MXML itself, and to no library."""

from typing import Final

from opscope.syntax.mxml.markup import Element

MXML_2006: Final = "http://www.adobe.com/2006/mxml"
MXML_2009: Final = "http://ns.adobe.com/mxml/2009"
LANGUAGE_NAMESPACES: Final = (MXML_2006, MXML_2009)
SPARK: Final = "library://ns.adobe.com/flex/spark"
MX: Final = "library://ns.adobe.com/flex/mx"

# The tags that are no class.
TAGS_OF_2006: Final = ("Binding", "Component", "Metadata", "Model", "Script", "Style")
TAGS_OF_2009: Final = (*TAGS_OF_2006, "Declarations", "Definition", "Library", "Private", "Reparent")
ONLY_IN_ROOT: Final = ("Binding", "Declarations", "Library", "Metadata", "Private", "Style")
# The top-level classes, which have a tag in both namespaces with no SDK. So has `Vector`.
BUILT_IN_TAGS: Final = (
    *("Array", "Boolean", "Class", "Date", "Function", "int", "Number", "Object", "RegExp", "String"),
    *("uint", "XML", "XMLList"),
)
# What these hold is data, in which a tag is no class and an `id` no field.
DATA_TAGS: Final = ("Model", "XML", "XMLList")
# Royale's `localId` makes a field as `id` does, and leaves the object's own `id` unset.
LOCAL_ID: Final = "localId"
# The attributes that any tag for an object may have.
STATE_LISTS: Final = ("includeIn", "excludeFrom")
STATE_POLICIES: Final = {
    "itemCreationPolicy": ("deferred", "immediate"),
    "itemDestructionPolicy": ("auto", "never"),
}
# The property of each service tag that holds data.
_REQUESTS: Final = {"HTTPService": "request", "operation": "request", "method": "arguments"}


def name_in_language(element: Element) -> str:
    """Returns the element's name if it is in a namespace of the language, and else an empty one."""
    return element.name.local if element.uri in LANGUAGE_NAMESPACES else ""


def is_language_tag(element: Element) -> bool:
    uri = element.uri
    if uri == MXML_2009:
        return element.name.local in TAGS_OF_2009
    return uri == MXML_2006 and element.name.local in TAGS_OF_2006


def holds_data(element: Element) -> bool:
    parent = element.parent
    is_request = parent is not None and _REQUESTS.get(parent.name.local) == element.name.local
    return is_request or name_in_language(element) in DATA_TAGS


def package_of_namespace(uri: str) -> str | None:
    """Returns the `a.b` of `a.b.*`, and None for the namespace of a manifest."""
    if uri == "*":
        return ""
    return uri[:-2] if uri.endswith(".*") else None
