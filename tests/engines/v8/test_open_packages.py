"""Packages whose callers are unseen. The model's choice is scored in `benchmarks.packages`, and not here."""

import json

import pytest

from opscope.engines.v8 import predict
from opscope.engines.v8.evidence.model import trained_model
from opscope.engines.v8.program import files_around
from tests.engines.v8.test_predictions import site
from tests.ide.test_hover import hover
from tests.support.project import Project

BASE = "function Base() { this.x = 1; } Base.prototype.read = function () { return this.$0x; };"
EXPORT = "function A() { Base.call(this); } function B() { Base.call(this); } module.exports = { A, B };"


def shapes(text):
    return sorted(shape.text for shape in site(text).shapes)


def slow_chance(text):
    return 1 - site(text).chances[0]


@pytest.mark.parametrize(
    "inheriting",
    [
        "util.inherits(A, Base); util.inherits(B, Base);",
        "(0, _inherits2.default)(A, Base); tslib.__extends(B, Base);",
        "Object.assign(A.prototype, Base.prototype); Object.assign(B.prototype, Base.prototype);",
    ],
)
def test_a_method_gets_every_class_that_has_it(inheriting):
    found = shapes(f"//- a.js\n{BASE} {EXPORT} {inheriting} new A().read(); new B().read();")
    assert found == ["A {x}", "B {x}"]


def test_a_method_that_is_mixed_into_a_prototype_gets_its_instances():
    text = "function A() { this.x = 1; } A.prototype = Object.assign({}, { read() { return this.$0x; } });"
    assert shapes(f"//- a.js\n{text} module.exports = A;") == ["A {x}"]


@pytest.mark.parametrize(
    "program",
    [
        "app.ui.A = function () { this.x = 1; }; app.ui.A.prototype.read = METHOD;",
        "function A() { this.x = 1; } A.prototype = new Unseen(); A.prototype.read = METHOD;",
        "function A() { this.x = 1; } A.prototype = Object.assign(new Unseen(), { read: METHOD });",
        "var A = module.exports = function () { this.x = 1; }; A.prototype.read = METHOD;",
    ],
)
def test_a_class_is_found_though_its_base_or_its_namespace_is_not_in_sight(program):
    assert shapes("//- a.js\n" + program.replace("METHOD", "function () { return this.$0x; }")) == ["A {x}"]


@pytest.mark.parametrize(
    ("helper", "exporting"),
    [
        ("__importDefault", "module.exports = A;"),
        (
            "__importDefault",
            "Object.defineProperty(exports, '__esModule', { value: true }); exports.default = A;",
        ),
        ("__importStar", "exports.__esModule = true; exports.default = A;"),
    ],
)
def test_an_import_goes_through_the_helper_of_a_compiler(helper, exporting):
    text = f"""
        //- index.js
        const tslib = require("tslib"), a = tslib.{helper}(require("./a.js"));
        exports.read = () => new a.default().$0x;
        //- a.js
        function A() {{ this.x = 1; }} {exporting}
    """
    assert shapes(text) == ["A {x}"]


def late_fields(text):
    return {suspect.key for suspect in site(text).suspects if suspect.rule == "late-field"}


@pytest.mark.parametrize("passing", ["same(VALUE)", "VALUE.itself()"])
def test_what_a_function_hands_back_does_not_reach_its_other_callers(passing):
    ship, port = (passing.replace("VALUE", f"new {name}()") for name in ("Ship", "Port"))
    text = f"""
        //- a.js
        function same(value) {{ return value; }}
        class Thing {{ x = 1; itself() {{ return this; }} }}
        class Ship extends Thing {{ sail() {{ this.speed = 1; }} }}
        class Port extends Thing {{ open() {{ this.hours = 1; }} }}
        export const port = () => {port};
        export const read = () => {ship}.$0x;
    """
    assert "hours" not in late_fields(text)
    assert late_fields(text.replace("$0x", "x; export const late = (s) => s.sail() + s.$0speed")) == {"speed"}


def test_methods_that_only_call_each_other_are_taken_to_run():
    text = """
        //- a.js
        function walk(node) { return node.$0next && this.visit(node.next); }
        function visit(node) { return this.walk(node); }
        module.exports = function () { return { walk, visit }; };
    """
    assert site(text).heat > 0


def test_assigning_to_exports_concerns_one_module():
    text = """
        //- index.js
        require("./first.js"); exports.read = () => require("./second.js").made.$0x;
        //- first.js
        module.exports = exports = {};
        //- second.js
        exports.made = { x: 1 };
    """
    assert shapes(text) == ["{x}"]


def test_a_site_that_only_callers_reach_says_so():
    text = "//- a.js\nexport function read(o) { return o.$0x; }"
    found = site(text)
    assert (found.is_up_to_caller, found.state != "unknown", 1 / 3 < found.confidence < 1) == (
        True,
        True,
        True,
    )
    assert f"likely {found.state} ({found.confidence:.0%})" in hover(text)
    assert "up to the caller" in hover(text)


def test_more_classes_make_a_slow_state_more_likely():
    def with_subclasses(count):
        classes = "".join(
            f"export class S{n} extends Base {{}} export const make{n} = () => new S{n}();"
            for n in range(count)
        )
        return f"//- a.js\nclass Base {{ x = 1; read() {{ return this.$0x; }} }} {classes}"

    assert (
        slow_chance(with_subclasses(1))
        < 0.1
        < slow_chance(with_subclasses(3))
        < slow_chance(with_subclasses(9))
    )


def test_strings_that_are_cut_and_joined_are_likelier_to_differ_than_literals():
    def measuring(*texts):
        calls = " + ".join(f"size({text})" for text in texts)
        return f"//- a.js\nconst size = (text) => text.$0charCodeAt(0); export const f = (s) => {calls};"

    assert slow_chance(measuring("'a'", "'b'", "'c'")) < slow_chance(
        measuring("'a'", "s.slice(1)", "`${s}!`")
    )


def test_one_likely_shape_among_several_says_why():
    text = """
        //- a.js
        export class Job {
            constructor(options) { this.id = 1; if (options.debug) { if (options.trace) { if (options.all) this.log = []; } } }
            name() { return this.$0id; }
        }
    """
    found = site(text)
    assert (found.state, len(found.shapes)) == ("monomorphic", 2)
    assert "they differ in `log`, which is set on some paths only" in found.reason


def test_the_model_asks_only_for_evidence_that_is_gathered(monkeypatch):
    """A renamed feature would silently count as zero."""
    gathered, evidence_on = set(), predict.Analysis.evidence_on
    project = Project("""
        //- a.js
        export class A { constructor(o) { this.x = 1; if (o) this.y = 1; } f(k) { const c = this; return c.x + c[k]; } }
    """)

    def gather(workspace):
        model = workspace.model(project.path)
        analysis = predict.Analysis([model], [], 4, lambda _: None)
        for view in analysis.views_of(project.path, predict.sites_in(model)):
            gathered.update(evidence_on(analysis, view))

    project.run(gather)
    assert set(trained_model().features) == gathered


def test_a_package_has_one_analysis_and_its_tests_another():
    project = Project("""
        //- index.js
        require("./lib/a.js"); require("./lib/b.js");
        //- lib/a.js
        require("../index.js");
        //- lib/b.js
        //- test/a.js
        require("../lib/a.js");
        //- test/b.js
        require("../lib/b.js");
    """)
    root = project.path.removesuffix("index.js")

    def around(name):
        files = project.run(
            lambda workspace: files_around(workspace.model(root + name).program.loader, root + name)
        )
        return [[path.removeprefix(root) for path in paths] for paths in files]

    library = ["index.js", "lib/a.js", "lib/b.js"]
    assert around("lib/b.js") == around("index.js") == [["index.js"], library[1:], library]
    assert around("test/a.js") == around("test/b.js")
    assert around("test/a.js")[2] == ["test/a.js", "test/b.js"]


def test_commands_share_an_analysis_until_any_file_changes(opscope, monkeypatch):
    from opscope.workspace import predictions

    runs = []
    monkeypatch.setattr(predictions, "predict", lambda *given: runs.append(1) or predict.predict(*given))
    files = {"a.js": "exports.read = (o) => o.x;" + " " * 30_000, "b.js": "require('./a.js').read({ x: 1 });"}

    def explained(files=None):
        [file] = json.loads(opscope("explain", "a.js", "--format", "json", files=files).stdout)["files"]
        return [[shape["text"] for shape in each["shapes"]] for each in file["sites"] if each["name"] == "x"]

    assert (explained(files), explained(), len(runs)) == ([["{x}"]], [["{x}"]], 1)
    assert (explained({"b.js": "require('./a.js').read({ y: 1, x: 1 });"}), len(runs)) == ([["{y, x}"]], 2)


@pytest.mark.parametrize("use", ["config.values", "config.values()"])
def test_an_own_member_with_the_name_of_an_array_method_makes_no_array(use):
    text = f"""
        //- a.js
        class Config {{ x = 1; values() {{ return []; }} open() {{ this.file = 1; }} }}
        const config = new Config();
        export const open = () => config.open();
        export const read = () => {use} && config.$0x;
    """
    assert site(text).chances == site(text.replace("values", "worths")).chances
    assert late_fields(text) == {"file"}


def test_a_method_of_strings_is_not_blamed_on_the_fields_of_an_object():
    text = """
        //- a.js
        class Colour { constructor() { this.red = 0; } name() { this.title = "red"; } }
        function digitsOf(hex) { return typeof hex === "string" ? hex.$0match(/\\d/) : hex; }
        export const parse = (given) => digitsOf(given || new Colour());
        export const name = () => new Colour().name();
    """
    assert site(text).suspects == ()
    assert late_fields(text.replace("match(/\\d/)", "red")) == {"title"}


def test_a_load_from_super_is_monomorphic_however_many_classes_inherit_it():
    leaves = "".join(f"export class S{n} extends Middle {{}} new S{n}().read();" for n in range(9))
    text = f"""
        //- a.js
        class Base {{ read() {{ this.seen = true; }} }}
        class Middle extends Base {{ read() {{ return super.$0read(); }} }} {leaves}
    """
    found = site(text)
    assert (found.state, found.suspects) == ("monomorphic", ())
    assert "looks at one prototype" in found.reason


def test_a_method_whose_name_has_a_capital_is_no_class():
    text = """
        //- a.js
        function List() { this.x = 1; }
        List.prototype.add = function List_add(item) { this.last = item; return this.$0x; };
        exports.List = List;
    """
    assert shapes(text) == ["List {x, last}"]


def test_a_store_in_the_constructor_is_not_said_to_come_after_it():
    text = """
        //- a.js
        function Job(options) { var self = this; self.id = 1; if (options.debug) self.log = []; }
        Job.prototype.name = function () { return this.$0id; };
        exports.Job = Job;
    """
    messages = {suspect.message for suspect in site(text).suspects if suspect.rule == "late-field"}
    assert messages == {"`log` is added to only some of these objects, or after a use, on line 1"}


def test_a_remade_class_with_no_name_is_not_given_one():
    text = """
        //- a.js
        const make = () => new (class { x = 1; })();
        for (const made of [make(), make()]) made.$0x;
    """
    assert [cause.fix for cause in site(text).causes] == ["Define the class once, outside the function."]


def test_a_class_that_a_prototype_holds_is_no_method_of_it():
    text = """
        //- a.js
        function Token() { this.type = 1; }
        function State() { this.x = 1; }
        State.prototype.Token = Token;
        State.prototype.push = function () { this.depth = 1; return new this.Token(); };
        State.prototype.read = function () { return this.$0x; };
        exports.State = State;
    """
    assert late_fields(text) == {"depth"}


@pytest.mark.parametrize("receiver", ["this", "self"])
def test_an_access_in_a_constructor_is_blamed_only_on_what_constructors_add(receiver):
    text = f"""
        //- a.js
        export function Job(options) {{
            var self = Base.call(this) || this;
            if (options.debug) this.log = [];
            {receiver}.$0id = 1;
        }}
        Job.prototype.finish = function () {{ this.result = 1; delete this.id; }};
    """
    blamed = {(suspect.rule, suspect.key) for suspect in site(text).suspects if suspect.key}
    assert blamed == {("late-field", "log")}


@pytest.mark.parametrize(
    ("change", "late"), [("++", set()), (" += 1", set()), (" = 1", {"depth"}), (" ??= 1", {"depth"})]
)
def test_a_store_that_relies_on_the_old_value_adds_no_field(change, late):
    text = f"""
        //- a.js
        export class Block {{ x = 1; read() {{ return this.$0x; }} }}
        const rules = [(state) => state.depth{change}, (state) => state.x];
        export const run = () => rules[rules.length - 1](new Block());
    """
    assert late_fields(text) == late
