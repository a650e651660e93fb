"""What a `jsconfig.json` or a `tsconfig.json` says, with those that it extends."""

import os
from collections.abc import Callable
from typing import Final

from opscope.project.js import patterns
from opscope.project.js.file_names import JSCONFIG_JSON, TSCONFIG_JSON
from opscope.project.js.json_files import JsonObject, as_object, as_text, as_texts, read_commented_object
from opscope.project.paths import joined
from opscope.source.language import is_typescript

# Real chains have three or four files.
_MAX_EXTENDED_FILES: Final = 32
_OWN_FOLDER: Final = "${configDir}"
_FILE_LISTS: Final = ("files", "include", "exclude")


class TsConfig:
    def __init__(
        self, path: str, text_of: Callable[[str], str | None], find_base: Callable[[str, str], str | None]
    ) -> None:
        """`find_base` gives the file that an `extends` names, from the folder in which that is written."""
        self.path: Final = path
        self.folder: Final = os.path.dirname(path)
        self._values: Final[JsonObject] = {}
        self._written_in: Final[dict[str, str]] = {}  # The folder that each value's paths start from.
        own = self._read(text_of, find_base)
        listed = own.get("references")
        named = [as_text(as_object(each).get("path")) for each in listed] if isinstance(listed, list) else []
        self.references: Final = [_config_file(joined(self.folder, each)) for each in named if each]
        self.checks_javascript: Final = self._values.get("checkJs") is True
        is_for_javascript = self.checks_javascript or os.path.basename(path) == JSCONFIG_JSON
        self._takes_javascript: Final = self._values.get("allowJs", is_for_javascript) is True
        self.aliases: Final = as_object(self._values.get("paths"))
        self.base_url: Final = self._path("baseUrl")
        self.files: Final = self.paths("files") or []
        include, exclude = self.paths("include"), self.paths("exclude")
        if include is None:
            include = [] if "files" in self._values else [joined(self.folder, "**/*")]
        if exclude is None:
            exclude = list(filter(None, map(self._path, ("outDir", "declarationDir"))))
        self.include: Final = include
        self._exclude: Final = exclude

    def _read(
        self, text_of: Callable[[str], str | None], find_base: Callable[[str, str], str | None]
    ) -> JsonObject:
        """Takes each value from the first file that has it, and returns the content of the file itself."""
        contents: dict[str, JsonObject] = {}
        pending = [self.path]
        while pending and len(contents) < _MAX_EXTENDED_FILES:
            file = pending.pop()
            if file in contents:
                continue
            content = contents[file] = read_commented_object(text_of(file) or "")
            folder = os.path.dirname(file)
            lists = {key: content[key] for key in _FILE_LISTS if key in content}
            for key, value in (as_object(content.get("compilerOptions")) | lists).items():
                self._values.setdefault(key, value)
                self._written_in.setdefault(key, folder)
            extended = content.get("extends")
            bases = as_texts(extended if isinstance(extended, list) else [extended]) or []
            pending += filter(None, [find_base(folder, base) for base in bases])
        return contents[self.path]

    def word(self, option: str) -> str:
        """Returns an option such as `target` in lower case, or nothing."""
        return (as_text(self._values.get(option)) or "").lower()

    def texts(self, option: str) -> list[str] | None:
        return as_texts(self._values.get(option))

    def paths(self, option: str) -> list[str] | None:
        texts = self.texts(option)
        return None if texts is None else [self._absolute(self._written_in[option], each) for each in texts]

    def _path(self, option: str) -> str | None:
        text = as_text(self._values.get(option))
        return None if text is None else self._absolute(self._written_in[option], text)

    def _absolute(self, base: str, text: str) -> str:
        return joined(base, text.replace(_OWN_FOLDER, self.folder))

    @property
    def resolution(self) -> str:
        """`node10`, `node16` or `bundler`, or nothing if the file does not say."""
        named = self.word("moduleResolution")
        if named in ("node", "node10"):
            return "node10"
        named = named or self.word("module")
        if named.startswith("node"):
            return "node16"
        return "bundler" if named in ("bundler", "preserve") else ""

    def aliased(self, specifier: str) -> list[str]:
        """Returns the paths that `paths`, or else `baseUrl`, gives a specifier that is not relative."""
        found = patterns.substitutes(self.aliases, specifier)
        if found:
            return [self._absolute(self.base_url or self._written_in["paths"], each) for each in found]
        return [] if self.base_url is None else [joined(self.base_url, specifier)]

    def covers(self, path: str) -> bool:
        if not self._takes_javascript and not is_typescript(path):
            return False
        if path in self.files:
            return True
        is_included = any(patterns.is_included(_slashed(path), _slashed(glob)) for glob in self.include)
        return is_included and not self.excludes(path)

    def excludes(self, path: str) -> bool:
        return any(patterns.is_excluded(_slashed(path), _slashed(glob)) for glob in self._exclude)


def _config_file(path: str) -> str:
    return path if path.endswith(".json") else joined(path, TSCONFIG_JSON)


def _slashed(path: str) -> str:
    return path.replace(os.sep, "/")
