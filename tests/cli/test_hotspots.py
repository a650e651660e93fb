import json

import pytest
from dulwich import porcelain

from tests.support.folders import write_files
from tests.support.node import needs_node
from tests.support.verification import verify

LATE = """class User { constructor() { this.name = ""; } }
const nameOf = (user) => user.name;
const users = [new User(), new User()];
users[0].role = "admin";
for (let n = 0; n < 1000; n++) for (const user of users) nameOf(user);
"""
ORDER = """const widthOf = (box) => box.w;
const boxes = [{ w: 1, h: 1 }, { h: 1, w: 1 }];
for (let n = 0; n < 1000; n++) for (const box of boxes) widthOf(box);
"""
GAME = """package {
import flash.display.Sprite;
import flash.events.Event;
import flash.geom.Point;
public class Game extends Sprite {
    private var ships:Array = [];
    public function Game() { addEventListener(Event.ENTER_FRAME, onFrame); for each (var once in ships) once.load(); }
    private function onFrame(event:Event):void { for (var i:int = 0; i < ships.length; i++) move(i); }
    private function move(i:int):void { BODY }
}
}"""


@pytest.fixture
def hotspots(opscope):
    def run(*arguments, files=None):
        result = opscope("hotspots", "--format", "json", *arguments, files=files)
        assert result.stdout, result.stderr
        return result.exit_code, json.loads(result.stdout)["hotspots"]

    return run


def brief(spots):
    return [f"{spot['file']}:{spot['line']} {spot['rule']}" for spot in spots]


def test_a_cause_comes_with_its_sites_and_its_fix(hotspots):
    status, [spot] = hotspots(files={"a.js": LATE})
    assert (status, brief([spot]), spot["heat"]) == (0, ["a.js:4 late-field"], "estimated")
    assert spot["help"] == "always set `role` in the constructor, on line 1"
    assert [(site["line"], site["column"], site["kind"], site["state"]) for site in spot["sites"]] == [
        (2, 31, "load", "polymorphic")
    ]


def test_code_that_runs_once_and_tests_weigh_nothing(hotspots):
    once = "const w = (box) => box.w; w({ w: 1, h: 1 }); w({ h: 1, w: 1 });"
    assert hotspots(files={"a.js": once, "test/b.js": ORDER, "c.min.js": ORDER}) == (0, [])
    assert brief(hotspots("test")[1]) == ["test/b.js:2 key-order"]


def test_a_megamorphic_site_outranks_a_polymorphic_one(hotspots):
    five = ORDER.replace("{ h: 1, w: 1 }", "{ a: 1, w: 1 }, { b: 1, w: 1 }, { c: 1, w: 1 }, { d: 1, w: 1 }")
    assert brief(hotspots(files={"a.js": ORDER, "b.js": five})[1]) == [
        "b.js:1 mixed-shapes",
        "a.js:2 key-order",
    ]
    assert len(hotspots("--top", "1")[1]) == 1


def test_the_advice_for_functions_speaks_of_no_literal(hotspots):
    program = """const defaultsOf = (type) => type.defaultProps;
        function Plain() {} function Button() {} Button.defaultProps = {}; class Panel {}
        for (let n = 0; n < 1000; n++) for (const type of ["div", Plain, Button, Panel, () => 0]) defaultsOf(type);"""
    [spot] = hotspots(files={"a.js": program})[1]
    assert spot["help"] == "give `defaultProps` to every function that comes here, or do not read it here"


def test_kinds_that_meet_in_one_function_are_one_cause(hotspots):
    program = """const sum = (first, second) => first.w + second.h;
        for (let n = 0; n < 1000; n++) for (const a of [{ w: 1, p: 1 }, { q: 1, w: 1 }]) for (const b of [{ h: 1, r: 1 }, { s: 1, h: 1 }]) sum(a, b);"""
    [spot] = hotspots(files={"a.js": program})[1]
    assert (spot["rule"], len(spot["sites"])) == ("mixed-shapes", 2)


def test_a_function_with_no_name_is_described_in_words(hotspots):
    program = "for (let n = 0; n < 1000; n++) [{ w: 1, p: 1 }, { q: 1, w: 1 }].map((box) => box.w);"
    [spot] = hotspots(files={"a.js": program})[1]
    assert spot["message"] == "`box` in a function with no name has several shapes"


def test_the_same_kinds_are_one_cause_in_any_function_and_file(hotspots):
    files = {
        "a.js": "exports.widthOf = (box) => box.w;",
        "b.js": """const { widthOf } = require("./a.js"), heightOf = (box) => box.h;
            const boxes = [{ w: 1, h: 1, p: 1 }, { q: 1, w: 1, h: 1 }];
            for (let n = 0; n < 1000; n++) for (const box of boxes) widthOf(box) + heightOf(box);""",
    }
    [spot] = hotspots(files=files)[1]
    assert (spot["rule"], {site["file"] for site in spot["sites"]}) == ("mixed-shapes", {"a.js", "b.js"})


def test_doubtful_guesses_come_last_and_only_up_to_the_fifth_place(hotspots, opscope):
    rare = "if (Math.random() < 0.1) { if (Math.random() < 0.1) widthOf(box); }"
    files = {f"rare{n}.js": ORDER.replace("widthOf(box)", rare) for n in range(6)} | {"sure.js": ORDER}
    spots = hotspots(files=files)[1]
    assert [(spot["file"], spot["doubtful"]) for spot in spots[:2]] == [
        ("sure.js", False),
        ("rare0.js", True),
    ]
    assert (len(spots), len(hotspots("--all")[1])) == (5, 7)
    assert "`--all` adds 2 doubtful ones" in opscope("hotspots").stdout


def test_a_literal_that_lacks_a_key_of_its_like_is_the_cause(hotspots):
    program = ORDER.replace("{ h: 1, w: 1 }", "\n{ w: 1, h: 1, depth: 1 }")
    [spot] = hotspots(files={"a.js": program})[1]
    assert (brief([spot]), spot["message"], spot["help"]) == (
        ["a.js:2 missing-key"],
        "this literal lacks `depth`, unlike the others that it meets",
        "give them all the same keys in the same order: `{w, h, depth}`",
    )


@pytest.mark.parametrize(
    ("statement", "rule"),
    [
        ("Object.assign(this, options);", "computed-keys"),
        ("for (const key in options) this[key] = options[key];", "computed-keys"),
        ("const self = this; Object.defineProperty(self, 'size', { get: () => 1 });", "define-property"),
        ("this.__defineGetter__('size', () => 1);", "define-property"),
    ],
)
def test_a_constructor_that_does_not_assign_its_fields_is_the_cause(hotspots, statement, rule):
    program = f"""class Box {{ constructor(options) {{ this.id = 1;
        {statement} }} }}
        const idOf = (box) => box.id;
        for (let n = 0; n < 1000; n++) for (const options of [{{ w: 1 }}, {{ h: 1 }}]) idOf(new Box(options));"""
    assert brief(hotspots(files={"a.js": program})[1])[0] == f"a.js:2 {rule}"


ROWS = """export class Table {
    constructor(columns) { this.columns = columns; }
    row(values) { const row = {}; for (let i = 0; i < values.length; i++) { const name = this.columns[i].name; row[name] = values[i]; } return row; }
}"""


def test_the_advice_for_computed_keys_ends_the_finding(hotspots):
    assert brief(hotspots(files={"a.js": ROWS})[1]) == ["a.js:3 computed-keys"]
    assert hotspots(files={"a.js": ROWS.replace("row = {}", "row = { ...this.empty }")})[1] == []


@needs_node
def test_a_run_names_objects_that_are_each_made_a_prototype(hotspots, tmp_path):
    program = """function make(x) { const made = { x }; Object.create(made).x; return made; }
        const all = [1, 2, 3, 4, 5, 6].map(make);
        for (let n = 0; n < 1000; n++) for (const each of all) each.x;"""
    verify(tmp_path, "--save", "--", "node", "a.js", files={"a.js": program})
    first = hotspots()[1][0]
    assert (first["rule"], first["sites"][0]["runs"]) == ("remade-class", 6000)
    assert "is made a prototype" in first["message"]


@needs_node
def test_a_run_names_the_store_that_made_a_dictionary(hotspots, tmp_path):
    program = """const names = Array.from({ length: 30 }, (_, i) => `column${i}`);
        function makeRow() { const row = {}; for (const name of names) row[name] = 1; return row; }
        for (let n = 0; n < 1000; n++) makeRow().column3;"""
    verify(tmp_path, "--save", "--", "node", "a.js", files={"a.js": program})
    spots = hotspots()[1]
    assert {*brief(spots), *(spot["heat"] for spot in spots)} == {"a.js:2 computed-keys", "observed"}
    assert ("dictionary", 1000) in [(site["state"], site["runs"]) for spot in spots for site in spot["sites"]]


@needs_node
def test_a_run_names_every_late_field_of_a_class_as_one_cause(hotspots, tmp_path):
    program = LATE.replace(
        'users[0].role = "admin";',
        'users[0].role = "admin"; for (const user of users) user.seen = 0; users[1].age = 1;',
    )
    verify(tmp_path, "--save", "--", "node", "a.js", files={"a.js": program})
    assert [spot["help"] for spot in hotspots()[1]] == ["always set `role`, `age` in the constructor"]


@needs_node
def test_keys_that_are_data_are_not_advised_as_fields(hotspots, tmp_path):
    program = LATE.replace('users[0].role = "admin";', 'users[0][process.title] = "admin";')
    verify(tmp_path, "--save", "--", "node", "a.js", files={"a.js": program})
    assert brief(hotspots()[1]) == ["a.js:4 computed-keys"]


@needs_node
def test_one_odd_call_at_the_start_makes_no_hot_spot(hotspots, tmp_path):
    program = (
        ORDER
        + "const heightOf = (box) => box.h; heightOf(boxes[1]); for (let n = 0; n < 5000; n++) heightOf(boxes[0]);"
    )
    verify(tmp_path, "--save", "--", "node", "a.js", files={"a.js": program})
    assert [(site["line"], site["runs"]) for spot in hotspots()[1] for site in spot["sites"]] == [(1, 2000)]


@pytest.mark.parametrize(
    ("body", "rule", "advice"),
    [
        ("var ship = ships[i]; ship.fly();", "late-binding", "declare `ship` with its class"),
        ("ships[i].fly();", "late-binding", "make `ships` a `Vector`"),
        ("var ship:Sprite = ships[i]; ship.x++;", "conversion", "`Vector.<Sprite>`"),
        ("var at:Point = new Point(i, i); x = at.length;", "allocation", "keep one in a field"),
        ("ships.forEach(function (...rest):void { x = i; });", "activation", "inner functions"),
    ],
)
def test_actionscript_that_runs_on_each_frame_comes_first(hotspots, body, rule, advice):
    first = hotspots(files={"Game.as": GAME.replace("BODY", body)})[1][0]
    assert (first["rule"], first["sites"][0]["line"], advice in first["help"]) == (rule, 9, True)


def test_an_object_that_is_kept_is_no_needless_allocation(hotspots):
    _, spots = hotspots(
        files={"Game.as": GAME.replace("BODY", "var at:Point = new Point(i, i); ships.push(at);")}
    )
    assert "allocation" not in [spot["rule"] for spot in spots]


def commit(folder, files):
    write_files(folder, files)
    with porcelain.init(folder) as repository:
        porcelain.add(repository, [folder / name for name in files])
        return porcelain.commit(
            repository, b"First", author=b"a <a@example.org>", committer=b"a <a@example.org>"
        )


@pytest.fixture
def committed(tmp_path):
    return commit(tmp_path, {"src/old.js": ORDER})


def test_since_ignores_shifted_lines_and_renamed_files(hotspots, committed, tmp_path):
    (tmp_path / "src/old.js").unlink()
    for revision in ("HEAD", committed.decode()[:8], committed.decode()[:8] + "~0"):
        assert hotspots("--since", revision, files={"lib/new.js": "\r\n\r\n" + ORDER}) == (0, [])


def test_since_lists_only_what_is_new_and_changes_no_file(hotspots, committed, tmp_path):
    def stamps():
        return {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*") if file.is_file()}

    write_files(tmp_path, {"src/old.js": ORDER + LATE})
    before = stamps()
    status, spots = hotspots("--since", "HEAD")
    assert (status, brief(spots), stamps()) == (1, ["src/old.js:7 late-field"], before)


def test_since_tells_the_literals_of_two_functions_apart(hotspots, tmp_path):
    def maker(name, keys):
        return f"""function {name}() {{ return {{ {keys} }}; }}
            const {name}s = [{name}(), {name}()]; {name}s[0].box = 1;
            for (let n = 0; n < 1000; n++) for (const each of {name}s) each.{name};\n"""

    commit(tmp_path, {"a.js": maker("leaf", "leaf: 1") + maker("twig", "twig: 1, box: 0")})
    status, spots = hotspots(
        "--since", "HEAD", files={"a.js": maker("leaf", "leaf: 1") + maker("twig", "twig: 1")}
    )
    assert (status, brief(spots)) == (1, ["a.js:5 late-field"])


def test_since_knows_kinds_that_still_meet_after_one_has_changed(hotspots, tmp_path):
    mixed = ORDER.replace("{ h: 1, w: 1 }", "{ depth: 1, w: 1 }")
    commit(tmp_path, {"a.js": mixed})
    assert brief(hotspots(files={"a.js": mixed.replace("depth", "length")})[1]) == ["a.js:1 mixed-shapes"]
    assert hotspots("--since", "HEAD") == (0, [])


def test_since_names_what_it_cannot_find(failure, request):
    assert "needs a Git repository" in failure("hotspots", "--since", "HEAD", files={"a.js": ORDER})
    request.getfixturevalue("committed")
    for revision in ("absent", "HEAD~1"):
        assert f"no revision `{revision}`" in failure("hotspots", "--since", revision)


def test_each_format_has_the_cause_as_text(opscope):
    files = {"a.js": ORDER.replace("h: 1", "'</pre><b>': 1")}
    outputs = {
        name: opscope("hotspots", "--format", name, files=files).stdout
        for name in ("text", "github", "sarif", "html")
    }
    assert outputs["text"].startswith("1. a.js:2:")
    assert outputs["github"].startswith("::warning title=opscope (key-order),file=a.js,line=2,")
    assert [result["ruleId"] for result in json.loads(outputs["sarif"])["runs"][0]["results"]] == [
        "key-order"
    ]
    assert ("&lt;/pre&gt;&lt;b&gt;" in outputs["html"], "</pre><b>" in outputs["html"]) == (True, False)
