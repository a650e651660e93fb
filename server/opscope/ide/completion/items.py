"""The request for completions, and what is offered."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Final, NamedTuple

from opscope.ide.kinds import Kind
from opscope.ide.words import abbreviated
from opscope.semantics.model import FileModel
from opscope.semantics.scopes import Scope
from opscope.semantics.types import ANY, Type
from opscope.source.edit import Edit
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax.asdoc import AsDoc

# Each is read from its file to be sure that it is public, and gets an import worked out.
MAX_IMPORTABLE: Final = 30
# Sending more takes longer than asking again after the next letter.
MAX_NAMES: Final = 400
# But after a dot, users browse.
MAX_MEMBERS: Final = 2_000


class Rank(IntEnum):
    """How likely an item is to be wanted. The likeliest comes first."""

    EVENT = -1  # One that the receiver of `addEventListener` dispatches.
    OF_EXPECTED_TYPE = 0
    NEAREST = 1  # A local, or a member of the receiver's own class.
    NEAR = 2
    INHERITED = 3
    KEYWORD = 4
    GLOBAL = 5
    NEEDS_IMPORT = 6
    UNLIKELY = 7  # Deprecated, or what every object has.


class Completion(NamedTuple):
    name: str
    kind: Kind
    rank: Rank
    detail: str | None = None
    document: Callable[[], AsDoc] = AsDoc  # Asked only for the item that the user is looking at.
    text: str | None = None  # What is inserted, if that is more than the name.
    edits: Sequence[Edit] = ()  # Elsewhere in the file.
    is_deprecated: bool = False
    origin: str | None = None  # What tells it from others of its name, such as the package.
    cursor: int | None = None  # Where in `text` the typing goes on, if not at its end.


class Request(NamedTuple):
    model: FileModel
    source: SourceFile
    span: Span  # What is typed of the word so far.
    before: str  # The code before the word, as far back as tells its context.
    scope: Scope
    expected: Type = ANY

    @property
    def typed(self) -> str:
        return self.source.text[self.span.start : self.span.end]


class Completions(NamedTuple):
    span: Span  # What is typed of the name so far.
    items: list[Completion]
    is_incomplete: bool = False  # More letters may bring other items.


# Completes the code at the cursor. It is given the model, and where that stretch of code starts.
CodeCompleter = Callable[[FileModel, int], Completions | None]


def ranked(request: Request, items: Iterable[Completion], may_grow: bool = False) -> Completions:
    """Sorts the items and cuts a long list. `may_grow` says that more letters can bring other items."""
    ordered = sorted(items, key=_order_of)
    limit = MAX_NAMES if may_grow else MAX_MEMBERS
    if len(ordered) <= limit:
        return Completions(request.span, ordered, may_grow)
    pattern, typed = abbreviated(request.typed), request.typed.lower()
    matching = [item for item in ordered if pattern.search(item.name)]
    # Hundreds of globals hold two given letters somewhere, and must not crowd out a name that starts so.
    matching.sort(key=lambda item: item.rank >= Rank.GLOBAL and not item.name.lower().startswith(typed))
    return Completions(request.span, sorted(matching[:limit], key=_order_of), is_incomplete=True)


def _order_of(item: Completion) -> tuple[Rank, str]:
    return item.rank, item.name.lower()


def keyword_items(words: Iterable[str], rank: Rank = Rank.KEYWORD) -> list[Completion]:
    return [Completion(word, Kind.KEYWORD, rank) for word in words]
