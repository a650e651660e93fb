"""Character data with its entities decoded, which knows where each character is in the file."""

from __future__ import annotations

from bisect import bisect_right
from typing import Final, NamedTuple

from opscope.source.span import Span

_BREAKS_TO_SPACES: Final = str.maketrans("\r\n\t", "   ")


class Run(NamedTuple):
    """Text that stands in the file as it is, or else one entity."""

    text: str
    start: int
    end: int
    is_cdata: bool = False

    @property
    def is_entity(self) -> bool:
        return len(self.text) != self.end - self.start


class Text:
    """The value of an attribute, or the text of an element. An *index* counts in `value`, not in the file."""

    def __init__(self, path: str, start: int, end: int, runs: list[Run]) -> None:
        self.path: Final = path
        self.start: Final = start
        self.end: Final = end
        self.runs: Final = runs
        self.value: Final = "".join([run.text for run in runs])
        # It uses an entity of the DOCTYPE. Those are never expanded, so its true value is not known.
        self.is_incomplete = False
        self._indexes: Final[list[int]] = []
        index = 0
        for run in runs:
            self._indexes.append(index)
            index += len(run.text)

    @property
    def span(self) -> Span:
        return Span(self.path, self.start, self.end)

    @property
    def is_blank(self) -> bool:
        return not self.value.strip()

    @property
    def has_cdata(self) -> bool:
        return any([run.is_cdata for run in self.runs])

    def offset_of(self, index: int) -> int:
        """Returns where the character at the index starts in the file."""
        if not self.runs:
            return self.start
        if index >= len(self.value):
            return self.runs[-1].end
        place = bisect_right(self._indexes, max(index, 0)) - 1
        return self.runs[place].start + max(index, 0) - self._indexes[place]

    def longest_verbatim_run(self) -> tuple[int, int]:
        """Returns the indexes at which it starts and ends."""
        start = end = 0
        for index, run in zip(self._indexes, self.runs, strict=True):
            if len(run.text) > end - start and not run.is_entity:
                start, end = index, index + len(run.text)
        return start, end

    def span_of(self, start: int, end: int) -> Span:
        """Returns the place in the file of `value[start:end]`."""
        end = min(end, len(self.value))
        first = self.offset_of(start)
        if end <= max(start, 0):
            return Span(self.path, first, first)
        place = bisect_right(self._indexes, end - 1) - 1
        run = self.runs[place]
        return Span(self.path, first, run.end if run.is_entity else run.start + end - self._indexes[place])

    def slice(self, start: int, end: int) -> Text:
        runs: list[Run] = []
        for place in range(max(bisect_right(self._indexes, start) - 1, 0), len(self.runs)):
            run, index = self.runs[place], self._indexes[place]
            if index >= end:
                break
            left, right = max(start - index, 0), min(end - index, len(run.text))
            if left < right:
                cut = Run(run.text[left:right], run.start + left, run.start + right, run.is_cdata)
                runs.append(run if run.is_entity else cut)
        span = self.span_of(start, end)
        return Text(self.path, span.start, span.end, runs)

    def stripped(self) -> Text:
        start = len(self.value) - len(self.value.lstrip())
        return self.slice(start, max(start, len(self.value.rstrip())))

    def split(self, separator: str) -> list[Text]:
        """Returns the items of a list such as `a, b`, without the blanks around them."""
        items: list[Text] = []
        start = 0
        for item in self.value.split(separator):
            items.append(self.slice(start, start + len(item)).stripped())
            start += len(item) + len(separator)
        return [item for item in items if item.value]

    def on_one_line(self) -> Text:
        """Returns it as XML reads an attribute: a line break is a space, unless it is written `&#10;`."""
        runs = [
            run if run.is_entity else Run(run.text.translate(_BREAKS_TO_SPACES), run.start, run.end)
            for run in self.runs
        ]
        return Text(self.path, self.start, self.end, runs)
