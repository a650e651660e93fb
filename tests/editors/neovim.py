"""Runs Lua in a headless Neovim that loads the plugin as the README says."""

import json

from tests.editors.tools import EDITORS, HERE, environment_at, output_of, required_program
from tests.support.folders import write_files

ENABLE = 'vim.lsp.enable("opscope")'


def run_lua(home, body, *, init=ENABLE, cwd=None):
    """Returns what `body` returns. It sees `neovim.lua` as `editor`, and the programs in `home/bin`."""
    files = {
        "init.lua": f"vim.opt.runtimepath:prepend([[{EDITORS / 'nvim'}]])\n{init}",
        "test.lua": f"""
            local editor = dofile([[{HERE / "neovim.lua"}]])
            io.write(vim.json.encode((function() {body} end)()))
        """,
    }
    write_files(home, files)
    # Unlike `-c`, `-l` fails the process when the script fails.
    command = [required_program("nvim"), "--headless", "-n", "-u", home / "init.lua", "-l", home / "test.lua"]
    return json.loads(output_of(command, cwd=cwd or home, env=environment_at(home, home / "bin")))
