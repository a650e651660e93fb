import pytest

from tests.support.findings import check
from tests.support.markup import check_children, project_with


def test_states():
    check_children("""
        <ui:states>
            <st:State name="idle"/>
            <st:State name="washing" stateGroups="busy"/>
            <st:State name="idle"/>
            <!--            ^^^^ invalid-state: already -->
        </ui:states>
        <ui:Part x="1" x.busy="2" x.idel="3" includeIn="idle, bussy"/>
        <!--                        ^^^^ unknown-state: did you mean `idle` -->
        <!--                                                  ^^^^^ unknown-state -->
        <ui:Part x.busy="1" x.washing="2"/>
        <!--                ^ duplicate-attribute: in the state `washing` -->
        <ui:Part includeIn="idle" excludeFrom="busy"/>
        <!--                      ^^^^^^^^^^^ invalid-state: both -->
        <ui:Part itemCreationPolicy="immediate"/>
        <!--     ^^^^^^^^^^^^^^^^^^ invalid-state: needs `includeIn` -->
        <ui:Box excludeFrom="busy"><ui:Part includeIn="washing"/></ui:Box>
        <!--                                ^^^^^^^^^ invalid-state: never made -->
    """)


def test_a_mistake_in_a_state_makes_no_more():
    check_children("""
        <ui:states><st:State naem="idle"/></ui:states>
        <!--                 ^^^^ unknown-attribute -->
        <ui:Part x.idle="1" includeIn="idle"/>
    """)


def test_skins():
    check_children("""
        <fx:Metadata>[HostComponent("ui.Host")]</fx:Metadata>
        <!--         ^^^^^^^^^^^^^^^^^^^^^^^^^^ incomplete-skin: needs: `down` -->
        <ui:states><st:State name="up"/></ui:states>
        <ui:Part id="face"/>
        <ui:Part id="frame"/>
        <!--         ^^^^^ incomplete-skin: must be `Box` -->
    """)
    check_children("""
        <fx:Metadata>[HostComponent("ui.Host")]</fx:Metadata>
        <!--         ^^^^^^^^^^^^^^^^^^^^^^^^^^ incomplete-skin: lacks the part `face` -->
        <ui:states><st:State name="up"/><st:State name="down"/></ui:states>
    """)
    check_children("""
        <fx:Metadata>[HostComponent("ui.Hots")]</fx:Metadata>
        <!--         ^^^^^^^^^^^^^^^^^^^^^^^^^^ unknown-type -->
    """)


def test_the_rules_of_actionscript_run_in_all_code():
    check_children("""
        <fx:Script><![CDATA[
            private function go(n:int):void { gone(n); }
            //                                ^^^^ unknown-name
        ]]></fx:Script>
        <ui:Part id="one" click="if (1 &lt; 2) go(event.localZ)" text="{one.txet}"/>
        <!--                                            ^^^^^^ unknown-member -->
        <!--                                                                ^^^^ unknown-member -->
        <ui:Part kind="ui.Pant" paint="{one.text}"/>
        <!--              ^^^^ unknown-name -->
        <!--                            ^^^^^^^^ incompatible-type -->
    """)


def test_the_types_of_bindings():
    check_children("""
        <fx:Script>[Bindable] private var size:String; [Bindable] public var open:String;</fx:Script>
        <ui:Part x="{10}%"/>
        <ui:Part x="{size}px" glow="{size}" shown="{size}"/>
        <!--        ^^^^^^^^ incompatible-type -->
        <!--                         ^^^^ incompatible-type -->
        <ui:Part x="{open}" paint="{this.size.anything}"/>
        <fx:Binding source="size" destination="x"/>
        <!--                ^^^^ incompatible-type -->
        <fx:Binding source="size" destination="size"/>
        <!--                                   ^^^^ invalid-binding: the same -->
    """)


def test_two_way_bindings():
    check_children(
        """
        <ui:Part id="one" text="@{text}" glow="@{one.text.length}"/>
        <!--                                    ^^^^^^^^^^^^^^^^^ invalid-binding: style -->
        <ui:Part text="to @{text}"/>
        <!--               ^^^^^^ invalid-binding: whole value -->
        <ui:Part text="@{text + 1}" count="@{LIMIT}"/>
        <!--             ^^^^^^^^ invalid-binding: write to -->
        <!--                                 ^^^^^ invalid-binding: constant -->
    """,
        ignore=["not-bindable"],
    )


def test_what_is_not_bindable():
    check_children("""
        <fx:Script>
            [Bindable] public var bag:Object;
            public var plain:Part;
            public static var shared:String;
        </fx:Script>
        <ui:Part id="one" text="{one.text} {one.LIMIT} {bag.any} {shared} {toString()}"/>
        <ui:Part text="{one.area} {plain.text}"/>
        <!--                ^^^^ not-bindable -->
        <!--                       ^^^^^ not-bindable: mark it -->
    """)


def test_a_bindable_class_covers_its_public_members():
    check("""
        //- View.mxml
        <fx:Object xmlns:fx="http://ns.adobe.com/mxml/2009" xmlns="*">
            <fx:Declarations><User id="user"/><fx:String>{user.name}</fx:String></fx:Declarations>
        </fx:Object>
        //- User.as
        package { [Bindable] public class User { public var name:String; } }
    """)


VIEW = """
    <ui:Box NS>
        <!-- 日本語 😀 -->
        <ui:Part text="😀&amp;" txet="a" click="x = 1;
            gone()"/>
        <!-- opscope: ignore[invalid-value] -->
        <ui:Part x="wide"/>
    </ui:Box>
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_lint_finds_markup_in_a_folder_however_it_is_saved(lint, encoding, line_break):
    files = project_with(VIEW)
    files["View.mxml"] = files["View.mxml"].replace("\n", line_break).encode(encoding)
    assert lint(files=files) == (1, ["View.mxml:3 unknown-attribute", "View.mxml:4 unknown-name"])


def test_explain_and_hotspots_take_markup(opscope):
    files = project_with("""
        <ui:Box NS>
            <fx:Script><![CDATA[
                public function total(rows:Array):Number {
                    var sum:Number = 0;
                    for each (var row in rows) for each (var cell in row) sum += cell.width;
                    return sum;
                }
            ]]></fx:Script>
            <ui:Part id="ok" click="x = total(children)"/>
        </ui:Box>
    """)
    listing = opscope("explain", "View.mxml", files=files).stdout
    assert "__ok_click" in listing
    assert "callproperty" in listing
    assert "View.mxml:5" in opscope("hotspots", ".").stdout


def test_code_sees_what_the_compiler_imports_for_handlers_and_bindings_but_signatures_do_not():
    check("""
        //- View.mxml
        <Dial xmlns="*" xmlns:fx="http://ns.adobe.com/mxml/2009" turn="trace(Turn.NAME)" face="{null}">
            <fx:Script>
                public var first:String = Turn.NAME;
                public function spin():void { var turn:Turn = new Turn(), look:Face; trace(turn, look); }
                public function stop():void { trace(Halt); }
                //                                  ^^^^ unknown-name
                public function hear(turn:Turn):void {}
                //                        ^^^^ unknown-type
            </fx:Script>
            <fx:Declarations><fx:Component><Dial halt="trace(Halt, Turn)"/></fx:Component></fx:Declarations>
            <!--                                                   ^^^^ unknown-name -->
        </Dial>
        //- Dial.as
        package { import parts.Face;
            [Event(name="turn", type="parts.Turn")] [Event(name="halt", type="parts.Halt")]
            public class Dial { public var face:Face; } }
        //- parts/Turn.as
        package parts { public class Turn { public static const NAME:String = "turn"; } }
        //- parts/Halt.as
        package parts { public class Halt {} }
        //- parts/Face.as
        package parts { public class Face {} }
    """)


def test_a_model_imports_its_class():
    check_children("""
        <fx:Script>public var other:ObjectProxy;</fx:Script>
        <fx:Declarations><fx:Model id="user"><user/></fx:Model></fx:Declarations>
    """)


def test_air_and_flex_3_import_more():
    script = "<fx:Script>public var log:File, glow:GlowFilter;</fx:Script>"
    check_children(script, **{"compatibility-version": "3.6"})


def test_an_application_below_the_source_path_is_in_the_top_level_package():
    check(
        """
        //- src/tools/App.mxml
        <Row xmlns="*"/>
        //- src/tools/Row.as
        package { public class Row {} }
        //- asconfig.json
        {"compilerOptions": {"source-path": ["src"]}}
    """,
        ignore=["misplaced-file"],
    )


def test_an_application_that_uses_its_neighbour_as_a_top_level_class_makes_a_root():
    check("""
        //- src/demo/App.mxml
        <Application xmlns="*"><part><Row/></part></Application>
        //- src/demo/Row.mxml
        <Application xmlns="*"/>
        //- src/Application.as
        package { public class Application { public var part:Object; } }
        //- asconfig.json
        {"compilerOptions": {"source-path": ["src"]}}
    """)


def test_royale_takes_html_and_tells_an_event_from_a_property_of_its_name():
    check("""
        //- View.mxml
        <Note xmlns="*" pageTitle="Notes">
            <Note open="trace(event.type)">One<br/>two</Note>
            <Note open="true"/>
        </Note>
        //- Note.as
        package { [DefaultProperty("content|innerHTML")] [Event(name="open", type="flash.events.Event")]
            public class Note { public var content:Array, innerHTML:String, open:Boolean; } }
        //- asconfig.json
        {"compilerOptions": {"source-path": ["."], "targets": ["SWF"]}}
    """)


def test_royale_passes_over_the_code_in_a_repeater():
    check("""
        //- View.mxml
        <Note xmlns="*" xmlns:mx="mx.core.*">
            <mx:Repeater id="rows"><Note text="{rows.currentItem}"/></mx:Repeater>
            <Note text="{rows.currentItem}"/>
            <!--              ^^^^^^^^^^^ unknown-member -->
        </Note>
        //- Note.as
        package { [DefaultProperty("content")] public class Note { public var content:Array, text:String; } }
        //- mx/core/Repeater.as
        package mx.core { public class Repeater extends Note {} }
        //- asconfig.json
        {"compilerOptions": {"source-path": ["."], "targets": ["SWF"]}}
    """)


def test_a_bindable_class_of_royale_has_only_its_members(lint):
    files = {
        "asconfig.json": '{"compilerOptions": {"source-path": ["."], "targets": ["JSRoyale"]}}',
        "org/apache/royale/events/EventDispatcher.as": """package org.apache.royale.events {
            public class EventDispatcher { public function dispatchEvent(event:Object):void {} } }""",
        "User.as": "package { [Bindable] public class User { public function f():void { this.gone(); } } }",
    }
    assert lint("User.as", files=files) == (1, ["User.as:1 unknown-member"])
