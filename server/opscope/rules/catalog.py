"""Every rule there is. A module registers its rules as it is imported, so each is listed here."""

# ruff: noqa: F401

from functools import cache

import opscope.rules.as3.errors.abstract
import opscope.rules.as3.errors.asc_only
import opscope.rules.as3.errors.assignments
import opscope.rules.as3.errors.attributes
import opscope.rules.as3.errors.calls
import opscope.rules.as3.errors.classes
import opscope.rules.as3.errors.control
import opscope.rules.as3.errors.duplicates
import opscope.rules.as3.errors.embeds
import opscope.rules.as3.errors.functions
import opscope.rules.as3.errors.inheritance
import opscope.rules.as3.errors.names
import opscope.rules.as3.errors.newer_api
import opscope.rules.as3.errors.returns
import opscope.rules.as3.errors.types
import opscope.rules.as3.warnings.casts
import opscope.rules.as3.warnings.declarations
import opscope.rules.as3.warnings.listeners
import opscope.rules.as3.warnings.loops
import opscope.rules.as3.warnings.migration
import opscope.rules.as3.warnings.style
import opscope.rules.as3.warnings.suspicious
import opscope.rules.as3.warnings.unused
import opscope.rules.js.annotated
import opscope.rules.js.suspicious
import opscope.rules.js.unused
import opscope.rules.js.variables
import opscope.rules.mxml.attributes
import opscope.rules.mxml.bindings
import opscope.rules.mxml.children
import opscope.rules.mxml.ids
import opscope.rules.mxml.language
import opscope.rules.mxml.skins
import opscope.rules.mxml.states
import opscope.rules.mxml.tags
import opscope.rules.mxml.values
import opscope.rules.shared.accessors
import opscope.rules.shared.closures
import opscope.rules.shared.listeners
import opscope.rules.shared.performance
import opscope.rules.shared.reading
import opscope.rules.shared.repeats
import opscope.rules.shared.suppressions
import opscope.rules.shared.unassigned
import opscope.rules.shared.unreachable
from opscope.rules.registry import RULES, Rule


@cache
def all_rules() -> dict[str, Rule]:
    """Returns the rules by name, in alphabetical order."""
    return dict(sorted(RULES.items()))
