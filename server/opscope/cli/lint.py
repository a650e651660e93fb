"""`opscope lint`: gathers the findings, takes out the known ones, and prints the rest."""

from collections import defaultdict
from pathlib import Path
from typing import Final

from opscope.cli import console
from opscope.cli.baseline import Baseline
from opscope.cli.batch import Batch
from opscope.cli.formats import lint_github, lint_json, lint_sarif
from opscope.cli.report import Finding, Place, Report, place_of
from opscope.project.errors import ProjectError
from opscope.project.paths import absolute
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.workspace.workspace import Workspace

# An editor needs this in each file that it shows, but one remedy mends them all.
_ONCE_PER_RUN: Final = "missing-sdk"
_FAILING: Final = {"error": (Severity.ERROR,), "warning": (Severity.ERROR, Severity.WARNING)}

# By the file that they stand in. A file that was checked and is clean has an empty list.
FindingsByFile = dict[str, list[Finding]]


def run_lint(
    batch: Batch, format_name: str, fail_on: str | None, baseline: Path | None, write_baseline: bool
) -> bool:
    """Says whether a finding is severe enough to fail the run."""
    checked = batch.run("Checking", lambda path: _findings_of(batch.workspace, path))
    # A fragment's findings come both with it and with each file that includes it.
    by_file: FindingsByFile = {path: [] for path in checked}
    owners = {path: path for path in checked}
    seen: set[Diagnostic] = set()
    for path, findings in checked.items():
        for finding in findings:
            if finding.diagnostic not in seen:
                seen.add(finding.diagnostic)
                by_file.setdefault(finding.diagnostic.span.path, []).append(finding)
                owners.setdefault(finding.diagnostic.span.path, path)

    # A fragment outside the named paths goes by the configuration of the file that brought it in.
    analyses = {path: batch.workspace.analysis(owner) for path, owner in owners.items()}
    files_by_baseline: dict[Path | None, list[str]] = defaultdict(list)
    for path, analysis in analyses.items():
        files_by_baseline[absolute(baseline) if baseline else analysis.project.lint.baseline].append(path)
    if write_baseline and not any(files_by_baseline) and baseline is None:
        raise ProjectError(
            None, "`--write-baseline` needs `--baseline FILE`, or `lint.baseline` in opscope.toml"
        )

    for file, paths in files_by_baseline.items():
        if file is None:
            continue
        known = Baseline(file, may_be_missing=write_baseline)
        if write_baseline:
            for path in paths:
                known.record(path, by_file[path], {rule.name for rule in analyses[path].rules})
            known.save()
            console.note(f"Wrote {console.counted(known.size, 'finding')} to {console.display_path(file)}.")
        for path in paths:
            by_file[path] = known.new_among(path, by_file[path])

    new = sorted((f for findings in by_file.values() for f in findings), key=lambda finding: finding.place)
    crashed = [console.display_path(path) for path in batch.crashed]
    report = Report(_without_repeated_advice(new), len(checked), len(seen) - len(new), crashed)
    console.write(_render(report, format_name))
    return any(
        finding.diagnostic.severity in _FAILING[fail_on or analyses[path].project.lint.fail_on or "error"]
        for path, findings in by_file.items()
        for finding in findings
    )


def _findings_of(workspace: Workspace, path: str) -> list[Finding]:
    return [
        Finding(
            diagnostic,
            _locate(workspace, diagnostic.span),
            [(_locate(workspace, related.span), related.message) for related in diagnostic.related],
        )
        for diagnostic in workspace.diagnostics(path)
    ]


def _locate(workspace: Workspace, span: Span) -> Place:
    try:
        return place_of(span, workspace.source(span.path))
    except OSError:  # The finding is that the file cannot be read.
        return place_of(span, SourceFile(span.path, ""))


def _without_repeated_advice(findings: list[Finding]) -> list[Finding]:
    first = next((finding for finding in findings if finding.diagnostic.rule == _ONCE_PER_RUN), None)
    return [finding for finding in findings if finding.diagnostic.rule != _ONCE_PER_RUN or finding is first]


def _render(report: Report, format_name: str) -> str:
    if format_name == "text":
        from opscope.cli.formats import lint_text

        return lint_text.render(report, console.standard_screen())
    renderers = {"json": lint_json.render, "sarif": lint_sarif.render, "github": lint_github.render}
    return renderers[format_name](report)
