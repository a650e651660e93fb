"""Turns the listing of a body into that of a release build."""

from opscope.engines.avm2.codegen.assembly import assemble
from opscope.engines.avm2.codegen.code import Code
from opscope.engines.avm2.codegen.peephole.asc import AscRewriter
from opscope.engines.avm2.codegen.peephole.royale import RoyaleRewriter
from opscope.engines.avm2.method import MethodListing


def optimize_listing(listing: MethodListing, code: Code, compiler: str) -> None:
    """`listing` was assembled from `code`. Neither optimiser lowers the sizes recorded for that."""
    is_royale = compiler == "royale"
    rewriter = RoyaleRewriter() if is_royale else AscRewriter()
    rewritten = MethodListing(listing.name, listing.owner, listing.kind, listing.node)
    assemble(rewriter.rewrite(code), rewritten, resets_at_catch=is_royale)
    listing.instructions = rewritten.instructions
    listing.exceptions = rewritten.exceptions
    if is_royale:
        # It measures the stack again, which a new `dup` may have deepened.
        listing.max_stack = max(listing.max_stack, rewritten.max_stack)
