package {
    public class Names {
        public namespace extra = "urn:extra";
        extra var level:int;
        function spaces(o:*, n:Namespace, k:String):* { o.n::x = 1; o.n::[k] = 2; o.extra::[k] = 3; o.n::f(1); delete o.n::x; extra::level++; return [o.extra::[k], extra, o.@n::x, o..n::x, o..@id]; }
        function lexical(n:Namespace, k:String):* { n::level = 1; return [n::level]; }
        function local(x:XML):* { namespace inner = "urn:inner"; return x.inner::item; }
        function filters(x:XML, k:int):* { return x.a.(@id == k && name() != "b").c.(d.(e > 1).length()); }
        function spaced(v:String):XML { return <a   b = 'x'  c={v} >
            <!-- note --> <d>{v}</d><e f="1">{v}{v}</e><![CDATA[{v}]]>
        </a >; }
        function tags(v:String):XML { return <{v} a="1">{v}</{v}>; }
        function lists(v:String):XMLList { return <><a>{v}</a><b/></>; }
        function attributes(x:XML, k:String):void { x.@[k] = 1; x.@a += "b"; delete x.@a; delete x.@[k]; x.a.b = <c/>; }
        function vectors():* { var v:Vector.<Vector.<int>> = new Vector.<Vector.<int>>(); return [Vector.<*>([1]), v is Vector.<int>, new <*>[]]; }
        function defaultSpace(n:Namespace):XML { default xml namespace = n; return <a/>; }
    }
}
