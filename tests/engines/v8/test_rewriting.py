from opscope.engines.v8.rewriting import without_annotations
from tests.support.analysis import model_of


def test_the_mark_of_an_optional_parameter_goes_with_its_type():
    model = model_of("//- a.js\nfunction f(a: int, b?: string) { return (c ?: (A | B)) => c; }")
    assert (
        without_annotations(model).strip() == "function f(a     , b         ) { return (c           ) => c; }"
    )
