"""`opscope lint`: gathers the findings, takes out the known ones, and prints the rest."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Final, NamedTuple

from opscope.cli import console
from opscope.cli.batch import Batch
from opscope.cli.parallel import in_processes
from opscope.cli.repeats import without_repeats
from opscope.cli.report import Finding, Place, Report, place_of
from opscope.cli.status import EXIT_FAILURE, EXIT_FINDINGS, NothingDoneError
from opscope.project.build_choice import names_of_builds
from opscope.project.errors import ProjectError
from opscope.project.paths import absolute
from opscope.project.project import Project
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.language import Semantics, semantics_of
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.workspace.analysis import ProjectAnalysis
from opscope.workspace.baseline import Baseline
from opscope.workspace.workspace import Memory, Workspace

_FAILING: Final = {
    "error": (Severity.ERROR,),
    "warning": (Severity.ERROR, Severity.WARNING),
    "hint": tuple(Severity),
}


class _File:
    def __init__(
        self, path: str, analysis: ProjectAnalysis, is_checked_whole: bool, findings: Sequence[Finding] = ()
    ) -> None:
        self.path: Final = path
        # For a fragment outside the named paths, that of the file that includes it.
        self.analysis: Final = analysis
        self.is_checked_whole: Final = is_checked_whole
        self.findings = list(findings)


class _Checked(NamedTuple):
    findings: list[Finding]
    is_whole: bool  # No syntax error, in the file or around it, kept the rules from any of it.


class Request(NamedTuple):
    format_name: str
    fail_on: str | None
    baseline: Path | None
    write_baseline: bool
    is_cached: bool
    is_fix: bool
    is_diff: bool


def run_lint(batch: Batch, request: Request) -> int:
    """Returns the exit status."""
    is_refused = False
    if request.is_fix or request.is_diff:
        from opscope.cli.fixing import apply_fixes

        workspace = batch.workspace  # That of the first build.
        # A baseline that is about to be written should list only what no fix mends.
        files, report = _gather(batch, request, uses_baselines=not request.write_baseline)
        count = apply_fixes(workspace, report.findings, request.is_diff)
        is_refused = count.refused_files > 0
        if request.is_diff:
            return _status(batch, is_refused, has_findings=count.findings > 0)
        if count.findings or request.write_baseline:
            batch.start_over()
            files, report = _gather(batch, request)
    else:
        files, report = _gather(batch, request)
    console.write(_render(report, request.format_name), is_for_people=request.format_name == "text")
    if report.stale_findings and request.format_name != "text":
        console.note(report.stale_note)
    has_findings = any(
        finding.diagnostic.severity
        in _FAILING[request.fail_on or file.analysis.project.lint.fail_on or "error"]
        for file in files
        for finding in file.findings
    )
    return _status(batch, is_refused, has_findings)


def _status(batch: Batch, is_refused: bool, has_findings: bool) -> int:
    if is_refused or not batch.is_complete:
        return EXIT_FAILURE
    return EXIT_FINDINGS if has_findings else 0


def _gather(batch: Batch, request: Request, uses_baselines: bool = True) -> tuple[list[_File], Report]:
    is_cached = request.is_cached
    checked = _check(batch, is_cached)
    projects = {path: batch.workspace.analysis(path).project for path in checked}
    if batch.options.builds and not any(project.build for project in projects.values()):
        raise ProjectError(None, "`--build` needs a project file, and these sources have none")
    files = _merged([_by_file(batch, checked), *_other_builds(batch, projects, is_cached)])
    total = sum(len(file.findings) for file in files)
    stale = _apply_baselines(batch, files, request.baseline, request.write_baseline) if uses_baselines else 0
    known = total - sum(len(file.findings) for file in files)
    left_out = set(batch.left_out)
    files = [file for file in files if file.path not in left_out]
    if batch.failures and not files:
        raise NothingDoneError

    new = without_repeats([finding for file in files for finding in file.findings])
    crashed = [console.display_path(path) for path in batch.crashed]
    report = Report(
        new,
        len(checked.keys() - left_out),
        known,
        crashed,
        len(left_out),
        batch.failures,
        len(batch.other_language),
        [each.message for each in batch.missing],
        list(dict.fromkeys(name for project in projects.values() for name in project.other_builds)),
        stale,
    )
    return files, report


def _other_builds(batch: Batch, projects: dict[str, Project], is_cached: bool) -> list[list[_File]]:
    """Checks ActionScript again for each further build of its project."""
    counts = {
        path: project.build_count
        for path, project in projects.items()
        if semantics_of(path) is Semantics.ACTIONSCRIPT
    }
    runs: list[list[_File]] = []
    for index in range(1, max(counts.values(), default=1)):
        batch.turn_to_build(index)
        with suppress(NothingDoneError):  # Other projects may still have results.
            checked = _check(batch, is_cached, [path for path, count in counts.items() if index < count])
            runs.append(_by_file(batch, checked))
    return runs


def _merged(runs: list[list[_File]]) -> list[_File]:
    by_path: dict[str, list[_File]] = {}
    for file in chain.from_iterable(runs):
        by_path.setdefault(file.path, []).append(file)
    return [files[0] if len(files) == 1 else _across_builds(files) for files in by_path.values()]


def _across_builds(files: list[_File]) -> _File:
    """Gives each finding of one file once, with the names of its builds unless all have it."""
    names = names_of_builds([file.analysis.project.build for file in files])
    found: dict[object, dict[str, Finding]] = {}
    for name, file in zip(names, files, strict=True):
        for finding in file.findings:
            diagnostic = finding.diagnostic
            key = (diagnostic.span, diagnostic.rule, diagnostic.severity, diagnostic.message)
            found.setdefault(key, {})[name] = finding
    findings = [
        next(iter(by_build.values()))._replace(builds=tuple(by_build) if len(by_build) < len(files) else ())
        for by_build in found.values()
    ]
    findings.sort(key=lambda finding: finding.diagnostic.span)
    return _File(files[0].path, files[0].analysis, all(file.is_checked_whole for file in files), findings)


def _check(batch: Batch, is_cached: bool, only: list[str] | None = None) -> dict[str, _Checked]:
    workspace, cache = batch.workspace, None
    if is_cached:
        from opscope.workspace.cache import Cache

        cache = Cache("lint", Memory, batch.make_workspace.args)

    def prepare(paths: list[str]) -> None:
        memory = None if cache is None else cache.load()
        if memory is not None:
            workspace.recall(memory, paths)
        pending = [path for path in paths if not workspace.analysis(path).has_diagnostics(path)]
        for each in in_processes("Checking", partial(_check_share, batch.make_workspace), pending):
            workspace.recall(each, paths, unless_changed=True)

    def check(path: str) -> _Checked:
        return _Checked(_findings_of(workspace, path), workspace.analysis(path).is_checked_whole(path))

    checked = batch.run("Checking", check, prepare, only)
    if cache is not None:
        cache.save(workspace.memory())
    return checked


def _check_share(make_workspace: Callable[[], Workspace], paths: list[str]) -> Memory:
    workspace = make_workspace()
    for path in paths:
        with suppress(Exception):  # The main process meets the same failure, and reports it.
            workspace.diagnostics(path)
    return workspace.memory()


def _by_file(batch: Batch, checked: dict[str, _Checked]) -> list[_File]:
    """A fragment's findings come both with it and with each file that includes it."""
    files = {
        path: _File(path, batch.workspace.analysis(path), each.is_whole) for path, each in checked.items()
    }
    seen: set[Diagnostic] = set()
    for host, (findings, is_whole) in checked.items():
        for finding in findings:
            path = finding.diagnostic.span.path
            if path not in files and not batch.excludes_fragment(path, host):
                files[path] = _File(path, files[host].analysis, is_whole)
            if path in files and finding.diagnostic not in seen:
                seen.add(finding.diagnostic)
                files[path].findings.append(finding)
    return list(files.values())


def _apply_baselines(batch: Batch, files: list[_File], named: Path | None, should_write: bool) -> int:
    """Takes the known findings out of `files`. Returns how many that are listed no longer occur.

    Each project can have its own baseline.
    """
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

    stale = 0
    for path, group in groups.items():
        try:
            baseline = Baseline(path, may_be_missing=should_write)
            if should_write:
                _record(batch.workspace, baseline, group)
                baseline.save()
                size = console.counted(baseline.size, "finding")
                console.note(f"{console.display_path(path)} now lists {size}.")
        except ProjectError as error:
            batch.fail(error, [file.path for file in group])
            continue
        updated = baseline.copy()
        _record(batch.workspace, updated, group)
        stale += baseline.count_lacking_in(updated)
        for file in group:
            file.findings = baseline.new_among(file.path, file.findings)
    return stale


def _record(workspace: Workspace, baseline: Baseline, files: list[_File]) -> None:
    """An entry goes only if this run shows that its finding is gone."""
    analyses = {file.analysis for file in files}
    in_doubt = {
        each for each in analyses if each.is_in_doubt() or each.project.missing or each.project.other_builds
    }
    for file in files:
        if not file.is_checked_whole:
            baseline.add(file.path, file.findings)
            continue
        doubtful = workspace.source(file.path) if file.analysis in in_doubt else None
        baseline.replace(file.path, file.findings, {rule.name for rule in file.analysis.rules}, doubtful)
    baseline.drop_deleted_files()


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


def _render(report: Report, format_name: str) -> str:
    if format_name == "text":
        from opscope.cli.formats import lint_text

        return lint_text.render(report, console.standard_screen())
    from opscope.cli.formats import lint_github, lint_json, lint_sarif

    renderers = {"json": lint_json.render, "sarif": lint_sarif.render, "github": lint_github.render}
    return renderers[format_name](report)
