// The standard library of ECMAScript 2025, as opscope sees it. This file is read, never run.
// `T` is the first type argument of a class. Of a map, `K` is the first and `V` the second.
// An object that is no class, such as `Math`, is written as a class with static members.

class globalThis {
  static NaN: number;
  static Infinity: number;
  static parseInt(text: string, radix: number = 10): number {}
  static parseFloat(text: string): number {}
  static isNaN(value): boolean {}
  static isFinite(value): boolean {}
  static encodeURI(text: string): string {}
  static encodeURIComponent(text: string): string {}
  static decodeURI(text: string): string {}
  static decodeURIComponent(text: string): string {}
  static escape(text: string): string {}
  static unescape(text: string): string {}
  static eval(code: string) {}
}

class Object {
  constructor(value = undefined) {}
  hasOwnProperty(key): boolean {}
  isPrototypeOf(value): boolean {}
  propertyIsEnumerable(key): boolean {}
  toLocaleString(): string {}
  toString(): string {}
  valueOf() {}
  static assign(target, ...sources) {}
  static create(prototype, descriptors = undefined) {}
  static defineProperties(target, descriptors) {}
  static defineProperty(target, key, descriptor) {}
  static entries(source): Array {}
  static freeze(target) {}
  static fromEntries(entries) {}
  static getOwnPropertyDescriptor(source, key) {}
  static getOwnPropertyDescriptors(source) {}
  static getOwnPropertyNames(source): string[] {}
  static getOwnPropertySymbols(source): symbol[] {}
  static getPrototypeOf(source) {}
  static groupBy(items, keyOf: Function) {}
  static hasOwn(source, key): boolean {}
  static is(first, second): boolean {}
  static isExtensible(source): boolean {}
  static isFrozen(source): boolean {}
  static isSealed(source): boolean {}
  static keys(source): string[] {}
  static preventExtensions(target) {}
  static seal(target) {}
  static setPrototypeOf(target, prototype) {}
  static values(source): Array {}
}

class Function {
  length: number;
  name: string;
  prototype;
  apply(receiver, args = undefined) {}
  bind(receiver, ...args): Function {}
  call(receiver, ...args) {}
}

class Boolean {}

class Number {
  toExponential(digits: number = undefined): string {}
  toFixed(digits: number = 0): string {}
  toPrecision(digits: number = undefined): string {}
  toString(radix: number = 10): string {}
  static EPSILON: number;
  static MAX_SAFE_INTEGER: number;
  static MAX_VALUE: number;
  static MIN_SAFE_INTEGER: number;
  static MIN_VALUE: number;
  static NaN: number;
  static NEGATIVE_INFINITY: number;
  static POSITIVE_INFINITY: number;
  static isFinite(value): boolean {}
  static isInteger(value): boolean {}
  static isNaN(value): boolean {}
  static isSafeInteger(value): boolean {}
  static parseFloat(text: string): number {}
  static parseInt(text: string, radix: number = 10): number {}
}

class BigInt {
  toString(radix: number = 10): string {}
  static asIntN(bits: number, value: bigint): bigint {}
  static asUintN(bits: number, value: bigint): bigint {}
}

class Symbol {
  description: string;
  static asyncIterator: symbol;
  static hasInstance: symbol;
  static isConcatSpreadable: symbol;
  static iterator: symbol;
  static match: symbol;
  static matchAll: symbol;
  static replace: symbol;
  static search: symbol;
  static species: symbol;
  static split: symbol;
  static toPrimitive: symbol;
  static toStringTag: symbol;
  static unscopables: symbol;
  static for(key: string): symbol {}
  static keyFor(value: symbol): string {}
}

class String {
  length: number;
  at(index: number): string {}
  charAt(index: number): string {}
  charCodeAt(index: number): number {}
  codePointAt(index: number): number {}
  concat(...texts): string {}
  endsWith(text: string, end: number = undefined): boolean {}
  includes(text: string, start: number = 0): boolean {}
  indexOf(text: string, start: number = 0): number {}
  isWellFormed(): boolean {}
  lastIndexOf(text: string, start: number = undefined): number {}
  localeCompare(other: string, locales = undefined, options = undefined): number {}
  match(pattern: RegExp | string): Match | null {}
  matchAll(pattern: RegExp): Iterator<Match> {}
  normalize(form: string = "NFC"): string {}
  padEnd(length: number, filler: string = " "): string {}
  padStart(length: number, filler: string = " "): string {}
  repeat(count: number): string {}
  replace(pattern: RegExp | string, replacement: string | Function): string {}
  replaceAll(pattern: RegExp | string, replacement: string | Function): string {}
  search(pattern: RegExp | string): number {}
  slice(start: number = 0, end: number = undefined): string {}
  split(separator: RegExp | string, limit: number = undefined): string[] {}
  startsWith(text: string, start: number = 0): boolean {}
  substr(start: number, length: number = undefined): string {}
  substring(start: number, end: number = undefined): string {}
  toLocaleLowerCase(locales = undefined): string {}
  toLocaleUpperCase(locales = undefined): string {}
  toLowerCase(): string {}
  toUpperCase(): string {}
  toWellFormed(): string {}
  trim(): string {}
  trimEnd(): string {}
  trimLeft(): string {}
  trimRight(): string {}
  trimStart(): string {}
  static fromCharCode(...codes): string {}
  static fromCodePoint(...codes): string {}
  static raw(template, ...values): string {}
}

class RegExp {
  constructor(pattern: RegExp | string, flags: string = "") {}
  dotAll: boolean;
  flags: string;
  global: boolean;
  hasIndices: boolean;
  ignoreCase: boolean;
  lastIndex: number;
  multiline: boolean;
  source: string;
  sticky: boolean;
  unicode: boolean;
  unicodeSets: boolean;
  exec(text: string): Match | null {}
  test(text: string): boolean {}
  static escape(text: string): string {}
}

class Array {
  constructor(...items) {}
  length: number;
  at(index: number): T {}
  concat(...items): T[] {}
  copyWithin(target: number, start: number, end: number = undefined): T[] {}
  entries(): Iterator {}
  every(test: Function, receiver = undefined): boolean {}
  fill(value: T, start: number = 0, end: number = undefined): T[] {}
  filter(test: Function, receiver = undefined): T[] {}
  find(test: Function, receiver = undefined): T {}
  findIndex(test: Function, receiver = undefined): number {}
  findLast(test: Function, receiver = undefined): T {}
  findLastIndex(test: Function, receiver = undefined): number {}
  flat(depth: number = 1): Array {}
  flatMap(convert: Function, receiver = undefined): Array {}
  forEach(visit: Function, receiver = undefined): void {}
  includes(item, start: number = 0): boolean {}
  indexOf(item, start: number = 0): number {}
  join(separator: string = ","): string {}
  keys(): Iterator<number> {}
  lastIndexOf(item, start: number = undefined): number {}
  map(convert: Function, receiver = undefined): Array {}
  pop(): T {}
  push(...items: T[]): number {}
  reduce(combine: Function, initial = undefined) {}
  reduceRight(combine: Function, initial = undefined) {}
  reverse(): T[] {}
  shift(): T {}
  slice(start: number = 0, end: number = undefined): T[] {}
  some(test: Function, receiver = undefined): boolean {}
  sort(compare: Function = undefined): T[] {}
  splice(start: number, count: number = undefined, ...items: T[]): T[] {}
  toReversed(): T[] {}
  toSorted(compare: Function = undefined): T[] {}
  toSpliced(start: number, count: number = undefined, ...items): T[] {}
  unshift(...items: T[]): number {}
  values(): Iterator<T> {}
  with(index: number, value: T): T[] {}
  static from(items, convert: Function = undefined): Array {}
  static fromAsync(items, convert: Function = undefined): Promise<Array> {}
  static isArray(value): boolean {}
  static of(...items): Array {}
}

/** What a regular expression finds. */
class Match extends Array {
  groups;
  index: number;
  indices;
  input: string;
}

class Arguments {
  callee: Function;
  length: number;
}

class Iterator {
  drop(count: number): Iterator<T> {}
  every(test: Function): boolean {}
  filter(test: Function): Iterator<T> {}
  find(test: Function): T {}
  flatMap(convert: Function): Iterator {}
  forEach(visit: Function): void {}
  map(convert: Function): Iterator {}
  next(value = undefined): IteratorResult<T> {}
  reduce(combine: Function, initial = undefined) {}
  return(value = undefined): IteratorResult<T> {}
  some(test: Function): boolean {}
  take(count: number): Iterator<T> {}
  throw(error): IteratorResult<T> {}
  toArray(): T[] {}
  static from(items): Iterator {}
}

class IteratorResult {
  done: boolean;
  value: T;
}

class Generator extends Iterator {}

class AsyncGenerator {
  next(value = undefined): Promise<IteratorResult<T>> {}
  return(value = undefined): Promise<IteratorResult<T>> {}
  throw(error): Promise<IteratorResult<T>> {}
}

class WeakMap {
  constructor(entries = undefined) {}
  delete(key: K): boolean {}
  get(key: K): V {}
  has(key: K): boolean {}
  set(key: K, value: V): WeakMap<K, V> {}
}

class Map {
  constructor(entries = undefined) {}
  size: number;
  clear(): void {}
  delete(key: K): boolean {}
  entries(): Iterator {}
  forEach(visit: Function, receiver = undefined): void {}
  get(key: K): V {}
  has(key: K): boolean {}
  keys(): Iterator<K> {}
  set(key: K, value: V): Map<K, V> {}
  values(): Iterator<V> {}
  static groupBy(items, keyOf: Function): Map {}
}

class WeakSet {
  constructor(items = undefined) {}
  add(item: T): WeakSet<T> {}
  delete(item: T): boolean {}
  has(item: T): boolean {}
}

class Set {
  constructor(items = undefined) {}
  size: number;
  add(item: T): Set<T> {}
  clear(): void {}
  delete(item: T): boolean {}
  difference(other): Set<T> {}
  entries(): Iterator {}
  forEach(visit: Function, receiver = undefined): void {}
  has(item: T): boolean {}
  intersection(other): Set<T> {}
  isDisjointFrom(other): boolean {}
  isSubsetOf(other): boolean {}
  isSupersetOf(other): boolean {}
  keys(): Iterator<T> {}
  symmetricDifference(other): Set<T> {}
  union(other): Set<T> {}
  values(): Iterator<T> {}
}

class WeakRef {
  constructor(target) {}
  deref(): T {}
}

class Promise {
  constructor(start: Function) {}
  catch(onRejected: Function): Promise {}
  finally(onSettled: Function): Promise<T> {}
  then(onFulfilled: Function, onRejected: Function = undefined): Promise {}
  static all(promises): Promise<Array> {}
  static allSettled(promises): Promise<Array> {}
  static any(promises): Promise {}
  static race(promises): Promise {}
  static reject(error = undefined): Promise {}
  static resolve(value = undefined): Promise {}
  static try(start: Function, ...args): Promise {}
  static withResolvers() {}
}

class Error {
  constructor(message: string = "", options = undefined) {}
  cause;
  message: string;
  name: string;
  stack: string;
  static captureStackTrace(target, above: Function = undefined): void {}
}

class AggregateError extends Error {
  errors: Array;
}

class EvalError extends Error {}
class RangeError extends Error {}
class ReferenceError extends Error {}
class SyntaxError extends Error {}
class TypeError extends Error {}
class URIError extends Error {}

class Date {
  constructor(...parts) {}
  getDate(): number {}
  getDay(): number {}
  getFullYear(): number {}
  getHours(): number {}
  getMilliseconds(): number {}
  getMinutes(): number {}
  getMonth(): number {}
  getSeconds(): number {}
  getTime(): number {}
  getTimezoneOffset(): number {}
  getUTCDate(): number {}
  getUTCDay(): number {}
  getUTCFullYear(): number {}
  getUTCHours(): number {}
  getUTCMilliseconds(): number {}
  getUTCMinutes(): number {}
  getUTCMonth(): number {}
  getUTCSeconds(): number {}
  getYear(): number {}
  setDate(day: number): number {}
  setFullYear(year: number, ...smaller): number {}
  setHours(hours: number, ...smaller): number {}
  setMilliseconds(milliseconds: number): number {}
  setMinutes(minutes: number, ...smaller): number {}
  setMonth(month: number, ...smaller): number {}
  setSeconds(seconds: number, ...smaller): number {}
  setTime(milliseconds: number): number {}
  setUTCDate(day: number): number {}
  setUTCFullYear(year: number, ...smaller): number {}
  setUTCHours(hours: number, ...smaller): number {}
  setUTCMilliseconds(milliseconds: number): number {}
  setUTCMinutes(minutes: number, ...smaller): number {}
  setUTCMonth(month: number, ...smaller): number {}
  setUTCSeconds(seconds: number, ...smaller): number {}
  setYear(year: number): number {}
  toDateString(): string {}
  toGMTString(): string {}
  toISOString(): string {}
  toJSON(): string {}
  toLocaleDateString(locales = undefined, options = undefined): string {}
  toLocaleTimeString(locales = undefined, options = undefined): string {}
  toTimeString(): string {}
  toUTCString(): string {}
  static now(): number {}
  static parse(text: string): number {}
  static UTC(year: number, ...smaller): number {}
}

class ArrayBuffer {
  constructor(byteLength: number, options = undefined) {}
  byteLength: number;
  detached: boolean;
  maxByteLength: number;
  resizable: boolean;
  resize(byteLength: number): void {}
  slice(start: number = 0, end: number = undefined): ArrayBuffer {}
  transfer(byteLength: number = undefined): ArrayBuffer {}
  transferToFixedLength(byteLength: number = undefined): ArrayBuffer {}
  static isView(value): boolean {}
}

class DataView {
  constructor(buffer: ArrayBuffer, byteOffset: number = 0, byteLength: number = undefined) {}
  buffer: ArrayBuffer;
  byteLength: number;
  byteOffset: number;
  getBigInt64(offset: number, littleEndian: boolean = false): bigint {}
  getBigUint64(offset: number, littleEndian: boolean = false): bigint {}
  getFloat16(offset: number, littleEndian: boolean = false): number {}
  getFloat32(offset: number, littleEndian: boolean = false): number {}
  getFloat64(offset: number, littleEndian: boolean = false): number {}
  getInt8(offset: number): number {}
  getInt16(offset: number, littleEndian: boolean = false): number {}
  getInt32(offset: number, littleEndian: boolean = false): number {}
  getUint8(offset: number): number {}
  getUint16(offset: number, littleEndian: boolean = false): number {}
  getUint32(offset: number, littleEndian: boolean = false): number {}
  setBigInt64(offset: number, value: bigint, littleEndian: boolean = false): void {}
  setBigUint64(offset: number, value: bigint, littleEndian: boolean = false): void {}
  setFloat16(offset: number, value: number, littleEndian: boolean = false): void {}
  setFloat32(offset: number, value: number, littleEndian: boolean = false): void {}
  setFloat64(offset: number, value: number, littleEndian: boolean = false): void {}
  setInt8(offset: number, value: number): void {}
  setInt16(offset: number, value: number, littleEndian: boolean = false): void {}
  setInt32(offset: number, value: number, littleEndian: boolean = false): void {}
  setUint8(offset: number, value: number): void {}
  setUint16(offset: number, value: number, littleEndian: boolean = false): void {}
  setUint32(offset: number, value: number, littleEndian: boolean = false): void {}
}

/** What the typed arrays share. They are not arrays, but have most of their methods. */
class TypedArray extends Array {
  constructor(source = 0, byteOffset: number = 0, length: number = undefined) {}
  buffer: ArrayBuffer;
  byteLength: number;
  byteOffset: number;
  BYTES_PER_ELEMENT: number;
  fill(value, start: number = 0, end: number = undefined): TypedArray {}
  filter(test: Function, receiver = undefined): TypedArray {}
  map(convert: Function, receiver = undefined): TypedArray {}
  slice(start: number = 0, end: number = undefined): TypedArray {}
  set(items, offset: number = 0): void {}
  subarray(start: number = 0, end: number = undefined): TypedArray {}
  static BYTES_PER_ELEMENT: number;
}

class BigInt64Array extends TypedArray {}
class BigUint64Array extends TypedArray {}
class Float16Array extends TypedArray {}
class Float32Array extends TypedArray {}
class Float64Array extends TypedArray {}
class Int8Array extends TypedArray {}
class Int16Array extends TypedArray {}
class Int32Array extends TypedArray {}
class Uint8Array extends TypedArray {}
class Uint8ClampedArray extends TypedArray {}
class Uint16Array extends TypedArray {}
class Uint32Array extends TypedArray {}

class Math {
  static E: number;
  static LN2: number;
  static LN10: number;
  static LOG2E: number;
  static LOG10E: number;
  static PI: number;
  static SQRT1_2: number;
  static SQRT2: number;
  static abs(x: number): number {}
  static acos(x: number): number {}
  static acosh(x: number): number {}
  static asin(x: number): number {}
  static asinh(x: number): number {}
  static atan(x: number): number {}
  static atanh(x: number): number {}
  static cbrt(x: number): number {}
  static ceil(x: number): number {}
  static clz32(x: number): number {}
  static cos(x: number): number {}
  static cosh(x: number): number {}
  static exp(x: number): number {}
  static expm1(x: number): number {}
  static f16round(x: number): number {}
  static floor(x: number): number {}
  static fround(x: number): number {}
  static log(x: number): number {}
  static log1p(x: number): number {}
  static log2(x: number): number {}
  static log10(x: number): number {}
  static round(x: number): number {}
  static sign(x: number): number {}
  static sin(x: number): number {}
  static sinh(x: number): number {}
  static sqrt(x: number): number {}
  static tan(x: number): number {}
  static tanh(x: number): number {}
  static trunc(x: number): number {}
  static atan2(y: number, x: number): number {}
  static hypot(...values): number {}
  static imul(x: number, y: number): number {}
  static max(...values): number {}
  static min(...values): number {}
  static pow(base: number, exponent: number): number {}
  static random(): number {}
}

class JSON {
  static parse(text: string, revive: Function = undefined) {}
  static stringify(value, replacer = undefined, indent = undefined): string {}
}

class Reflect {
  static apply(target: Function, receiver, args) {}
  static construct(target: Function, args, newTarget: Function = undefined) {}
  static defineProperty(target, key, descriptor): boolean {}
  static deleteProperty(target, key): boolean {}
  static get(target, key, receiver = undefined) {}
  static getOwnPropertyDescriptor(target, key) {}
  static getPrototypeOf(target) {}
  static has(target, key): boolean {}
  static isExtensible(target): boolean {}
  static ownKeys(target): Array {}
  static preventExtensions(target): boolean {}
  static set(target, key, value, receiver = undefined): boolean {}
  static setPrototypeOf(target, prototype): boolean {}
}

class console {
  static assert(...values): void {}
  static clear(...values): void {}
  static count(...values): void {}
  static countReset(...values): void {}
  static debug(...values): void {}
  static dir(...values): void {}
  static error(...values): void {}
  static group(...values): void {}
  static groupCollapsed(...values): void {}
  static groupEnd(...values): void {}
  static info(...values): void {}
  static log(...values): void {}
  static table(...values): void {}
  static time(...values): void {}
  static timeEnd(...values): void {}
  static timeLog(...values): void {}
  static trace(...values): void {}
  static warn(...values): void {}
}
