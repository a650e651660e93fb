package {
    public class Modern {
        function fallback(a:Object, b:String):* { var c:String = b ?? "none"; return a ?? b ?? 1; }
        function optional(a:Object):* { return a?.b; }
    }
}
