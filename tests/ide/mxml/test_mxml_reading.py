import pytest

from opscope.ide.hint_content import HintKind
from opscope.ide.hover import hover_at
from opscope.ide.inlay_hints import hints_in
from opscope.ide.markup import PLAIN_TEXT, render_hover
from opscope.ide.navigation.definitions import definitions_at, type_definitions_at
from opscope.ide.navigation.hierarchies import TYPES, entries_at, subtypes, supertypes
from opscope.ide.navigation.references import highlights_at, references_at
from opscope.ide.outline import find_symbols, outline_of
from opscope.ide.ranges import folds_in, selections_at
from opscope.ide.signature_help import signature_at
from opscope.ide.tokens import tokens_in
from opscope.source.span import Span
from tests.support.mxml_kit import NAMESPACES, STATES, script, view

PANEL = f"//- ui/Panel.mxml\n<ui:Knob {NAMESPACES}/>"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("<ui:B$0ox/>", ["public class ui.Box", "Holds others."]),
        ("<u$0i:Box/>", ["class ui.Box"]),
        ("<ui:Box></ui:B$0ox>", ["class ui.Box"]),
        ("<ui:Knob le$0vel='1'/>", ["public var Knob.level:Number", "How far it is turned."]),
        ("<ui:Knob><ui:le$0vel>1</ui:level></ui:Knob>", ["Knob.level"]),
        ("<ui:Knob si$0de='left'/>", ["One of left, top-right."]),
        ("<ui:Knob tu$0rn=''/>", ["(event) Knob.turn:TurnEvent", "Sent when it turns."]),
        ("<ui:Knob ti$0nt='1'/>", ["(style) Knob.tint:uint"]),
        (f"{STATES}<ui:Knob level.lo$0ud='1'/>", ["(state group) loud"]),
        ("<ui:Knob id='di$0al'/>", ["public var Main.dial:Knob"]),
        ("<ui:Knob i$0d='dial'/>", ["bindable field"]),
        ("<fx:Decl$0arations/>", ["belong to no property"]),
        ("<ui:Knob turn='trace(event.deg$0rees)'/>", ["TurnEvent.degrees:Number", "getproperty", "slot"]),
        ("<ui:Knob id='a' level='{a.level $0* 2}'/>", ["a.level * 2 : Number", "multiply"]),
        (script("function f(o:Object):void { o.g$0o(); }"), ["callproperty", "binding cache"]),
    ],
)
def test_hover(content, expected):
    text = render_hover(view(content).ask(hover_at), PLAIN_TEXT).replace("`", "")
    assert [each for each in expected if each not in text] == [], text


@pytest.mark.parametrize(
    "content", ["<ui:Knob label='a $0b'/>", "<!-- ui:K$0nob -->", "<ui:Nob$0ody/>", "<ui:Knob/> $0 "]
)
def test_no_hover(content):
    assert view(content).ask(hover_at) is None


@pytest.mark.parametrize(
    ("content", "file", "text"),
    [
        ("<ui:Kn$0ob/>", "Knob.as", "Knob"),
        ("<ui:Pa$0nel/>", "Panel.mxml", ""),
        ("<ui:Panel le$0vel='1'/>", "Knob.as", "level"),
        ("<ui:Knob tu$0rn=''/>", "Knob.as", "turn"),
        ("<ui:Knob ti$0nt='1'/>", "Knob.as", "tint"),
        ("<ui:Knob skin='farm.Ba$0rn'/>", "Barn.as", "Barn"),
        ("<fx:Declarations><fx:Vector type='farm.Ba$0rn'/></fx:Declarations>", "Barn.as", "Barn"),
        (f"{STATES}<ui:Knob excludeFrom='idle, bu$0sy'/>", "Main.mxml", "busy"),
        ("<ui:Knob id='dial' level='{di$0al.size}'/>", "Main.mxml", "dial"),
        ("<fx:Script source='ui/Kn$0ob.as'/>", "Knob.as", ""),
    ],
)
def test_definition(content, file, text):
    project = view(content, PANEL)
    [span] = project.ask(definitions_at)
    assert (span.path.rpartition("/")[2], project.text_at(span)) == (file, text)


def test_the_type_of_an_event_is_its_class():
    project = view("<ui:Knob tu$0rn=''/>")
    assert [project.text_at(each) for each in project.ask(type_definitions_at)] == ["TurnEvent"]


@pytest.mark.parametrize(
    "content",
    [
        "<ui:«Kn$0ob» level='{(this as «Knob»).size}'></ui:«Knob»>",
        "<ui:Knob id='a' «lev$0el»='1' turn='a.«level»++'><ui:«level»>1</ui:«level»></ui:Knob>",
        "<ui:Knob «tu$0rn»=''/><ui:Panel «turn»=''/><fx:Object turn=''/>",
        "<ui:Knob id='«$0a»' level='{«a».size}'/>",
        "<ui:Knob turn='«$0event».degrees; trace(«event»)'/><ui:Knob turn='event'/>",
        STATES.replace("busy", "«busy»") + "<ui:Knob level.«bu$0sy»='1' label='busy' includeIn='«busy»'/>",
    ],
)
def test_highlights(content):
    project = view(content, PANEL)
    assert sorted(each.span for each in project.ask(highlights_at)) == project.marked


def test_references_from_actionscript_reach_markup():
    project = view("<«Oar» xmlns='*'></«Oar»>", "//- Oar.as\npackage { public class «$0Oar» {} }")
    assert sorted(each.span for each in project.ask(references_at).occurrences) == project.marked


def test_an_event_has_references_from_its_metadata():
    others = """//- Bell.as\npackage { [Event(name="«ri$0ng»")] public class Bell {} }"""
    project = view("<Bell xmlns='*' «ring»=''/>", others)
    assert sorted(each.span for each in project.ask(references_at).occurrences) == project.marked


def test_a_class_in_mxml_has_its_place_in_the_hierarchy():
    project = view("<ui:Pa$0nel/>", f"{PANEL}\n//- Wide.mxml\n<ui:Panel {NAMESPACES}/>")
    [panel] = project.ask(entries_at, TYPES)
    assert [each.name for each in project.run(supertypes, panel.name_span)] == ["Knob"]
    assert [each.name for each in project.run(subtypes, panel.name_span)] == ["Wide"]


FORM = """
    <fx:Script>
        <![CDATA[
            function dock(speed:int):void {
                trace(speed);
            }
        ]]>
    </fx:Script>
    <!-- Two
         lines. -->
    <ui:Box id="outer">
        <ui:Knob id="inner"
                 turn="dock(event.deg$0rees)"/>
    </ui:Box>
    <fx:Declarations><fx:Component className="Row"><ui:Box><ui:Knob id="cell"/></ui:Box></fx:Component></fx:Declarations>
"""


def test_the_outline_nests_as_the_tags_do():
    def shape(entries):
        return {f"{each.name} {each.detail}".strip(): shape(each.children) for each in entries}

    project = view(FORM)
    members = {
        "dock (speed:int):void": {},
        "outer ui:Box": {"inner ui:Knob": {}},
        "Row": {"cell ui:Knob": {}},
    }
    assert shape(project.run(outline_of, project.path)) == {"Main": members}
    assert [each.name for each in project.run(find_symbols, "inner")] == ["inner"]
    assert [each.name for each in project.run(find_symbols, "Main")] == ["Main"]


def test_tags_comments_and_blocks_fold():
    project = view(FORM)
    folds = [fold[:2] for fold in project.run(folds_in, project.path)]
    assert folds == [(0, 14), (1, 6), (3, 4), (8, 9), (10, 12), (11, 12)]


def test_a_block_in_a_handler_folds_before_the_file_is_checked():
    project = view("<ui:Knob><ui:turn>\nif (level) {\n    level = 0;\n}\n</ui:turn></ui:Knob>")
    assert (2, 3, None) in project.run(folds_in, project.path)


def test_a_selection_grows_through_the_markup():
    project = view(FORM)
    texts = [project.text_at(span) for span in project.ask(selections_at)]
    assert texts[:3] == ["degrees", "event.degrees", "dock(event.degrees)"]
    assert 'turn="dock(event.degrees)"' in texts
    assert any(each.startswith('<ui:Knob id="inner"') for each in texts)


def test_code_in_markup_has_signatures_hints_and_tokens():
    project = view(FORM)
    signature, index = project.ask(signature_at)
    assert signature.parameters[index].name == "speed"
    whole = Span(project.path, 0, len(project.files["Main.mxml"]))
    hints = project.run(hints_in, whole, frozenset([HintKind.PARAMETER, HintKind.CONVERSION, HintKind.TYPE]))
    assert [each.label for each in hints if each.offset > project.offset - 20] == ["speed:", "→ int"]
    words = [project.text_at(each.span) for each in project.run(tokens_in, project.path)]
    assert words == [
        "dock",
        "speed",
        "int",
        "trace",
        "speed",
        "outer",
        "inner",
        "dock",
        "event",
        "degrees",
        "Row",
        "cell",
    ]
