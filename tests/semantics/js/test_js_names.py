from pathlib import Path

import pytest

from opscope.semantics.js.exports import exported_names, origin_of
from opscope.syntax import ast
from tests.support.analysis import model_of


@pytest.mark.parametrize(
    ("text", "kind"),
    {
        "use(x); { var x }": "var",
        "{ let x } use(x)": None,
        "var x; for (const x of []) use(x)": "const",
        "{ function x() {} } use(x)": "function",
        "'use strict'; { function x() {} } use(x)": None,
        "(function x() { use(x) })": "own name",
        "(class x {}); use(x)": None,
        "try {} catch ({x}) { use(x) }": "catch",
        "function f({a: [x]}) { return () => use(x) }": "parameter",
        "var x; with (o) use(x)": None,
        "function f() { return () => use(arguments) }": "arguments",
        "use(Array)": None,
    }.items(),
)
def test_binding(text, kind):
    model = model_of(f"//- a.js\n{text}")
    call = next(node for node in model.nodes if isinstance(node, ast.Call))
    binding = model.binding_of(call.arguments[0])
    assert (binding and binding.kind.value) == kind


def test_how_a_name_is_used():
    model = model_of("//- a.js\n[a, {k: b = c}] = d; e++; f(); new g; for (h in i); let j: Type;")
    uses = " ".join(f"{name.text}:{use.use.value}" for name, use in model.uses.items())
    assert uses == "a:write b:write c:read d:read e:update f:call g:construct h:write i:read"


def test_an_import_is_followed_to_its_definition():
    model = model_of("""
        //- a.js
        import made, {moor as dock, missing} from "./lib";
        import * as lib from "./lib/index.js";
        import outside from "package";
        //- lib/index.js
        export * from "./ship.mjs";
        export * from "./index.js";
        export default {};
        //- lib/ship.mjs
        function tie() {}
        export {tie as moor};
    """)
    origins = {name.text: origin_of(model, binding) for name, binding in model.declared.items()}
    assert isinstance(origins["made"], ast.ObjectLiteral)
    assert (origins["dock"].name, Path(origins["dock"].declaration.span.path).name) == ("tie", "ship.mjs")
    assert exported_names(origins["lib"]) == ["default", "moor"]
    assert origins["missing"] is origins["outside"] is None
    assert model.unit.path in model.program.loader.importers(origins["lib"].unit.path)
