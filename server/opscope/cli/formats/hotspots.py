"""Hot spots in each format."""

import json
from collections.abc import Callable
from typing import Final, NamedTuple

from opscope.cli import console
from opscope.cli.formats import lint_github, lint_sarif, lint_text
from opscope.cli.formats.explain_json import shape_fields
from opscope.cli.report import Finding, Place, Report, place_of
from opscope.hotspots.model import OBSERVED, HotSite, Hotspot
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.span import Span
from opscope.source.text import SourceFile

_SITES_IN_TEXT: Final = 3
_SITES_IN_ANNOTATIONS: Final = 10


class Listing(NamedTuple):
    hotspots: list[Hotspot]
    total: int  # With those that are past `--top`.
    doubtful: int  # How many more were left out as doubtful.
    file_count: int
    revision: str | None
    source_of: Callable[[str], SourceFile]

    def place(self, span: Span) -> Place:
        return place_of(span, self.source_of(span.path))


def render(listing: Listing, format_name: str) -> str:
    if format_name == "json":
        return json.dumps({"hotspots": [_fields(listing, each) for each in listing.hotspots]}) + "\n"
    if format_name == "html":
        from opscope.cli.formats import hotspots_html

        return hotspots_html.render(listing, summary(listing))
    if format_name == "text":
        return _text(listing)
    findings = [_finding(listing, each) for each in listing.hotspots]
    report = Report(findings, listing.file_count, 0, [], 0, [])
    return (
        lint_github.render(report) if format_name == "github" else lint_sarif.render(report, has_rules=False)
    )


def describe_site(site: HotSite) -> str:
    return site.state if site.runs is None else f"{site.state}, {console.counted(site.runs, 'run')}"


def _fields(listing: Listing, hotspot: Hotspot) -> dict[str, object]:
    def where(span: Span) -> dict[str, object]:
        place = listing.place(span)
        return {"file": place.file, "line": place.line, "column": place.column}

    sites = [
        {**where(site.span), "kind": site.kind, "state": site.state, "runs": site.runs}
        | {"shapes": [shape_fields(shape) for shape in site.shapes]}
        for site in hotspot.sites
    ]
    texts = {"rule": hotspot.rule, "message": hotspot.message, "help": hotspot.help, "heat": hotspot.heat}
    return {**where(hotspot.place.span), **texts, "doubtful": hotspot.is_doubtful, "sites": sites}


def _finding(listing: Listing, hotspot: Hotspot) -> Finding:
    span = hotspot.place.span
    diagnostic = Diagnostic(span, Severity.WARNING, hotspot.rule, None, hotspot.message, hotspot.help)
    related = [
        (listing.place(site.span), describe_site(site)) for site in hotspot.sites[:_SITES_IN_ANNOTATIONS]
    ]
    return Finding(diagnostic, listing.place(span), related)


def _text(listing: Listing) -> str:
    screen = console.standard_screen()
    lines = []
    for number, hotspot in enumerate(listing.hotspots, 1):
        place = listing.place(hotspot.place.span)
        message = screen.paint(screen.show(hotspot.message), bold=True)
        lines.append(f"{number}. {lint_text.address(place, screen)}: {message} [{hotspot.rule}]")
        lines += lint_text.frame(place, "^", "yellow", screen)
        lines.append(f"  {screen.paint('help', 'green')}: {screen.show(hotspot.help)}")
        doubt = "a doubtful guess at " if hotspot.is_doubtful else ""
        lines.append(f"  {doubt}{console.counted(len(hotspot.sites), 'site')}, by {hotspot.heat} heat:")
        for site in hotspot.sites[:_SITES_IN_TEXT]:
            lines.append(f"    {lint_text.address(listing.place(site.span), screen)}: {describe_site(site)}")
        lines.append("")
    return console.without_log_commands("\n".join([*lines, screen.show(summary(listing)), ""]))


def summary(listing: Listing) -> str:
    if not listing.file_count:
        return "No ActionScript or JavaScript files to weigh."
    files = console.counted(listing.file_count, "file")
    causes = console.counted(listing.total, "cause") if listing.total else "No cause"
    since = "" if listing.revision is None else f" that `{listing.revision}` lacks"
    text = f"{causes} of slow code{since} in {files}."
    if listing.total > len(listing.hotspots):
        text += f" These are the costliest {len(listing.hotspots)}; `--top N` lists more."
    if listing.doubtful:
        text += f" `--all` adds {console.counted(listing.doubtful, 'doubtful one')}."
    has_scripts = any(each.place.span.path.endswith("js") for each in listing.hotspots)
    if has_scripts and listing.revision is None and all(each.heat != OBSERVED for each in listing.hotspots):
        text += " These are guesses: `opscope verify --save -- COMMAND` makes them facts."
    return text
