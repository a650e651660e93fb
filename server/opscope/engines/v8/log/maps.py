"""Describes V8's maps from the transitions that made them.

V8 can print each map in full, but that takes kilobytes a map, and most of a second for those of node itself.
"""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.log.script import Script, SeenShape
from opscope.engines.v8.log.text import unescaped
from opscope.engines.v8.report import DICTIONARY, PROTOTYPE

# `known_shapes.js` reads a key that starts so from an object of each built-in shape. The rest is its name.
LABEL_PREFIX: Final = b"opscope shape: "
# It also makes literals whose first key is this one, to show the empty maps that literals start from.
_LITERAL_KEY: Final = b"opscope literal"
_PROTOTYPE: Final = PROTOTYPE.encode()
_MAX_LISTED_KEYS: Final = 12


class Map:
    def __init__(self, parent: Map | None, script: Script | None, position: int) -> None:
        self.parent: Final = parent  # The map that its earlier keys come from.
        self.script = script
        self.position = position
        self.key = b""
        # The name of its class, which is empty for a plain object. None if its first keys were not seen.
        self.label: bytes | None = None if parent is None else parent.label
        self.is_dictionary: bool = parent is not None and parent.is_dictionary
        self.is_whole_label = False  # The label says all there is to say, as for a string.

    def describe(self) -> SeenShape:
        text = DICTIONARY if self.is_dictionary else self._text()
        return SeenShape(text, self.is_dictionary, self.script, self.position)

    def _text(self) -> str:
        label = unescaped(self.label or b"")
        if self.is_whole_label or self.label == _PROTOTYPE:
            return label
        keys: list[str] = []
        current: Map | None = self
        while current is not None:
            if current.key:
                keys.append(_key_text(current.key))
            current = current.parent
        keys.reverse()
        if len(keys) > _MAX_LISTED_KEYS:
            # Shapes that meet at a site mostly differ in their last keys.
            keys = [*keys[:3], "…", *keys[4 - _MAX_LISTED_KEYS :]]
        elif self.label is None:
            keys.insert(0, "…")
        return f"{label} {{{', '.join(keys)}}}".lstrip()


def _key_text(key: bytes) -> str:
    """The log writes a symbol or a private name as `symbol("name" hash 1a2b)`."""
    text = unescaped(key)
    if not text.startswith("symbol("):
        # Any other key is likely the program's data, such as an address, which a recording must not keep.
        return text if text.replace("$", "_").isidentifier() else '"…"'
    description = text.partition('"')[2].rpartition('"')[0]
    return description if description.startswith("#") else f"[{description or 'symbol'}]"


class Maps:
    """The maps of one thread, by address. It holds no more than that thread's heap has room for."""

    def __init__(self) -> None:
        self._by_address: Final[dict[bytes, Map]] = {}

    def at(self, address: bytes) -> Map:
        found = self._by_address.get(address)
        if found is None:
            found = self._by_address[address] = Map(None, None, 0)
        return found

    def forget(self, address: bytes) -> None:
        """Takes in that a new map has this address."""
        self._by_address.pop(address, None)

    def label(self, address: bytes, label: bytes) -> None:
        """A label that ends in ` {}` is that of a map which keys can be added to."""
        known = self.at(address)
        known.is_dictionary = label == DICTIONARY.encode()
        known.is_whole_label = not label.endswith(b"{}")
        known.label = label.removesuffix(b"{}").strip()

    def add_event(self, fields: list[bytes], script: Script | None, position: int) -> None:
        """Takes the line `map,event,time,from,to,pc,line,column,reason,name`, and where its code is."""
        event, source, target, reason, name = fields[1], fields[3], fields[4], fields[8], fields[9]
        if event == b"Deprecate":
            return
        if name == _LITERAL_KEY:
            self.label(source, b"{}")
        if event == b"InitialMap":
            made = Map(None, script, position)
            made.label = _PROTOTYPE if b"prototype" in reason else name
            if b"class constructor" in reason:
                made.label, made.is_whole_label = b"class " + name, True
        elif reason == b"MapCreate":
            made = Map(None, script, position)
            made.label = b""
        elif b"Prototype" in reason and reason != b"TransitionToPrototype":
            # It may be a dictionary while it is set up, but becomes fast once it is used.
            made = Map(None, script, position)
            made.label = _PROTOTYPE
        else:
            parent = self.at(source)
            made = Map(parent, script, position)
            if event.startswith(b"Normalize") or event == b"SlowToFast":
                made.is_dictionary = event != b"SlowToFast" and made.label != _PROTOTYPE
            else:
                made.key = name
        self._by_address[target] = made
