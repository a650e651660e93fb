"""Rewrites the recorded lines in `tests/data/asc_verdicts` from the real ASC.

    python -m benchmarks.record_verdicts --asc asc.jar --import builtin.abc --import shell_toplevel.abc

Name topic files to record only those. A file with a case that crashes ASC is left as it is.
"""

import argparse
import sys
from dataclasses import replace

from benchmarks.asc_oracle import Finding, Oracle, Verdict, add_oracle_options, existing_file
from tests.support.verdicts import Case, Entries, format_topic, read_topic, topic_files


def entries_of(findings: list[Finding]) -> Entries:
    return tuple(sorted({(finding.line, finding.number) for finding in findings}))


def with_verdict(case: Case, verdict: Verdict) -> Case:
    return replace(
        case,
        strict=entries_of(verdict.strict),
        standard=entries_of(verdict.standard),
        warnings=entries_of(verdict.warnings),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Record ASC's verdicts on the test programs.")
    add_oracle_options(parser)
    parser.add_argument("topics", type=existing_file, nargs="*", help="topic files (default: all)")
    options = parser.parse_args()

    topics = {path: read_topic(path) for path in options.topics or topic_files()}
    cases = [case for topic in topics.values() for case in topic]
    oracle = Oracle(options.asc, options.imports)
    verdicts = dict(zip(cases, oracle.judge_texts([case.text for case in cases]), strict=True))

    crashed = [case for case in cases if verdicts[case].crash]
    for case in crashed:
        print(f"{case.topic}: {case.name} crashes ASC: {verdicts[case].crash}", file=sys.stderr)
    for path, topic in topics.items():
        if not any(case in crashed for case in topic):
            recorded = [with_verdict(case, verdicts[case]) for case in topic]
            path.write_text(format_topic(recorded), encoding="utf-8", newline="\n")
            print(f"{path.name}: {len(topic)} cases")
    return 1 if crashed else 0


if __name__ == "__main__":
    sys.exit(main())
