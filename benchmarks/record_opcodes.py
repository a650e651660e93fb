"""Records what both compilers emit for the programs in tests/data/opcodes/probes.

python -m benchmarks.record_opcodes --royale DIR --asc asc.jar --builtin builtin.abc --library FILE.swc

Each program is compiled alone. Those in `royale-only` use syntax that ASC lacks.
With `--optimize`, the release build of every program in tests/data/opcodes goes to its `optimized`.
"""

import argparse
import json
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Final

from benchmarks.compare_opcodes import absolute, compile_with
from benchmarks.disassemble import disassemble, walk
from benchmarks.method_facts import compiled_facts
from benchmarks.real_compilers import CompilationError
from opscope.engines.avm2.generate import COMPILERS

PROBES: Final = Path(__file__).parent.parent / "tests/data/opcodes/probes"
OPTIMIZED: Final = PROBES.parent / "optimized"


def release_recording(program: Path) -> Path:
    return OPTIMIZED / program.relative_to(PROBES.parent).with_suffix(".json")


def record(program: Path, options: argparse.Namespace) -> None:
    recorded = {}
    for compiler in ("royale",) if program.parent.name == "royale-only" else COMPILERS:
        with tempfile.TemporaryDirectory() as scratch:
            sources = Path(scratch, "src")
            sources.mkdir()
            shutil.copy(program, sources)
            # ASC needs no more than `builtin.abc` here, and is slow to import a library.
            libraries = options.library if compiler == "royale" else []
            functions = disassemble(compile_with(compiler, sources, libraries, options, Path(scratch)))
        recorded[compiler] = [asdict(compiled_facts(function)) for function in walk(functions)]
    path = release_recording(program) if options.optimize else program.with_suffix(".json")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(recorded, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("programs", type=absolute, nargs="*", help="all of them, if none is named")
    parser.add_argument("--royale", type=absolute, required=True, help="the royale-asjs folder")
    parser.add_argument("--asc", type=absolute, required=True, help="asc.jar")
    parser.add_argument("--builtin", type=absolute, required=True, help="builtin.abc of avmplus")
    parser.add_argument("--library", type=absolute, action="append", required=True)
    parser.add_argument("--optimize", action="store_true", help="record release builds")
    options = parser.parse_args()
    folder = PROBES.parent if options.optimize else PROBES
    for program in options.programs or sorted(folder.rglob("*.as")):
        try:
            record(program, options)
        except CompilationError as error:
            parser.exit(2, f"{program}: {error}\n")


if __name__ == "__main__":
    main()
