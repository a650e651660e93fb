"""Measures how many of the top ten of `opscope hotspots` are true, in real packages with no run.

    python -m benchmarks.packages.hotspots FOLDER [NAME...]

It takes the group `set-aside` by default. A hot spot is true if one of its three hottest sites is a dot
access that the first workload ran and that was not monomorphic. A list of fewer than five counts as five.
The trivial answer is three dot accesses at random from those that ran, which already knows what ran.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import mean

from benchmarks.packages.corpus import SET_ASIDE, command_line
from benchmarks.packages.score import run_on_sources
from opscope.engines.v8.report import MONOMORPHIC


def main() -> None:
    folder, packages = command_line(__doc__, SET_ASIDE)
    true, listed, trivial = 0, 0, []
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(partial(run_on_sources, folder, command="hotspots"), packages)
        for package, report in zip(packages, reports, strict=True):
            ran = [site for site in package.recording("first") if site.is_dot]
            slow = {site.place for site in ran if site.state != MONOMORPHIC}
            verdicts = [
                any((s["file"], s["line"], s["column"], s["kind"]) in slow for s in hotspot["sites"][:3])
                for hotspot in report["hotspots"]
            ]
            print(f"{package.name}: {sum(verdicts)} of {len(verdicts)}", flush=True)
            true, listed = true + sum(verdicts), listed + max(len(verdicts), 5)
            trivial.append(1 - (1 - len(slow) / len(ran)) ** 3)
    print(f"{true / listed:.0%} of the hot spots are true; at random, {mean(trivial):.0%} would be")
    print(f"a list counts as {listed / len(packages):.1f} long on average")


if __name__ == "__main__":
    main()
