// The typed lists. `Vector` has no members: `Vector.<T>` takes them from one of the other four classes.
package __AS3__.vec {
    /** A dense list whose elements all have one type, written `Vector.<T>`. */
    public dynamic final class Vector {
    }

    /** What `Vector.<T>` is for any T but int, uint and Number. */
    internal dynamic final class Vector$object {
        public native function Vector$object(length:uint = 0, fixed:Boolean = false);
        /** The number of elements. Setting it cuts or pads the list. */
        public native function get length():uint;
        public native function set length(value:uint):*;
        /** While true, the length cannot change. */
        public native function get fixed():Boolean;
        public native function set fixed(value:Boolean):*;
        AS3 native function toString():String;
        AS3 native function toLocaleString():String;
        /** The elements as text, with the separator between them. */
        AS3 native function join(separator:String = ","):String;
        /** Whether `callback(item, index, list)` is true for all elements. */
        AS3 native function every(callback:Function, thisObject:Object = null):Boolean;
        /** Calls `callback(item, index, list)` for each element. */
        AS3 native function forEach(callback:Function, thisObject:Object = null):void;
        /** The results of `callback(item, index, list)`, as a new list. */
        AS3 native function map(callback:Function, thisObject:Object = null):*;
        /** Appends the items and returns the new length. */
        AS3 native function push(...items):uint;
        /** Whether `callback(item, index, list)` is true for any element. */
        AS3 native function some(callback:*, thisObject:Object = null):Boolean;
        /** Inserts the items at the front and returns the new length. */
        AS3 native function unshift(...items):uint;
        /** A copy with the items appended; a list among them adds its elements. */
        AS3 native function concat(...items):Vector$object;
        /** The elements for which `callback(item, index, list)` is true. */
        AS3 native function filter(callback:Function, thisObject:Object = null):Vector$object;
        /** Removes and returns the last element. */
        AS3 native function pop():*;
        /** Reverses the order in place. */
        AS3 native function reverse():Vector$object;
        /** Removes and returns the first element. */
        AS3 native function shift():*;
        /** A copy of the part from `start` up to `end`. */
        AS3 native function slice(start:Number = 0, end:Number = 2147483647):Vector$object;
        /** Sorts in place, by a compare function or by Array's sort options. */
        AS3 native function sort(order:*):Vector$object;
        /** Replaces a run of elements, and returns what was removed. */
        AS3 native function splice(start:Number, deleteCount:Number, ...items):Vector$object;
        /** Inserts one element, moving the later ones up. */
        AS3 native function insertAt(index:int, element:Object):void;
        /** Removes and returns the element at `index`. */
        AS3 native function removeAt(index:int):Object;
        /** The first index whose element is `=== value`, or -1. */
        AS3 native function indexOf(value:Object, start:Number = 0):Number;
        /** The last index whose element is `=== value`, or -1. */
        AS3 native function lastIndexOf(value:Object, start:Number = 2147483647):Number;
    }

    /** What `Vector.<int>` is. */
    internal dynamic final class Vector$int {
        public native function Vector$int(length:uint = 0, fixed:Boolean = false);
        /** The number of elements. Setting it cuts or pads the list. */
        public native function get length():uint;
        public native function set length(value:uint):*;
        /** While true, the length cannot change. */
        public native function get fixed():Boolean;
        public native function set fixed(value:Boolean):*;
        AS3 native function toString():String;
        AS3 native function toLocaleString():String;
        /** The elements as text, with the separator between them. */
        AS3 native function join(separator:String = ","):String;
        /** Whether `callback(item, index, list)` is true for all elements. */
        AS3 native function every(callback:Function, thisObject:Object = null):Boolean;
        /** Calls `callback(item, index, list)` for each element. */
        AS3 native function forEach(callback:Function, thisObject:Object = null):void;
        /** The results of `callback(item, index, list)`, as a new list. */
        AS3 native function map(callback:Function, thisObject:Object = null):*;
        /** Appends the items and returns the new length. */
        AS3 native function push(...items):uint;
        /** Whether `callback(item, index, list)` is true for any element. */
        AS3 native function some(callback:*, thisObject:Object = null):Boolean;
        /** Inserts the items at the front and returns the new length. */
        AS3 native function unshift(...items):uint;
        /** A copy with the items appended; a list among them adds its elements. */
        AS3 native function concat(...items):Vector$int;
        /** The elements for which `callback(item, index, list)` is true. */
        AS3 native function filter(callback:Function, thisObject:Object = null):Vector$int;
        /** Removes and returns the last element. */
        AS3 native function pop():int;
        /** Reverses the order in place. */
        AS3 native function reverse():Vector$int;
        /** Removes and returns the first element. */
        AS3 native function shift():int;
        /** A copy of the part from `start` up to `end`. */
        AS3 native function slice(start:Number = 0, end:Number = 2147483647):Vector$int;
        /** Sorts in place, by a compare function or by Array's sort options. */
        AS3 native function sort(order:*):Vector$int;
        /** Replaces a run of elements, and returns what was removed. */
        AS3 native function splice(start:Number, deleteCount:Number, ...items):Vector$int;
        /** Inserts one element, moving the later ones up. */
        AS3 native function insertAt(index:int, element:int):void;
        /** Removes and returns the element at `index`. */
        AS3 native function removeAt(index:int):int;
        /** The first index whose element is `=== value`, or -1. */
        AS3 native function indexOf(value:int, start:Number = 0):Number;
        /** The last index whose element is `=== value`, or -1. */
        AS3 native function lastIndexOf(value:int, start:Number = 2147483647):Number;
    }

    /** What `Vector.<uint>` is. */
    internal dynamic final class Vector$uint {
        public native function Vector$uint(length:uint = 0, fixed:Boolean = false);
        /** The number of elements. Setting it cuts or pads the list. */
        public native function get length():uint;
        public native function set length(value:uint):*;
        /** While true, the length cannot change. */
        public native function get fixed():Boolean;
        public native function set fixed(value:Boolean):*;
        AS3 native function toString():String;
        AS3 native function toLocaleString():String;
        /** The elements as text, with the separator between them. */
        AS3 native function join(separator:String = ","):String;
        /** Whether `callback(item, index, list)` is true for all elements. */
        AS3 native function every(callback:Function, thisObject:Object = null):Boolean;
        /** Calls `callback(item, index, list)` for each element. */
        AS3 native function forEach(callback:Function, thisObject:Object = null):void;
        /** The results of `callback(item, index, list)`, as a new list. */
        AS3 native function map(callback:Function, thisObject:Object = null):*;
        /** Appends the items and returns the new length. */
        AS3 native function push(...items):uint;
        /** Whether `callback(item, index, list)` is true for any element. */
        AS3 native function some(callback:*, thisObject:Object = null):Boolean;
        /** Inserts the items at the front and returns the new length. */
        AS3 native function unshift(...items):uint;
        /** A copy with the items appended; a list among them adds its elements. */
        AS3 native function concat(...items):Vector$uint;
        /** The elements for which `callback(item, index, list)` is true. */
        AS3 native function filter(callback:Function, thisObject:Object = null):Vector$uint;
        /** Removes and returns the last element. */
        AS3 native function pop():uint;
        /** Reverses the order in place. */
        AS3 native function reverse():Vector$uint;
        /** Removes and returns the first element. */
        AS3 native function shift():uint;
        /** A copy of the part from `start` up to `end`. */
        AS3 native function slice(start:Number = 0, end:Number = 2147483647):Vector$uint;
        /** Sorts in place, by a compare function or by Array's sort options. */
        AS3 native function sort(order:*):Vector$uint;
        /** Replaces a run of elements, and returns what was removed. */
        AS3 native function splice(start:Number, deleteCount:Number, ...items):Vector$uint;
        /** Inserts one element, moving the later ones up. */
        AS3 native function insertAt(index:int, element:uint):void;
        /** Removes and returns the element at `index`. */
        AS3 native function removeAt(index:uint):uint;
        /** The first index whose element is `=== value`, or -1. */
        AS3 native function indexOf(value:uint, start:Number = 0):Number;
        /** The last index whose element is `=== value`, or -1. */
        AS3 native function lastIndexOf(value:uint, start:Number = 2147483647):Number;
    }

    /** What `Vector.<Number>` is. */
    internal dynamic final class Vector$double {
        public native function Vector$double(length:uint = 0, fixed:Boolean = false);
        /** The number of elements. Setting it cuts or pads the list. */
        public native function get length():uint;
        public native function set length(value:uint):*;
        /** While true, the length cannot change. */
        public native function get fixed():Boolean;
        public native function set fixed(value:Boolean):*;
        AS3 native function toString():String;
        AS3 native function toLocaleString():String;
        /** The elements as text, with the separator between them. */
        AS3 native function join(separator:String = ","):String;
        /** Whether `callback(item, index, list)` is true for all elements. */
        AS3 native function every(callback:Function, thisObject:Object = null):Boolean;
        /** Calls `callback(item, index, list)` for each element. */
        AS3 native function forEach(callback:Function, thisObject:Object = null):void;
        /** The results of `callback(item, index, list)`, as a new list. */
        AS3 native function map(callback:Function, thisObject:Object = null):*;
        /** Appends the items and returns the new length. */
        AS3 native function push(...items):uint;
        /** Whether `callback(item, index, list)` is true for any element. */
        AS3 native function some(callback:*, thisObject:Object = null):Boolean;
        /** Inserts the items at the front and returns the new length. */
        AS3 native function unshift(...items):uint;
        /** A copy with the items appended; a list among them adds its elements. */
        AS3 native function concat(...items):Vector$double;
        /** The elements for which `callback(item, index, list)` is true. */
        AS3 native function filter(callback:Function, thisObject:Object = null):Vector$double;
        /** Removes and returns the last element. */
        AS3 native function pop():Number;
        /** Reverses the order in place. */
        AS3 native function reverse():Vector$double;
        /** Removes and returns the first element. */
        AS3 native function shift():Number;
        /** A copy of the part from `start` up to `end`. */
        AS3 native function slice(start:Number = 0, end:Number = 2147483647):Vector$double;
        /** Sorts in place, by a compare function or by Array's sort options. */
        AS3 native function sort(order:*):Vector$double;
        /** Replaces a run of elements, and returns what was removed. */
        AS3 native function splice(start:Number, deleteCount:Number, ...items):Vector$double;
        /** Inserts one element, moving the later ones up. */
        AS3 native function insertAt(index:int, element:Number):void;
        /** Removes and returns the element at `index`. */
        AS3 native function removeAt(index:int):Number;
        /** The first index whose element is `=== value`, or -1. */
        AS3 native function indexOf(value:Number, start:Number = 0):Number;
        /** The last index whose element is `=== value`, or -1. */
        AS3 native function lastIndexOf(value:Number, start:Number = 2147483647):Number;
    }
}
