package {
    public class Loose {
        static const NAME:String = "n";
        function filtered(x:XML):* { return x.a.(@name == NAME); }
        function lenient(k:String):* { return typeof table[k]; }
    }
}
var table:Object = {};
function store(key:String):void { table[key] = 1; table.count++; }
var stored:* = store("a");
