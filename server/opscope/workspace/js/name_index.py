"""Says whether any file of a project declares a global, a subclass or an added method of a given name."""

import re
from collections.abc import Callable
from typing import Final

from opscope.semantics.js.idioms import GLOBAL_OBJECTS

_MODULE_STATEMENTS: Final = ("import ", "import{", "export ", "export{", "module.exports")
_REQUIRING_STATEMENT: Final = re.compile(r"[\r\n](?:const|let|var) [^\r\n=]++= require\(")
# How far after `window` or `extends` a name is looked for.
_NEARBY_CHARACTERS: Final = 120


class NameIndex:
    """The declarations give the answer. A test of the text only spares parsing the files that cannot."""

    def __init__(
        self,
        files: Callable[[], list[str]],
        text_of: Callable[[str], str],
        excerpt_of: Callable[[str], str],
        names_of: Callable[[str], frozenset[str]],
    ) -> None:
        """`excerpt_of` gives the parts of a text that may hold the names, and `names_of` parses a file."""
        self._files: Final = files
        self._text_of: Final = text_of
        self._excerpt_of: Final = excerpt_of
        self._names_of: Final = names_of
        self._excerpts: dict[str, str] | None = None  # Of every file.
        self._unread: dict[str, str] = {}  # The excerpts that are not empty, of the files not yet parsed.
        self._read: Final[dict[str, frozenset[str]]] = {}
        self._files_by_name: Final[dict[str, set[str]]] = {}
        self._searched_names: Final[set[str]] = set()  # No unread excerpt holds them.
        self._edited: Final[set[str]] = set()

    def has(self, name: str) -> bool:
        excerpts = self._current_excerpts()
        # A file may have been read for another name, and that must not change the answer for this one.
        if any(_has_word(excerpts[path], name) for path in self._files_by_name.get(name, ())):
            return True
        if name in self._searched_names:
            return False
        candidates = [path for path, excerpt in self._unread.items() if name in excerpt]
        # A bundle comes last, since its source often has the answer.
        for path in sorted(candidates, key=lambda path: len(self._text_of(path))):
            if _has_word(excerpts[path], name) and name in self._read_file(path):
                return True
        self._searched_names.add(name)
        return False

    def _current_excerpts(self) -> dict[str, str]:
        if self._excerpts is None:
            self._excerpts = {path: self._excerpt_of(self._text_of(path)) for path in self._files()}
            self._unread = {path: excerpt for path, excerpt in self._excerpts.items() if excerpt}
        for path in self._edited & self._excerpts.keys():
            for name in self._read.pop(path, ()):
                self._files_by_name[name].remove(path)
            self._unread.pop(path, None)
            self._excerpts[path] = self._excerpt_of(self._text_of(path))
            if self._excerpts[path]:
                self._read_file(path)
        self._edited.clear()
        return self._excerpts

    def _read_file(self, path: str) -> frozenset[str]:
        self._unread.pop(path, None)
        names = self._read[path] = self._names_of(path)
        for name in names:
            self._files_by_name.setdefault(name, set()).add(path)
        return names

    def forget_files(self, paths: set[str]) -> None:
        if self._excerpts is not None:
            self._edited.update(paths)

    def clear(self) -> None:
        self._excerpts = None
        for kept in (self._read, self._files_by_name, self._searched_names, self._edited):
            kept.clear()


def _has_word(text: str, word: str) -> bool:
    # The pattern starts with the word, which lets the search skip ahead to it.
    escaped = re.escape(word)
    return re.search(rf"{escaped}(?![\w$])(?<![\w$]{escaped})", text) is not None


def where_globals_may_be(text: str) -> str:
    """Returns all of a likely classic script, and of a module what follows `window` and the like."""
    line_starts = [f"{line_break}{start}" for start in _MODULE_STATEMENTS for line_break in "\n\r"]
    is_module = text.startswith(_MODULE_STATEMENTS) or any(start in text for start in line_starts)
    if not is_module and _REQUIRING_STATEMENT.search(f"\n{text}") is None:
        return text
    return "".join(_text_after(text, f"{name}{access}") for name in GLOBAL_OBJECTS for access in ".[,")


def where_bases_may_be(text: str) -> str:
    """Returns what follows each `extends`, up to the body of its class."""
    return " ".join(part[:_NEARBY_CHARACTERS].partition("{")[0] for part in text.split("extends")[1:])


def where_patches_may_be(text: str) -> str:
    """Returns what follows each `prototype`, or all if one is passed to `Object.assign` or the like."""
    return text if "prototype," in text else _text_after(text, "prototype")


def _text_after(text: str, marker: str) -> str:
    return "".join(part[:_NEARBY_CHARACTERS].partition("=")[0] + " " for part in text.split(marker)[1:])
