// The classes that every value rests on.
package {
    /** The base of every class, and a bag of dynamic properties. */
    public dynamic class Object {
        public static const length:int = 1;
        public static native function _init():*;
        /** Whether this object is on the prototype chain of `value`. */
        AS3 native function isPrototypeOf(value:* = undefined):Boolean;
        /** Whether the object itself, not its prototype, has the property. */
        AS3 native function hasOwnProperty(name:* = undefined):Boolean;
        /** Whether `for…in` would visit the property. */
        AS3 native function propertyIsEnumerable(name:* = undefined):Boolean;
    }

    /** The type of a class used as a value. */
    public dynamic class Class {
        public static const length:int = 1;
        /** The object from which instances inherit dynamic properties. */
        public final native function get prototype():*;
    }

    /** The type of functions, and of methods used as values. */
    public dynamic class Function {
        public static const length:int = 1;
        public static native function createEmptyFunction():Function;
        /** The prototype of the objects that `new` makes from this function. */
        public native function get prototype():*;
        public native function set prototype(value:*):*;
        /** How many parameters it declares. */
        public native function get length():int;
        /** Calls it with the given `this` and arguments. */
        AS3 native function call(thisObject:* = undefined, ...args):*;
        /** Calls it with the given `this` and an array of arguments. */
        AS3 native function apply(thisObject:* = undefined, args:* = undefined):*;
    }

    /** `true` or `false`. Never null. */
    public final class Boolean {
        public static const length:int = 1;
        public native function Boolean(value:* = undefined);
        AS3 native function toString():String;
        AS3 native function valueOf():Boolean;
    }
}
