"""The hints on accesses that the AVM2 binds late."""

from collections.abc import Iterator
from typing import Final

from opscope.engines.avm2.bindings import bind_sites
from opscope.engines.avm2.generate import generate_around
from opscope.ide.hint_content import Hint, HintKind
from opscope.semantics.model import FileModel
from opscope.syntax import ast

_LATE_STATES: Final = ("lookup", "cache-stable", "cache-thrashing")


def late_access_hints(model: FileModel, nodes: list[ast.Node], compiler: str, path: str) -> Iterator[Hint]:
    for function in nodes:
        is_code = isinstance(function, ast.Function) and function.body is not None
        listing = generate_around(model, function, compiler) if is_code else None
        for site in [] if listing is None else bind_sites(model, listing):
            is_access = isinstance(ast.whole_access(site.node), ast.Member | ast.Index)
            if is_access and site.span.path == path and (site.uses_cache or site.state in _LATE_STATES):
                label = site.state if site.state in _LATE_STATES else "late-bound"
                yield Hint(site.node.end, label, HintKind.ACCESS, site.reason)
