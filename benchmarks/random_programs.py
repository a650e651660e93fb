"""Writes a class of random, well-typed methods, for comparing opscope with a real compiler.

python -m benchmarks.random_programs FOLDER [--seed 1] [--methods 300]
python -m benchmarks.compare_opcodes royale FOLDER ...
"""

import argparse
import random
import re
from pathlib import Path
from typing import Final

CLASS_NAME: Final = "Sample"
_MAX_EXPRESSION_DEPTH: Final = 3
_MAX_STATEMENT_DEPTH: Final = 2

_CLASS: Final = """package {
public class Sample {
    public static const LIMIT:int = 300;
    public static const TITLE:String = "title";
    public static var total:Number;
    public var count:int;
    protected var mask:uint;
    private var label:String;
    public var next:Sample;
    public function get ready():Boolean { return count > 0; }
    public function set ready(value:Boolean):void { count = int(value); }
    public function scale(by:Number, offset:int = 0):Number { return by * count + offset; }
    public function touch(...items):void {}
    public static function make():Sample { return new Sample(); }
METHODS
}
}
"""
_PARAMETERS: Final = "i:int, u:uint, n:Number, b:Boolean, s:String, o:Sample, v:Vector.<int>, a:Array, z:*"

# In a template, `«T»` stands for an expression of type T, `«T=»` for a place that holds one,
# and `«;»` for statements.
_PLACES: Final = {
    "int": ["i", "j", "count", "o.count", "this.count", "v[i]"],
    "uint": ["u", "mask"],
    "Number": ["n", "x", "total", "Sample.total"],
    "Boolean": ["b", "ready", "o.ready"],
    "String": ["s", "label"],
    "Sample": ["o", "next", "o.next"],
    "*": ["z", "w", "z.any", "a[i]", "z[s]"],
}
_CONSTANTS: Final = {
    "int": ["0", "1", "-1", "200", "70000", "LIMIT"],
    "uint": ["0xFFFFFFFF"],
    "Number": ["0.5", "-2.25", "NaN", "Math.PI"],
    "Boolean": ["true", "false"],
    "String": ['"text"', '""', "TITLE"],
    "Sample": ["next"],
    "*": ["z"],
}
_EXPRESSIONS: Final = {
    "int": [
        *("(«int» - «int»)", "(«int» * «int»)", "(«int» & «uint»)", "(«int» | «Number»)", "(«int» << «int»)"),
        *("(~«int»)", "(«int=»++)", "(--«int=»)", "int(«*»)", "s.indexOf(«String»)", "(«int=» = «int»)"),
    ],
    "uint": ["(«uint» >>> «int»)", "uint(«Number»)", "v.length", "a.push(«*», «int»)"],
    "Number": [
        *("(«int» + «int»)", "(«Number» + «uint»)", "(«Number» / «int»)", "(«int» % «int»)", "(-(«Number»))"),
        *(
            "scale(«Number»)",
            "o.scale(«int», «int»)",
            "Math.sqrt(«Number»)",
            "Number(«String»)",
            "(«Number=»--)",
        ),
        "(«Boolean» ? «int» : «Number»)",
    ],
    "Boolean": [
        *(
            "(«int» < «Number»)",
            "(«uint» >= «int»)",
            "(«String» == «String»)",
            "(«*» !== «Sample»)",
            "(!«Boolean»)",
        ),
        *("(«Boolean» && «Boolean»)", "(«Boolean» || «Boolean»)", "(«*» is Sample)", "(«String» in z)"),
    ],
    "String": [
        "(«String» + «int»)",
        "(«*» + «String»)",
        "String(«Number»)",
        "(typeof z)",
        "(«String» || «String»)",
    ],
    "Sample": ["new Sample()", "make()", "Sample(«*»)", "(«*» as Sample)", "(«Boolean» ? «Sample» : null)"],
    "*": [
        "z(«int»)",
        "z.call(«String», «Sample»)",
        "a.pop()",
        "(«*» + «*»)",
        "(«Boolean» ? «String» : «int»)",
    ],
}
_SIMPLE_STATEMENTS: Final = [
    *(f"«{name}=» = «{name}»;" for name in _PLACES),
    *(
        "«int=» += «Number»;",
        "«Number=» *= «int»;",
        "«String=» += «*»;",
        "«uint=» |= «int»;",
        "«*=» ||= «String»;",
    ),
    *(
        "«int=»++;",
        "--«uint=»;",
        "«Number=»++;",
        "touch(«*», «Boolean»);",
        "o.touch();",
        "delete z[«String»];",
    ),
    *("z = [«int», «String»];", "z = {key: «Number», other: «Sample»};", "v = new <int>[«int», «int»];"),
    *("if («Boolean») return «Number»;", "if («Sample») throw new Error(«String»);"),
]
_COMPOUND_STATEMENTS: Final = [
    "if («Boolean») { «;» }",
    "if («int») { «;» } else { «;» }",
    "while («Boolean») { «;» if (b) break; }",
    "do { «;» } while («Boolean»);",
    "for (j = 0; j < «int»; j++) { if (b) continue; «;» }",
    "for (s in z) { «;» }",
    "for each (o in a) { «;» }",
    "LABEL: for (; b; i--) { while (o) { «;» if (z) continue LABEL; break LABEL; } }",
    "switch (i) { case 0: «;» break; case 1: case 3: «;» default: «;» }",
    'switch («String») { case "a": «;» break; case TITLE: «;» }',
    "try { «;» } catch (e:Error) { «;» }",
    "try { «;» } finally { «int=» = «int»; }",
    "z = function (k:int):Number { return k + n + «int»; };",
]
_HOLE: Final = re.compile("«([^»=]+)(=?)»")


class _Writer:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._label_count = 0

    def method(self, name: str) -> str:
        body = self._fill("var j:int = «int=»; var x:Number; var w; «;» «;» return «Number»;", 0, 0)
        return f"    public function {name}({_PARAMETERS}):Number {{ {body} }}"

    def _fill(self, template: str, statement_depth: int, expression_depth: int) -> str:
        def replace(hole: re.Match[str]) -> str:
            if hole[1] == ";":
                return self._statement(statement_depth)
            return (
                self._chance.choice(_PLACES[hole[1]])
                if hole[2]
                else self._expression(hole[1], expression_depth)
            )

        return _HOLE.sub(replace, template)

    def _statement(self, depth: int) -> str:
        is_compound = depth < _MAX_STATEMENT_DEPTH and self._chance.random() < 0.4
        template = self._chance.choice(_COMPOUND_STATEMENTS if is_compound else _SIMPLE_STATEMENTS)
        self._label_count += 1
        return self._fill(template.replace("LABEL", f"loop{self._label_count}"), depth + 1, 0)

    def _expression(self, type_name: str, depth: int) -> str:
        if depth >= _MAX_EXPRESSION_DEPTH or self._chance.random() < 0.45:
            return self._chance.choice((_CONSTANTS if self._chance.random() < 0.3 else _PLACES)[type_name])
        return self._fill(self._chance.choice(_EXPRESSIONS[type_name]), 0, depth + 1)


def random_class(seed: int, method_count: int) -> str:
    """Each method has a line of its own, and is named `m` and its number."""
    writer = _Writer(seed)
    return _CLASS.replace("METHODS", "\n".join(writer.method(f"m{number}") for number in range(method_count)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--methods", type=int, default=300)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    (options.folder / f"{CLASS_NAME}.as").write_text(random_class(options.seed, options.methods), "utf-8")


if __name__ == "__main__":
    main()
