package {
    public class Release extends Error {
        use namespace AS3;

        public var field:*;

        public function constants(a:*):void {
            var d:Number = 1; d = -3; d = 300; d = 70000; d = 0xFFFFFFFF; d = 1.5; d = NaN;
            var i:int = 1; i = 300; i = 70000; i = a & 1; i = ~a; i = a >>> 1; i = a << 2;
            var u:uint = 1; u = 0xFFFFFFFF; u = a >>> 1;
            var b:Boolean = a is int; b = !a; b = "x" in a; b = delete a.x; b = true; b = a < 1;
            var s:String = "x"; s = typeof a; s = a + "x"; s = "x" + a;
        }
        public function runs(a:*):* {
            a.f(0, 0, 0, 0, 0, 0, 0);
            a.f(-1, -1, -1, 127, 127, 128, 128);
            return [1 - 1, a - 1, 1 - a, a - -1, a - 2, a + 1];
        }
        public function steps(i:int, n:Number, a:*, u:uint, j:int):void {
            i++; ++i; i--; n++; n--; a++; ++a; u++; j++; j--; i = j + 1; i -= 1;
        }
        public function tests(a:*, b:*):void {
            if (a < b) a(); if (a <= b) a(); if (a > b) a(); if (a >= b) a();
            if (a == b) a(); if (a != b) a(); if (a === b) a(); if (a !== b) a();
            if (!(a < b)) a(); if (!(a == b)) a(); if (!(a != b)) a(); if (!(a === b)) a();
            if (!a) a(); if (!!a) a(); if (!!!a) a(); if (a && b < 1) a(); if (!a || !b) a();
        }
        public function loops(a:*, b:*):void {
            while (!a) b(); while (a != b) b(); while (!(a >= b)) b(); while (!(a === b)) b();
            do { b(); } while (a <= b);
            do { b(); } while (false);
            while (true) { if (a) break; if (a < b) continue; b(); }
            while (1) { if (a == b) break; }
            for (;;) { if (!a) break; else continue; }
            for (; a;) { if (b) continue; b(); }
        }
        public function constantTests(a:*):* {
            if (true) a(); if (false) a(); if (0) a(); if (300) a(); if (70000) a();
            if ("") a(); if ("x") a(); if (null) a(); if (1.5) a(); if (!true) a();
            return 1 ? a : 2;
        }
        public function emptyBranches(a:*):void {
            if (a) {} else {}
            if (a) {} else a();
            if (a) a(); else {}
            switch (a) { case 1: break; default: break; }
            out: { if (a > 1) break out; a(); }
        }
        public function storeThenLoad(a:int, b:int, c:int):int {
            c = a * b; c = c + 1;
            var d:int = a + b; var e:int = d; var f:int = e;
            return f;
        }
        public function untyped(a:*, b:Boolean):* {
            field = b ? 1 : "x";
            a.x = a.y = null;
            var c:* = a = 1;
            a.f({k: c = 2}, c = 3);
            return c = a;
        }
        public function nothing():* { return undefined; }
        public function empty():void {}
        public function twice():void { return; return; }
        public function discards(a:*):void { a.f(); a[1](); super.getStackTrace(); new Error(); }
        public function vectors():* { return [new <int>[1, 1], new Vector.<int>(), Vector.<int>([])]; }
        public function leavesLoop(a:*):* { for (var k:String in a) return k; }
        public function deadJump(a:*):int { if (a) throw a; else return 1; }
        public function guarded(a:*):void {
            try { a.f(); } catch (e:Error) { a.g(); } finally { a.h(); }
            try {} catch (e:*) {}
        }
        public function rest(...more):void { more.pop(); }
    }
}
