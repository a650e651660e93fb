package {
    public class Initialisers {}
}
class Base {
    public static const LIMIT:int = 10;
    public static var shared:int;
    protected var inherited:int;
    public function Base(size:int = 0) {}
    public function get size():int { return inherited; }
    public function set size(value:int):void { inherited = value; }
    public function run():int { return 0; }
}
class Derived extends Base {
    public static const NAME:String = "a" + "b";
    public static const TWICE:int = LIMIT * 2;
    public static var list:Array = [NAME];
    public static var count:int = 3;
    private static const SELF:Derived = new Derived();
    private static var make:Function = function ():* { return Derived; };
    count += Derived.TWICE;
    private var plain:int = 5;
    private var negative:Number = -1.5;
    private var sum:int = 1 + 2;
    private var named:int = LIMIT;
    private var nothing:Object = null;
    private var missing:Number = NaN;
    private const items:Array = [];
    private var handler:Function = function ():void {};
    public function Derived() { this.plain = 1; plain = 2; }
    override public function get size():int { return super.size + 1; }
    override public function set size(value:int):void { super.size = value; }
    override public function run():int { super.run(); inherited = 1; shared = 2; return super.run() + inherited; }
    public static function create():Derived { count++; return new Derived(); }
    public static function own():* { create(); count = 1; return Derived.count + Derived(null); }
}
interface Marker { function mark():void; }
class Helper extends Base implements Marker {
    var items:Array = [1];
    function Helper() { var early:int = 1; super(early); }
    public function mark():void { hidden = helperFunction(hidden); hidden++; new Plain(); }
}
class Plain { var items:Array = []; }
class Bare {}
var hidden:int = 4;
const FIXED:Array = [];
function helperFunction(value:int):int { return value + hidden; }
hidden = helperFunction(2);
