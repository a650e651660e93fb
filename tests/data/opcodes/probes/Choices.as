package {
    public class Choices {
        var flag:Boolean;
        function take(n:Number, ...rest):void {}
        function ints(a:int, b:int):* { var c:int = a && b && a; if (a || b) return a && b; return (a || b) + 1; }
        function mixed(a:Object, b:String, c:Boolean):* { if (a && b && c || !(a || b) && c) return a || b || "x"; c = a && c; return b || "y"; }
        function statements(a:Object, c:Boolean):void { a && take(1); c || flag; c ? take(1) : take(2); }
        function unusedLocal(a:Object):void { a; }
        function unusedField():void { flag; this.flag; }
        function unusedValues(a:Object):void { 1; a + 1;  new Object(); }
        function passed(c:Boolean, o:*):void { take(c ? 1 : 2, c ? o : 1, c && flag); o.f(c ? 1 : "a", c || flag, o || c); o[c ? 0 : 1] = c ? o : 2; }
        function elements(v:Vector.<int>, c:Boolean, n:Number):void { v[0] = c ? 1 : n; v[1] = c ? v[0] : v[2]; take(v[0]++); take(++v[1]); }
        function nested(a:int, o:*):* { return a > 1 ? (a < 5 ? 1 : 2) : (a == 0) ? o : ((a != 3)) ? -(o ? 1 : 2) : (o ? o : this).x; }
        function tests(a:int, o:*):void { if ((a < 1)) a++; if (a ? o : flag) a++; if (!(a < 2)) a++; while (a = o) a++; if (a++, a > 1) a--; }
        function literals(c:Boolean):* { return {a: c ? 1 : 2, "b": c || flag, 3: [c ? 1 : 2, , c]}; }
        function logicalStores(o:Object, a:Array, s:String):* { s ||= "a"; flag &&= s; o.x ||= 1; a[0] &&= 2; take(o.y ||= 3); return s &&= s; }
        function keptValues(o:Object, a:Array, i:int, u:uint):* { i = u = o.x = a[i] = 1; flag = o.z += a[1] += i += 2; return [o.x++, --o.x, a[i]--, ++a[i], u++, --u, i++, ++i]; }
        function sideEffects(a:Array, i:int):void { a[i++] += 1; if (i) { a[i = 2] = 3; } a[--i] = a[i++] = 1; for (;;) a[i++] = 0; }
        function calls(f:Function, o:*, k:Class):void { f(); (f)(); (o.f)(); o["f"](1); f()(); new k();  new o["k"](); new (f())(); new Array(); new Array(1); }
        function deletes(o:*):* { delete o.x; delete o[1]; return delete o.a.b; }
        function counted():* { return arguments.length; }
        function capturedArguments(a:int):* { var f:* = function ():* { return a + arguments[0]; }; return arguments; }
        function unusedRest(a:int, ...rest):void {}
    }
}
