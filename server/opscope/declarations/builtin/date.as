// Dates and times.
package {
    /** A moment in time. Members without UTC in their name use the local time zone. */
    public dynamic class Date {
        public static const length:int = 7;
        /** The time that the text names, in milliseconds since 1970, or NaN. */
        public static native function parse(text:*):Number;
        /** Milliseconds since 1970 for these UTC parts. */
        public static native function UTC(
            year:*, month:*, date:* = 1, hours:* = 0, minutes:* = 0, seconds:* = 0, ms:* = 0,
            ...ignored):Number;
        /** Now; or from a time, a text or local parts. Months start at 0. */
        public native function Date(
            yearOrTime:* = undefined, month:* = undefined, date:* = undefined, hours:* = undefined,
            minutes:* = undefined, seconds:* = undefined, ms:* = undefined);
        AS3 native function valueOf():Number;
        AS3 native function setTime(time:* = undefined):Number;
        AS3 native function toString():String;
        AS3 native function toDateString():String;
        AS3 native function toTimeString():String;
        AS3 native function toLocaleString():String;
        AS3 native function toLocaleDateString():String;
        AS3 native function toLocaleTimeString():String;
        AS3 native function toUTCString():String;
        AS3 native function getUTCFullYear():Number;
        AS3 native function getUTCMonth():Number;
        AS3 native function getUTCDate():Number;
        AS3 native function getUTCDay():Number;
        AS3 native function getUTCHours():Number;
        AS3 native function getUTCMinutes():Number;
        AS3 native function getUTCSeconds():Number;
        AS3 native function getUTCMilliseconds():Number;
        AS3 native function getFullYear():Number;
        /** From 0 for January to 11. */
        AS3 native function getMonth():Number;
        /** The day of the month, from 1. */
        AS3 native function getDate():Number;
        /** The day of the week, from 0 for Sunday. */
        AS3 native function getDay():Number;
        AS3 native function getHours():Number;
        AS3 native function getMinutes():Number;
        AS3 native function getSeconds():Number;
        AS3 native function getMilliseconds():Number;
        /** Minutes to add to local time to get UTC. */
        AS3 native function getTimezoneOffset():Number;
        /** Milliseconds since the start of 1970, UTC. */
        AS3 native function getTime():Number;
        AS3 native function setFullYear(year:* = undefined, month:* = undefined, date:* = undefined):Number;
        AS3 native function setMonth(month:* = undefined, date:* = undefined):Number;
        AS3 native function setDate(date:* = undefined):Number;
        AS3 native function setHours(
            hours:* = undefined, minutes:* = undefined, seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setMinutes(minutes:* = undefined, seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setSeconds(seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setMilliseconds(ms:* = undefined):Number;
        AS3 native function setUTCFullYear(
            year:* = undefined, month:* = undefined, date:* = undefined):Number;
        AS3 native function setUTCMonth(month:* = undefined, date:* = undefined):Number;
        AS3 native function setUTCDate(date:* = undefined):Number;
        AS3 native function setUTCHours(
            hours:* = undefined, minutes:* = undefined, seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setUTCMinutes(
            minutes:* = undefined, seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setUTCSeconds(seconds:* = undefined, ms:* = undefined):Number;
        AS3 native function setUTCMilliseconds(ms:* = undefined):Number;
        public native function get fullYear():Number;
        public native function set fullYear(value:Number):*;
        /** From 0 for January to 11. */
        public native function get month():Number;
        public native function set month(value:Number):*;
        /** The day of the month, from 1. */
        public native function get date():Number;
        public native function set date(value:Number):*;
        public native function get hours():Number;
        public native function set hours(value:Number):*;
        public native function get minutes():Number;
        public native function set minutes(value:Number):*;
        public native function get seconds():Number;
        public native function set seconds(value:Number):*;
        public native function get milliseconds():Number;
        public native function set milliseconds(value:Number):*;
        public native function get fullYearUTC():Number;
        public native function set fullYearUTC(value:Number):*;
        public native function get monthUTC():Number;
        public native function set monthUTC(value:Number):*;
        public native function get dateUTC():Number;
        public native function set dateUTC(value:Number):*;
        public native function get hoursUTC():Number;
        public native function set hoursUTC(value:Number):*;
        public native function get minutesUTC():Number;
        public native function set minutesUTC(value:Number):*;
        public native function get secondsUTC():Number;
        public native function set secondsUTC(value:Number):*;
        public native function get millisecondsUTC():Number;
        public native function set millisecondsUTC(value:Number):*;
        /** Milliseconds since the start of 1970, UTC. */
        public native function get time():Number;
        public native function set time(value:Number):*;
        /** Minutes to add to local time to get UTC. */
        public native function get timezoneOffset():Number;
        /** The day of the week, from 0 for Sunday. */
        public native function get day():Number;
        public native function get dayUTC():Number;
    }
}
