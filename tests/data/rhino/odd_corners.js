function a(o,k){ for (o.p in k) ; for (k in o) { if (k) continue; if (o) break; } return; }
function b(x){ out: for(;;){ try { if (x) break out; if (x>1) continue; return 1; } finally { x = 2; } } l: { x++; break l; } }
function c(x){ try { x(); } catch (e) { if (e) return e; } finally { x = 1; } }
function d(x){ switch (x) { default: x = 1; case "a": break; } switch (x) {} }
function e(x){ x.a++; --x[0]; y++; x = typeof x.a; delete x; delete y; delete x[1]; delete 1; void 0; x = [1,,2]; x = {get a(){return 1}, set a(v){}, 1:2}; return x, 2; }
function f(x){ if (true) x=1; else x=2; while(1){break} if (!0) x = -1; x = -0; x = "a"+1; x = 1 && x; x = 0 || x; x = true ? 1 : 2; x = x - 0; x = 0 - x; x = x * 1; x= 1*x; x = x/1; x = ~5; x = !"a"; x = 1/2; x = 5%2; x = 1<<2; x=+1; x = undefined; x = 40000; x = 1e10; x = null||x; x=""&&x; return x ? x() : x.a(); }
function g(x){ with(x){ if (a) return a(); var q = 1; } x.__proto__ = x.__parent__; x.__proto__++; new eval(1); debugger; }
var h = function h2(){ if (h) { function k(){} } return h2; };
for (var i in h) { try { i; } catch (e) { e } }
do ; while (0); 
function s1(x){ "use strict"; var a = 1; a = 2; y += 1; for (a in x); for (var b in x); }
function s2(x){ try {} catch (e) { x(); } try { x(); } finally {} try { x(); } catch (e) {} finally {} try {} finally { x(); } }
function s3(x){ a: for (var k in x) { b: for (;;) { if (k) break a; if (x) continue a; break b; } } c: d: while (x) { continue c; } }
function s4(x){ try { x(); } finally { x = 0; } with (x) { return 1; } }
function s5(x){ while (x) { try { x(); } catch (e) { if (e) continue; break; } } if (x.a == undefined) return; if (!x.b) return; if (x.a && x.b) return; }
function s6(x){ x.__proto__ += 1; delete x.__proto__; x.__proto__(); (x.a)(); (0, x.a)(); (x)(); typeof (y); x.arguments; if (x) {} else {} if (x) ; else ; { return 1; } }
function s7(x){ for (var i = 0 in x); for (x[0] in x); if (false) { return function () {}; } return 1 + "a" + 2 + x + 1 + 2; }
function s8(x){ if (x) return 1; else return 2; }
function s9(x){ return {arguments: 1, "a": 0.5, 1: 0.5}; }
