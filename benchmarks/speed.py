"""Measures `lint` and the server on a copy of an ActionScript project, beside Royale's compiler.

    python -m benchmarks.speed SOURCES --library playerglobal.swc --royale DIR [--file NAME] [--edits 2000]

The server's figures are taken in one file: the one named, or else the one that is larger than nine in ten.
Its limits are for Starling on a machine where `compc` takes 11.6 s for it. They are scaled by `compc`'s time
in this run, or by --starling-seconds for another project. Needs Java, `ps`, and an installed opscope.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Container
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

from benchmarks.lsp_client import Client
from benchmarks.real_compilers import royale_command
from opscope.source.text import SourceFile, read_text
from opscope.syntax import ast
from opscope.syntax.parse import parse
from opscope.syntax.tree import enclosing_function, walk

REFERENCE_SECONDS: Final = 11.6
OPSCOPE: Final = [sys.executable, "-P", "-m", "opscope"]
RUNS: Final = 5
LINTS_PER_TURN: Final = 3
SAMPLES: Final = 40
PLACES_OF_A_KIND: Final = 10
MEMORY_LIMIT_MB: Final = 150


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float  # Of the largest process.


def wait_for(process: subprocess.Popen[bytes], began: float) -> Cost:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss * unit / 1e6)


def cost_of(
    command: list[str], folder: Path, environment: dict[str, str], statuses: Container[int] = (0, 1)
) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    cost = wait_for(process, began)
    if process.returncode not in statuses:
        raise SystemExit(f"{' '.join(command)} ended with status {process.returncode}")
    return cost


def typical(costs: list[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def verdict(limit: str, is_met: bool) -> str:
    return f"(limit {limit}: {'met' if is_met else 'MISSED'})"


def show(name: str, cost: Cost, peer: Cost, needed: str = "") -> None:
    share = "" if cost is peer else f"  1/{peer.cpu / cost.cpu:.1f} of the peer's CPU  {needed}"
    print(
        f"{name:32}{cost.cpu:6.2f} s CPU {cost.wall:6.2f} s wall {cost.megabytes:5.0f} MB{share}", flush=True
    )


def places_in(source: SourceFile) -> list[tuple[str, int]]:
    """Returns kinds and offsets, with the kinds in turn."""
    offsets: dict[str, list[int]] = {"operator": [], "name": [], "call": []}
    for node in walk(parse(source).program):
        if enclosing_function(node) is None:
            continue
        if isinstance(node, ast.Binary):
            offsets["operator"].append(source.text.index(node.operator, node.left.end))
        elif isinstance(node, ast.Call) and isinstance(node.callee, ast.Member | ast.Name):
            offsets["call"].append(node.callee.end - 1)
        elif isinstance(node, ast.Name):
            offsets["name"].append(node.start)
    return [
        (kind, found[turn * len(found) // PLACES_OF_A_KIND])
        for turn in range(PLACES_OF_A_KIND)
        for kind, found in offsets.items()
        if turn < len(found)
    ]


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options: Final = options
        self.scratch: Final = scratch
        self.root: Final = Path(shutil.copytree(options.sources, scratch / "src"))
        self.libraries: Final = [library.resolve() for library in options.library]
        self.flags: Final = [word for library in self.libraries for word in ("--library", str(library))]
        self.environment: Final = os.environ | {"XDG_CACHE_HOME": str(scratch / "cache")}
        files = sorted(self.root.rglob(options.file or "*.as"), key=lambda file: file.stat().st_size)
        self.file: Final = files[len(files) * 9 // 10]
        self.text: Final = read_text(self.file)
        self.source: Final = SourceFile(str(self.file), self.text)
        methods = [n for n in walk(parse(self.source).program) if isinstance(n, ast.FunctionDefinition)]
        self.methods: Final = [each for each in methods if each.function.body and not each.has("static")]

    def inside_method(self, number: int, code: str) -> tuple[str, int]:
        """The text with the code at the start of some method, and the offset after it."""
        offset = self.methods[number % len(self.methods)].function.body.start + 1
        return self.text[:offset] + code + self.text[offset:], offset + len(code)

    def lint(self, *flags: str) -> Cost:
        return cost_of([*OPSCOPE, "lint", ".", *self.flags, *flags], self.root, self.environment)

    def lint_after(self, text: str) -> Cost:
        """Lints an edited text with the cache of the original."""
        self.file.write_bytes(text.encode())
        cost = self.lint()
        self.file.write_bytes(self.text.encode())
        self.lint()
        return cost

    def measure_lint(self) -> Cost:
        """The commands take turns, since the machine's speed drifts."""
        output = self.scratch / "out.swc"
        command = royale_command(
            self.options.royale.resolve(), self.root, self.libraries, output, self.scratch
        )
        after = self.methods[0].end
        added = f"{self.text[:after]} public function added():void {{}}{self.text[after:]}"
        filling = self.lint()
        compc, cold, with_call, with_method = [], [], [], []
        for turn in range(RUNS):
            compc.append(cost_of(command, self.scratch, self.environment, range(256)))
            for _ in range(LINTS_PER_TURN):
                cold.append(self.lint("--no-cache"))
                with_call.append(self.lint_after(self.inside_method(turn, " trace(1);")[0]))
                with_method.append(self.lint_after(added))
        peer = typical(compc)

        def show_share(name: str, costs: list[Cost], divisor: int) -> None:
            cost = typical(costs)
            show(name, cost, peer, verdict(f"1/{divisor}", cost.cpu * divisor <= peer.cpu))

        show("compc" if output.exists() else "compc, which finds errors", peer, peer)
        show_share("lint --no-cache", cold, 12)
        show("lint, filling the cache", filling, peer)
        show_share("lint, one body changed", with_call, 25)
        show_share("lint, one public method added", with_method, 35)
        return peer

    def start_server(self) -> Client:
        """Returns once the file's first diagnostics are there."""
        client = Client([*OPSCOPE, "serve", *self.flags], self.root, self.environment)
        client.open(self.file, self.text)
        client.diagnostics()
        return client

    def start_seconds(self) -> float:
        began = time.perf_counter()
        client = self.start_server()
        seconds = time.perf_counter() - began
        client.stop()
        client.process.wait()
        return seconds

    def first_hover_seconds(self, client: Client) -> list[float]:
        """Hovers once at each of many places, and keeps the times of those that show opcodes."""
        times = []
        for offset in dict.fromkeys(offset for _, offset in places_in(self.source)):
            began = time.perf_counter()
            hover = client.ask_at("hover", self.file, *self.source.position(offset))
            if hover is not None and "ASC" in hover["contents"]["value"]:
                times.append(time.perf_counter() - began)
        return times

    def measure_server(self, scale: float) -> None:
        def show_time(name: str, seconds: float, limit: float) -> None:
            limits = f"{1000 * limit:g} ms, scaled to {1000 * limit * scale:.1f}"
            print(
                f"{name:32}{1000 * seconds:6.1f} ms  {verdict(limits, seconds <= limit * scale)}", flush=True
            )

        show_time("start to first diagnostics", median(self.start_seconds() for _ in range(RUNS)), 1)
        began = time.perf_counter()
        client = self.start_server()
        known = len(client.diagnostics())

        def edit(number: int) -> None:
            client.edit(self.file, self.inside_method(number, f" missing{number}();")[0])
            assert len(client.diagnostics()) == known + 1

        def complete(number: int) -> None:
            text, offset = self.inside_method(number, " this.")
            client.edit(self.file, text)
            assert client.ask_at("completion", self.file, *SourceFile("", text).position(offset))["items"]

        show_time("edit to diagnostics", median_time(edit), 0.040)
        show_time("completion after an edit", median_time(complete, client.diagnostics), 0.025)
        client.edit(self.file, self.text)
        client.diagnostics()
        show_time("first hover with opcodes", median(self.first_hover_seconds(client)), 0.004)
        sizes = []
        for number in range(1, self.options.edits + 1):
            edit(number)
            if number % max(self.options.edits // 4, 1) == 0:
                sizes.append(f"{resident_megabytes(client.process.pid):.0f}")
        client.stop()
        peak = wait_for(client.process, began).megabytes
        print(f"{'peak memory':32}{peak:6.0f} MB  {verdict(str(MEMORY_LIMIT_MB), peak < MEMORY_LIMIT_MB)}")
        print(f"along {self.options.edits} edits: {', '.join(sizes)} MB")


def median_time(action: Callable[[int], None], settle: Callable[[], object] = int) -> float:
    times = []
    for number in range(SAMPLES):
        began = time.perf_counter()
        action(number)
        times.append(time.perf_counter() - began)
        settle()
    return median(times)


def resident_megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("--library", type=Path, action="append", required=True)
    parser.add_argument(
        "--royale", type=Path, required=True, help="the `royale-asjs` folder of the npm package"
    )
    parser.add_argument("--file", help="the name of the file to edit")
    parser.add_argument("--edits", type=int, default=2000, help="for the test of memory")
    parser.add_argument("--starling-seconds", type=float, help="the CPU time of compc for Starling here")
    parser.add_argument("--only", choices=["lint", "server"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch).resolve())
        files = list(bench.root.rglob("*.as"))
        version = subprocess.check_output([*OPSCOPE, "--version"], text=True).strip()
        print(f"{version}: {len(files)} files, {sum(f.stat().st_size for f in files) / 1e6:.1f} MB")
        print(f"editing {bench.file.name}, {len(bench.source.line_starts)} lines")
        seconds = REFERENCE_SECONDS if options.only == "server" else bench.measure_lint().cpu
        if options.only != "lint":
            bench.measure_server((options.starling_seconds or seconds) / REFERENCE_SECONDS)


if __name__ == "__main__":
    main()
