// Text, patterns and JSON.
package {
    /** Immutable text, in UTF-16 code units. May be null. */
    public final class String {
        public static const length:int = 1;
        /** Makes a string from UTF-16 code units. */
        AS3 static native function fromCharCode(...codes):String;
        public native function String(value:* = "");
        /** The number of UTF-16 code units. */
        public native function get length():int;
        /** Where `text` first occurs from `start` on, or -1. */
        AS3 native function indexOf(text:String = "undefined", start:Number = 0):int;
        /** Where `text` last occurs at or before `start`, or -1. */
        AS3 native function lastIndexOf(text:String = "undefined", start:Number = 2147483647):int;
        /** The character there, or "" when out of range. */
        AS3 native function charAt(index:Number = 0):String;
        /** The code unit there, or NaN when out of range. */
        AS3 native function charCodeAt(index:Number = 0):Number;
        /** This string with the values appended. */
        AS3 native function concat(...values):String;
        /** Negative, zero or positive as this sorts before, with or after `other`. */
        AS3 native function localeCompare(other:* = undefined):int;
        /** The first match and its groups, or every match of a global pattern. */
        AS3 native function match(pattern:* = undefined):Array;
        /** A copy with the first match replaced, or all for a global pattern. */
        AS3 native function replace(pattern:* = undefined, replacement:* = undefined):String;
        /** Where the pattern first matches, or -1. */
        AS3 native function search(pattern:* = undefined):int;
        /** The part from `start` up to `end`. Negative positions count from the end. */
        AS3 native function slice(start:Number = 0, end:Number = 2147483647):String;
        /** The pieces between separators. */
        AS3 native function split(separator:* = undefined, limit:* = 4294967295):Array;
        /** The part between two positions, given in either order. */
        AS3 native function substring(start:Number = 0, end:Number = 2147483647):String;
        /** Up to `length` characters from `start`. */
        AS3 native function substr(start:Number = 0, length:Number = 2147483647):String;
        AS3 native function toLowerCase():String;
        AS3 native function toLocaleLowerCase():String;
        AS3 native function toUpperCase():String;
        AS3 native function toLocaleUpperCase():String;
        AS3 native function toString():String;
        AS3 native function valueOf():String;
    }

    /** A regular expression. */
    public dynamic class RegExp {
        public static const length:int = 1;
        /** The flags are any of `gimsx`. */
        public native function RegExp(pattern:* = undefined, flags:* = undefined);
        /** The pattern, without slashes or flags. */
        public native function get source():String;
        /** The `g` flag: find every match. */
        public native function get global():Boolean;
        /** The `i` flag. */
        public native function get ignoreCase():Boolean;
        /** The `m` flag: `^` and `$` match at each line. */
        public native function get multiline():Boolean;
        /** Where a global pattern's next search starts. */
        public native function get lastIndex():int;
        public native function set lastIndex(value:int):*;
        /** The `s` flag: `.` matches line ends too. */
        public native function get dotall():Boolean;
        /** The `x` flag: white space in the pattern is ignored. */
        public native function get extended():Boolean;
        /** The next match and its groups, or null. */
        AS3 native function exec(text:String = ""):*;
        /** Whether the pattern matches. */
        AS3 native function test(text:String = ""):Boolean;
    }

    /** Converts between values and JSON text. */
    public final class JSON {
        /** The value that the text describes. Throws SyntaxError if it is not JSON. */
        public static native function parse(text:String, reviver:Function = null):Object;
        /** The value as JSON text, indented by `space` if that is given. */
        public static native function stringify(value:Object, replacer:* = null, space:* = null):String;
    }
}
