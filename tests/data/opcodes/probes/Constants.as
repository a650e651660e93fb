package {
    public class Constants {
        public static const EARLY:int = 4;
        public static const ON:Boolean = true;
        public static const MASK:uint = 0xFF0000;
        public static const TEXT:String = "t";
        public static const FROM_LATE:int = LATE;
        public static var fromLate:int = LATE + 1;
        public static const CHOSEN:int = ON ? 1 : 2;
        public static var mutable:int = 7;
        private var early:int = EARLY * 2;
        private var late:int = lateField;
        private var shifted:int = 1 << 3;
        private var joined:String = TEXT + "x";
        private var blank:* = undefined;
        private var negated:int = -EARLY;
        function forward():Array { return [LATE, lateField, Constants.LATE, FROM_LATE, CHOSEN]; }
        static function forwardStatic():Array { return [LATE, Constants.LATE]; }
        function forwardLocal():int { var a:int = k; const k:int = 2; return k + a; }
        function nestedLocal(c:Boolean):int { if (c) { const k:int = 2; return k; } return 0; }
        function capturedConstant():Function { const k:int = 2; return function ():int { return k; }; }
        function partly():Array { return [EARLY * 2 + 3, EARLY + 1, 7 % 2, TEXT + 1, "a" + EARLY, EARLY < 5, EARLY == LATE, !ON, -EARLY, ~5, ON && ON, MASK, MASK | 1, 1 >>> 0, -1 >>> 0]; }
        function initial():void { var a:int = EARLY * 2; var b:Number = MASK; var c:* = MASK; var d:uint = 40000; var e:String = TEXT + TEXT; }
        function settled():int { if (ON) return 1; if (true) { return 2; } else { var gone:int = 1; } return 3; }
        function numbers():Array { return [0.0, -0, -0.0, 1.0, 1e0, 0e0, +1, -(1), 0x80000000, -2147483648, 4294967296, 00]; }
        function kinds(i:int, u:uint, s:String, o:*):Array { return [typeof i, typeof u, typeof s, typeof o, typeof o.x, typeof 1, typeof "a", typeof mutable, typeof Math, typeof (i + 1), void 0, void o]; }
        function table(i:int, u:uint):void { switch (i) { case EARLY: case EARLY + 1: i++; default: i--; case 9: } switch (u) { case 0: return; case 2: break; } switch (i) { case -1: i++; } }
        function sparse(i:int, s:String):int { switch (i) { default: break; case 1: case 100: return 1; } switch (s) { default: i++; } switch (s) { case TEXT: while (i) i--; } return 2; }
        public static const LATE:int = 9;
        private const lateField:int = 3;
    }
}
