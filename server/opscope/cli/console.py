"""Writes to standard output and error, whatever they are connected to."""

import os
import sys
import unicodedata
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import click

from opscope.project.errors import ProjectError

# Controls, invisible formatting such as a right-to-left override, surrogates, and line separators.
_UNSAFE_CATEGORIES: Final = ("Cc", "Cf", "Cs", "Zl", "Zp")
# Persian, the Indic scripts and emoji are spelt with these, and they hide nothing.
_JOINERS: Final = "\u200c\u200d"

Item = TypeVar("Item")


class Screen(NamedTuple):
    """What the reader's terminal, pipe or file can take."""

    encoding: str = "utf-8"
    has_colour: bool = False

    def show(self, text: str) -> str:
        """Escapes what a terminal would obey, hide or fail to encode, so that users' text stays text."""
        if text.isascii() and text.isprintable():
            return text
        visible = "".join(map(_escaped_if_unsafe, text))
        return visible.encode(self.encoding, "backslashreplace").decode(self.encoding)

    def paint(self, text: str, colour: str | None = None, bold: bool = False) -> str:
        return click.style(text, fg=colour, bold=bold or None) if self.has_colour else text


def _escaped_if_unsafe(character: str) -> str:
    is_unsafe = unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS
    return character.encode("unicode_escape").decode() if is_unsafe else character


def standard_screen() -> Screen:
    is_wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Screen(sys.stdout.encoding, is_wanted and sys.stdout.isatty())


def display_path(path: str | Path, base: Path | None = None) -> str:
    """Relative to `base`, by default the working directory, and with `/` on every system."""
    try:
        relative = Path(os.path.relpath(path, base)).as_posix()
    except ValueError:  # It is on another drive.
        return Path(path).as_posix()
    # GitHub Actions would obey a line that starts with `::`.
    return f"./{relative}" if relative.lstrip().startswith("::") else relative


def without_log_commands(text: str) -> str:
    """GitHub Actions and Azure Pipelines obey `##[` and `##vso[` anywhere in a line."""
    return text.replace("##[", r"##\x5b").replace("##vso[", r"##vso\x5b")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def write(text: str, *, is_for_people: bool = True) -> None:
    """Writes to standard output. People get their locale's encoding, and programs always get UTF-8."""
    encoding = sys.stdout.encoding if is_for_people else "utf-8"
    encoded = text.encode(encoding, "backslashreplace")
    _echo(encoded.decode(encoding) if is_for_people else encoded)


def write_bytes(content: bytes) -> None:
    _echo(content)


def _echo(output: str | bytes) -> None:
    with reporting_write_errors():
        click.echo(output, nl=False)


@contextmanager
def reporting_write_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Else the interpreter tries again on its way out, and fails aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` has seen enough, which changes nothing about the result.
        if not isinstance(error, BrokenPipeError):
            raise ProjectError(None, f"cannot write the output: {error.strerror}") from error


def note(message: str) -> None:
    """Prints a line for the person, apart from the output that a program may be reading."""
    click.echo(Screen(sys.stderr.encoding).show(message), err=True)


def complain(message: str) -> None:
    note(f"opscope: {message}")


def complain_of_bug(path: str | None, error: Exception) -> None:
    import traceback

    place = "" if path is None else f"{display_path(path)}: "
    complain(f"{place}internal error, which is a bug in opscope: {error!r}")
    # The innermost frames say where; a deep tree would add thousands more.
    for line in "".join(traceback.format_tb(error.__traceback__, limit=-8)).splitlines():
        note(line)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that draws the share which is done, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    terminal = Console(stderr=True)
    columns = (description, BarColumn(), TaskProgressColumn())
    with Progress(*columns, console=terminal, transient=True, redirect_stdout=False) as progress:
        # Ctrl-C ends the process with no clean-up, which would leave a hidden cursor hidden.
        terminal.show_cursor(show=True)
        task = progress.add_task(description, total=1)
        yield lambda share: progress.update(task, completed=share)


def with_progress(items: Sequence[Item], description: str) -> Generator[Item, None, None]:
    if len(items) < 2:
        yield from items
        return
    with progress_bar(description) as show:
        for done, item in enumerate(items):
            show(done / len(items))
            yield item
