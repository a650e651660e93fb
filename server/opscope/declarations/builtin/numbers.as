// Numbers and mathematics.
package {
    /** A 64-bit floating-point number. An unset one is NaN. */
    public final class Number {
        public static const length:int = 1;
        public static const NaN:Number = 0 / 0;
        public static const NEGATIVE_INFINITY:Number = -1 / 0;
        public static const POSITIVE_INFINITY:Number = 1 / 0;
        /** The smallest number above zero. */
        public static const MIN_VALUE:Number;
        /** The largest finite number. */
        public static const MAX_VALUE:Number = 1.7976931348623157e+308;
        public static const E:Number = 2.718281828459045;
        public static const LN10:Number = 2.302585092994046;
        public static const LN2:Number = 0.6931471805599453;
        public static const LOG10E:Number = 0.4342944819032518;
        public static const LOG2E:Number = 1.4426950408889634;
        public static const PI:Number = 3.141592653589793;
        public static const SQRT1_2:Number = 0.7071067811865476;
        public static const SQRT2:Number = 1.4142135623730951;
        public static native function abs(x:Number):Number;
        public static native function acos(x:Number):Number;
        public static native function asin(x:Number):Number;
        public static native function atan(x:Number):Number;
        public static native function ceil(x:Number):Number;
        public static native function cos(x:Number):Number;
        public static native function exp(x:Number):Number;
        public static native function floor(x:Number):Number;
        public static native function log(x:Number):Number;
        public static native function round(x:Number):Number;
        public static native function sin(x:Number):Number;
        public static native function sqrt(x:Number):Number;
        public static native function tan(x:Number):Number;
        public static native function atan2(y:Number, x:Number):Number;
        public static native function pow(x:Number, y:Number):Number;
        public static native function max(x:Number = -Infinity, y:Number = -Infinity, ...rest):Number;
        public static native function min(x:Number = Infinity, y:Number = Infinity, ...rest):Number;
        public static native function random():Number;
        public native function Number(value:* = 0);
        /** The digits in a base from 2 to 36. */
        AS3 native function toString(radix:* = 10):String;
        AS3 native function valueOf():Number;
        /** The number in the form `1.5e+3`. */
        AS3 native function toExponential(fractionDigits:* = 0):String;
        /** The number rounded to that many significant digits. */
        AS3 native function toPrecision(digits:* = 0):String;
        /** The number with that many digits after the point. */
        AS3 native function toFixed(fractionDigits:* = 0):String;
    }

    /** A signed 32-bit integer, which wraps on overflow. */
    public final class int {
        public static const MIN_VALUE:int = -2147483648;
        public static const MAX_VALUE:int = 2147483647;
        public static const length:int = 1;
        public native function int(value:* = 0);
        /** The digits in a base from 2 to 36. */
        AS3 native function toString(radix:* = 10):String;
        AS3 native function valueOf():int;
        AS3 native function toExponential(fractionDigits:* = 0):String;
        AS3 native function toPrecision(digits:* = 0):String;
        AS3 native function toFixed(fractionDigits:* = 0):String;
    }

    /** An unsigned 32-bit integer, which wraps on overflow. */
    public final class uint {
        public static const MIN_VALUE:uint = 0;
        public static const MAX_VALUE:uint = 4294967295;
        public static const length:int = 1;
        public native function uint(value:* = 0);
        /** The digits in a base from 2 to 36. */
        AS3 native function toString(radix:* = 10):String;
        AS3 native function valueOf():uint;
        AS3 native function toExponential(fractionDigits:* = 0):String;
        AS3 native function toPrecision(digits:* = 0):String;
        AS3 native function toFixed(fractionDigits:* = 0):String;
    }

    /** Mathematical constants and functions. Angles are in radians. */
    public final class Math {
        public static const E:Number = 2.718281828459045;
        public static const LN10:Number = 2.302585092994046;
        public static const LN2:Number = 0.6931471805599453;
        public static const LOG10E:Number = 0.4342944819032518;
        public static const LOG2E:Number = 1.4426950408889634;
        public static const PI:Number = 3.141592653589793;
        public static const SQRT1_2:Number = 0.7071067811865476;
        public static const SQRT2:Number = 1.4142135623730951;
        public static native function abs(x:Number):Number;
        public static native function acos(x:Number):Number;
        public static native function asin(x:Number):Number;
        public static native function atan(x:Number):Number;
        /** Rounds towards positive infinity. */
        public static native function ceil(x:Number):Number;
        public static native function cos(x:Number):Number;
        /** E to the power of `x`. */
        public static native function exp(x:Number):Number;
        /** Rounds towards negative infinity. */
        public static native function floor(x:Number):Number;
        /** The natural logarithm. */
        public static native function log(x:Number):Number;
        /** Rounds to the nearest whole number; a half goes up. */
        public static native function round(x:Number):Number;
        public static native function sin(x:Number):Number;
        public static native function sqrt(x:Number):Number;
        public static native function tan(x:Number):Number;
        /** The angle of the point (x, y), from -PI to PI. */
        public static native function atan2(y:Number, x:Number):Number;
        public static native function pow(base:Number, exponent:Number):Number;
        /** The largest argument, or NaN if any is NaN. */
        public static native function max(x:Number = -Infinity, y:Number = -Infinity, ...others):Number;
        /** The smallest argument, or NaN if any is NaN. */
        public static native function min(x:Number = Infinity, y:Number = Infinity, ...others):Number;
        /** A pseudo-random number from 0 up to, but not including, 1. */
        public static native function random():Number;
    }
}
