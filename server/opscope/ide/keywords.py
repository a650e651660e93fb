"""The words that each language keeps for itself."""

from typing import Final

_SHARED: Final = """
    break case catch class const continue default delete do else extends false finally for function if
    implements import in instanceof interface new null package private protected public return super switch
    this throw true try typeof var void while with
"""
ACTIONSCRIPT_RESERVED: Final = frozenset(f"{_SHARED} as include internal is use".split())
JAVASCRIPT_RESERVED: Final = frozenset(f"{_SHARED} await debugger enum export let static yield".split())
RESERVED: Final = ACTIONSCRIPT_RESERVED | JAVASCRIPT_RESERVED

_ACTIONSCRIPT_CONTEXTUAL: Final = "dynamic each final get namespace native override set static"
ACTIONSCRIPT_KEYWORDS: Final = ACTIONSCRIPT_RESERVED | frozenset(_ACTIONSCRIPT_CONTEXTUAL.split())
_UNUSED_IN_JAVASCRIPT: Final = {
    "enum",
    "implements",
    "interface",
    "package",
    "private",
    "protected",
    "public",
}
JAVASCRIPT_KEYWORDS: Final = (JAVASCRIPT_RESERVED - _UNUSED_IN_JAVASCRIPT) | {
    "async",
    "from",
    "get",
    "of",
    "set",
}
_MEMBER_WORDS: Final = "const final function internal native override private protected public static var"
MEMBER_KEYWORDS: Final = frozenset(_MEMBER_WORDS.split())
