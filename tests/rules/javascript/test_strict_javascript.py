import pytest

from tests.support.findings import check


def test_annotated_values():
    check("""
        //- a.js
        var count: int = "one";
        //               ^^^^^ incompatible-type: expected `number`, but this is `string`
        let names: string[] = ["a", 2];
        //                          ^ incompatible-type
        let sizes: Vector.<int> = [1], either: string | number = 1, absent: Date = null, any: * = {};
        either = true;
        //       ^^^^ incompatible-type
        function half(n: Number): String { return n / 2; }
        //                                        ^^^^^ incompatible-type
        async function later(): Promise<number> { return 1; }
        count = half(either);
        // <- incompatible-type
        count = names[0];
        // <- incompatible-type
    """)


def test_argument_counts():
    check("""
        //- a.js
        function f(a: int, b: int = 1) {}
        function g(...rest: string[]) {}
        f();
        // <- argument-count: `f` takes at least 1 argument, but is given none
        f(1, 2, 3);
        //      ^ argument-count
        f(...[1]); g("a", 1);
        //                ^ incompatible-type
    """)


def test_members_of_an_annotated_type():
    check("""
        //- a.js
        import { Ship, Tug } from "./ship.js";
        export function f(ship: Ship, name: string) {
          ship.sped;
          //   ^^^^ unknown-member: did you mean `speed`
          ship.cargo = 1;
          //   ^^^^^ unknown-member
          ship.dock("now");
          //        ^^^^^ incompatible-type
          ship.size = "big";
          //          ^^^^^ incompatible-type
          name.lenght;
          //   ^^^^^^ unknown-member: did you mean `length`
          if (ship instanceof Tug) ship.tow();
          return ship.toString() + ship.speed + name.trim().length;
        }
        f(new Tug(), ""); f(new Date(), ""); f(1, "");
        //                                     ^ incompatible-type
        //- ship.js
        export class Ship { size: int = 0; constructor() { this.speed = 0; } dock(at: int) {} }
        export class Tug extends Ship { tow() {} }
    """)


def test_what_is_not_annotated_or_not_seen_is_left_alone():
    check("""
        //- a.js
        import { Base, Thing } from "some-package";
        function f(a) { return a.anything(1, 2); }
        function typed(n: int, thing: Thing) { thing.anything; }
        class Open extends Base {}
        class Bag { constructor(fields) { Object.assign(this, fields); } }
        var text = "s", open: Open = new Open(), bag: Bag = new Bag();
        f(); f(1, 2); text.nothing; typed(text, 1); open.inherited; bag.given;
    """)


def test_jsdoc_gives_warnings():
    check("""
        //- a.js
        /**
         * @typedef {Object} Size
         * @property {number} width
         * @property {number} [depth]
         */
        /**
         * @param {Size} size
         * @param {string} [unit]
         * @returns {number}
         */
        function area(size, unit) { return size.widht; }
        //                                      ^^^^^ jsdoc-mismatch: did you mean `width`
        area({ width: "1" });
        //            ^^^ jsdoc-mismatch
        area({ depth: 1 }, "m");
        // <- jsdoc-mismatch: lacks the `width`
        /** @type {string} */
        const result = area();
        // <- jsdoc-mismatch: expected `string`
        // <- jsdoc-mismatch: takes at least 1 argument
    """)


def test_names_and_constants():
    check("""
        //- a.js
        /* global HOST */
        import { thing } from "./b.js";
        const limit = 1;
        let total = window.innerWidth + process.pid + HOST + Shared;
        limit++;
        // <- read-only: is a constant
        thing = 1;
        // <- read-only: is an import
        totl = 2;
        // <- unknown-name: did you mean `total`
        consol.log(consol);
        // <- unknown-global: did you mean `console`
        if (typeof define === "function") define();
        //- classic.js
        var Shared = 1;
    """)


def test_standard_mode_checks_only_what_would_throw():
    check(
        """
        //- a.js
        var count: int = "one"; undeclared = 1;
        const limit = 1; limit = 2;
        //               ^^^^^ read-only
        """,
        mode="standard",
    )


def test_an_error_may_have_any_member():
    check("""
        //- a.js
        class Failure extends Error {}
        function f(a: Error, b: TypeError, c: Failure) { a.status = 404; return a.code + b.code + c.errno; }
    """)


@pytest.mark.parametrize(
    "body",
    [
        'if ("r" in s) return s.r',
        'if (!s.hasOwnProperty("r")) return; s.r',
        'Object.hasOwn(s, "r") && s.r',
        "if (a[0] instanceof Circle) return a[0].r",
        "if (a[i] instanceof Circle) return a[i].r",
        "if (a[a.length - 1] instanceof Circle) return a[a.length - 1].r",
        "if (m.get(i) instanceof Circle) return m.get(i).r",
        "const ok = s instanceof Circle; return ok ? s.r : 0",
        "const ok = i && s instanceof Circle, bad = !ok; if (bad) return; s.r",
        "const ok = a[0] instanceof Circle; if (ok) a[0].r",
        "if (s instanceof Circle) return () => s.r",
    ],
)
def test_a_test_reveals_members(body):
    check(f"""
        //- a.js
        class Shape {{}} class Circle extends Shape {{ r: number = 1 }}
        function f(s: Shape, a: Shape[], m: Map<int, Shape>, i: int) {{ {body} }}
    """)


def test_a_test_reveals_nothing_elsewhere():
    check("""
        //- a.js
        class Shape {} class Circle extends Shape { r: number = 1 }
        function f(a: Shape[]) { if (a[0] instanceof Circle) return a[1].r; }
        // <- unknown-member
        function g(a: Shape[], i: int) { if (a[i] instanceof Circle) { i++; return a[i].r; } }
        // <- unknown-member
        function h(s: Shape) { const ok = s instanceof Circle; return ok ? 0 : s.r; }
        // <- unknown-member
        function k(s: Shape) { if (!("r" in s)) return s.r; }
        // <- unknown-member
    """)


def test_inherits_makes_a_subclass():
    check("""
        //- a.js
        function Base() {} function Sub() {} require("util").inherits(Sub, Base);
        function use(base: Base) {} use(new Sub());
    """)
