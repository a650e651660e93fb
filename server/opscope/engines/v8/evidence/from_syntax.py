"""How the site and its receiver are written, and how often the code around it is likely to run."""

import math
from typing import Final

from opscope.declarations.js.standard_classes import standard_members
from opscope.engines.v8.evidence.site import Evidence, SiteView
from opscope.engines.v8.flows.builder import is_plainly_number
from opscope.engines.v8.receivers import is_compared, is_tested
from opscope.engines.v8.regions import Region
from opscope.semantics.js.scopes import Binding
from opscope.semantics.model import Use
from opscope.syntax import ast

# An application runs less of a larger package. For the states, this would only tell the packages apart.
PROGRAM_SIZE: Final = "program_size"
_TAG_NAMES: Final = ("type", "kind", "nodeType", "tag", "op", "constructor")
_OPTION_WORDS: Final = ("opt", "config", "settings", "params", "props", "spec", "def")
_VALUE_NAMES: Final = (
    "value",
    "val",
    "v",
    "obj",
    "object",
    "o",
    "x",
    "arg",
    "item",
    "data",
    "input",
    "target",
)
# Of the accesses of one receiver, those that are compared with the site.
_MAX_NEIGHBOURS: Final = 60


def add_syntax(evidence: Evidence, site: SiteView) -> None:
    node, name = site.node, site.name
    evidence["is_store"] = site.is_store
    evidence["is_keyed"] = isinstance(node, ast.Index)
    evidence["key_is_number"] = isinstance(node, ast.Index) and is_plainly_number(node.index)
    evidence["key_is_literal"] = isinstance(node, ast.Index) and isinstance(node.index, ast.StringLiteral)
    evidence["is_called"] = ast.is_called(node)
    evidence["is_tested"] = any([is_tested(each) for each in site.sharing])
    evidence["is_compared"] = any([is_compared(each) for each in site.sharing])
    evidence["sharing_sites"] = len(site.sharing)
    evidence["name_is_length"] = name == "length"
    evidence["name_is_tag"] = name in _TAG_NAMES
    for owner in ("String", "Array", "Function"):
        evidence[f"name_of_{owner.lower()}"] = name in standard_members(owner, is_static=False)
    _add_receiver(evidence, site)
    _add_neighbours(evidence, site)
    _add_heat(evidence, site)


def _add_receiver(evidence: Evidence, site: SiteView) -> None:
    written = root = ast.unparenthesized(site.node.receiver)
    depth = 0
    while isinstance(root, (ast.Member, ast.Index)):
        root, depth = root.receiver, depth + 1
    binding = site.model.binding_of(root)
    evidence["path_length"] = depth
    evidence["receiver_is_item"] = isinstance(written, ast.Index)
    evidence["root_is_this"] = isinstance(root, ast.This)
    evidence["root_is_call"] = isinstance(root, ast.Call)
    evidence["root_is_global"] = isinstance(root, ast.Name) and binding is None
    if binding is not None:
        _add_variable(evidence, site, binding)
    word = "".join(ast.dotted_parts(written.name if isinstance(written, ast.Member) else written))
    evidence["named_like_options"] = any([each in word.lower() for each in _OPTION_WORDS])
    evidence["named_like_any_value"] = word in _VALUE_NAMES
    evidence["named_like_node"] = word.lower().endswith(("node", "child", "parent", "token", "expr"))
    evidence["is_capitalised"] = word[:1].isupper()


def _add_variable(evidence: Evidence, site: SiteView, binding: Binding) -> None:
    scope = binding.scope.function
    evidence["root_is_parameter"] = binding.is_parameter
    evidence["root_is_captured"] = scope is None or scope.node is not site.region.owner
    evidence["root_is_of_module"] = scope is None
    evidence["root_writes"] = len([use for use in binding.uses[:_MAX_NEIGHBOURS] if use.use is Use.WRITE])
    declaration = binding.identifiers[0].parent if binding.identifiers else None
    value = declaration.value if isinstance(declaration, ast.Variable) else None
    evidence["root_is_fresh"] = isinstance(value, (ast.ObjectLiteral, ast.ArrayLiteral, ast.New))
    evidence["root_is_result"] = isinstance(value, ast.Call)
    evidence["root_is_item"] = isinstance(value, ast.Index)


def _add_neighbours(evidence: Evidence, site: SiteView) -> None:
    """What the rest of the function does with the same receiver."""
    receiver, regions = site.receiver, site.flows.regions
    evidence["names"] = len(receiver.names)
    evidence["needed_names"] = len(site.needed)
    evidence["tested_names"] = len(receiver.tested_names)
    evidence["compared_names"] = len(receiver.compared_names)
    evidence["stored_names"] = len(receiver.stored_names)
    evidence["type_tests"] = receiver.type_tests
    evidence["used_as_string"] = site.is_used_as("String")
    evidence["used_as_array"] = site.is_used_as("Array")
    evidence["has_tag"] = not receiver.compared_names.isdisjoint(_TAG_NAMES)
    neighbours = receiver.accesses[:_MAX_NEIGHBOURS]
    around: list[Region] = []
    region: Region | None = site.region
    while region is not None and len(around) < _MAX_NEIGHBOURS:
        around.append(region)
        region = region.parent
    tests = [each.test for each in around if each.test is not None]
    guards = [each for each in neighbours if any([test.start <= each.start < test.end for test in tests])]
    evidence["guards_on_receiver"] = len(guards)
    evidence["guards_on_tag"] = len([each for each in guards if is_compared(each)])
    optional = {
        each.name.text
        for each in neighbours
        if isinstance(each, ast.Member)
        and each.start < site.sharing[-1].start
        and isinstance(each.parent, ast.Assignment)
        and each.parent.target is each
        and regions[each] not in around
    }
    evidence["optional_stores_before"] = len(optional)


def _add_heat(evidence: Evidence, site: SiteView) -> None:
    flows, owner = site.flows, site.region.owner
    heat = flows.heat
    evidence["branches"] = min([flows.regions[each].branches for each in site.sharing])
    evidence[PROGRAM_SIZE] = math.log10(len(flows.receivers.of_access))
    evidence["loops"] = site.region.loops
    evidence["chance"] = max([heat.chance(each) for each in site.sharing])
    evidence["runs"] = math.log10(sum([heat.runs(each) for each in site.sharing]) + 1e-3)
    evidence["only_on_loading"] = heat.is_part_of_loading(site.node)
    if isinstance(owner, ast.Function):
        code = flows.program.code(owner)
        callers = list(code.callers)[:_MAX_NEIGHBOURS]
        evidence["function_size"] = math.log10(owner.end - owner.start + 1)
        evidence["callers"] = len(code.callers)
        evidence["likely_callers"] = sum([heat.chance(each) for each in callers])
        evidence["is_recursive"] = any([flows.regions[each].owner is owner for each in callers])
        evidence["is_public"] = owner in flows.public
        evidence["is_method"] = code.is_method
        evidence["is_constructor"] = owner in flows.program.constructor_codes
        evidence["classes_of_this"] = len(code.receiver.sources)
