import re
import textwrap
from functools import partial

import pytest

from opscope.ide.changes.action import ActionKind
from opscope.ide.changes.actions import actions_at
from opscope.ide.changes.move_warnings import warnings_for_moves
from opscope.ide.changes.moves import edits_for_moves
from opscope.ide.changes.rename import rename, renameable_at
from opscope.ide.changes.safety import ChangeRefusedError
from opscope.source.span import Span
from tests.support.mxml_kit import FX, KIT, NAMESPACES, STATES, script, view, view_text
from tests.support.project import Project, project_of

CHANGE = re.compile(r"\[\[([^\[]*?)\]\]")
OAR = """
    //- sea/Oar.as
    package sea { [DefaultProperty("blade")] public class Oar { public var blade:Object, span:int; } }
"""
RAFT = f"""
    //- sea/Raft.mxml
    <ui:Box {NAMESPACES}><ui:Knob id="helm"/></ui:Box>
"""
SEA = ' xmlns:sea="sea.*"'
HOST = """
    //- Host.as
    package { [SkinState("idle")] public class Host { [SkinPart] public var face:Object; } }
"""
SKIN = '<fx:Metadata>[HostComponent("Host")]</fx:Metadata>'


def marking(word, text):
    return re.sub(rf"\b{word}\b", f"[[{word}]]", text)


@pytest.mark.parametrize(
    ("content", "others", "moved"),
    [
        (
            "<sea:[[O$0ar]] span='1'><sea:blade/></sea:[[Oar]]><ui:Knob skin='sea.[[Oar]]' label='Oar'/>"
            "<fx:Declarations><fx:Vector type='sea.[[Oar]]'/></fx:Declarations>",
            OAR.replace("class Oar", "class [[Oar]]"),
            "sea/Anew.as",
        ),
        (
            "<sea:[[Ra$0ft]]/>",
            f"{RAFT}\n    //- Port.as\n    package {{ import sea.[[Raft]]; public class Port extends [[Raft]] {{}} }}",
            "sea/Anew.mxml",
        ),
        (
            "<sea:[[O$0ar]]/><fx:Style source='look/a.css'>@namespace s 'sea.*'; s|[[Oar]]:up, Oar { a: b }</fx:Style>",
            OAR.replace("class Oar", "class [[Oar]]")
            + '    //- look/a.css\n    .a { b: ClassReference("sea.[[Oar]]") }',
            "sea/Anew.as",
        ),
        (
            f"{STATES}<sea:Oar [[bl$0ade]].idle='1'><sea:[[blade]].busy>2</sea:[[blade]].busy></sea:Oar><fx:Object blade=''/>",
            marking("blade", OAR),
            None,
        ),
        ("<sea:Raft id='r' skin='{r.[[he$0lm]].skin}'/>", marking("helm", RAFT), None),
        (script("function [[$0go]]():void {}") + "<ui:Knob turn='if (1 &lt; 2) [[go]]()'/>", "", None),
        (
            f"{STATES}<ui:Knob id='[[$0dial]]' includeIn='idle'/><ui:Box><fx:Reparent target='[[dial]]' includeIn='busy'/></ui:Box>",
            "",
            None,
        ),
        (
            marking("busy", STATES).replace("busy", "$0busy")
            + "<ui:Knob id='a' includeIn='idle'/><ui:Box><fx:Reparent target='a' includeIn='[[busy]]'/></ui:Box>",
            "",
            None,
        ),
        (f"{SKIN}<ui:Knob id='[[fa$0ce]]'/>", marking("face", HOST), None),
        (
            marking("busy", STATES)
            + "<ui:Knob level.[[bu$0sy]]='1' includeIn='idle, [[busy]]' turn='currentState = \"[[busy]]\"'/>",
            "//- App.mxml\n<Main xmlns='*'><Main currentState='[[busy]]'/></Main>",
            None,
        ),
        (
            "<ui:states><ui:State name='a' stateGroups='[[g]]'/><ui:State name='b' stateGroups='h, [[$0g]]'/></ui:states>",
            "",
            None,
        ),
        (
            "<fx:Declarations><fx:Component className='[[$0Row]]'><ui:Box/></fx:Component></fx:Declarations>"
            + script("var a:[[Row]];"),
            "",
            None,
        ),
    ],
)
def test_rename(content, others, moved):
    project = view(CHANGE.sub(r"\1", content), CHANGE.sub(r"\1", others), SEA)
    assert project.ask(renameable_at).start <= project.offset
    renaming = project.ask(rename, "Anew")
    assert (
        project.edited(renaming.edits)
        == view(CHANGE.sub("Anew", content), CHANGE.sub("Anew", others), SEA).files
    )
    assert (renaming.moved and renaming.moved[1]) == (moved and str(project.root / moved))


@pytest.mark.parametrize(
    ("content", "others", "new_name", "reason"),
    [
        ("<ui:Knob id='$0a'/><ui:Knob id='b'/>", "", "b", "afterwards|something else"),
        ("<ui:Knob turn='trace($0event)'/>", "", "e", "MXML gives it that name"),
        (STATES.replace("idle", "$0idle"), "", "busy", "something else|another state|afterwards"),
        (SKIN + STATES.replace("idle", "$0idle"), HOST, "b", "`Host` needs its skins"),
        (SKIN + STATES.replace("idle", "$0idle"), "", "b", "a host that opscope cannot see"),
        (f"{SKIN}<ui:Knob id='$0face'/>", "", "b", "a host that opscope cannot see"),
        ("<ui:Knob $0tint='1'/>", "", "b", "style sheet"),
        ("<ui:Knob $0level='1'/><ui:Knob", "", "b", "syntax error"),
    ],
)
def test_a_rename_that_would_break_the_program_is_refused(content, others, new_name, reason):
    with pytest.raises(ChangeRefusedError, match=reason):
        view(content, others).ask(rename, new_name)


@pytest.mark.parametrize(
    ("content", "doubted"),
    [
        ("<ui:Knob $0level='1'/><fx:Object labelField='«level»' label='level'/>", "a value in MXML"),
        ("<ui:Knob id='$0fade'/><fx:Object showEffect='«fade»' label='fade'/>", "a value in MXML"),
        ("<ui:Knob id='$0sizes'/><fx:Object groupName='«sizes»'/>", "a value in MXML"),
        ("<ui:Knob id='$0labels'/><fx:Object left='«labels»:10' top='labels2:1'/>", "a value in MXML"),
        ("<ui:Knob id='$0face'/><fx:Style>#«face»:up, #faces { tint: #face }</fx:Style>", "a style sheet"),
        ("<ui:Knob $0turn='trace(\"«turn»\")'/>", "a string"),
        (STATES.replace("idle", "$0idle") + script("var next:String = '«idle»';"), "a string"),
    ],
)
def test_what_may_mean_the_name_is_offered_for_review(content, doubted):
    project = view(content)
    [doubt] = project.ask(partial(rename, can_review=True), "b").doubts
    assert [doubt.edit.span] == project.marked
    assert doubted in doubt.reason


def moved(project, old, new):
    """The files after the move, which must leave no error."""
    files = project.edited(project.run(edits_for_moves, {str(project.root / old): str(project.root / new)}))
    files = {new + name[len(old) :] if name.startswith(old) else name: text for name, text in files.items()}
    assert project_of(files).errors() == []
    return files


@pytest.mark.parametrize(
    ("content", "old", "new", "namespaces", "expected"),
    [
        ("<sea:Oar/><sea:Raft/>", "sea", "lake", ' xmlns:sea="lake.*"', "<sea:Oar/><sea:Raft/>"),
        ("<sea:Raft></sea:Raft>", "sea/Raft.mxml", "sea/Punt.mxml", SEA, "<sea:Punt></sea:Punt>"),
        ("<sea:Oar/><sea:Raft/>", "sea/Raft.mxml", "ui/Raft.mxml", SEA, "<sea:Oar/><ui:Raft/>"),
        (
            "<sea:Oar sea:span='1'><sea:blade><sea:Raft/></sea:blade></sea:Oar>",
            "sea/Oar.as",
            "Oar.as",
            f'{SEA} xmlns:local="*"',
            "<local:Oar local:span='1'><local:blade><sea:Raft/></local:blade></local:Oar>",
        ),
        ("<ui:Knob skin='sea.Raft'/>", "sea/Raft.mxml", "a/b/Raft.mxml", SEA, "<ui:Knob skin='a.b.Raft'/>"),
        ("<ui:Knob skin='Buoy'/>", "Buoy.as", "sea/Buoy.as", SEA, "<ui:Knob skin='sea.Buoy'/>"),
        ("<fx:Script source='sea/part.as'/>", "sea", "lake", SEA, "<fx:Script source='lake/part.as'/>"),
    ],
)
def test_markup_follows_a_move(content, old, new, namespaces, expected):
    others = (
        OAR
        + RAFT
        + "    //- sea/part.as\n    var a:int;\n    //- Buoy.as\n    package { public class Buoy {} }"
    )
    assert moved(view(content, others, SEA), old, new)["Main.mxml"] == view_text(expected, namespaces)


def test_a_moved_view_imports_its_old_neighbours_and_keeps_its_paths():
    raft = view_text(
        "<ui:Knob turn='new Oar(); new Row()' skin=\"@Embed(source='a.png')\"/>"
        "<fx:Declarations><fx:Component className='Row'><ui:Box/></fx:Component></fx:Declarations>"
    )
    port = "//- sea/Port.as\npackage sea { public class Port { var a:Raft; } }\n//- sea/a.png\n"
    files = moved(
        Project(f"//- sea/Raft.mxml\n{raft}{port}{textwrap.dedent(OAR)}{KIT}"),
        "sea/Raft.mxml",
        "lake/Raft.mxml",
    )
    assert re.findall(r"import .*", files["lake/Raft.mxml"]) == ["import sea.Oar;"]
    assert "source='../sea/a.png'" in files["lake/Raft.mxml"]
    assert "import lake.Raft;" in files["sea/Port.as"]


def test_manifests_and_style_sheets_follow_a_move():
    others = """
    //- asconfig.json
    {"compilerOptions": {"source-path": ["."], "namespace": [{"uri": "urn:kit", "manifest": "kit.xml"}]}}
    //- kit.xml
    <componentPackage><component id="Paddle" class="sea.Oar"/></componentPackage>
    //- a.css
    @namespace s "sea.*"; s|Oar { skin: ClassReference("sea.Oar") }
    """
    project = view("<k:Paddle xmlns:k='urn:kit'/>", OAR + others.rstrip())
    files = moved(project, "sea/Oar.as", "lake/Oar.as")
    assert 'class="lake.Oar"' in files["kit.xml"]
    assert 'ClassReference("lake.Oar")' in files["a.css"]
    moves = {str(project.root / "sea/Oar.as"): str(project.root / "lake/Oar.as")}
    assert project.run(warnings_for_moves, moves) == ["`a.css` has a selector for `Oar` in its old package."]


def fixed(project, title):
    """The files after the action, which must leave no error."""
    span = Span(project.path, project.offset, project.offset)
    actions = {action.title: action for action in project.run(actions_at, span, frozenset(ActionKind))}
    files = project.edited(actions[title].edits)
    assert project_of(files).errors() == []
    return files


NEW_SCRIPT = """
    <fx:Script>
        <![CDATA[
            import events.TurnEvent;

            private function knob_turnHandler(event:TurnEvent):void {
            }
        ]]>
    </fx:Script>
    <ui:Knob turn="knob_turnHandler(event)"/>
"""


@pytest.mark.parametrize(
    ("content", "title"),
    [
        ('<ui:Knob turn="$0"/>', "Generate the handler `knob_turnHandler`"),
        ("<ui:Knob tu$0rn/>", "Generate the handler `knob_turnHandler`"),
        ('<fx:Script></fx:Script>\n<ui:Knob turn="$0"/>', "Generate the handler `knob_turnHandler`"),
        ('<ui:Knob turn="$0knob_turnHandler(event)"/>', "Generate the method `knob_turnHandler` in `Main`"),
    ],
)
def test_a_handler_gets_a_script(content, title):
    assert fixed(view(content), title)["Main.mxml"] == view_text(NEW_SCRIPT)


def test_a_handler_joins_the_script_that_is_there():
    before = """
        <fx:Script><![CDATA[
            var a:int;
        ]]></fx:Script>
        <ui:Knob id="dial" turn="$0"/>
    """
    after = """
        <fx:Script><![CDATA[
            import events.TurnEvent;

            var a:int;

            private function dial_turnHandler(event:TurnEvent):void {
            }
        ]]></fx:Script>
        <ui:Knob id="dial" turn="dial_turnHandler(event)"/>
    """
    assert fixed(view(before), "Generate the handler `dial_turnHandler`")["Main.mxml"] == view_text(after)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bare_root_gets_a_script_and_its_namespace(newline):
    project = Project(
        f'//- Main.mxml\n<ui:Knob xmlns:ui="ui.*"{newline}    level="{{$0Barn.DOORS}}"/>\n{KIT}'
    )
    lines = [
        "    <fx:Script>",
        "        <![CDATA[",
        "            import farm.Barn;",
        "        ]]>",
        "    </fx:Script>",
    ]
    root = [f'<ui:Knob xmlns:ui="ui.*" {FX}', '    level="{Barn.DOORS}">']
    assert fixed(project, "Import `farm.Barn`")["Main.mxml"] == newline.join([*root, *lines, "</ui:Knob>\n"])


@pytest.mark.parametrize(
    ("content", "title", "expected"),
    [
        ("<ui:$0Knop></ui:Knop>", "Change to `Knob`", "<ui:Knob></ui:Knob>"),
        ("<ui:Knob><ui:$0levl>1</ui:levl></ui:Knob>", "Change to `level`", "<ui:level>1</ui:level>"),
        (f"{STATES}<ui:layout.$0busi><ui:Rows/></ui:layout.busi>", "Change to `busy`", "</ui:layout.busy>"),
        ("<$0Knob></Knob>", "Change to `<ui:Knob>`, for `ui.Knob`", "<ui:Knob></ui:Knob>"),
        ("<ui:$0Barn/>", "Change to `<farm:Barn>`, for `farm.Barn`", ' xmlns:farm="farm.*">'),
        ("<$0f:Barn/>", 'Add `xmlns:f="farm.*"`', ' xmlns:f="farm.*">'),
    ],
)
def test_the_first_fix_of_a_tag_mends_its_end_tag_and_its_namespace(content, title, expected):
    project = view(content)
    first = project.run(actions_at, Span(project.path, project.offset, project.offset))[0]
    assert (first.title, first.is_preferred) == (title, True)
    assert expected in fixed(project, title)["Main.mxml"]


def test_code_outside_cdata_is_escaped():
    project = view("<fx:Script>var a:int;</fx:Script>", attributes=" implements='ui.$0IPaint'")
    text = fixed(project, "Implement the missing interface methods")["Main.mxml"]
    assert "paint(colours:Vector.&lt;uint>)" in text


def test_actionscript_generates_a_member_of_a_class_in_mxml():
    project = view(
        "", "//- Port.as\npackage { public class Port { function f(m:Main):void { m.$0dock(); } } }"
    )
    assert (
        "public function dock():void" in fixed(project, "Generate the method `dock` in `Main`")["Main.mxml"]
    )


def test_the_imports_of_a_script_are_organised():
    code = "<fx:Script>\n    import ui.Rows;\n    import ui.Layout;\n    $0var a:Rows, b:Barn;\n</fx:Script>"
    text = fixed(view(code), "Organise imports")["Main.mxml"]
    assert re.findall(r"import (.*);", text) == ["farm.Barn", "ui.Rows"]


@pytest.mark.parametrize(
    ("content", "where", "comment"),
    [
        ("<ui:Knob turn='$0nothing()'/>", "on this line", "    <!-- opscope: ignore[{}] -->\n    <ui:Knob"),
        (
            "<fx:Script>\n    $0nothing();\n</fx:Script>",
            "on this line",
            "// opscope: ignore[{}]\n        nothing",
        ),
        (
            "<ui:Knob\n    turn='$0nothing()'/>",
            "on this line",
            "    <!-- opscope: ignore[{}] -->\n    <ui:Knob\n",
        ),
        ("<ui:Knob\n    turn='$0nothing()'/>", "in this file", "<!-- opscope: ignore-file[{}] -->\n<ui:Box"),
    ],
)
def test_a_finding_is_silenced_with_the_comment_of_its_place(content, where, comment):
    project = view(content)
    [finding] = project.run(lambda workspace: workspace.diagnostics(project.path))
    text = fixed(project, f"Ignore `{finding.rule}` {where}")["Main.mxml"]
    assert comment.format(finding.rule) in text


def test_a_move_warns_of_a_broken_handler_in_a_file_that_is_not_checked_yet():
    project = view("<ui:Knob turn='import farm.Barn; new Barn(;'/>")
    moves = {str(project.root / "farm/Barn.as"): str(project.root / "yard/Barn.as")}
    warning = "`Main.mxml` has a syntax error, which may hide a mention of what was moved."
    assert warning in project.run(warnings_for_moves, moves)
