"""Writes the table of the Flash and AIR API that is built into opscope. It fetches nothing.

    python scripts/flash_api.py --output server/opscope/declarations/builtin/flash-api.tsv \\
        --runtime "Flash Player 32" player/32.0/playerglobal.swc \\
        --runtime "AIR 19" air/airglobal.swc air/aircore.swc air/applicationupdater_ui.swc \\
        --runtime "Flash Player 9" player/9.0/playerglobal.swc \\
        --reference "AIR 51" airsdk.dev/static/reference/actionscript/3.0

The table allows whatever one of the runtimes allows, and marks what they do not all have alike.
From the reference it takes only the names that no runtime has.
"""

import argparse
import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from opscope.declarations.as3.flash_api import NAMESPACE_MARK, NEWER_MARK, UNLISTED
from opscope.declarations.model import (
    Access,
    ClassDeclaration,
    Declaration,
    FunctionDeclaration,
    FunctionKind,
    NamespaceDeclaration,
    Parameter,
    Reference,
    VariableDeclaration,
)
from opscope.project.errors import ProjectError
from opscope.project.library.library import open_library

# The definitions of each qualified name. A getter and a setter are two.
Api = dict[str, list[Declaration]]

PACKAGES = r"flash\..+|air\.\w+|air\.update\.events|adobe\.utils|avmplus|avm2\..+"
# A row of a summary in the reference, for what the page's own class or package declares.
SUMMARY_ROW = re.compile(
    r'class="signatureLink" href="(?:package\.html)?#(?P<name>\w+)(?:\(\))?">[^<]*</a>(?P<signature>.*?)'
    r'<div class="summaryTableDescription">\s*(?P<static>\[static\])?',
    re.DOTALL,
)


def read_runtime(libraries: list[Path]) -> Api:
    api: Api = {}
    for library in map(open_library, libraries):
        for package in library.packages():
            for name in library.names(package) if package else ():
                api.setdefault(f"{package}.{name}", list(library.find(package, name)))
    for definition in (definitions[0] for definitions in api.values()):
        if isinstance(definition, ClassDeclaration):
            definition.interfaces = tuple(in_one_package(api, each) for each in definition.interfaces)
    return api


def in_one_package(api: Api, interface: Reference) -> Reference:
    """Bytecode names an interface with every package that was open."""
    defining = [package for package in interface.packages if f"{package}.{interface.name}" in api]
    return interface._replace(packages=tuple(defining or interface.packages))


class Merger:
    """Joins the runtimes. Where they differ and neither allows more, the first one counts."""

    def __init__(self, runtimes: list[Api]) -> None:
        self._runtimes = runtimes

    def definitions(self, name: str) -> list[Declaration]:
        return self._declarations([api[name] for api in self._runtimes if name in api], len(self._runtimes))

    def _declarations(self, lists: list[list[Declaration]], expected: int) -> list[Declaration]:
        """Merges the lists. What is in fewer than `expected` of them varies."""
        versions: dict[object, list[Declaration]] = {}
        for declarations in lists:
            for each in declarations:
                if each.access is not Access.PRIVATE:
                    kind = each.kind if isinstance(each, FunctionDeclaration) else type(each)
                    versions.setdefault((each.name, each.is_static, each.namespace, kind), []).append(each)
        merged = [self._merge(same) for same in versions.values()]
        for declaration, same in zip(merged, versions.values(), strict=True):
            declaration.varies_by_runtime |= len(same) < expected
        # One runtime may have a field where another has accessors.
        kinds = {(each.name, each.is_static): type(each) for each in reversed(merged)}
        return [each for each in merged if type(each) is kinds[each.name, each.is_static]]

    def _merge(self, versions: list[Declaration]) -> Declaration:
        first = versions[0]
        if isinstance(first, ClassDeclaration):
            return self._class([each for each in versions if isinstance(each, ClassDeclaration)])
        if isinstance(first, FunctionDeclaration):
            return self._function([each for each in versions if isinstance(each, FunctionDeclaration)])
        return replace(first)

    def _class(self, versions: list[ClassDeclaration]) -> ClassDeclaration:
        members = [[m for m in each.members if m.access is not Access.INTERNAL] for each in versions]
        constructors = [each.constructor for each in versions if each.constructor is not None]
        events = {event.name: event for each in reversed(versions) for event in each.events}
        return replace(
            versions[0],
            is_dynamic=any(each.is_dynamic for each in versions),
            is_final=all(each.is_final for each in versions),
            base=self._by_depth([each.base for each in versions])[0],
            interfaces=tuple(dict.fromkeys(name for each in versions for name in each.interfaces)),
            constructor=self._function(constructors) if constructors else None,
            members=tuple(self._declarations(members, len(versions))),
            events=tuple(sorted(events.values())),
        )

    def _function(self, versions: list[FunctionDeclaration]) -> FunctionDeclaration:
        parameters = []
        for column in zip_longest(*(each.parameters for each in versions)):
            present = [parameter for parameter in column if parameter is not None]
            default = next((each.default for each in present if each.default is not None), None)
            widest = self._by_depth([each.type for each in present])[-1]
            parameters.append(present[0]._replace(type=widest, default=default))
        return replace(
            versions[0],
            parameters=tuple(parameters),
            result=self._by_depth([each.result for each in versions])[0],
            is_final=all(each.is_final for each in versions),
            varies_by_runtime=len(set(map(what_an_override_repeats, versions))) > 1,
        )

    def _by_depth(self, types: list[Reference | None]) -> list[Reference | None]:
        """Returns the first type with those of the others that are related to it, subclasses first."""
        first = types[0]
        related = [each for each in types if each in self._lineage(first) or first in self._lineage(each)]
        return sorted(related, key=lambda each: -len(self._lineage(each)))

    def _lineage(self, type_: Reference | None) -> list[Reference | None]:
        name = type_text(type_)
        definition = next((api[name][0] for api in self._runtimes if name in api), None)
        has_base = isinstance(definition, ClassDeclaration) and definition.base is not None
        return [type_, *self._lineage(definition.base)] if has_base else [type_]


def what_an_override_repeats(function: FunctionDeclaration) -> object:
    return function.result, tuple((p.type, p.default is None, p.is_rest) for p in function.parameters)


def merge(runtimes: list[Api], packages: str) -> Api:
    """Returns the public definitions of the packages, and the classes of their vendor that they name."""
    pending = [
        name
        for api in runtimes
        for name, definitions in api.items()
        if re.fullmatch(packages, name.rpartition(".")[0]) and definitions[0].access is Access.PUBLIC
    ]
    merger = Merger(runtimes)
    merged: Api = {}
    for name in pending:
        if name not in merged and (definitions := merger.definitions(name)):
            merged[name] = definitions
            vendor = name.partition(".")[0]
            pending += re.findall(rf"\b{vendor}(?:\.\w+)+", "\n".join(rows_of(name, definitions)))
    return merged


def add_newer_names(api: Api, reference: Path, packages: str) -> set[str]:
    """Returns the top-level definitions that the reference lists."""
    listed = set()
    for page in sorted(reference.rglob("*.html")):
        package = ".".join(page.parent.relative_to(reference).parts)
        if not re.fullmatch(packages, package) or not page.stem.isidentifier():
            continue
        rows = list(SUMMARY_ROW.finditer(page.read_text(encoding="utf-8", errors="replace")))
        for name in [row["name"] for row in rows] if page.stem == "package" else [page.stem]:
            listed.add(f"{package}.{name}")
            api.setdefault(f"{package}.{name}", [Declaration(name=name, varies_by_runtime=True)])
        for row in rows:
            if page.stem == "package":
                add_newer_parameters(api[f"{package}.{row['name']}"][0], row["signature"])
            elif isinstance(owner := api[f"{package}.{page.stem}"][0], ClassDeclaration):
                add_newer_member(api, owner, row)
    return listed


def add_newer_member(api: Api, owner: ClassDeclaration, row: re.Match[str]) -> None:
    known = next((member for member in all_members(api, owner) if member.name == row["name"]), None)
    if known is not None:
        add_newer_parameters(known, row["signature"])
    elif row["name"] not in ("toString", "valueOf", "toJSON"):  # These may be on the prototype.
        owner.members += (
            Declaration(name=row["name"], is_static=bool(row["static"]), varies_by_runtime=True),
        )


def all_members(api: Api, owner: ClassDeclaration) -> Iterator[Declaration]:
    yield from owner.members
    yield from [owner.constructor] if owner.constructor else []
    for inherited in (owner.base, *owner.interfaces):
        for definition in api.get(type_text(inherited), []):
            yield from all_members(api, definition) if isinstance(definition, ClassDeclaration) else ()


def add_newer_parameters(function: Declaration, signature: str) -> None:
    if isinstance(function, FunctionDeclaration) and not any(p.is_rest for p in function.parameters):
        text = html.unescape(re.sub(r"<[^>]*>", "", signature))
        names = re.findall(r"[(,](\w+(?=:)|\.\.\.\w+)", re.sub(r"\s", "", text))
        rest = [name for name in names if name.startswith("...")]
        function.newer_parameters = tuple(names[len(function.parameters) :] or rest)
        function.varies_by_runtime |= bool(function.newer_parameters)


def rows_of(name: str, definitions: list[Declaration]) -> Iterator[str]:
    for definition in definitions:
        yield row_of(name, definition)
        if isinstance(definition, ClassDeclaration):
            constructors = [definition.constructor] if definition.constructor else []
            yield from (row_of(member.name, member) for member in (*constructors, *definition.members))
            yield from (f"event\t{event.name}\t{event.type}" for event in definition.events)


def row_of(name: str, declaration: Declaration) -> str:
    flags = {
        f"{NAMESPACE_MARK}{declaration.namespace}": declaration.access is Access.CUSTOM,
        declaration.access.value: declaration.access in (Access.PROTECTED, Access.INTERNAL),
        "varies": declaration.varies_by_runtime,
        "deprecated": declaration.deprecation is not None,
        **{
            word: getattr(declaration, f"is_{word}", False)
            for word in ("static", "override", "final", "dynamic")
        },
    }
    kind, *fields = kind_and_fields(declaration)
    keywords = [word for word, is_set in flags.items() if is_set]
    return "\t".join([" ".join([*keywords, kind]), name, *fields])


def kind_and_fields(declaration: Declaration) -> list[str]:
    if isinstance(declaration, FunctionDeclaration):
        result = None if declaration.kind is FunctionKind.CONSTRUCTOR else declaration.result
        newer = [NEWER_MARK + name for name in declaration.newer_parameters]
        return [
            declaration.kind.value,
            type_text(result),
            *map(parameter_text, declaration.parameters),
            *newer,
        ]
    if isinstance(declaration, VariableDeclaration):
        constant = declaration.value
        value = [constant.type, json.dumps(constant.value)] if constant else []
        return ["const" if declaration.is_const else "var", type_text(declaration.type), *value]
    if isinstance(declaration, ClassDeclaration):
        kind = "interface" if declaration.is_interface else "class"
        return [kind, *map(type_text, (declaration.base, *declaration.interfaces))]
    if isinstance(declaration, NamespaceDeclaration):
        return ["namespace", str(declaration.value)]
    return ["name"]


def parameter_text(parameter: Parameter) -> str:
    if parameter.is_rest:
        return f"...{parameter.name}"
    default = "" if parameter.default is None else f"={parameter.default}"
    return f"{parameter.name}:{type_text(parameter.type)}{default}"


def type_text(reference: Reference | None) -> str:
    if reference is None:
        return "*"
    if reference.argument is not None:
        return f"Vector.<{type_text(reference.argument)}>"
    package = reference.packages[0] if reference.packages else ""
    return f"{package}.{reference.name}" if package else reference.name


def describe(libraries: Iterable[Path]) -> str:
    digests = {path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:12] for path in libraries}
    return ", ".join(f"{name} (SHA-256 {digest}…)" for name, digest in digests.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runtime", nargs="+", action="append", required=True, metavar=("NAME", "SWC"))
    parser.add_argument("--reference", nargs=2, metavar=("NAME", "FOLDER"), help="the pages that ASDoc wrote")
    parser.add_argument("--packages", default=PACKAGES, help="a regular expression")
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    runtimes = {name: [Path(path) for path in paths] for name, *paths in options.runtime}
    if not all(runtimes.values()):
        parser.error("--runtime takes a name and at least one SWC")
    try:
        api = merge([read_runtime(libraries) for libraries in runtimes.values()], options.packages)
    except ProjectError as error:
        parser.error(str(error))
    header = ["# Written by scripts/flash_api.py. It holds the names and signatures of:"]
    header += [f"# {name}: {describe(libraries)}" for name, libraries in runtimes.items()]
    listed = set(api)
    if options.reference:
        name, folder = options.reference
        if not Path(folder).is_dir():
            parser.error(f"{folder} is not a folder")
        listed = add_newer_names(api, Path(folder), options.packages)
        header.append(f"# {name}: the names that only its public reference lists")
    blocks = ["\n".join(header)]
    for name in sorted(api):
        blocks.append(("" if name in listed else f"{UNLISTED} ") + "\n".join(rows_of(name, api[name])))
    options.output.write_text("\n\n".join(blocks) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
