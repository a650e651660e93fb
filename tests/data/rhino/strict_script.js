"use strict";
var a = 1;
b = 2;
function f(x) { c = x; x = 1; return function () { x = 2; }; }
