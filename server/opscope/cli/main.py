"""The commands and their options. Each imports what it needs, so that none pays for another."""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import click

from opscope import __version__
from opscope.cli import console
from opscope.cli.status import EXIT_FAILURE, EXIT_FINDINGS, NothingDoneError
from opscope.engines.targets import TARGETS
from opscope.project.errors import ProjectError
from opscope.source.depth import rare_collections

if TYPE_CHECKING:
    from opscope.project.project import Options

_PATH: Final = click.Path(path_type=Path, readable=False)


def main() -> None:
    # Python's own handler would wait for the analysis thread, and compiled code never yields to it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A stream that the caller closed is None.
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    statuses: list[object] = []
    atexit.register(_end_at_once, statuses)  # The first to be registered is the last to run.
    try:
        with rare_collections():  # This covers the imports too.
            cli(prog_name="opscope")
    except SystemExit as end:
        statuses.append(end.code)
        raise


def _end_at_once(statuses: list[object]) -> None:
    """Spares the interpreter the freeing of every object on its way out."""
    if statuses and isinstance(statuses[0], int):
        with suppress(OSError, ValueError):  # The interpreter then tries again, and reports it.
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(statuses[0])


@contextmanager
def _reporting_failures() -> Iterator[None]:
    """Keeps status 1 for findings: an uncaught exception would end with it too."""
    try:
        yield
        return
    except (click.ClickException, click.exceptions.Exit, click.Abort):
        raise
    except NothingDoneError:
        pass
    except ProjectError as error:
        console.complain(str(error))
    except Exception as error:
        console.complain_of_bug(None, error)
    raise click.exceptions.Exit(EXIT_FAILURE)


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--help` and `--version` print as they are parsed."""
        with _reporting_failures(), console.reporting_write_errors():
            return super().parse_args(ctx, args)
        raise click.exceptions.Exit  # The reader of the output has seen enough.


class _Commands(_Command, click.Group):
    command_class = _Command

    def invoke(self, ctx: click.Context) -> Any:
        with _reporting_failures():
            return super().invoke(ctx)


def _show_version(ctx: click.Context, _option: click.Parameter, is_given: bool) -> None:
    if is_given:
        from opscope.source import text

        build = "pure Python" if text.__file__.endswith(".py") else "compiled"
        click.echo(f"opscope {__version__} ({build})")
        ctx.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether this build is compiled.",
)
def cli() -> None:
    """Checks ActionScript 3 and JavaScript, and shows what the compiler and the engine will do."""


def _project_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that `_options_from` takes."""
    options = [
        click.option(
            "--project",
            type=_PATH,
            multiple=True,
            metavar="FILE",
            help="The project file to use. `lint` checks each, if given several.",
        ),
        click.option(
            "--build",
            multiple=True,
            metavar="NAME",
            help="A build of the project file, such as `release`, or `all`. `lint` checks each.",
        ),
        click.option(
            "--library", type=_PATH, multiple=True, help="A .swc, an .abc or a folder of them. Repeatable."
        ),
        click.option(
            "--source-path",
            type=_PATH,
            multiple=True,
            metavar="DIR",
            help="Sources to resolve against but not report on. Repeatable.",
        ),
        click.option(
            "--define", multiple=True, metavar="NS::name=value", help="A compile-time constant. Repeatable."
        ),
        click.option("--sdk", type=_PATH, metavar="DIR", help="The folder of an AIR, Flex or Royale SDK."),
        click.option(
            "--mode",
            type=click.Choice(["strict", "standard"]),
            help="The compiler's mode.  [default: as configured, else strict]",
        ),
        click.option(
            "--shape-limit",
            type=click.IntRange(min=1),
            metavar="N",
            help="How many shapes an inline cache of V8 holds.  [default: as configured, else 4]",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _options_from(
    project: tuple[Path, ...],
    build: tuple[str, ...],
    library: tuple[Path, ...],
    source_path: tuple[Path, ...],
    define: tuple[str, ...],
    sdk: Path | None,
    mode: str | None,
    shape_limit: int | None,
) -> "Options":
    from opscope.project.project import Options, parse_define

    defines = tuple(map(parse_define, define))
    return Options(source_path, library, defines, mode, sdk, shape_limit, project, build)


def _rule_names(lists: tuple[str, ...]) -> list[str]:
    return [name for names in lists for name in names.replace(",", " ").split()]


@cli.command()
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    show_default=True,
    help="How to print the findings.",
)
@click.option("--select", multiple=True, metavar="RULE,...", help="Run these rules, `default` or `all`.")
@click.option("--ignore", multiple=True, metavar="RULE,...", help="Do not run these rules.")
@click.option(
    "--fail-on",
    type=click.Choice(["error", "warning", "hint"]),
    help="The least severity that gives status 1.  [default: as configured, else error]",
)
@click.option("--baseline", type=_PATH, metavar="FILE", help="Leave out the findings that this file lists.")
@click.option("--write-baseline", is_flag=True, help="Record today's findings in the baseline.")
@click.option(
    "--fix", is_flag=True, help="Apply the fixes that cannot change behaviour, and report the rest."
)
@click.option("--diff", is_flag=True, help="Show those fixes as a patch, and write nothing.")
@click.option("--no-cache", is_flag=True, help="Neither use nor keep the results of other runs.")
@click.option("--typescript", is_flag=True, help="Check the TypeScript files in folders too, but not types.")
@_project_options
def lint(
    paths: tuple[Path, ...],
    format_name: str,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    fail_on: str | None,
    baseline: Path | None,
    write_baseline: bool,
    fix: bool,
    diff: bool,
    no_cache: bool,
    typescript: bool,
    **project_options: Any,
) -> None:
    """Checks files and folders, by default the working directory.

    The exit status is 0 if all is well, 1 for findings, and 2 if opscope could not do its job.
    """
    from opscope.cli.batch import Batch
    from opscope.cli.lint import Request, run_lint

    selected = _rule_names(select) if select else None
    if select and not selected:
        raise click.UsageError("--select names no rule, so nothing would be checked")
    if diff and (write_baseline or format_name != "text"):
        raise click.UsageError(
            "--diff prints only a patch, so it takes neither --format nor --write-baseline"
        )
    batch = Batch(
        paths or (Path(),), _options_from(**project_options), selected, _rule_names(ignore), typescript
    )
    request = Request(format_name, fail_on, baseline, write_baseline, not no_cache, fix, diff)
    sys.exit(run_lint(batch, request))


@cli.command("format")
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option("--check", is_flag=True, help="Write nothing, and list the files that would change.")
@click.option("--diff", is_flag=True, help="Write nothing, and show the changes as a patch.")
def format_files(paths: tuple[Path, ...], check: bool, diff: bool) -> None:
    """Sets the indentation, spacing and blank lines of ActionScript, by default in the working directory.

    The exit status is 0 if all is well, 1 if --check or --diff finds a file that would change, and 2 if
    a file had to be left alone, as for a syntax error.
    """
    from opscope.cli.formatting import run_format

    sys.exit(run_format(paths or (Path(),), check, diff))


@cli.command()
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "--target",
    "targets",
    type=click.Choice(list(TARGETS)),
    multiple=True,
    help="Whose view to show. Give it twice to compare.  [default: v8 for JavaScript, else asc]",
)
@click.option("--optimize", is_flag=True, help="Show the output of a release build.")
@click.option(
    "--function",
    "function_names",
    multiple=True,
    metavar="NAME",
    help="Show only this function, as `name` or `Class.name`. Repeatable.",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "html"]),
    default="text",
    show_default=True,
    help="How to print the listings.",
)
@click.option("--output", type=_PATH, metavar="FILE", help="Write to this file, not to standard output.")
@_project_options
def explain(
    paths: tuple[Path, ...],
    targets: tuple[str, ...],
    optimize: bool,
    function_names: tuple[str, ...],
    format_name: str,
    output: Path | None,
    **project_options: Any,
) -> None:
    """Shows the opcodes that a compiler emits for each line, and how an engine serves each access."""
    from opscope.cli.batch import Batch
    from opscope.cli.explain import Request, run_explain

    batch = Batch(paths or (Path(),), _options_from(**project_options))
    request = Request(list(dict.fromkeys(targets)), optimize, function_names, format_name, output)
    is_complete = run_explain(batch, request)
    sys.exit(0 if is_complete and batch.is_complete else EXIT_FAILURE)


@cli.command()
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "--top", type=click.IntRange(min=1), default=10, show_default=True, metavar="N", help="How many to list."
)
@click.option("--all", "lists_all", is_flag=True, help="List doubtful guesses too, past the first five.")
@click.option("--since", metavar="REVISION", help="List only the causes that this Git revision lacks.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "html", "sarif", "github"]),
    default="text",
    show_default=True,
)
@_project_options
def hotspots(
    paths: tuple[Path, ...],
    top: int,
    lists_all: bool,
    since: str | None,
    format_name: str,
    **project_options: Any,
) -> None:
    """Lists the causes of slow code that are most worth mending, each with the change to make.

    The exit status is 0, or with --since, 1 if there is a new cause.
    """
    from opscope.cli.batch import Batch
    from opscope.cli.hotspots import run_hotspots

    batch = Batch(paths or (Path(),), _options_from(**project_options))
    count = run_hotspots(batch, paths or (Path(),), top, lists_all, since, format_name)
    if not batch.is_complete:
        sys.exit(EXIT_FAILURE)
    sys.exit(EXIT_FINDINGS if since is not None and count else 0)


class _TakesCommand(_Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Keeps what follows `--` apart from the paths, which click would join it to."""
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["command"] = args[end + 1 :]
        return rest


@cli.command(cls=_TakesCommand)
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]... -- COMMAND [ARGUMENT]...")
@click.option("--save", is_flag=True, help="Keep a recording, which `explain` and hover then show.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    metavar="SECONDS",
    help="How long the program may run.  [default: no limit for a command, 60 for a file]",
)
@click.option("--all", "lists_all", is_flag=True, help="List every site as text, not only the slow ones.")
@click.option("--no-predict", is_flag=True, help="Skip the predictions, which take long on a large project.")
@click.option("--no-source-maps", is_flag=True, help="Report on built files, not on their sources.")
@click.option(
    "--format", "format_name", type=click.Choice(["text", "json"]), default="text", show_default=True
)
@_project_options
def verify(
    paths: tuple[Path, ...],
    command: list[str],
    save: bool,
    timeout: float | None,
    lists_all: bool,
    no_predict: bool,
    no_source_maps: bool,
    format_name: str,
    **project_options: Any,
) -> None:
    """RUNS a command, such as `npm test`, and shows what V8's inline caches did beside the predictions.

    It reports on the files under the paths, by default the working directory. With no command, it runs
    one JavaScript file, without its annotations, and reports on that alone.
    """
    from opscope.cli.verification.command import Request, run_verify

    request = Request(save, timeout, lists_all, not no_predict, not no_source_maps, format_name)
    is_complete = run_verify(paths, command, _options_from(**project_options), request)
    sys.exit(0 if is_complete else EXIT_FAILURE)


@cli.command()
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "--format", "format_name", type=click.Choice(["text", "json"]), default="text", show_default=True
)
@_project_options
def doctor(paths: tuple[Path, ...], format_name: str, **project_options: Any) -> None:
    """Shows the project file, sources, SDK, libraries and defines that were found, and what is missing.

    The exit status is 0 if all is there, 1 if something is missing, and 2 if a project does not load.
    """
    from opscope.cli.batch import Batch
    from opscope.cli.doctor import run_doctor

    sys.exit(run_doctor(Batch(paths or (Path(),), _options_from(**project_options)), format_name))


@cli.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="No effect: it is the only transport.")
@_project_options
def serve(**project_options: Any) -> None:
    """Runs the language server on standard input and output."""
    from opscope.lsp.server import serve as run_server

    run_server(_options_from(**project_options), _explain_function)


def _explain_function(*arguments: Any) -> tuple[str, str] | None:
    from opscope.cli.explain import explain_function

    return explain_function(*arguments)


@cli.command()
@click.argument("name", required=False)
@click.option("--markdown", is_flag=True, help="Print the whole reference, as in docs/rules.md.")
def rule(name: str | None, markdown: bool) -> None:
    """Lists the rules, or describes one, given its name or one of ASC's numbers."""
    from opscope.cli import rule_pages

    if markdown and name is not None:
        raise click.UsageError("`--markdown` prints every rule, so it takes no name.")
    if markdown:
        console.write(rule_pages.reference(), is_for_people=False)
    else:
        console.write(rule_pages.overview() if name is None else rule_pages.entries(name))
