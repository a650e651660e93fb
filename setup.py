"""What pyproject.toml cannot say: the parse tables, and compiling the hot modules with mypyc."""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

SOURCES = Path("server", "opscope")
IS_PURE = bool(os.environ.get("OPSCOPE_PURE_PYTHON"))

COMPILED = [
    "source/*.py",
    "syntax/**/*.py",
    "formatting/*.py",
    "declarations/**/*.py",
    "project/library/abc_parser.py",
    "project/library/binary.py",
    "project/library/convert.py",
    "semantics/**/*.py",
    "inference/**/*.py",
    "rules/**/*.py",
    "engines/**/*.py",
]
# These do little work in a run, so compiling them would only slow the build down.
NOT_COMPILED = [
    "__init__.py",
    "syntax/compile_grammar.py",
    "syntax/tables.py",
    "declarations/as3/embedded.py",
    "declarations/changes.py",
    "engines/targets.py",
    "rules/selection.py",
    "rules/shared/performance.py",
]


class BuildWithTables(build_py):
    """Adds each dialect's parse tables and the manual, to the built package only."""

    def run(self):
        if self.editable_mode:
            # Tables in a checkout would hide a change to a grammar.
            super().run()
            return
        # An earlier build's binary, or a module since deleted, would be packed along with this one.
        shutil.rmtree(Path(self.build_lib, "opscope"), ignore_errors=True)
        super().run()
        # Hovers link to the glossary, and that to the other pages.
        shutil.copytree("docs", Path(self.build_lib, "opscope", "manual"))

        sys.path.insert(0, str(SOURCES.parent.absolute()))
        from opscope.syntax.compile_grammar import compile_grammar
        from opscope.syntax.parse import DIALECTS
        from opscope.syntax.tables import save_tables

        for dialect in DIALECTS:
            tables = compile_grammar(Path("grammar", f"{dialect}.lark").absolute())
            save_tables(tables, Path(self.build_lib, "opscope", "grammar", f"{dialect}.tables"))


class CompileOrFallBack(build_ext):
    """Adds all the compiled modules to the package, or none: a part of them could not be imported."""

    def run(self):
        # In an editable install, a binary would hide every later edit.
        if self.editable_mode or IS_PURE:
            return
        with tempfile.TemporaryDirectory() as scratch:
            try:
                # A machine with no compiler or no Python headers need not wait for mypyc.
                Path(scratch, "probe.c").write_text("#include <Python.h>\nvoid *PyInit_probe() {return 0;}\n")
                self._build([Extension("probe", [str(Path(scratch, "probe.c"))])], Path(scratch, "probe"))
                binaries = self._build(self._translate(Path(scratch, "c")), Path(scratch, "modules"))
            except (Exception, SystemExit) as error:  # mypyc exits on an error in the source.
                if os.environ.get("OPSCOPE_REQUIRE_COMPILED"):
                    raise
                self.warn(f"opscope stays pure Python, which is slower, as it did not compile: {error!r}")
                return
            shutil.copytree(binaries, self.build_lib, dirs_exist_ok=True)

    def _translate(self, folder):
        from mypyc.build import mypycify

        paths = {path for pattern in COMPILED for path in SOURCES.glob(pattern)}
        modules = sorted(str(path) for path in paths if not any(map(path.match, NOT_COMPILED)))
        # The build has neither the run-time dependencies nor a use for the project's stricter settings.
        options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
        extensions = mypycify(
            [*options, f"--cache-dir={folder / 'cache'}", *modules],
            opt_level="2",
            debug_level="0",
            multi_file=True,
            target_dir=str(folder),
            group_name="opscope.native",
        )
        for extension in extensions:
            # mypyc writes the headers of a dotted group where its other files do not look.
            extension.include_dirs.append(str(folder / "opscope"))
            # A newer compiler's new warning is no reason to go without the compiled modules.
            extension.extra_compile_args = [a for a in extension.extra_compile_args if a != "-Werror"]
            if sys.platform == "linux":
                # Calls between the C files and into Python then skip the linker's table of jumps.
                extension.extra_compile_args += ["-fvisibility=hidden", "-fno-plt"]
        return extensions

    def _build(self, extensions, folder):
        command = ParallelBuild(Distribution({"ext_modules": extensions}))
        command.build_temp = str(folder / "objects")
        command.build_lib = str(folder / "binaries")
        command.ensure_finalized()
        command.run()
        return command.build_lib


class ParallelBuild(build_ext):
    """setuptools compiles the files of an extension one by one, and mypyc puts nearly all in one.

    This replaces a method of setuptools' compiler, which is why pyproject.toml caps that package's version.
    """

    def build_extensions(self):
        compile_in_turn = self.compiler.compile
        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def compile_at_once(sources, **options):
                jobs = [pool.submit(compile_in_turn, [source], **options) for source in sources]
                return [file for job in jobs for file in job.result()]

            self.compiler.compile = compile_at_once
            self.parallel = True
            super().build_extensions()


class MaybeCompiled(Distribution):
    def has_ext_modules(self):
        """They are only made during the build, too late for setuptools to see that it needs to run."""
        return not IS_PURE


setup(
    packages=[*find_packages("server"), "opscope.grammar"],
    package_dir={"": "server", "opscope.grammar": "grammar"},
    setup_requires=[] if IS_PURE else ["mypy>=2.5,<3"],
    distclass=MaybeCompiled,
    cmdclass={"build_py": BuildWithTables, "build_ext": CompileOrFallBack},
)
