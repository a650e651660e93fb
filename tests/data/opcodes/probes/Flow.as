package {
    public class Flow {
        function f():int { return 0; }
        function labels(a:int):void { outer: for (var i:int = 0; i < a; i++) { inner: while (a) { if (a > 1) continue outer; if (a > 2) break outer; break inner; } } done: { if (a) break done; f(); } }
        function dead(a:int):int { if (a) { return 1; f(); } else { throw a; } f(); return 2; }
        function deadInLoop(a:int):void { while (a) { break; f(); } do { if (a) break; else continue; f(); } while (a); for (;;) { return; } }
        function nestedDo(a:int):void { do { do { a--; } while (a > 5); } while (a); do {} while (false); while (true) {} }
        function emptyArms(a:int):void { if (a) {} else {} if (a); if (a) {} else f(); if (a) { if (a > 1) return; else return; } else f(); }
        function defaults(a:int):int { var early:int = late; var late:int = 1; var u:uint; var o:Object, b:Boolean = true, n:Number; var twice:int = 1; var twice:int = 2; while (a) { var inLoop:String = "a"; } return early; }
        function chained():int { var a:int = 1, b:int = a, c:int = b; return c; }
        function inSwitch(a:int, o:Object):void { for (var k:String in o) { switch (k) { case "a": continue; case "b": for each (var v:* in o) { if (v) break; } break; default: return; } } }
        function leavesTwoLoops(o:Object):void { all: for (var k:* in o) for (var j:* in o) { if (j) break all; continue all; } }
        function loopTargets(o:Object, a:Array):void { var k:String; for (k in o) f(); for (o.key in a) f(); for each (a[0] in o) f(); }
        function emptyCatch():void { try { f(); } catch (e:Error) {} try {} catch (e:Error) {} }
        function nestedTry(a:int):int { try { try { return f(); } finally { a++; } } catch (e:Error) { try { f(); } catch (inner:*) { throw e; } } finally { try { f(); } catch (last:*) { a--; } } return a; }
        function leavesWith(o:Object, a:int):* { while (a) { with (o) { var v:int = a; f(); if (v) break; try { x++; } catch (e:*) { return e; } } } return v; }
        function innerFunctions(a:int):* { if (a) { function late():int { return a++; } } function early():void { early(); a = 1; a += 2; } early(); new early(); return late; }
        function usedEarly():* { v = 1; var v:int = 2; v = 3; v++; for (var k:String in this) v--; return function ():* { return this; }; }
        function closureInCatch():* { try { f(); } catch (e:Error) { e = null; return function ():* { return e; }; } }
    }
}
