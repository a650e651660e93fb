"""The files of declarations that a source sees without an import, read only as far as a question needs."""

import hashlib
import re
from typing import Final

from opscope.syntax.typings.model import Alias, Block, Interface, Typings
from opscope.syntax.typings.reader import read_typings

_REFERENCE: Final = re.compile(r"""///[ \t]*<reference\s+(path|types|lib)\s*=\s*["']([^"'\r\n\0]+)["']""")
_LEADING_COMMENTS: Final = re.compile(r"(?>(?:\s+|//[^\r\n]*|/\*.*?\*/)*)", re.DOTALL)
_MODULE_NAME: Final = re.compile(r"""module\s*["']([^"'\r\n\0]+)["']""")
_MODULE_STATEMENT: Final = re.compile(r"\n(?:import|export)\b")
_GLOBAL_BLOCK: Final = re.compile(r"global\s*\{")
_ADDITION: Final = re.compile(r"""\ndeclare (?:global\b|module\s*["'])""")
_BARE_IMPORT: Final = re.compile(r"""\nimport\s*["']([^"'\r\n\0]+)["']""")
_DECLARED_NAME: Final = re.compile(
    r"\n[ \t]*+(?>(?:(?:declare|export|abstract) )*)"
    r"(?:interface|var|let|const enum|const|function|type|class|namespace|enum|import) ([\w$]+)"
)

GlobalBlock = tuple[Typings, tuple[Block, ...]]


class TypingsFile:
    """One text. Searches of it, which cost far less than reading it, tell which questions it may answer."""

    def __init__(self, path: str, text: str) -> None:
        self.path: Final = path
        self.text: Final = text
        self._typings: Typings | None = None
        self._digest = ""
        self._line_names: frozenset[str] | None = None
        self._module_names: list[str] | None = None
        self._looks_like_module: bool | None = None

    def typings(self) -> Typings:
        if self._typings is None:
            self._typings = read_typings(self.path, self.text)
        return self._typings

    def digest(self) -> str:
        if not self._digest:
            self._digest = digest_of(self.text)
        return self._digest

    def references(self) -> list[tuple[str, str]]:
        """Returns the attribute and the value of each `/// <reference>`."""
        head = _LEADING_COMMENTS.match(self.text)
        return [(found[1], found[2]) for found in _REFERENCE.finditer(head[0] if head else "")]

    def line_names(self) -> frozenset[str]:
        """Returns the names of the declarations that start a line, at whatever depth."""
        if self._line_names is None:
            self._line_names = frozenset(_DECLARED_NAME.findall(f"\n{self.text}"))
        return self._line_names

    def module_names(self) -> list[str]:
        """Returns those that seem to follow `declare module`."""
        if self._module_names is None:
            self._module_names = list(dict.fromkeys(_MODULE_NAME.findall(self.text)))
        return self._module_names

    def global_names(self) -> list[str]:
        """Returns the names of the globals that it declares, types among them."""
        return [name for _, blocks in _global_blocks(self) for name in blocks[0].names()]

    def bare_imports(self) -> list[str]:
        """Returns the specifiers of `import "a"`, which is written for what `a` adds."""
        return _BARE_IMPORT.findall(f"\n{self.text}")

    def is_adding_module(self) -> bool:
        """Whether it is a module with a `declare global` or a `declare module` in it."""
        text = f"\n{self.text}"
        return _ADDITION.search(text) is not None and _MODULE_STATEMENT.search(text) is not None

    def mentions_member(self, name: str) -> bool:
        """Whether what follows its first `declare global` or `declare module` seems to declare the name."""
        addition = _ADDITION.search(f"\n{self.text}")
        declaration = re.compile(rf"[\s{{;]{re.escape(name)}\??[:(<]")
        return addition is not None and declaration.search(self.text, addition.start()) is not None

    def may_be_global(self) -> bool:
        """False for a module that adds nothing to other modules or to the globals."""
        if self._looks_like_module is None:
            has_statement = _MODULE_STATEMENT.search(f"\n{self.text}") is not None
            self._looks_like_module = has_statement and _GLOBAL_BLOCK.search(self.text) is None
        return not self._looks_like_module or bool(self.module_names())


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:32]


class GlobalTypings:
    def __init__(
        self,
        standard: list[TypingsFile],
        others: list[TypingsFile],
        augmenters: dict[str, list[tuple[TypingsFile, str]]],
    ) -> None:
        """`standard` are the files of TypeScript's `lib` and of node, where each declaration starts a line.

        `augmenters` has, for a module's file, the files that seem to add to it, and their specifiers for it.
        """
        self.files: Final = standard + others
        self.standard: Final = standard
        self.others: Final = others
        self._augmenters: Final = augmenters
        self._declaring: Final[dict[str, list[GlobalBlock]]] = {}
        self._modules: Final[dict[str, list[tuple[Typings, Block]]]] = {}
        self._augmented: Final[dict[str, list[str]]] = {}
        self._names: list[str] | None = None
        self._digest = ""

    def digest(self) -> str:
        """Differs whenever an answer may."""
        if not self._digest:
            augmented = [
                (path, file.path, specifier)
                for path, found in self._augmenters.items()
                for file, specifier in found
            ]
            self._digest = digest_of(ascii(([(each.path, each.digest()) for each in self.files], augmented)))
        return self._digest

    def declaring(self, name: str) -> list[GlobalBlock]:
        """Returns each global block that declares the name, followed by those around it. `lib` is first."""
        if name not in self._declaring:
            files = [each for each in self.standard if name in each.line_names()]
            files += [each for each in self.others if name in each.text]
            self._declaring[name] = [
                found for file in files for found in _global_blocks(file) if found[1][0].declarations(name)
            ]
        return self._declaring[name]

    def declares_value(self, name: str) -> bool:
        found = [each for _, blocks in self.declaring(name) for each in blocks[0].declarations(name)]
        return any([not isinstance(each, (Alias, Interface)) for each in found])

    def names(self) -> list[str]:
        """Returns the names of all globals, types among them. This reads every file."""
        if self._names is None:
            self._names = list(dict.fromkeys([name for file in self.files for name in file.global_names()]))
        return self._names

    def modules(self, specifier: str) -> list[tuple[Typings, Block]]:
        """Returns the `declare module` blocks of that name, or else those of the pattern that fits best."""
        if specifier not in self._modules:
            found = self._ambient(specifier)
            if not found:
                for pattern in self._fitting_patterns(specifier):
                    found = found or self._ambient(pattern)
            self._modules[specifier] = found
        return self._modules[specifier]

    def module_names(self) -> list[str]:
        """Returns the names that `declare module` seems to give, patterns among them."""
        return list(dict.fromkeys([name for file in self.files for name in file.module_names()]))

    def augmentations(self, path: str) -> list[tuple[Typings, Block]]:
        """Returns the `declare module` blocks by which modules add to the module in this file."""
        return [
            (file.typings(), block)
            for file, specifier in self._augmenters.get(path, [])
            if file.typings().is_module
            for block in file.typings().modules.get(specifier, [])
        ]

    def augmented_with(self, name: str) -> list[str]:
        """Returns the files of the modules to which another adds a declaration of that name."""
        if name not in self._augmented:
            self._augmented[name] = [
                path
                for path, found in self._augmenters.items()
                if any([name in file.text for file, _ in found])
                and any([name in block.exports for _, block in self.augmentations(path)])
            ]
        return self._augmented[name]

    def _ambient(self, name: str) -> list[tuple[Typings, Block]]:
        return [
            (file.typings(), block)
            for file in self.files
            if name in file.module_names() and not file.typings().is_module
            for block in file.typings().modules.get(name, [])
        ]

    def _fitting_patterns(self, specifier: str) -> list[str]:
        """The one with the longest start is first."""
        fitting: list[tuple[int, str]] = []
        for name in self.module_names():
            start, star, end = name.partition("*")
            if star and specifier.startswith(start) and specifier[len(start) :].endswith(end):
                fitting.append((-len(start), name))
        return [name for _, name in sorted(fitting)]


def _global_blocks(file: TypingsFile) -> list[GlobalBlock]:
    typings = file.typings()
    own: list[tuple[Block, ...]] = [] if typings.is_module else [(typings.block,)]
    return [(typings, blocks) for blocks in own + typings.globals]
