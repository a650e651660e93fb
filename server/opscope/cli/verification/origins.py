"""Turns what V8 did in the texts that ran into the sites of the files on disk.

The two differ where a test runner wraps a file, a tool rewrites it as it loads, or a compiler built it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from opscope.cli import console
from opscope.cli.verification.node import Node
from opscope.cli.verification.source_maps import Mark, follow_maps
from opscope.engines.v8.log.matching import CacheSite, Observation, cache_sites, observations_in
from opscope.engines.v8.log.script import MAX_SHAPES, Script, SeenShape, worse
from opscope.engines.v8.log.text import Units
from opscope.engines.v8.recording import DESTRUCTURING, DOT, KEYED, Observations, ObservedSite
from opscope.engines.v8.report import Place, ShapeInfo
from opscope.project.project import Options
from opscope.semantics.js.model import JsModel
from opscope.source.language import JAVASCRIPT, language_by_suffix
from opscope.source.span import Span
from opscope.source.text import SourceFile, read_source
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace


class ObservedFile(NamedTuple):
    source: SourceFile
    sites: list[ObservedSite]  # In source order.


class _Found(NamedTuple):
    mark: Mark
    site: ObservedSite  # With no place and no shapes yet.
    shapes: list[SeenShape]


class Origins:
    """Use it on the analysis thread."""

    def __init__(self, node: Node, scripts: list[Script], follows_maps: bool) -> None:
        self._sources: Final[dict[str, SourceFile | None]] = {}
        self._found: Final[list[_Found]] = []
        self._makers: Final = _marks_of_shapes(scripts)
        self._left_out: Final[dict[str, str]] = {}  # Why each file that ran cannot be reported.
        on_disk: list[list[Mark]] = []
        rewritten: list[list[Mark]] = []
        for script in console.with_progress(scripts, "Reading the run"):
            if marks := self._take(script):
                placed = list(filter(self._is_placed, marks))
                (on_disk if placed else rewritten).append(placed or marks)
        follow_maps(node, rewritten, self._read)
        follow_maps(node, on_disk if follows_maps else [], self._read)
        for marks in rewritten:
            if self._read(marks[0].source.path) is not None and not any(map(self._is_placed, marks)):
                cause = "the text that ran is not the file's, and no source map leads back to it"
                self._left_out.setdefault(marks[0].source.path, cause)

    def notes(self, is_wanted: Callable[[Path], bool]) -> list[str]:
        return [
            f"{console.display_path(path)} is not reported: {cause}"
            for path, cause in self._left_out.items()
            # A test runner may load data as a module.
            if is_wanted(Path(path)) and not path.endswith(".json")
        ]

    def files(self, is_wanted: Callable[[Path], bool]) -> list[ObservedFile]:
        by_source: dict[SourceFile, Observations] = {}
        for mark, bare_site, seen_shapes in self._found:
            if self._is_placed(mark):
                line, column = mark.source.position(mark.offset)
                shapes = tuple(map(self._shape, seen_shapes))
                site = bare_site._replace(line=line + 1, column=column + 1, shapes=shapes)
                sites, key = by_source.setdefault(mark.source, {}), (site.line, site.column, site.kind)
                sites[key] = _merged(sites[key], site) if key in sites else site
        sources = sorted((each for each in by_source if is_wanted(Path(each.path))), key=lambda s: s.path)
        return [ObservedFile(each, [site for _, site in sorted(by_source[each].items())]) for each in sources]

    def _take(self, script: Script) -> list[Mark]:
        """Returns the marks of the script. They are moved to its file if the texts correspond."""
        ran = SourceFile(script.path, script.text)
        model = _model_of(ran)
        if model.tree.problems:
            problem = model.tree.problems[0]
            self._left_out[ran.path] = f"opscope cannot parse the text that ran ({problem.message})"
            return []
        observations = observations_in(script, model)
        marks = [_mark_of(each.site, ran) for each in observations]
        self._found.extend(
            map(_Found, marks, map(_bare_site, observations), (o.shapes for o in observations))
        )
        makers = list(self._makers.get(script, {}).values())
        file = self._read(script.path)
        if file is not None and not _move_by_shift(marks, makers, ran, file):
            _move_by_order(marks, model, file)
        return marks + makers

    def _read(self, path: str) -> SourceFile | None:
        if path not in self._sources:
            try:
                self._sources[path] = read_source(path)
            except (OSError, ValueError):
                self._sources[path] = None
        return self._sources[path]

    def _is_placed(self, mark: Mark) -> bool:
        return mark.source is self._sources.get(mark.source.path)

    def _shape(self, shape: SeenShape) -> ShapeInfo:
        mark = None if shape.script is None else self._makers[shape.script][shape.position]
        if mark is None or not self._is_placed(mark):
            return ShapeInfo(shape.text, None, None)
        line, column = mark.source.position(mark.offset)
        return ShapeInfo(shape.text, Place(Span(mark.source.path, 0, 0), line + 1, column + 1), None)


def _marks_of_shapes(scripts: list[Script]) -> dict[Script, dict[int, Mark]]:
    """Returns a mark for each position at which a shape was made."""
    positions: dict[Script, set[int]] = {}
    for script in scripts:
        for cache in script.caches.values():
            for shape in cache.shapes:
                if shape.script is not None:
                    positions.setdefault(shape.script, set()).add(shape.position)
    marks = {}
    for script, wanted in positions.items():
        source, units = SourceFile(script.path, script.text), Units(script.text)
        marks[script] = {position: Mark(source, units.to_offset(position)) for position in wanted}
    return marks


def _model_of(source: SourceFile) -> JsModel:
    """Binds a text by itself, as JavaScript, whatever its file is called."""
    is_javascript = language_by_suffix(source.path) is JAVASCRIPT
    name = f"script{Path(source.path).suffix if is_javascript else '.js'}"
    path = str(Path(Path(source.path).anchor, "opscope", name))
    workspace = Workspace(Options())
    workspace.open_document(path, source.text)
    model = workspace.model(path)
    assert isinstance(model, JsModel)
    return model


def _mark_of(site: CacheSite, ran: SourceFile) -> Mark:
    is_dot = isinstance(site.node, ast.Member)
    end = site.offset + (len(site.name) if site.name is not None else 1)
    return Mark(ran, site.offset, ran.text[site.offset : end], follows_dot=is_dot)


def _bare_site(observation: Observation) -> ObservedSite:
    site = observation.site
    if isinstance(site.node, ast.Member):
        form = DOT
    else:
        form = KEYED if isinstance(site.node, ast.Index) else DESTRUCTURING
    is_dictionary = any(shape.is_dictionary for shape in observation.shapes)
    return ObservedSite(0, 0, site.kind, observation.state, site.name, form, observation.runs, is_dictionary)


def _move_by_shift(sites: list[Mark], others: list[Mark], ran: SourceFile, file: SourceFile) -> bool:
    """Serves the file's own text, alone or in a wrapper, and one whose annotations were blanked out."""
    start = ran.text.find(file.text)
    if start < 0:
        has_same_lines = ran.line_starts[: len(file.line_starts)] == file.line_starts
        if not has_same_lines or not all(mark.fits(file.text, mark.offset) for mark in sites):
            return False
    shift = max(start, 0)
    for mark in (*sites, *others):
        if 0 <= mark.offset - shift < len(file.text):
            mark.source, mark.offset = file, mark.offset - shift
    return True


def _move_by_order(marks: list[Mark], ran: JsModel, file: SourceFile) -> None:
    """Serves a text that was printed anew, and has the same sites in the same order."""
    if language_by_suffix(file.path) is not JAVASCRIPT:
        return
    before, after = cache_sites(_model_of(file)), cache_sites(ran)
    if [(site.name, site.kind) for site in before] != [(site.name, site.kind) for site in after]:
        return
    offsets = {new.offset: old.offset for old, new in zip(before, after, strict=True)}
    for mark in marks:
        mark.source, mark.offset = file, offsets[mark.offset]


def _merged(first: ObservedSite, second: ObservedSite) -> ObservedSite:
    """Two texts came from one file, as when it is built both as a module and as a script."""
    return first._replace(
        state=worse(first.state, second.state),
        runs=None if first.runs is None or second.runs is None else first.runs + second.runs,
        is_dictionary=first.is_dictionary or second.is_dictionary,
        shapes=tuple(dict.fromkeys(first.shapes + second.shapes))[:MAX_SHAPES],
    )
