"""Asks the real ASC for its verdict on many programs, in one JVM.

    python -m benchmarks.asc_oracle --asc asc.jar --import builtin.abc --import shell_toplevel.abc A.as B.as

Prints JSON: for each file, the errors with `-strict`, the errors with no mode flag, and the warnings with
`-strict -warnings`. `-AS3` is always on. It needs a JDK, version 17 or later.
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Final

DRIVER: Final = Path(__file__).with_name("AscOracle.java")


@dataclass(frozen=True, order=True)
class Finding:
    line: int
    column: int
    number: int
    message: str


@dataclass
class Verdict:
    """What ASC reported, in its order and with its repeats. A file with strict errors has no warnings."""

    strict: list[Finding] = field(default_factory=list)
    standard: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    crash: str | None = None
    """The Java exception, if ASC threw or hung. The findings are then incomplete."""


@dataclass(frozen=True)
class Oracle:
    asc: Path
    imports: Sequence[Path]

    def judge_texts(self, programs: Sequence[str]) -> list[Verdict]:
        """Compiles each program alone in a folder, as `Case.as`."""
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, str(index), "Case.as") for index in range(len(programs))]
            for path, program in zip(paths, programs, strict=True):
                path.parent.mkdir()
                path.write_bytes(program.encode())
            return self.judge_files(paths)

    def judge_files(self, paths: Sequence[Path]) -> list[Verdict]:
        """Compiles files where they lie. For one with native methods, ASC leaves C++ files beside it."""
        return self.judge_programs([[path] for path in paths])

    def judge_programs(self, programs: Sequence[Sequence[Path]]) -> list[Verdict]:
        """Each program is its main file, then those that ASC's `-in` includes before it."""
        verdicts: list[Verdict] = []
        while len(verdicts) < len(programs):
            verdicts += self._judge_until_crash(programs[len(verdicts) :])
        return verdicts

    def _judge_until_crash(self, programs: Sequence[Sequence[Path]]) -> list[Verdict]:
        with tempfile.TemporaryDirectory() as output:
            run = subprocess.run(
                ["java", "-Dfile.encoding=UTF-8", "-cp", self.asc, DRIVER, output, *self.imports],
                input="".join("\t".join(map(str, files)) + "\n" for files in programs),
                capture_output=True,
                encoding="utf-8",
            )
        verdicts = _read_report(run.stdout)
        if not verdicts:
            raise RuntimeError(f"could not run {self.asc}: {run.stderr}")
        return verdicts


def _read_report(report: str) -> list[Verdict]:
    verdicts = []
    verdict = Verdict()
    for row in report.split("\n"):
        match row.split("\t"):
            case ["done"]:
                verdicts.append(verdict)
                verdict = Verdict()
            case ["crash", cause]:
                verdict.crash = cause
            case [mode, line, column, number, message]:
                getattr(verdict, mode).append(Finding(int(line), int(column), int(number), message))
    return verdicts


def existing_file(argument: str) -> Path:
    if not Path(argument).is_file():
        raise argparse.ArgumentTypeError(f"{argument} is not a file")
    return Path(argument)


def add_oracle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--asc", type=existing_file, required=True, help="asc.jar")
    parser.add_argument(
        "--import",
        dest="imports",
        type=existing_file,
        action="append",
        required=True,
        metavar="ABC",
        help="a library to import, builtin.abc first; repeat for each",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Print ASC's errors and warnings for each file, as JSON.")
    add_oracle_options(parser)
    parser.add_argument("files", type=existing_file, nargs="+")
    options = parser.parse_args()
    verdicts = Oracle(options.asc, options.imports).judge_files(options.files)
    by_file = {str(path): asdict(verdict) for path, verdict in zip(options.files, verdicts, strict=True)}
    print(json.dumps(by_file, indent=1))


if __name__ == "__main__":
    main()
