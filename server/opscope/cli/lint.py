"""`opscope lint`: gathers the findings, takes out the known ones, and prints the rest."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from opscope.cli import console
from opscope.cli.baseline import Baseline
from opscope.cli.batch import Batch
from opscope.cli.formats import lint_github, lint_json, lint_sarif
from opscope.cli.parallel import check_ahead
from opscope.cli.report import Finding, Place, Report, place_of
from opscope.project.errors import ProjectError
from opscope.project.paths import absolute
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.workspace.analysis import ProjectAnalysis
from opscope.workspace.workspace import Workspace

# An editor needs this in each file that it shows, but one remedy mends them all.
_ONCE_PER_RUN: Final = "missing-sdk"
_FAILING: Final = {
    "error": (Severity.ERROR,),
    "warning": (Severity.ERROR, Severity.WARNING),
    "hint": tuple(Severity),
}


@dataclass
class _File:
    path: str
    # For a fragment outside the named paths, that of the file that includes it.
    analysis: ProjectAnalysis
    findings: list[Finding] = field(default_factory=list)


def run_lint(
    batch: Batch,
    format_name: str,
    fail_on: str | None,
    baseline: Path | None,
    write_baseline: bool,
    is_cached: bool,
) -> bool:
    """Says whether a finding is severe enough to fail the run."""
    checked = _check(batch, is_cached)
    files = _by_file(batch, checked)
    total = sum(len(file.findings) for file in files)
    _apply_baselines(files, baseline, write_baseline)

    new = [finding for file in files for finding in file.findings]
    new.sort(key=lambda finding: (finding.place.file, finding.diagnostic.span))
    crashed = [console.display_path(path) for path in batch.crashed]
    report = Report(_without_repeated_advice(new), len(checked), total - len(new), crashed)
    console.write(_render(report, format_name))
    return any(
        finding.diagnostic.severity in _FAILING[fail_on or file.analysis.project.lint.fail_on or "error"]
        for file in files
        for finding in file.findings
    )


def _check(batch: Batch, is_cached: bool) -> dict[str, list[Finding]]:
    workspace, cache = batch.workspace, None
    if is_cached:
        from opscope.workspace.cache import Cache

        cache = Cache(batch.make_workspace.args)

    def prepare(paths: list[str]) -> None:
        memory = None if cache is None else cache.load()
        if memory is not None:
            workspace.recall(memory, paths)
        pending = [path for path in paths if not workspace.analysis(path).has_diagnostics(path)]
        for each in check_ahead(batch.make_workspace, pending):
            workspace.recall(each, paths, unless_changed=True)

    checked = batch.run("Checking", lambda path: _findings_of(workspace, path), prepare)
    if cache is not None:
        cache.save(workspace.memory())
    return checked


def _by_file(batch: Batch, checked: dict[str, list[Finding]]) -> list[_File]:
    """A fragment's findings come both with it and with each file that includes it."""
    files = {path: _File(path, batch.workspace.analysis(path)) for path in checked}
    seen: set[Diagnostic] = set()
    for host, findings in checked.items():
        for finding in findings:
            path = finding.diagnostic.span.path
            if path not in files and not batch.excludes_fragment(path, host):
                files[path] = _File(path, files[host].analysis)
            if path in files and finding.diagnostic not in seen:
                seen.add(finding.diagnostic)
                files[path].findings.append(finding)
    return list(files.values())


def _apply_baselines(files: list[_File], named: Path | None, should_write: bool) -> None:
    """Takes the known findings out of `files`. Each project can have a baseline of its own."""
    groups: dict[Path, list[_File]] = {}
    if named:
        groups[absolute(named)] = files
    else:
        for file in files:
            if configured := file.analysis.project.lint.baseline:
                groups.setdefault(configured, []).append(file)
    if should_write and not groups:
        cause = "`--write-baseline` needs `--baseline FILE`, or `lint.baseline` in opscope.toml"
        raise ProjectError(None, cause)

    for path, group in groups.items():
        baseline = Baseline(path, may_be_missing=should_write)
        if should_write:
            for file in group:
                baseline.record(file.path, file.findings, {rule.name for rule in file.analysis.rules})
            baseline.save()
            console.note(
                f"{console.display_path(path)} now lists {console.counted(baseline.size, 'finding')}."
            )
        for file in group:
            file.findings = baseline.new_among(file.path, file.findings)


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
