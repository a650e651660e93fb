// The parts of a browser that most code touches, in the notation of standard.js.
// They are incomplete, so they serve the editor and no check. The members of `Window` are globals too.

class EventTarget {
  addEventListener(type: string, listener, options = undefined): void {}
  dispatchEvent(event: Event): boolean {}
  removeEventListener(type: string, listener, options = undefined): void {}
}

class Event {
  bubbles: boolean; cancelable: boolean; composed: boolean; defaultPrevented: boolean; isTrusted: boolean;
  currentTarget: EventTarget; target: EventTarget;
  eventPhase: number; timeStamp: number;
  type: string;
  composedPath(): EventTarget[] {}
  preventDefault(): void {}
  stopImmediatePropagation(): void {}
  stopPropagation(): void {}
}

class CustomEvent extends Event {
  detail;
}

class MessageEvent extends Event {
  data; ports; source;
  origin: string;
}

class KeyboardEvent extends Event {
  altKey: boolean; ctrlKey: boolean; isComposing: boolean; metaKey: boolean; repeat: boolean;
  shiftKey: boolean;
  code: string; key: string;
  keyCode: number; location: number;
}

class MouseEvent extends Event {
  altKey: boolean; ctrlKey: boolean; metaKey: boolean; shiftKey: boolean;
  button: number; buttons: number; clientX: number; clientY: number; movementX: number; movementY: number;
  offsetX: number; offsetY: number; pageX: number; pageY: number; screenX: number; screenY: number;
  relatedTarget: EventTarget;
}

class PointerEvent extends MouseEvent {
  height: number; pointerId: number; pressure: number; tiltX: number; tiltY: number; width: number;
  isPrimary: boolean;
  pointerType: string;
}

class WheelEvent extends MouseEvent {
  deltaMode: number; deltaX: number; deltaY: number; deltaZ: number;
}

class Window extends EventTarget {
  devicePixelRatio: number; innerHeight: number; innerWidth: number; outerHeight: number; outerWidth: number;
  scrollX: number; scrollY: number;
  document: Document;
  localStorage: Storage; sessionStorage: Storage;
  location: Location;
  navigator: Navigator;
  parent: Window; self: Window; top: Window; window: Window;
  performance: Performance;
  alert(message = undefined): void {}
  atob(encoded: string): string {}
  btoa(bytes: string): string {}
  cancelAnimationFrame(handle: number): void {}
  clearInterval(handle): void {}
  clearTimeout(handle): void {}
  confirm(message = undefined): boolean {}
  createImageBitmap(source, ...options): Promise<ImageBitmap> {}
  fetch(resource, options = undefined): Promise<Response> {}
  getComputedStyle(element: Element, pseudo: string = undefined): CSSStyleDeclaration {}
  postMessage(message, ...options): void {}
  queueMicrotask(task: Function): void {}
  requestAnimationFrame(draw: Function): number {}
  scrollTo(x, y = undefined): void {}
  setInterval(task, delay: number = undefined, ...args) {}
  setTimeout(task, delay: number = undefined, ...args) {}
}

class Navigator {
  gpu: GPU;
  hardwareConcurrency: number; maxTouchPoints: number;
  language: string; platform: string; userAgent: string;
  languages: string[];
  onLine: boolean;
  clipboard; geolocation; mediaDevices; serviceWorker; xr;
  sendBeacon(url, data = undefined): boolean {}
}

class Performance {
  timeOrigin: number;
  mark(name: string, options = undefined) {}
  measure(name: string, start = undefined, end = undefined) {}
  now(): number {}
}

class Storage {
  length: number;
  clear(): void {}
  getItem(key: string): string | null {}
  key(index: number): string | null {}
  removeItem(key: string): void {}
  setItem(key: string, value: string): void {}
}

class Location {
  hash: string; host: string; hostname: string; href: string; origin: string; pathname: string; port: string;
  protocol: string; search: string;
  assign(url): void {}
  reload(): void {}
  replace(url): void {}
}

class URL {
  hash: string; host: string; hostname: string; href: string; origin: string; password: string;
  pathname: string; port: string; protocol: string; search: string; username: string;
  searchParams: URLSearchParams;
  static canParse(url, base = undefined): boolean {}
  static createObjectURL(source): string {}
  static revokeObjectURL(url: string): void {}
}

class URLSearchParams {
  size: number;
  append(name: string, value: string): void {}
  delete(name: string): void {}
  entries(): Iterator {}
  forEach(visit: Function): void {}
  get(name: string): string | null {}
  getAll(name: string): string[] {}
  has(name: string): boolean {}
  keys(): Iterator<string> {}
  set(name: string, value: string): void {}
  sort(): void {}
  values(): Iterator<string> {}
}

class Headers {
  append(name: string, value: string): void {}
  delete(name: string): void {}
  entries(): Iterator {}
  forEach(visit: Function): void {}
  get(name: string): string | null {}
  has(name: string): boolean {}
  set(name: string, value: string): void {}
}

class Response {
  body;
  bodyUsed: boolean; ok: boolean; redirected: boolean;
  headers: Headers;
  status: number;
  statusText: string; type: string; url: string;
  arrayBuffer(): Promise<ArrayBuffer> {}
  blob(): Promise<Blob> {}
  clone(): Response {}
  formData(): Promise {}
  json(): Promise {}
  text(): Promise<string> {}
}

class Blob {
  size: number;
  type: string;
  arrayBuffer(): Promise<ArrayBuffer> {}
  slice(start: number = undefined, end: number = undefined, type: string = undefined): Blob {}
  stream() {}
  text(): Promise<string> {}
}

class File extends Blob {
  lastModified: number;
  name: string;
}

class AbortController {
  signal: AbortSignal;
  abort(reason = undefined): void {}
}

class AbortSignal extends EventTarget {
  aborted: boolean;
  reason;
  throwIfAborted(): void {}
  static abort(reason = undefined): AbortSignal {}
  static any(signals): AbortSignal {}
  static timeout(milliseconds: number): AbortSignal {}
}

class TextDecoder {
  encoding: string;
  decode(bytes = undefined, options = undefined): string {}
}

class TextEncoder {
  encode(text: string = undefined): Uint8Array {}
  encodeInto(text: string, target: Uint8Array) {}
}

class Node extends EventTarget {
  childNodes: NodeList;
  firstChild: Node; lastChild: Node; nextSibling: Node; parentNode: Node; previousSibling: Node;
  isConnected: boolean;
  nodeName: string; nodeValue: string; textContent: string;
  nodeType: number;
  ownerDocument: Document;
  parentElement: HTMLElement;
  appendChild(child: Node): Node {}
  cloneNode(deep: boolean = undefined): Node {}
  contains(other: Node): boolean {}
  getRootNode(options = undefined): Node {}
  hasChildNodes(): boolean {}
  insertBefore(child: Node, before: Node): Node {}
  removeChild(child: Node): Node {}
  replaceChild(child: Node, old: Node): Node {}
}

class NodeList {
  length: number;
  forEach(visit: Function, receiver = undefined): void {}
  item(index: number): Node | null {}
}

class HTMLCollection {
  length: number;
  item(index: number): HTMLElement | null {}
  namedItem(name: string): HTMLElement | null {}
}

class Document extends Node {
  activeElement: HTMLElement; body: HTMLElement; documentElement: HTMLElement; fullscreenElement: HTMLElement;
  head: HTMLElement; pointerLockElement: HTMLElement;
  cookie: string; readyState: string; referrer: string; title: string; visibilityState: string;
  defaultView: Window;
  hidden: boolean;
  location: Location;
  createDocumentFragment(): Node {}
  createElement(tag: string, options = undefined): HTMLElement {}
  createElementNS(namespace: string, tag: string, options = undefined): HTMLElement {}
  createTextNode(text: string): Node {}
  exitFullscreen(): Promise {}
  exitPointerLock(): void {}
  getElementById(id: string): HTMLElement | null {}
  getElementsByClassName(names: string): HTMLCollection {}
  getElementsByTagName(tag: string): HTMLCollection {}
  hasFocus(): boolean {}
  querySelector(selector: string): HTMLElement | null {}
  querySelectorAll(selector: string): NodeList {}
}

class Element extends Node {
  children: HTMLCollection;
  classList: DOMTokenList;
  className: string; id: string; innerHTML: string; localName: string; namespaceURI: string;
  outerHTML: string; tagName: string;
  childElementCount: number; clientHeight: number; clientLeft: number; clientTop: number; clientWidth: number;
  scrollHeight: number; scrollLeft: number; scrollTop: number; scrollWidth: number;
  firstElementChild: HTMLElement; lastElementChild: HTMLElement; nextElementSibling: HTMLElement;
  previousElementSibling: HTMLElement;
  attributes; shadowRoot;
  after(...nodes): void {}
  append(...nodes): void {}
  attachShadow(options) {}
  before(...nodes): void {}
  closest(selector: string): HTMLElement | null {}
  getAttribute(name: string): string | null {}
  getBoundingClientRect(): DOMRect {}
  getElementsByClassName(names: string): HTMLCollection {}
  getElementsByTagName(tag: string): HTMLCollection {}
  hasAttribute(name: string): boolean {}
  insertAdjacentHTML(position: string, html: string): void {}
  matches(selector: string): boolean {}
  prepend(...nodes): void {}
  querySelector(selector: string): HTMLElement | null {}
  querySelectorAll(selector: string): NodeList {}
  releasePointerCapture(pointer: number): void {}
  remove(): void {}
  removeAttribute(name: string): void {}
  replaceChildren(...nodes): void {}
  replaceWith(...nodes): void {}
  requestFullscreen(options = undefined): Promise {}
  requestPointerLock(options = undefined) {}
  scrollIntoView(options = undefined): void {}
  setAttribute(name: string, value: string): void {}
  setPointerCapture(pointer: number): void {}
  toggleAttribute(name: string, force: boolean = undefined): boolean {}
}

class DOMTokenList {
  length: number;
  add(...tokens): void {}
  contains(token: string): boolean {}
  remove(...tokens): void {}
  replace(old: string, token: string): boolean {}
  toggle(token: string, force: boolean = undefined): boolean {}
}

class DOMRect {
  bottom: number; height: number; left: number; right: number; top: number; width: number; x: number;
  y: number;
}

class CSSStyleDeclaration {
  alignItems: string; background: string; backgroundColor: string; backgroundImage: string; border: string;
  borderRadius: string; bottom: string; boxSizing: string; color: string; cssText: string; cursor: string;
  display: string; flex: string; flexDirection: string; font: string; fontFamily: string; fontSize: string;
  fontWeight: string; gap: string; height: string; justifyContent: string; left: string; lineHeight: string;
  margin: string; maxHeight: string; maxWidth: string; minHeight: string; minWidth: string; opacity: string;
  outline: string; overflow: string; padding: string; pointerEvents: string; position: string; right: string;
  textAlign: string; top: string; touchAction: string; transform: string; transition: string;
  userSelect: string; visibility: string; width: string; zIndex: string;
  getPropertyValue(name: string): string {}
  removeProperty(name: string): string {}
  setProperty(name: string, value: string, priority: string = undefined): void {}
}

class HTMLElement extends Element {
  dataset; onblur; onchange; onclick; onerror; onfocus; oninput; onkeydown; onkeyup; onload;
  draggable: boolean; hidden: boolean;
  innerText: string; lang: string; title: string;
  offsetHeight: number; offsetLeft: number; offsetTop: number; offsetWidth: number; tabIndex: number;
  style: CSSStyleDeclaration;
  blur(): void {}
  click(): void {}
  focus(options = undefined): void {}
}

class HTMLAnchorElement extends HTMLElement {
  download: string; href: string; rel: string; target: string;
}

class HTMLInputElement extends HTMLElement {
  checked: boolean; disabled: boolean; readOnly: boolean; required: boolean;
  files;
  max: string; min: string; name: string; placeholder: string; step: string; type: string; value: string;
  valueAsNumber: number;
  checkValidity(): boolean {}
  select(): void {}
}

class HTMLImageElement extends HTMLElement {
  alt: string; crossOrigin: string; currentSrc: string; src: string; srcset: string;
  complete: boolean;
  height: number; naturalHeight: number; naturalWidth: number; width: number;
  decode(): Promise {}
}

class HTMLMediaElement extends HTMLElement {
  autoplay: boolean; controls: boolean; ended: boolean; loop: boolean; muted: boolean; paused: boolean;
  crossOrigin: string; src: string;
  currentTime: number; duration: number; playbackRate: number; readyState: number; volume: number;
  HAVE_NOTHING: number; HAVE_METADATA: number; HAVE_CURRENT_DATA: number; HAVE_FUTURE_DATA: number;
  HAVE_ENOUGH_DATA: number;
  srcObject;
  canPlayType(type: string): string {}
  load(): void {}
  pause(): void {}
  play(): Promise {}
}

class HTMLVideoElement extends HTMLMediaElement {
  height: number; videoHeight: number; videoWidth: number; width: number;
  cancelVideoFrameCallback(handle: number): void {}
  requestVideoFrameCallback(draw: Function): number {}
}

class HTMLCanvasElement extends HTMLElement {
  height: number; width: number;
  captureStream(rate: number = undefined) {}
  getContext(kind: string, options = undefined): CanvasRenderingContext2D | WebGL2RenderingContext | GPUCanvasContext | null {}
  toBlob(receive: Function, type: string = undefined, quality: number = undefined): void {}
  toDataURL(type: string = undefined, quality: number = undefined): string {}
  transferControlToOffscreen(): OffscreenCanvas {}
}

class OffscreenCanvas extends EventTarget {
  height: number; width: number;
  convertToBlob(options = undefined): Promise<Blob> {}
  getContext(kind: string, options = undefined): CanvasRenderingContext2D | WebGL2RenderingContext | GPUCanvasContext | null {}
  transferToImageBitmap(): ImageBitmap {}
}

class ImageBitmap {
  height: number; width: number;
  close(): void {}
}

class ImageData {
  data: Uint8ClampedArray;
  height: number; width: number;
}

class CanvasGradient {
  addColorStop(offset: number, color: string): void {}
}

class CanvasRenderingContext2D {
  canvas: HTMLCanvasElement;
  fillStyle; strokeStyle;
  filter: string; font: string; globalCompositeOperation: string; lineCap: string; lineJoin: string;
  shadowColor: string; textAlign: string; textBaseline: string;
  globalAlpha: number; lineDashOffset: number; lineWidth: number; miterLimit: number; shadowBlur: number;
  shadowOffsetX: number; shadowOffsetY: number;
  imageSmoothingEnabled: boolean;
  arc(x, y, radius, start, end, anticlockwise = undefined): void {}
  arcTo(x1, y1, x2, y2, radius): void {}
  beginPath(): void {}
  bezierCurveTo(x1, y1, x2, y2, x, y): void {}
  clearRect(x, y, width, height): void {}
  clip(...pathAndRule): void {}
  closePath(): void {}
  createImageData(width, height = undefined): ImageData {}
  createLinearGradient(x0, y0, x1, y1): CanvasGradient {}
  createPattern(image, repetition) {}
  createRadialGradient(x0, y0, r0, x1, y1, r1): CanvasGradient {}
  drawImage(image, ...rectangles): void {}
  ellipse(x, y, radiusX, radiusY, rotation, start, end, anticlockwise = undefined): void {}
  fill(...pathAndRule): void {}
  fillRect(x, y, width, height): void {}
  fillText(text, x, y, maxWidth = undefined): void {}
  getImageData(x, y, width, height): ImageData {}
  lineTo(x, y): void {}
  measureText(text) {}
  moveTo(x, y): void {}
  putImageData(image, x, y, ...dirty): void {}
  quadraticCurveTo(x1, y1, x, y): void {}
  rect(x, y, width, height): void {}
  resetTransform(): void {}
  restore(): void {}
  rotate(angle): void {}
  roundRect(x, y, width, height, radii = undefined): void {}
  save(): void {}
  scale(x, y): void {}
  setLineDash(lengths): void {}
  setTransform(...matrix): void {}
  stroke(path = undefined): void {}
  strokeRect(x, y, width, height): void {}
  strokeText(text, x, y, maxWidth = undefined): void {}
  transform(a, b, c, d, e, f): void {}
  translate(x, y): void {}
}

class AudioContext extends EventTarget {
  currentTime: number; sampleRate: number;
  destination: AudioNode;
  listener;
  state: string;
  close(): Promise {}
  createAnalyser(): AnalyserNode {}
  createBuffer(channels: number, length: number, rate: number): AudioBuffer {}
  createBufferSource(): AudioBufferSourceNode {}
  createGain(): GainNode {}
  createMediaElementSource(element): AudioNode {}
  createMediaStreamSource(stream): AudioNode {}
  createOscillator(): OscillatorNode {}
  createPanner(): PannerNode {}
  decodeAudioData(bytes: ArrayBuffer, ...callbacks): Promise<AudioBuffer> {}
  resume(): Promise {}
  suspend(): Promise {}
}

class AudioBuffer {
  duration: number; length: number; numberOfChannels: number; sampleRate: number;
  getChannelData(channel: number): Float32Array {}
}

class AudioParam {
  value: number;
  cancelScheduledValues(time: number): AudioParam {}
  exponentialRampToValueAtTime(value: number, time: number): AudioParam {}
  linearRampToValueAtTime(value: number, time: number): AudioParam {}
  setTargetAtTime(value: number, time: number, decay: number): AudioParam {}
  setValueAtTime(value: number, time: number): AudioParam {}
}

class AudioNode extends EventTarget {
  context: AudioContext;
  connect(target, output: number = undefined, input: number = undefined): AudioNode {}
  disconnect(...targets): void {}
}

class AnalyserNode extends AudioNode {
  fftSize: number; frequencyBinCount: number; smoothingTimeConstant: number;
  getByteFrequencyData(target): void {}
  getByteTimeDomainData(target): void {}
  getFloatFrequencyData(target): void {}
  getFloatTimeDomainData(target): void {}
}

class AudioScheduledSourceNode extends AudioNode {
  onended;
  start(...times): void {}
  stop(time: number = undefined): void {}
}

class AudioBufferSourceNode extends AudioScheduledSourceNode {
  buffer: AudioBuffer;
  detune: AudioParam; playbackRate: AudioParam;
  loop: boolean;
  loopEnd: number; loopStart: number;
}

class OscillatorNode extends AudioScheduledSourceNode {
  detune: AudioParam; frequency: AudioParam;
  type: string;
}

class GainNode extends AudioNode {
  gain: AudioParam;
}

class PannerNode extends AudioNode {
  coneInnerAngle: number; coneOuterAngle: number; coneOuterGain: number; maxDistance: number;
  refDistance: number; rolloffFactor: number;
  distanceModel: string; panningModel: string;
  orientationX: AudioParam; orientationY: AudioParam; orientationZ: AudioParam; positionX: AudioParam;
  positionY: AudioParam; positionZ: AudioParam;
  setOrientation(x, y, z): void {}
  setPosition(x, y, z): void {}
}
