// E4X: XML as part of the language.
package {
    /** One XML node: an element, text, a comment, an attribute or a processing instruction. */
    public dynamic final class XML {
        public static const length:* = 1;
        /** Whether parsing drops comments. */
        public static native function get ignoreComments():Boolean;
        public static native function set ignoreComments(value:Boolean):*;
        /** Whether parsing drops processing instructions. */
        public static native function get ignoreProcessingInstructions():Boolean;
        public static native function set ignoreProcessingInstructions(value:Boolean):*;
        /** Whether parsing trims the white space around text. */
        public static native function get ignoreWhitespace():Boolean;
        public static native function set ignoreWhitespace(value:Boolean):*;
        /** Whether output is broken into indented lines. */
        public static native function get prettyPrinting():Boolean;
        public static native function set prettyPrinting(value:Boolean):*;
        /** The spaces per level of pretty printing. */
        public static native function get prettyIndent():int;
        public static native function set prettyIndent(value:int):*;
        /** The five static settings, as an object. */
        AS3 static native function settings():Object;
        /** Restores saved settings, or the defaults. */
        AS3 static native function setSettings(settings:Object = null):void;
        AS3 static native function defaultSettings():Object;
        public native function XML(value:* = undefined);
        /** The text of simple content, otherwise the markup. */
        AS3 native function toString():String;
        AS3 override native function hasOwnProperty(name:* = undefined):Boolean;
        AS3 override native function propertyIsEnumerable(name:* = undefined):Boolean;
        AS3 native function addNamespace(ns:*):XML;
        AS3 native function appendChild(child:*):XML;
        /** The same as `.@name`. */
        AS3 native function attribute(name:*):XMLList;
        AS3 native function attributes():XMLList;
        /** The children with that name, or the one at that position. */
        AS3 native function child(nameOrIndex:*):XMLList;
        /** The position among its parent's children. */
        AS3 native function childIndex():int;
        AS3 native function children():XMLList;
        AS3 native function comments():XMLList;
        /** Whether `value` equals this, or an item of the list. */
        AS3 native function contains(value:*):Boolean;
        /** A deep copy, which has no parent. */
        AS3 native function copy():XML;
        /** The same as `..name`. */
        AS3 native function descendants(name:* = "*"):XMLList;
        /** The children that are elements. */
        AS3 native function elements(name:* = "*"):XMLList;
        /** Whether there are child elements. */
        AS3 native function hasComplexContent():Boolean;
        /** Whether there are no child elements. */
        AS3 native function hasSimpleContent():Boolean;
        AS3 native function inScopeNamespaces():Array;
        /** With a null sibling, the child goes first. */
        AS3 native function insertChildAfter(sibling:*, child:*):*;
        /** With a null sibling, the child goes last. */
        AS3 native function insertChildBefore(sibling:*, child:*):*;
        /** Always 1, as for a list of one node. */
        AS3 native function length():int;
        /** The name without its namespace. */
        AS3 native function localName():Object;
        /** The name, as a QName. */
        AS3 native function name():Object;
        /** The node's own namespace, or the one that has this prefix. */
        AS3 native function namespace(prefix:* = null):*;
        AS3 native function namespaceDeclarations():Array;
        /** "element", "text", "attribute", "comment" or "processing-instruction". */
        AS3 native function nodeKind():String;
        /** Joins neighbouring text nodes, and drops empty ones. */
        AS3 native function normalize():XML;
        AS3 native function parent():*;
        AS3 native function processingInstructions(name:* = "*"):XMLList;
        AS3 native function prependChild(child:*):XML;
        AS3 native function removeNamespace(ns:*):XML;
        /** Replaces the matching children. */
        AS3 native function replace(nameOrIndex:*, value:*):XML;
        /** Replaces all the children. */
        AS3 native function setChildren(children:*):XML;
        AS3 native function setLocalName(name:*):void;
        AS3 native function setName(name:*):void;
        AS3 native function setNamespace(ns:*):void;
        /** The children that are text. */
        AS3 native function text():XMLList;
        /** The markup, even of simple content. */
        AS3 native function toXMLString():String;
        AS3 native function notification():Function;
        AS3 native function setNotification(callback:Function):*;
        AS3 native function toJSON(key:String):*;
        AS3 native function valueOf():XML;
    }

    /** A list of XML nodes. A list of one node also has that node's methods. */
    public dynamic final class XMLList {
        public static const length:* = 1;
        public native function XMLList(value:* = undefined);
        /** The text of simple content, otherwise the markup. */
        AS3 native function toString():String;
        AS3 native function valueOf():XMLList;
        AS3 override native function hasOwnProperty(name:* = undefined):Boolean;
        AS3 override native function propertyIsEnumerable(name:* = undefined):Boolean;
        /** The same as `.@name`. */
        AS3 native function attribute(name:*):XMLList;
        AS3 native function attributes():XMLList;
        /** The children with that name, or the one at that position. */
        AS3 native function child(nameOrIndex:*):XMLList;
        AS3 native function children():XMLList;
        AS3 native function comments():XMLList;
        /** Whether `value` equals this, or an item of the list. */
        AS3 native function contains(value:*):Boolean;
        /** A deep copy, which has no parent. */
        AS3 native function copy():XMLList;
        /** The same as `..name`. */
        AS3 native function descendants(name:* = "*"):XMLList;
        /** The children that are elements. */
        AS3 native function elements(name:* = "*"):XMLList;
        /** Whether there are child elements. */
        AS3 native function hasComplexContent():Boolean;
        /** Whether there are no child elements. */
        AS3 native function hasSimpleContent():Boolean;
        /** The number of nodes. */
        AS3 native function length():int;
        /** The name, as a QName. */
        AS3 native function name():Object;
        /** Joins neighbouring text nodes, and drops empty ones. */
        AS3 native function normalize():XMLList;
        AS3 native function parent():*;
        AS3 native function processingInstructions(name:* = "*"):XMLList;
        /** The children that are text. */
        AS3 native function text():XMLList;
        /** The markup, even of simple content. */
        AS3 native function toXMLString():String;
        AS3 native function addNamespace(ns:*):XML;
        AS3 native function appendChild(child:*):XML;
        /** The position among its parent's children. */
        AS3 native function childIndex():int;
        AS3 native function inScopeNamespaces():Array;
        /** With a null sibling, the child goes first. */
        AS3 native function insertChildAfter(sibling:*, child:*):*;
        /** With a null sibling, the child goes last. */
        AS3 native function insertChildBefore(sibling:*, child:*):*;
        /** "element", "text", "attribute", "comment" or "processing-instruction". */
        AS3 native function nodeKind():String;
        /** The node's own namespace, or the one that has this prefix. */
        AS3 native function namespace(prefix:* = null):*;
        /** The name without its namespace. */
        AS3 native function localName():Object;
        AS3 native function namespaceDeclarations():Array;
        AS3 native function prependChild(child:*):XML;
        AS3 native function removeNamespace(ns:*):XML;
        /** Replaces the matching children. */
        AS3 native function replace(nameOrIndex:*, value:*):XML;
        /** Replaces all the children. */
        AS3 native function setChildren(children:*):XML;
        AS3 native function setLocalName(name:*):void;
        AS3 native function setName(name:*):void;
        AS3 native function setNamespace(ns:*):void;
        AS3 native function toJSON(key:String):*;
    }

    /** A namespace as a value, for XML or for qualifying a member. */
    public final class Namespace {
        public static const length:* = 2;
        public native function Namespace(prefix:* = undefined, uri:* = undefined);
        /** The prefix used in XML, or `undefined`. */
        public native function get prefix():*;
        /** The URI that identifies it. */
        public native function get uri():String;
        AS3 native function valueOf():String;
        AS3 native function toString():String;
    }

    /** An XML name together with its namespace. */
    public final class QName {
        public static const length:* = 2;
        public native function QName(uri:* = undefined, localName:* = undefined);
        public native function get localName():String;
        /** The namespace's URI, or null for any namespace. */
        public native function get uri():*;
        AS3 native function valueOf():QName;
        AS3 native function toString():String;
    }
}
