"""What `opscope verify --save` stores. Each file's part holds for one text of that file.

Version 1 is about one file, and lies beside it. Version 2 is about a project, and has a part for each file.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final, NamedTuple

from opscope.engines.v8.report import MEGAMORPHIC, MONOMORPHIC, POLYMORPHIC, Place, ShapeInfo
from opscope.source.span import Span
from opscope.source.text import LINE_BREAK, SourceFile

FILE_VERSION: Final = 1
PROJECT_VERSION: Final = 2
PROJECT_RECORDING: Final = "opscope.observed.json"

# How a site is written.
DOT: Final = "dot"
KEYED: Final = "keyed"
DESTRUCTURING: Final = "destructuring"


class ObservedSite(NamedTuple):
    line: int  # From 1, as is the column.
    column: int
    kind: str
    state: str
    name: str | None = None
    form: str = DOT
    runs: int | None = None  # None if a process was killed before it gave its counts.
    is_dictionary: bool = False  # Some receiver was one.
    shapes: tuple[ShapeInfo, ...] = ()


# By line, column and kind.
Observations = dict[tuple[int, int, str], ObservedSite]


class Part(NamedTuple):
    sha256: str
    sites: list[ObservedSite]

    def observations_of(self, source: SourceFile) -> Observations:
        """There are none once the source has changed."""
        if self.sha256 != fingerprint(source):
            return {}
        return {(site.line, site.column, site.kind): site for site in self.sites}


def fingerprint(source: SourceFile) -> str:
    return hashlib.sha256(LINE_BREAK.sub("\n", source.text).encode("utf-8", "surrogatepass")).hexdigest()


def recording_beside(path: str) -> Path:
    return Path(f"{path}.observed.json")


def file_recording_text(part: Part) -> str:
    sites = [
        {"line": site.line, "column": site.column, "kind": site.kind, "state": site.state}
        for site in part.sites
    ]
    return json.dumps({"version": FILE_VERSION, "sha256": part.sha256, "sites": sites}) + "\n"


def project_recording_text(parts: dict[str, Part], folder: Path) -> str:
    """Writes a line for each site, so that two recordings can be compared."""
    files = [
        f"{json.dumps(_relative(path, folder))}: {_part_text(parts[path], folder)}" for path in sorted(parts)
    ]
    return f'{{"version": {PROJECT_VERSION}, "files": {{\n' + ",\n".join(files) + "\n}}\n"


def _part_text(part: Part, folder: Path) -> str:
    numbers: dict[ShapeInfo, int] = {}
    sites: list[object] = [
        {
            "line": site.line,
            "column": site.column,
            "name": site.name,
            "kind": site.kind,
            "form": site.form,
            "state": site.state,
            "runs": site.runs,
            "dictionary": site.is_dictionary,
            "shapes": [numbers.setdefault(shape, len(numbers)) for shape in site.shapes],
        }
        for site in part.sites
    ]
    shapes = _lines([_shape_fields(shape, folder) for shape in numbers])
    return f'{{"sha256": "{part.sha256}", "shapes": {shapes}, "sites": {_lines(sites)}}}'


def _shape_fields(shape: ShapeInfo, folder: Path) -> dict[str, object]:
    place = shape.place
    if place is None:
        return {"text": shape.text}
    file = _relative(place.span.path, folder)
    return {"text": shape.text, "file": file, "line": place.line, "column": place.column}


def _lines(items: Iterable[object]) -> str:
    return "[" + ",".join([f"\n{json.dumps(item)}" for item in items]) + "\n]"


def _relative(path: str, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def read_recording(text: str, file: Path) -> dict[str, Part]:
    """Returns the parts of either version, by path. Raises `ValueError` for a text of another form."""
    try:
        saved = json.loads(text)
        version = int(saved["version"])
        if version == FILE_VERSION:
            return {str(file).removesuffix(".observed.json"): _part(saved, file.parent)}
        if version == PROJECT_VERSION:
            files = saved["files"].items()
            return {os.path.normpath(file.parent / name): _part(part, file.parent) for name, part in files}
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError, RecursionError) as error:
        raise ValueError("it is not what `opscope verify --save` writes") from error
    raise ValueError("it was saved by a later release of opscope")


def _part(saved: Any, folder: Path) -> Part:
    shapes = [_shape(shape, folder) for shape in saved.get("shapes", [])]
    return Part(str(saved["sha256"]), [_site(site, shapes) for site in saved["sites"]])


def _site(saved: Any, shapes: list[ShapeInfo]) -> ObservedSite:
    if saved["state"] not in (MONOMORPHIC, POLYMORPHIC, MEGAMORPHIC):
        raise ValueError("no such state")
    name, runs = saved.get("name"), saved.get("runs")
    return ObservedSite(
        int(saved["line"]),
        int(saved["column"]),
        str(saved["kind"]),
        str(saved["state"]),
        None if name is None else str(name),
        str(saved.get("form", DOT)),
        None if runs is None else int(runs),
        bool(saved.get("dictionary")),
        tuple([shapes[number] for number in saved.get("shapes", [])]),
    )


def _shape(saved: Any, folder: Path) -> ShapeInfo:
    place = None
    if "file" in saved:
        span = Span(os.path.normpath(folder / saved["file"]), 0, 0)
        place = Place(span, int(saved["line"]), int(saved["column"]))
    return ShapeInfo(str(saved["text"]), place, None)


def describe_observed(site: ObservedSite) -> str:
    """Returns a sentence or two, which start with `observed`."""
    noun = "run" if site.runs == 1 else "runs"
    runs = "" if site.runs is None else f" in {site.runs:,} {noun}"
    sentence = f"observed {site.state}{runs} under `opscope verify`."
    if site.is_dictionary:
        return f"{sentence} A receiver was a dictionary, which V8 searches by hashing."
    return sentence
