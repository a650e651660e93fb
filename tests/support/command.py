"""Runs the `opscope` command as a process of its own."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "opscope"]


def run_opscope(*arguments, cwd=None, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
