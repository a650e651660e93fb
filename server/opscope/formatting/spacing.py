"""The white space between the pieces of one line."""

from typing import Final

from opscope.formatting.habits import CONTROL_KEYWORDS, Spacing
from opscope.formatting.pieces import (
    BINARY,
    BLOCK_END,
    BLOCK_START,
    COMMENT,
    CONTINUATION,
    DEFAULT_VALUE,
    END,
    LABEL_COLON,
    POSTFIX,
    PREFIX,
    XML,
    Line,
    Piece,
)

_NOTHING_BEFORE: Final = frozenset(
    (")", "]", ",", ";", ".", "?.", "..", ".<", ">", "::", ":", "?", "!", LABEL_COLON, POSTFIX)
)
_NOTHING_AFTER: Final = frozenset(
    ("(", "[", ".", "?.", "..", ".<", "::", ":", "@", "_NEW_VECTOR", "_QUALIFIER_PARENTHESIS", PREFIX)
)
# A `(` or a `[` after one of these is a call or an index.
_ENDS_OPERAND: Final = frozenset(
    ("NAME", "KEYWORD", "STRING", "REGEXP", "this", "super", ")", "]", "}", ">", "*", BLOCK_END, XML)
)
# Both `typeof x` and `typeof(x)` are common, and so on.
_EITHER_AFTER: Final = frozenset(("{", "...", "typeof", "void", "delete", "function"))
# A longer line holds data or is generated, and comparing it with its neighbours would take long.
_MAX_PIECES_IN_TABLE_ROW: Final = 200
# A row of a table may be wrapped, or be too long to line up.
_ROWS_TO_COMPARE: Final = 2


def set_spaces(lines: list[Line], habits: Spacing) -> None:
    """Leaves the padding that may line something up, which only the final indentation can show."""
    for line in lines:
        if not line.is_fixed:
            previous = line.first
            for piece in line.pieces[1:]:
                if not _may_be_padding(piece):
                    line.set_space(piece, _space_between(previous, piece, habits))
                previous = piece


def aligned_comments(lines: list[Line]) -> dict[Line, int]:
    """Finds the comments that stand in a column beside the code, and how far each is into its line."""
    commented = [line for line in lines if line.code is not None and line.pieces[-1].kind == COMMENT]
    offsets: dict[Line, int] = {}
    for index in range(1, len(commented)):
        upper, lower = commented[index - 1], commented[index]
        is_near = lower.first.line - upper.first.line <= _ROWS_TO_COMPARE
        if is_near and upper.measured()[-1].column == lower.measured()[-1].column:
            for line in (upper, lower):
                offsets[line] = line.pieces[-1].column - line.depth
    return offsets


def keep_comment_columns(offsets: dict[Line, int]) -> None:
    """Makes up for what the code before each comment has gained or lost."""
    for line, offset in offsets.items():
        comment = line.measured()[-1]
        if len(comment.space) > 1 and "\t" not in comment.space and not line.is_fixed:
            drift = comment.column - line.depth - offset
            line.set_space(comment, " " * max(len(comment.space) - drift, 1))


def remove_stray_padding(lines: list[Line], habits: Spacing) -> None:
    """Keeps only the padding that lines a piece up with one on a line nearby."""
    rows = [line for line in lines if line.code is not None]
    for index, line in enumerate(rows):
        previous = line.first
        for piece in line.pieces[1:]:
            if _may_be_padding(piece) and not line.is_fixed:
                wanted = _space_between(previous, piece, habits)
                if wanted != piece.space and not _lines_up(rows, index, piece):
                    line.set_space(piece, wanted)
            previous = piece


def _may_be_padding(piece: Piece) -> bool:
    space = piece.space
    return len(space) > 1 or space == "\t" or (space == " " and piece.kind == "NUMBER")


def _lines_up(rows: list[Line], index: int, piece: Piece) -> bool:
    line = rows[index]
    if len(line.pieces) > _MAX_PIECES_IN_TABLE_ROW or piece.kind in (";", ","):
        return False
    line.measured()
    for row in rows[max(index - _ROWS_TO_COMPARE, 0) : index + _ROWS_TO_COMPARE + 1]:
        if row is not line and len(row.pieces) <= _MAX_PIECES_IN_TABLE_ROW:
            for other in row.measured():
                if _is_in_column_of(piece, other, starts_row=other is row.first):
                    return True
    return False


def _is_in_column_of(piece: Piece, other: Piece, starts_row: bool) -> bool:
    are_numbers = piece.kind == "NUMBER" and other.kind == "NUMBER"
    if are_numbers and piece.column + len(piece.text) == other.column + len(other.text):
        # Numbers are aligned on the right, and a single space may make up for a digit.
        return piece.space != " " or piece.column != other.column
    if piece.space == " " or piece.column != other.column or other.kind == COMMENT:
        return False
    if piece.text == other.text:
        return True
    is_same_sort = _is_operator(piece) == _is_operator(other)
    return is_same_sort and (other.space != "" or other.kind == "NUMBER") and not starts_row


def _is_operator(piece: Piece) -> bool:
    return piece.kind == BINARY or piece.kind == "="


def _space_between(left: Piece, right: Piece, habits: Spacing) -> str:
    before, after = left.kind, right.kind
    if after == COMMENT:
        return right.space or (" " if right.text.startswith("//") and before != COMMENT else "")
    if before == COMMENT or after == END:
        return right.space
    either = " " if right.space else ""
    if after == ";":
        return either if right.relation != CONTINUATION or before == ";" else ""
    if after == BLOCK_END:
        return either if before == BLOCK_START else " "
    if right.relation != CONTINUATION:
        return " "
    if before == "," and after != "]" and after != "}":
        return " "
    if after == DEFAULT_VALUE:
        if habits.around_default:
            return " "
        return "" if before in ("NAME", "KEYWORD") else either  # `*=` and `>=` are operators.
    if before == DEFAULT_VALUE:
        return " " if habits.around_default or left.space or left.breaks else ""
    if after in _NOTHING_BEFORE or before in _NOTHING_AFTER:
        return either if _would_join(left, right) else ""
    if after == "}" or before in _EITHER_AFTER:
        return either
    if after == "(" and before in CONTROL_KEYWORDS:
        return " " if habits.after_keyword else ""
    return "" if (after == "(" or after == "[") and before in _ENDS_OPERAND else " "


def _would_join(left: Piece, right: Piece) -> bool:
    """Whether the two need a space to stay two, as do `- -x` and `1 .toString()`."""
    if left.kind == "NUMBER":
        return right.text.startswith(".")
    return left.text[-1] == right.text[0] and right.text[0] in "+-.:"
