from functools import partial

import pytest

from opscope.ide.completion.complete import complete_at
from opscope.source.edit import Edit
from tests.support.mxml_kit import FX, KIT, NAMESPACES, STATES, script, view, view_text
from tests.support.project import Project, project_of

MANIFEST = """
    //- asconfig.json
    {"compilerOptions": {"source-path": ["."], "namespace": [{"uri": "library://example.test/kit", "manifest": "kit.xml"}]}}
    //- kit.xml
    <componentPackage><component id="Shed" class="farm.Barn"/></componentPackage>
"""


def offered(project):
    found = project.ask(complete_at)
    return [] if found is None else [item.name for item in found.items]


def accepted(project, name):
    found = project.ask(complete_at)
    item = next(item for item in found.items if item.name == name)
    return project.edited([Edit(found.span, item.text or item.name), *item.edits])


@pytest.mark.parametrize(
    ("content", "wanted", "unwanted"),
    [
        ("<$0", "Knob layout Script Declarations String", "IPaint Barn Component"),
        ("<ui:$0", "Knob layout", "Script IPaint"),
        ("<ui:Kn$0\n<ui:Knob/>", "Knob", "Script"),
        ("<ui:Kn$0ob level='1'/>", "Knob", "Script"),
        ("<fx:$0", "Script Vector", "Knob layout"),
        ("<ui:Knob>\n    <$0\n</ui:Knob>", "level turn tint Script", "Declarations size secret"),
        ("<ui:layout><$0</ui:layout>", "Rows Component", "content Script"),
        ("<fx:Declarations>\n    <$0\n</fx:Declarations>", "Knob Component Model", "Script layout"),
        ("<ui:Knob $0/>", "level turn tint content id", "size secret includeIn implements"),
        ("<ui:Knob le$0\n<ui:Knob/>", "level", "Knob"),
        ("<ui:Knob $0", "level", "Knob"),
        ("<ui:Knob level='1' id='a'\n    $0>\n</ui:Knob>", "label", "level id"),
        (f"{STATES}<ui:Knob $0/>", "includeIn", "idle"),
        ("<fx:Script $0/>", "source", "id"),
        (f"{STATES}<ui:Knob level.$0/>", "idle busy loud", "level"),
        (f"{STATES}<ui:layout.b$0", "busy", "layout"),
        (f"{STATES}<ui:Knob includeIn='idle, $0'/>", "busy loud", "level"),
        ("<ui:states><ui:State name='a' stateGroups='g'/><ui:State basedOn='$0'/></ui:states>", "a", "g"),
        ("<ui:Knob locked='$0'/>", "true false", "level"),
        ('<ui:Knob locked="$0\n<ui:Knob level="1"/>', "true", "level"),
        ("<ui:Knob side='$0'/>", "left top-right", "true"),
        ("<ui:Knob skin='Ba$0'/>", "Barn", "DOORS"),
        ("<ui:Knob skin='farm.$0'/>", "Barn", "Knob *"),
        ("<ui:Knob xmlns:f='$0'/>", "farm.* http://ns.adobe.com/mxml/2009", "Barn"),
        ("<ui:Knob turn='event.$0'/>", "degrees", "level"),
        ("<ui:Knob id='a' turn='if (1 &lt; 2) a.$0'/>", "level size", "secret"),
        ("<ui:Knob id='a' turn='$0'/>", "event a content", "__a_turn"),
        ("<ui:Knob id='a' level='{a.$0}'/>", "level", "a"),
        ("<ui:Knob id='a' level='{$0}'/>", "a content", "event"),
        ("<ui:Knob id='a' label='at {a.le$0'/>", "level", "a"),
        ("<ui:Knob id='a'><ui:label>{a.$0</ui:label></ui:Knob>", "level", "a"),
        (script("$0"), "private function", "content"),
        ("<fx:Script>\n$0\nvar a:int;</fx:Script>", "private", "content"),
        (script("function f():void { $0 }") + "<ui:Knob id='a' turn='f()'/>", "a f", "__a_turn event"),
        (script("function f():void { this.$0 }") + "<ui:Knob id='a' turn='f()'/>", "a f", "__a_turn"),
        (script("function f():void { a.$0") + "<ui:Knob id='a'/>", "level", "f"),
        (script("import farm.$0"), "Barn", "Knob"),
        ("<fx:Metadata>[$0</fx:Metadata>", "Event", "Knob"),
    ],
)
def test_what_is_offered(content, wanted, unwanted):
    names = set(offered(view(content)))
    assert set(wanted.split()) - names == set()
    assert names & set(unwanted.split()) == set()


@pytest.mark.parametrize(
    "content",
    [
        "<!-- <$0 -->",
        "<ui:Knob label='Hel$0'/>",
        "<ui:Knob label='\\{a.$0'/>",
        "<ui:Knob label='a'$0/>",
        "<ui:Knob/> $0",
        "<fx:Declarations><fx:XML><menu><$0</menu></fx:XML></fx:Declarations>",
        "<fx:Style>a { b: $0 }</fx:Style>",
        script("var a:String = '<$0';"),
    ],
)
def test_nothing_is_offered(content):
    assert offered(view(content)) == []


def test_a_character_that_starts_markup_starts_nothing_in_code():
    assert view(script("var a:Boolean = 1 <$0")).ask(partial(complete_at, only_markup=True)) is None
    assert view("<$0").ask(partial(complete_at, only_markup=True)).items


def test_what_a_property_can_hold_comes_first():
    assert offered(view("<ui:layout><$0</ui:layout>"))[:2] == ["Layout", "Rows"]


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("<Kn$0/>", "Knob", "<ui:Knob/>"),
        ("<ui:Kn$0/>", "Knob", "<ui:Knob/>"),
        ("<lay$0/>", "layout", "<ui:layout/>"),
        ("<ui:Knob le$0/>", "level", '<ui:Knob level=""/>'),
        ("<ui:Knob le$0='1'/>", "level", "<ui:Knob level='1'/>"),
        ("<ui:Knob side='top-$0'/>", "top-right", "<ui:Knob side='top-right'/>"),
        ("<ui:Knob skin='Ba$0'/>", "Barn", "<ui:Knob skin='farm.Barn'/>"),
        ("<ui:Knob></$0", "ui:Knob", "<ui:Knob></ui:Knob>"),
        ("<ui:Knob>\n    <ui:Box/>\n</ui:K$0>", "ui:Knob", "<ui:Knob>\n    <ui:Box/>\n</ui:Knob>"),
        (
            "<ui:Box>\n    <ui:Knob>\n        </$0\n</ui:Box>",
            "ui:Knob",
            "<ui:Box>\n    <ui:Knob>\n        </ui:Knob>\n</ui:Box>",
        ),
    ],
)
def test_what_is_inserted(content, name, expected):
    assert accepted(view(content), name)["Main.mxml"] == view_text(expected)


@pytest.mark.parametrize(
    ("others", "name", "declaration", "tag"),
    [
        ("", "Barn", 'xmlns:farm="farm.*"', "farm:Barn"),
        (MANIFEST, "Shed", 'xmlns:kit="library://example.test/kit"', "kit:Shed"),
        (f"//- Barge.mxml\n<fx:Object {FX}/>", "Barge", 'xmlns:local="*"', "local:Barge"),
    ],
)
def test_a_tag_brings_its_namespace(others, name, declaration, tag):
    files = accepted(view(f"<{name[:3]}$0/>", others), name)
    assert files["Main.mxml"] == view_text(f"<{tag}/>", f" {declaration}")
    assert project_of(files).errors() == []


def test_a_new_namespace_takes_a_free_prefix_and_the_layout_of_the_others():
    project = Project(
        f'//- Main.mxml\n<ui:Box {NAMESPACES}\n\t\txmlns:farm="b.*">\n\t<Bar$0/>\n</ui:Box>\n{KIT}'
    )
    assert '"b.*"\n\t\txmlns:farm2="farm.*">\n\t<farm2:Barn/>' in accepted(project, "Barn")["Main.mxml"]


def test_a_prefix_that_is_not_declared_yet_gets_its_namespace():
    assert accepted(view("<f:Bar$0/>"), "Barn")["Main.mxml"] == view_text("<f:Barn/>", ' xmlns:f="farm.*"')


def test_the_root_of_a_new_file_gets_its_namespaces():
    files = accepted(Project(f"//- Main.mxml\n<Kno$0/>\n{KIT}"), "Knob")
    assert files["Main.mxml"] == f"<ui:Knob {NAMESPACES}/>\n"


@pytest.mark.parametrize(
    "content",
    [
        script("var a:Bar$0;"),
        script("import ui.Knob;\nvar a:Bar$0;"),
        "<fx:Script>\n    var a:Bar$0;\n</fx:Script>",
        "<ui:Knob level='{Bar$0.DOORS}'/>",
        "<fx:Script/><ui:Knob turn='new Bar$0()'/>",
        f"{script('var a:int;')}<fx:Declarations><fx:Component><ui:Knob turn='new Bar$0()'/></fx:Component></fx:Declarations>",
    ],
)
def test_a_name_in_code_brings_its_import(content):
    files = accepted(view(content), "Barn")
    assert files["Main.mxml"].count("import farm.Barn;") == 1
    assert project_of(files).errors() == []


def test_the_import_for_an_unclosed_binding_lands_in_a_later_script():
    text = accepted(view("<ui:Knob label='{Bar$0'/>\n" + script("import ui.Knob;")), "Barn")["Main.mxml"]
    assert "label='{Barn'/>" in text
    assert "<![CDATA[ import farm.Barn;\n    import ui.Knob; ]]>" in text


def test_an_event_offers_a_new_handler_first():
    project = view("<ui:Knob id='dial' turn='$0'/>")
    assert offered(project)[0] == "dial_turnHandler"
    files = accepted(project, "dial_turnHandler")
    assert "turn='dial_turnHandler(event)'" in files["Main.mxml"]
    assert project_of(files).errors() == []


def test_a_skin_is_offered_the_parts_and_states_of_its_host():
    host = """
        //- Host.as
        package { [SkinState("up")] [SkinState("down")] public class Host { [SkinPart] public var face:Object, rim:Object; public var b:int; } }
    """
    skin = '<fx:Metadata>[HostComponent("Host")]</fx:Metadata>'
    assert offered(view(f"{skin}<ui:Knob id='face'/><ui:Knob id='$0'/>", host)) == ["rim"]
    states = "<ui:states><ui:State name='up'/><ui:State name='$0'/></ui:states>"
    assert offered(view(skin + states, host)) == ["down"]


OTHER_CODE = script("""
    private var untyped;
    private function fill():void { untyped = new Knob(); }
    import ui.Knob;
""")


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("<ui:Knob turn='event.$0'/>", "degrees"),
        ("<ui:Knob id='dial'/><ui:Knob level='{dial.$0}'/>", "locked"),
        ("<ui:Knob level='{untyped.$0}'/>", "locked"),
        ("<ui:Knob turn='untyped. /* which? */ $0'/>", "locked"),
        (script("function f():void { untyped.\n    $0\n}"), "locked"),
        ("<ui:Knob><ui:turn>event.$0</ui:turn></ui:Knob>", "degrees"),
        ("<ui:Knob turn='1'/>" + script("function f(e):void { TurnEvent(e).$0 }"), "degrees"),
        (script("function f(step:int):void { if (step) {\n\n    $0"), "step"),
    ],
)
def test_code_is_offered_the_same_before_and_after_the_whole_file_is_checked(content, wanted):
    project = view(OTHER_CODE + content)
    before = offered(project)
    errors = project.errors()
    assert wanted in before
    assert offered(project) == before
    assert errors == view(OTHER_CODE + content).errors()
