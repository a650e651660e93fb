// The global constants and functions.
package {
    /** The namespace of the built-in classes' fixed methods. */
    public namespace AS3 = "http://adobe.com/AS3/2006/builtin";
    /** Not a number. It equals nothing, not even itself: test with `isNaN()`. */
    public const NaN:Number = 0 / 0;
    public const Infinity:Number = 1 / 0;
    /** The value of an unset untyped variable, and of a missing dynamic property. */
    public const undefined:*;
    /** Whether the value, as a Number, is NaN. */
    public native function isNaN(value:Number = undefined):Boolean;
    /** Whether the value, as a Number, is neither NaN nor infinite. */
    public native function isFinite(value:Number = undefined):Boolean;
    /** The integer at the start of the text, or NaN. */
    public native function parseInt(text:String = "NaN", radix:int = 0):Number;
    /** The decimal number at the start of the text, or NaN. */
    public native function parseFloat(text:String = "NaN"):Number;
    /** Percent-encodes a whole URI, keeping separators such as `/`, `?` and `&`. */
    public native function encodeURI(uri:String = "undefined"):String;
    /** Reverses `encodeURI`. */
    public native function decodeURI(uri:String = "undefined"):String;
    /** Percent-encodes one part of a URI, separators included. */
    public native function encodeURIComponent(text:String = "undefined"):String;
    /** Reverses `encodeURIComponent`. */
    public native function decodeURIComponent(text:String = "undefined"):String;
    /** Encodes special characters as `%XX` or `%uXXXX`. */
    public native function escape(text:String = "undefined"):String;
    /** Reverses `escape`. */
    public native function unescape(text:String = "undefined"):String;
    /** Whether an XML element or attribute may have this name. */
    public native function isXMLName(name:* = undefined):Boolean;
    /** Internal to the runtime: whether the fix for that bug is in force. */
    public native function bugzilla(id:int):Boolean;
    /** Internal to the runtime: whether the fix for that bug is in force. */
    public native function watson(id:int):Boolean;
    /** Writes the values to the debug log, separated by spaces. */
    public native function trace(...values):void;
    /** Writes the values to standard output. Only the VM's command-line shell has it. */
    public native function print(...values):*;
}
