"""The text of one file, and the conversion between offsets and lines."""

import errno
import hashlib
import os
import re
import stat
from bisect import bisect_right
from pathlib import Path
from typing import Final

import webencodings

# Editors and the Language Server Protocol break lines at these three only.
LINE_BREAK: Final = re.compile(r"\r\n?|\n")
_NOT_BLANK: Final = re.compile(r"\S")

# The largest bundles, such as TypeScript's compiler, have half of this. A tree takes 50 times its text.
MAX_SOURCE_SIZE: Final = 20_000_000
TOO_LARGE: Final = f"it is larger than the limit of {MAX_SOURCE_SIZE // 1_000_000} MB"


def read_text(path: Path) -> str:
    return read_source(str(path)).text


def read_source(name: str) -> "SourceFile":
    """Reads a file as UTF-8, or as its byte order mark says. Raises `OSError`."""
    status = os.stat(name)  # noqa: PTH116  Making a `Path` takes longer than reading most files.
    if status.st_size > MAX_SOURCE_SIZE:
        raise OSError(errno.EFBIG, TOO_LARGE, name)
    if stat.S_ISFIFO(status.st_mode) or stat.S_ISCHR(status.st_mode):
        raise OSError(errno.EINVAL, "it is a pipe or a device, which may never end", name)
    with open(name, "rb", buffering=0) as file:  # noqa: PTH123
        content = file.read()
    try:
        return SourceFile(name, webencodings.decode(content, "utf-8", "strict")[0])
    except UnicodeDecodeError:
        # Such bytes are mostly in comments, where they do no harm.
        return SourceFile(name, webencodings.decode(content, "utf-8", "replace")[0], has_bad_bytes=True)


def _line_starts(text: str) -> list[int]:
    # `find` is several times faster than the pattern, which only a lone carriage return needs.
    if "\r" in text and text.count("\r") != text.count("\r\n"):
        return [0] + [match.end() for match in LINE_BREAK.finditer(text)]
    starts = [0]
    start = text.find("\n") + 1
    while start:
        starts.append(start)
        start = text.find("\n", start) + 1
    return starts


class SourceFile:
    """An immutable text. Offsets count code points; lines and columns here start at 0."""

    def __init__(self, path: str, text: str, has_bad_bytes: bool = False) -> None:
        self.path: Final = path
        self.text: Final = text
        self.has_bad_bytes: Final = has_bad_bytes  # The file is not UTF-8, so some of the text is misread.
        self._line_starts: list[int] = []
        self._digest = b""

    @property
    def digest(self) -> bytes:
        """Tells this text from any other, for a cache."""
        if not self._digest:
            content = self.text.encode("utf-8", "surrogatepass")
            self._digest = hashlib.sha256(content).digest() + bytes([self.has_bad_bytes])
        return self._digest

    @property
    def line_starts(self) -> list[int]:
        if not self._line_starts:
            self._line_starts = _line_starts(self.text)
        return self._line_starts

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1

    def position(self, offset: int) -> tuple[int, int]:
        line = self.line_of(offset)
        return line, offset - self.line_starts[line]

    def line_end(self, line: int) -> int:
        """Returns the offset of the line's break, or of the end of the text."""
        if line + 1 == len(self.line_starts):
            return len(self.text)
        next_start = self.line_starts[line + 1]
        return next_start - (2 if self.text.endswith("\r\n", 0, next_start) else 1)

    def indent_end(self, line: int) -> int:
        """Returns the offset at which the line's leading white space ends."""
        end = self.line_end(line)
        first = _NOT_BLANK.search(self.text, self.line_starts[line], end)
        return end if first is None else first.start()

    def line_text(self, line: int) -> str:
        """Returns a copy of the line, without its break. In a minified file that is the whole text."""
        return self.text[self.line_starts[line] : self.line_end(line)]
