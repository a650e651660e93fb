// The untyped list.
package {
    /** A growable, possibly sparse list of values of any type. */
    public dynamic class Array {
        /** Sort option: ignore case. */
        public static const CASEINSENSITIVE:uint = 1;
        /** Sort option: largest first. */
        public static const DESCENDING:uint = 2;
        /** Sort option: return 0 and change nothing if two elements are equal. */
        public static const UNIQUESORT:uint = 4;
        /** Sort option: return the sorted indexes and change nothing. */
        public static const RETURNINDEXEDARRAY:uint = 8;
        /** Sort option: compare as numbers, not as text. */
        public static const NUMERIC:uint = 16;
        public static const length:int = 1;
        /** One number gives that many empty places; other arguments become the elements. */
        public native function Array(...items);
        /** Inserts one element, moving the later ones up. */
        AS3 native function insertAt(index:int, element:*):void;
        /** Removes and returns the element at `index`. */
        AS3 native function removeAt(index:int):*;
        /** One more than the highest index. Setting it cuts or extends the list. */
        public native function get length():uint;
        public native function set length(value:uint):*;
        /** The elements as text, with the separator between them. */
        AS3 native function join(separator:* = undefined):String;
        /** Removes and returns the last element. */
        AS3 native function pop():*;
        /** Appends the items and returns the new length. */
        AS3 native function push(...items):uint;
        /** Reverses the order in place. */
        AS3 native function reverse():Array;
        /** A copy with the items appended; a list among them adds its elements. */
        AS3 native function concat(...items):Array;
        /** Removes and returns the first element. */
        AS3 native function shift():*;
        /** A copy of the part from `start` up to `end`. */
        AS3 native function slice(start:* = 0, end:* = 4294967295):Array;
        /** Inserts the items at the front and returns the new length. */
        AS3 native function unshift(...items):uint;
        /** Takes a start, a count to remove and items to insert. Returns what was removed. */
        AS3 native function splice(...args):*;
        /** Sorts in place: as text, unless a compare function or options say otherwise. */
        AS3 native function sort(...args):*;
        /** Sorts in place by one or more properties of the elements. */
        AS3 native function sortOn(fields:*, options:* = 0, ...ignored):*;
        /** The first index whose element is `=== value`, or -1. */
        AS3 native function indexOf(value:*, start:* = 0):int;
        /** The last index whose element is `=== value`, or -1. */
        AS3 native function lastIndexOf(value:*, start:* = 2147483647):int;
        /** Whether `callback(item, index, list)` is true for all elements. */
        AS3 native function every(callback:Function, thisObject:* = null):Boolean;
        /** The elements for which `callback(item, index, list)` is true. */
        AS3 native function filter(callback:Function, thisObject:* = null):Array;
        /** Calls `callback(item, index, list)` for each element. */
        AS3 native function forEach(callback:Function, thisObject:* = null):void;
        /** The results of `callback(item, index, list)`, as a new list. */
        AS3 native function map(callback:Function, thisObject:* = null):Array;
        /** Whether `callback(item, index, list)` is true for any element. */
        AS3 native function some(callback:Function, thisObject:* = null):Boolean;
    }
}
