import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opscope.source.depth import MAX_TREE_DEPTH
from opscope.syntax import ast
from opscope.syntax.tree import walk
from tests.support.analysis import on_deep_stack, open_files
from tests.support.trees import parse_text

CLASS = """package {
    public class Ship {
        public function dock():void {
            if (ready) {
                BROKEN
            }
            moor();
        }
        public function sail():void {
            go();
        }
    }
}
"""
WHOLE = CLASS.replace("BROKEN", "tie();")


def methods_of(tree):
    ship = next(node for node in walk(tree.program) if isinstance(node, ast.ClassDefinition))
    return [member.name.text for member in ship.body.body if isinstance(member, ast.FunctionDefinition)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rope.", "expected a name after `.`"),
        ("rope.\nvar a:int;", "expected a name after `.`"),
        ("tie(rope;", "expected `)` before `;`"),
        ("tie(rope knot);", "expected `,` or `)` before `knot`"),
        ("tie(", "expected an expression before `}`"),
        ("rope.throw knot;", "expected `;` before `knot`"),
        ("a = ;", "expected an expression before `;`"),
        ("var a: = 1;", "expected a type before `=`"),
        ("var class:int;", "`class` is a reserved word, so it cannot be a name"),
        ("a = 1 b = 2;", "expected `;` before `b`"),
        ("a = {b: 1;", "expected `}` before `;`"),
        ("a = {b: 1\nc: 2};", "expected `,` or `}` before `c`"),
        ("a = {b: 1; c: 2};", "expected `}` before `;`"),
        ("var a:Vector<int>;", "expected `;` before `<`; a Vector's type is written `Vector.<int>`"),
        (
            "int a = 1;",
            "expected a definition after `int`, but found `a`; a variable is declared as `var name:Type`",
        ),
        (
            "for (var a:* of b) {}",
            "expected `;` before `of`; to go through values, write `for each (… in …)`",
        ),
        ("a = b ? c;", "expected `:` before `;`"),
        ('tie("rope);', 'this string has no closing " on its line'),
        ("a = <b>;", "an element of this XML literal is never closed"),
        ("a = 1 # 2;", "the character `#` cannot be used here"),
        ("else {}", "this `else` has no `if` before it"),
        ("case 1:", "`case` can only stand in a `switch`"),
        ("try {} tie();", "expected `catch` or `finally` before `tie`"),
        (
            "static tie();",
            "expected a definition after `static`, but found `tie`; a function is declared as `function name():Type`",
        ),
        ("a + 1 = 2;", "only a variable or a property can be assigned to"),
    ],
)
def test_one_mistake_gives_one_error_and_keeps_the_outline(line, message):
    tree = parse_text(CLASS.replace("BROKEN", line))
    assert [problem.message for problem in tree.problems] == [message]
    assert methods_of(tree) == ["dock", "sail"]


def test_indentation_finds_the_brace_that_is_never_closed():
    tree = parse_text(WHOLE.replace("            }\n", ""))
    (problem,) = tree.problems
    assert problem.message == "expected `}` before this `public`, which cannot be inside a function"
    assert [
        tree.source.line_text(tree.source.line_of(hint.span.start)).strip() for hint in problem.related
    ] == ["if (ready) {"]
    assert methods_of(tree) == ["dock", "sail"]


def test_indentation_finds_the_brace_that_was_never_opened():
    tree = parse_text(WHOLE.replace("if (ready) {", "if (ready)"))
    assert [problem.message for problem in tree.problems] == ["this `}` has no `{` to close"]
    assert methods_of(tree) == ["dock", "sail"]


@pytest.mark.parametrize("ending", ["do do go", "do go(void {}"])
def test_a_statement_too_unfinished_to_repair_is_given_up(ending):
    assert methods_of(parse_text(WHOLE[: WHOLE.index("go();")] + ending)) == ["dock", "sail"]


def test_every_prefix_keeps_the_methods_before_the_cut():
    for cut in range(WHOLE.index("go();"), len(WHOLE)):
        assert methods_of(parse_text(WHOLE[:cut])) == ["dock", "sail"]


@pytest.mark.parametrize(
    "text", ["a" + " + a" * MAX_TREE_DEPTH, "(" * 10 * MAX_TREE_DEPTH], ids=["sum", "brackets"]
)
def test_too_deep_a_file_is_refused_by_naming_the_limit(text):
    (problem,) = parse_text(text).problems
    assert f"{MAX_TREE_DEPTH:,} levels" in problem.message


_PIECE_TEXT = (
    "package class interface function var const get set namespace import use include extends implements if else "
    "for each in while do switch case default try catch finally return throw break with new this super public "
    "static override A b Vector int void CONFIG::x ns:: { } { } ( ) ( ) [ ] ; ; , . .. .< < > </ /> : = += ++ ? ?. "
    "@ * / ... 1 'text' ' /* // \\ # \n \n"
)
_PIECES = _PIECE_TEXT.split(" ")


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(_PIECES), max_size=25), st.sampled_from(["BROKEN", CLASS, "class A { BROKEN }"])
)
def test_any_text_can_be_checked(pieces, frame):
    text = frame.replace("BROKEN", " ".join(pieces))
    workspace, path = open_files({"Ship.as": text}, select=["all"])
    for diagnostic in on_deep_stack(workspace.diagnostics, path):
        assert 0 <= diagnostic.span.start <= diagnostic.span.end <= len(text)
