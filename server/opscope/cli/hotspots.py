"""`opscope hotspots`: the causes of slow code that are most worth mending."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Final

from opscope.cli import console
from opscope.cli.batch import Batch
from opscope.cli.formats import hotspots as formats
from opscope.hotspots.find import Finder, rank
from opscope.hotspots.model import Charge, Identity, causes_no_worse
from opscope.hotspots.revisions import sources_at
from opscope.project.errors import ProjectError
from opscope.project.paths import absolute, reporting_os_errors
from opscope.source.depth import run_analysis
from opscope.workspace.reported import is_product

# So many are listed, doubtful or not, since the user has asked where to look.
_MIN_LISTED: Final = 5


def run_hotspots(
    batch: Batch, paths: Sequence[Path], top: int, lists_all: bool, revision: str | None, format_name: str
) -> int:
    """Returns how many causes there are. With a revision, only those that it lacks count."""
    roots = [absolute(path) for path in paths]
    earlier = None if revision is None else sources_at(revision, roots)
    files = [path for path in batch.found_files() if path in batch.named_files or is_product(path, roots)]
    # A recording holds for one text only, so it cannot tell what a change did.
    finder = Finder(batch.workspace, files, uses_recordings=earlier is None)

    def charges_in(path: str) -> list[Charge]:
        with reporting_os_errors():
            return finder.charges_in(path)

    charges = batch.run("Weighing", charges_in, batch.analyse_shapes, files)
    known: frozenset[Identity] = frozenset()
    if earlier is not None:
        earlier_charges = run_analysis(lambda: _charges_in(batch, files, earlier, roots))
        known = causes_no_worse(earlier_charges, chain.from_iterable(charges.values()))
    hotspots = rank(charges, known)
    shown = hotspots
    if revision is None and not lists_all:
        shown = [each for place, each in enumerate(hotspots) if place < _MIN_LISTED or not each.is_doubtful]
    doubtful = len(hotspots) - len(shown)
    listing = formats.Listing(
        shown[:top], len(shown), doubtful, len(charges), revision, batch.workspace.source
    )
    console.write(formats.render(listing, format_name), is_for_people=format_name == "text")
    return len(hotspots)


def _charges_in(batch: Batch, files: list[str], texts: dict[str, str], roots: Sequence[Path]) -> list[Charge]:
    """Weighs the earlier texts as if an editor had them open. A file that was not there then is empty."""
    workspace = batch.make_workspace()
    for path, text in {**dict.fromkeys(files, ""), **texts}.items():
        workspace.open_document(path, text)
    paths = [path for path in sorted(texts) if path in files or is_product(path, roots)]
    finder = Finder(workspace, paths, uses_recordings=False)
    charges: list[Charge] = []
    for path in console.with_progress(paths, "Weighing the earlier revision"):
        with suppress(OSError, ProjectError):
            charges += finder.charges_in(path)
    return charges
