"""The interpreter code (ICode) that Rhino 1.7.14 compiles ES5 to."""
