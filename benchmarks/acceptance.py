"""Do opscope and ASC agree on which of avmplus's acceptance programs are legal in strict mode?

    python -m benchmarks.acceptance AVMPLUS/test/acceptance --asc asc.jar \\
        --import builtin.abc --import shell_toplevel.abc [--sample 500] [--seed 1]

No program compiles alone. Each gets the suite's `Utils` and `Assert` as libraries, and the files of the
folder that is named after it as includes. The Float and Float4 tests need another compiler and are left out.
"""

import argparse
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.asc_oracle import Oracle, add_oracle_options
from opscope.project.project import Options
from opscope.source.depth import analysis_executor
from opscope.source.diagnostic import Severity
from opscope.workspace.workspace import Workspace


def find_programs(suite: Path) -> list[list[Path]]:
    """Each program's main file, then its helpers."""
    files = sorted(
        path for path in suite.rglob("*.as") if "float" not in str(path.relative_to(suite)).lower()
    )
    helper_folders = {path.with_suffix("") for path in files}
    mains = [path for path in files if helper_folders.isdisjoint(path.parents)]
    return [[main, *sorted(main.with_suffix("").rglob("*.as"))] for main in mains]


def build_harness(acceptance: Path, asc: Path, imports: list[Path]) -> list[Path]:
    libraries = list(imports)
    for name in ("Utils", "Assert"):
        flags = [word for library in libraries for word in ("-import", library)]
        subprocess.run(
            ["java", "-jar", asc, "-AS3", *flags, acceptance / f"{name}.as"], capture_output=True, check=True
        )
        libraries.append(acceptance / f"{name}.abc")
    return libraries


def first_error(workspace: Workspace, program: list[Path], scratch: Path) -> str | None:
    """Lints the program in a folder of its own, so that its neighbours cannot supply any name."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    main = folder / "Program.as"
    main.write_text("".join(f'include "{path.as_posix()}"\n' for path in [*program[1:], program[0]]), "utf-8")
    for diagnostic in workspace.diagnostics(str(main)):
        if diagnostic.severity is Severity.ERROR:
            source = workspace.source(diagnostic.span.path)
            line = source.line_of(diagnostic.span.start)
            return f"{diagnostic.code} {diagnostic.message}: {source.line_text(line).strip()}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("acceptance", type=Path)
    add_oracle_options(parser)
    parser.add_argument("--suite", default="as3", help="a folder in ACCEPTANCE")
    parser.add_argument("--sample", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, analysis_executor() as executor:
        scratch = Path(folder).resolve()
        # ASC writes beside its input.
        acceptance = Path(shutil.copytree(options.acceptance, scratch / "acceptance"))
        libraries = build_harness(acceptance, options.asc, options.imports)
        programs = find_programs(acceptance / options.suite)
        programs = random.Random(options.seed).sample(programs, min(options.sample, len(programs)))
        verdicts = Oracle(options.asc, libraries).judge_programs(programs)
        agreed = legal = 0
        workspace = Workspace(Options(libraries=tuple(libraries)))
        for program, verdict in zip(programs, verdicts, strict=True):
            ours = executor.submit(first_error, workspace, program, scratch).result()
            theirs = verdict.crash or next(
                (f"{f.number} line {f.line}: {f.message}" for f in verdict.strict), None
            )
            legal += theirs is None
            agreed += (ours is None) == (theirs is None)
            if (ours is None) != (theirs is None):
                rejecter = "opscope" if ours else "ASC"
                print(f"{program[0].relative_to(acceptance)}: only {rejecter}: {ours or theirs}")
    print(f"{agreed} of {len(programs)} agree ({agreed / len(programs):.1%}); ASC accepts {legal}")


if __name__ == "__main__":
    main()
