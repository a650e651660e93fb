// The top-level exceptions.
package {
    /** The base of the built-in exceptions. */
    public dynamic class Error {
        public static const length:int = 1;
        /** The runtime's text for one of its error numbers. */
        public static native function getErrorMessage(id:int):String;
        /** Throws one of the runtime's own errors. */
        public static native function throwError(type:Class, id:uint, ...args):*;
        public native function Error(message:* = "", id:* = 0);
        public var message:*;
        public var name:*;
        /** The call stack at the error's creation, or null where the runtime keeps none. */
        public native function getStackTrace():String;
        /** The number given to the constructor. */
        public native function get errorID():int;
    }

    /** A call had the wrong number of arguments, or an unacceptable one. */
    public dynamic class ArgumentError extends Error {
        public static const length:int = 1;
        public native function ArgumentError(message:* = "", id:* = 0);
    }

    /** A name was defined twice. */
    public dynamic class DefinitionError extends Error {
        public static const length:int = 1;
        public native function DefinitionError(message:* = "", id:* = 0);
    }

    /** Code was to be compiled at run time, which is not supported. */
    public dynamic class EvalError extends Error {
        public static const length:int = 1;
        public native function EvalError(message:* = "", id:* = 0);
    }

    /** A number, such as a Vector's index, was out of range. */
    public dynamic class RangeError extends Error {
        public static const length:int = 1;
        public native function RangeError(message:* = "", id:* = 0);
    }

    /** A name or a property of a sealed object does not exist. */
    public dynamic class ReferenceError extends Error {
        public static const length:int = 1;
        public native function ReferenceError(message:* = "", id:* = 0);
    }

    /** The sandbox refused an operation. */
    public dynamic class SecurityError extends Error {
        public static const length:int = 1;
        public native function SecurityError(message:* = "", id:* = 0);
    }

    /** Text, such as JSON, could not be parsed. */
    public dynamic class SyntaxError extends Error {
        public static const length:int = 1;
        public native function SyntaxError(message:* = "", id:* = 0);
    }

    /** A value had the wrong type, or was null where an object was needed. */
    public dynamic class TypeError extends Error {
        public static const length:int = 1;
        public native function TypeError(message:* = "", id:* = 0);
    }

    /** A URI could not be encoded or decoded. */
    public dynamic class URIError extends Error {
        public static const length:int = 1;
        public native function URIError(message:* = "", id:* = 0);
    }

    /** A value was used before it was set. */
    public dynamic class UninitializedError extends Error {
        public static const length:int = 1;
        public native function UninitializedError(message:* = "", id:* = 0);
    }

    /** The VM rejected malformed bytecode. */
    public dynamic class VerifyError extends Error {
        public static const length:int = 1;
        public native function VerifyError(message:* = "", id:* = 0);
    }
}
