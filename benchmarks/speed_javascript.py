"""Measures `lint` on a copy of a JavaScript project, beside TypeScript's `tsc` with `checkJs`.

python -m benchmarks.speed_javascript node_modules/three/src --typescript node_modules/typescript
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Final

from benchmarks.speed import OPSCOPE, RUNS, cost_of, show, typical

_SETTINGS: Final = {
    "allowJs": True,
    "checkJs": True,
    "noEmit": True,
    "target": "esnext",
    "module": "preserve",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("--typescript", type=Path, required=True)
    options = parser.parse_args()
    tsc, environment = ["node", str(options.typescript.resolve() / "bin/tsc")], dict(os.environ)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(options.sources, Path(scratch, "src")))
        (root / "tsconfig.json").write_text(json.dumps({"compilerOptions": _SETTINGS}))
        lint = [*OPSCOPE, "lint", "--no-cache"]
        pairs = [
            (cost_of(tsc, root, environment, (0, 1, 2)), cost_of(lint, root, environment))
            for _ in range(RUNS)
        ]
    theirs, ours = (typical(list(costs)) for costs in zip(*pairs, strict=True))
    show(f"tsc, {subprocess.check_output([*tsc, '--version'], text=True).strip()}", theirs, theirs)
    show("lint --no-cache", ours, theirs, "(limit 1/1)")


if __name__ == "__main__":
    main()
