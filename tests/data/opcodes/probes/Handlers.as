package {
    public class Handlers {
        function f():void {}
        function catches(a:int):int { try { f(); } catch (e:TypeError) { return 1; } catch (other) { a = other; } return a; }
        function onlyFinally():void { try { f(); } finally { f(); } }
        function returnsThrough(a:int):int { try { return a; } catch (e:Error) { return 2; } finally { f(); } return 3; }
        function leavesLoop(a:int):void { while (a) { try { if (a) break; continue; } catch (e:Error) { break; } finally { f(); } } }
        function named():* { var n:int = 1; function inner(k:int):int { return n + k; } inner(1); return function again():* { return again(); }; }
        function scoped(o:Object, list:XML):* { with (o) { x = y; } return list.item.(@id == 1); }
        function walks(o:Object):void { for (var k:String in o) f(); for each (var v:* in o) { if (v) break; } }
        function markup(a:String):XML { return <a b={a} {a}="1">text {a}<{a}/></a>; }
    }
}
