package {
    public class Markup {
        function after(v:String):XML { return <a><d>{v}</d><e>{v}</e></a>; }
        function twice(v:String):XML { return <a>{v}{v}x{v}<b/>{v}</a>; }
        function attribute(v:String):XML { return <a>{v}<b c={v} d={v}/></a>; }
        function literalHole(v:String):XML { return <a b={"s"}>{"t"}{1}</a>; }
        function lines(v:String):XML { return <a>
            <b>{v}</b>
            <c>{v}</c>
        </a>; }
    }
}
