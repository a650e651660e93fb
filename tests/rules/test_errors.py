"""Ranges, wording and advice, and what takes more than one file. test_asc_verdicts.py has the verdicts."""

import json

import pytest

from tests.support.findings import check


def test_misspellings_get_a_suggestion():
    check("""
        class Ship { public var speed:int; public static var count:int; public function dock():void {} }
        function run(ship:Ship, total:int):void {
            ship.dokc();
            //   ^^^^ unknown-member: did you mean `dock`?
            ship.count = totl;
            //   ^^^^^ unknown-member: write `Ship.count`
            //           ^^^^ unknown-name: did you mean `total`?
            Ship.speed = ship as Shpi;
            //   ^^^^^ unknown-member: belongs to instances
            //                   ^^^^ unknown-name: did you mean `Ship`?
        }
    """)


def test_a_missing_import_is_offered():
    check("""
        package { public class Main { public var a:Port; public var b:sea.Port; } }
        //                                         ^^^^ unknown-type: add `import sea.Port;`
        //                                                            ^^^^^^^^ unknown-type: must be imported
        //- sea/Port.as
        package sea { public class Port {} }
    """)


def test_a_name_that_only_a_function_can_see_hides_a_type():
    check("""
        package {
            public class Main {
                namespace own;
                own var Port:int;
                public function apart(port:Port):void {}
                public function within():void { use namespace own; var port:Port; trace(port); }
                //                                                          ^^^^ unknown-type: hides the type
            }
        }
        //- Port.as
        package { public class Port {} }
    """)


def test_types_and_counts():
    check("""
        function moor(name:String, ropes:int = 2):void {}
        function run(any:Object, ready:Boolean):void {
            moor(ready ? 42 : "a");
            //           ^^ incompatible-type: expected `String`, but this is `int`
            moor(any);
            //   ^^^ incompatible-type: convert it with `String(…)`
            moor("a", 1, 2, 3);
            //           ^^^^ argument-count: takes at most 2 arguments, but is given 4
            run(); moor();
            // <- argument-count: `run` takes 2 arguments, but is given none
            //     ^^^^ argument-count: `moor(name:String, ropes:int = 2):void`
        }
    """)


def test_two_types_of_one_name_are_told_apart():
    check("""
        package { import a.*; import b.*; public class Main {
            public var one:Event;
            //             ^^^^^ ambiguous-name: `a.Event` or `b.Event`
            public var two:a.Event = new b.Event();
            //                       ^^^^^^^^^^^^^ incompatible-type: expected `a.Event`, but this is `b.Event`
        } }
        //- a/Event.as
        package a { public class Event {} }
        //- b/Event.as
        package b { public class Event {} }
    """)


def test_visibility_across_packages():
    check("""
        package { import vault.*; public class Main extends Safe {
            public function run(other:Safe):void {
                hinge = this.staff::till + Helper.count;
                other.hinge = bolt + till;
                //    ^^^^^ inaccessible-member: only through a `Main`
                //            ^^^^ inaccessible-member: internal to the package `vault`
                //                   ^^^^ inaccessible-member: add `use namespace staff;`
            }
        } }
        class Helper { static var count:int; }
        //- vault/Safe.as
        package vault { public class Safe { protected var hinge:int; var bolt:int; staff var till:int; } }
        //- vault/staff.as
        package vault { public namespace staff = "urn:staff"; }
    """)


def test_half_of_an_accessor_may_be_inherited_from_an_absent_sdk():
    check("""
        import mx.controls.Button;
        // <- missing-sdk
        class A extends Button {
            override public function get width():Number { return this.x; }
            override public function set x(value:Number):void { width = x; this.width += 1; }
        }
    """)


def test_without_an_sdk_there_is_one_warning_and_the_rest_is_still_checked():
    check("""
        package {
            import mx.controls.Button;
            //     ^^^^^^^^^^^^^^^^^^ missing-sdk: AIR_HOME
            import mx.events.*;
            public class Main extends Button implements IFlexEvents {
                override public function set x(value:Number):void {
                    addChild(new Button()).anything(FlexEvent.ADD, this.y, super.x);
                    var all:Vector.<Button> = new <Button>[this];
                    trace(all.length, "text".size);
                    //                       ^^^^ unknown-member
                }
            }
        }
    """)


def test_a_bindable_class_dispatches_events():
    check("""
        package { import flash.events.IEventDispatcher; public class Main {
            [Bindable] public var size:int;
            public function run():IEventDispatcher {
                dispatchEvent(); return this;
                // <- argument-count
            }
        } }
        //- flash/events/IEventDispatcher.as
        package flash.events { public interface IEventDispatcher {} }
        //- flash/events/EventDispatcher.as
        package flash.events { public class EventDispatcher implements IEventDispatcher {
            public function dispatchEvent(event:Object):void {}
        } }
    """)


def test_a_skin_has_its_host_component():
    check('[HostComponent("ui.Button")] class Skin { function draw():void { hostComponent.paint(); } }')


def test_an_undefined_constant_is_the_only_error():
    check("""
        BUILD::lite class Edition { function f():void { missing(); } }
        // <- undefined-config-constant: `--define BUILD::lite=true`
        function size():int { CONFIG::debug { return new Edition().anything(); } }
        //                    ^^^^^^^^^^^^^ undefined-config-constant
    """)


def test_a_syntax_error_hides_the_findings_of_its_own_function_only():
    check("""
        function broken():void { missing(; }
        //                               ^ syntax-error
        function whole():void { absent(); }
        //                      ^^^^^^ unknown-name
    """)


def test_a_wrong_annotation_is_not_reported_again_at_each_comparison():
    check("""
        var count:Array = 3;
        //                ^ incompatible-type
        var size:Array = count ? null : 0;
        //                              ^ incompatible-type
        trace(1 < count, 1 < size);
    """)


def test_what_only_asc_rejects_has_a_rule_of_its_own():
    check("""
        function run(kind:Class, kinds:Vector.<Class>, list:Array):int {
            for (var i:int in list) kind.make(kinds[0].make());
            //   ^^^^^^^^^ asc-only: use `for each`
            //                           ^^^^ asc-only
            try { return 1; } catch (e:Error) { return 2; }
        }
        // <- asc-only: add a `return` after it
    """)


def test_compiler_faults_are_not_copied():
    check("function f(o:Object, key:String):RegExp { ++o[key]; return /[/]/; }")


def test_files_right_in_a_source_path_need_not_be_named_after_their_package():
    check("""
        import kit.*;
        new Gauge().levle;
        //          ^^^^^ unknown-member
        //- parts.as
        package kit { public class Gauge { public var level:int; } }
        //                         ^^^^^ misplaced-file: in `kit/Gauge.as`
    """)


def test_the_sources_of_an_sdk_stand_in_for_its_libraries():
    check("""
        import mx.core.Nothing;
        // <- unknown-import
        //- mx/core/UIComponent.as
        package mx.core { public class UIComponent {} }
    """)


def test_a_variable_that_hides_the_method_which_initialises_it(opscope):
    source = """package { public class A {
        function isOpen():Boolean { return true; }
        function f():void { var isOpen:Boolean = !isOpen(); trace(isOpen); }
        function g():void { var isOpen:Boolean = true; trace(isOpen()); }
        function h():void { var isShut:Boolean = isShut(); trace(isShut); }
    } }"""
    assert severities(opscope, source, "not-callable") == [(3, "warning"), (4, "error"), (5, "error")]


def test_a_bare_return_after_throw_does_not_stop_the_build(opscope):
    source = """function f(n:int):Array {
        if (n < 0) { throw new RangeError(); return; }
        if (n > 0) { return; }
        throw new Error();
    }"""
    assert severities(opscope, source, "missing-return") == [(2, "warning"), (3, "error")]


def severities(opscope, source, rule):
    found = json.loads(opscope("lint", "--format=json", files={"A.as": source}).stdout)["diagnostics"]
    return [(each["line"], each["severity"]) for each in found if each["rule"] == rule]


def test_an_unknown_qualifier_may_be_a_constant_of_the_build():
    check("""
        trace(BUILD::version);
        //    ^^^^^ unknown-name: --define BUILD::version=
    """)


@pytest.mark.parametrize(("config", "severity"), [("air", "warning"), ("flex", "error")])
def test_airs_compiler_may_overlook_the_result_of_a_nested_function(opscope, config, severity):
    opscope("doctor", files={"asconfig.json": json.dumps({"config": config})})
    source = "function f():void { function inner():int {} inner(); }"
    assert severities(opscope, source, "missing-return") == [(1, severity)]


@pytest.mark.parametrize(
    ("config", "rules"), [("air", set()), ("flex", {"hides-inherited-member", "ambiguous-name"})]
)
def test_airs_compiler_may_let_a_field_hide_a_member_of_another_access(lint, config, rules):
    source = """class A { protected function get state():String { return ""; } }
        class B extends A { private var state:int; function f():int { return state; } }"""
    _, found = lint(files={"asconfig.json": json.dumps({"config": config}), "Case.as": source})
    assert {each.split()[1] for each in found} - {"missing-sdk"} == rules
