import pytest

from opscope.declarations.constants import constant_expression, evaluate, to_string
from opscope.syntax.parse import parse_expression


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 + 3 * 4", "int 14"),
        ("0xFFFFFFFF", "uint 4294967295"),
        ("7 / 2", "Number 3.5"),
        ("-7 % 2", "int -1"),
        ("-1 / 0", "Number -Infinity"),
        ("0 / 0", "Number NaN"),
        ("1 << 31", "int -2147483648"),
        ("-1 >>> 28", "int 15"),
        ("~'0x10'", "int -17"),
        ("'a' + 1.50 + true + null", "String a1.5truenull"),
        ("'' + 1e21 + ' ' + 1e-7 + ' ' + 100", "String 1e+21 1e-7 100"),
        ("'10' < '9'", "Boolean true"),
        ("'10' < 9", "Boolean false"),
        ("null == void 0", "Boolean true"),
        ("1 === '1'", "Boolean false"),
        ("0 || 'b'", "String b"),
        ("!(0 / 0) ? 1 : 2", "int 1"),
    ],
)
def test_folding(text, expected):
    constant = evaluate(constant_expression(parse_expression(text)), lambda name: None)
    assert f"{constant.type} {to_string(constant)}" == expected


def test_a_call_is_no_constant():
    assert constant_expression(parse_expression("1 + f()")) is None
