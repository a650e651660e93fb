"""The lark grammars, and in a built package the parse tables made from them."""
