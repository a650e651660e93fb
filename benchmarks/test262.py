"""How much of test262-parser-tests the JavaScript parser judges rightly.

python -m benchmarks.test262 node_modules/test262-parser-tests [--list]
"""

import argparse
from pathlib import Path

from opscope.source.depth import analysis_executor
from opscope.source.text import SourceFile, read_text
from opscope.syntax.parse import parse


def misjudged(folder: Path, is_legal: bool) -> dict[Path, str]:
    """The files on which the parser is wrong, each with its first error or else its text."""
    wrong: dict[Path, str] = {}
    for path in sorted(folder.glob("*.js")):
        text = read_text(path)
        problems = parse(SourceFile("test.mjs" if ".module." in path.name else "test.js", text)).problems
        if bool(problems) == is_legal:
            wrong[path] = f"{text[:100]!r} {problems[0].message if problems else ''}"
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--list", action="store_true", help="show each file that is misjudged")
    options = parser.parse_args()
    with analysis_executor() as executor:
        for name in ("pass", "fail", "early"):
            folder = options.suite / name
            wrong = executor.submit(misjudged, folder, name == "pass").result()
            for path, detail in wrong.items() if options.list else ():
                print(f"{name}/{path.name}: {detail}")
            total = len(list(folder.glob("*.js")))
            print(f"{name}: {total - len(wrong)} of {total} {'accepted' if name == 'pass' else 'rejected'}")


if __name__ == "__main__":
    main()
