from dataclasses import replace

from benchmarks.check_builtins import differences, signatures
from opscope.declarations.model import (
    AS3_NAMESPACE,
    Access,
    ClassDeclaration,
    Constant,
    ConstantOperation,
    FunctionDeclaration,
    Parameter,
    Reference,
    VariableDeclaration,
)

POP = FunctionDeclaration(name="pop", access=Access.CUSTOM, namespace=AS3_NAMESPACE)


def compare(embedded, real):
    return differences(signatures(embedded), signatures(real))


def array(*members):
    return [ClassDeclaration(name="Array", package="", members=members)]


def test_source_and_library_spellings_agree():
    assert compare(array(replace(POP, namespace=Reference("AS3"), result=Reference("*"))), array(POP)) == []
    zero = Constant("int", 0)
    written = VariableDeclaration(name="NaN", is_const=True, value=ConstantOperation("/", (zero, zero)))
    assert compare([written], [replace(written, value=Constant("Number", float("nan")))]) == []


def test_each_kind_of_difference_is_reported():
    assert compare(array(), array(POP)) == ["missing: Array: pop is AS3 function():*"]
    assert compare(array(POP), array()) == ["extra: Array: pop"]
    assert compare(array(replace(POP, parameters=(Parameter("n"),))), array(POP)) == [
        "different: Array: pop is AS3 function(*):*, but the library has AS3 function():*"
    ]


def test_print_is_an_expected_extra():
    assert compare([FunctionDeclaration(name="print")], []) == []
