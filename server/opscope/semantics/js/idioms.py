"""The names by which JavaScript customarily goes about a thing, whatever they are bound to."""

from typing import Final

GLOBAL_OBJECTS: Final = ("window", "globalThis", "global", "self")
# Node's helper, its copies in packages, and those that Babel and TypeScript emit.
INHERITING_HELPERS: Final = ("inherits", "_inherits", "_inheritsLoose", "__extends")
