// Widgets assembled from class mixins and from Object.assign.
const Emitter = (Base) => class extends Base {
  on(name, listener) {
    this.listeners ??= {};
    (this.listeners[name] ??= []).push(listener);
  }
  emit(name, event) { for (const listener of this.listeners?.[name] ?? []) listener(event); }
};
const Focusable = (Base) => class extends Base {
  focused = false;
  focus() { this.focused = true; this.emit("focus", { target: this }); }
};
const Serializable = { describe() { return `${this.constructor.name}#${this.id} ${this.box.width}`; } };
let count = 0;
class Widget {
  constructor(width, height) { this.id = ++count; this.box = { width, height }; }
  area() { return this.box.width * this.box.height; }
}
Object.assign(Widget.prototype, Serializable);
class Label extends Widget {
  constructor(text) { super(text.length * 8, 16); this.text = text; }
}
class Button extends Focusable(Emitter(Widget)) {
  constructor(caption) { super(80, 24); this.label = new Label(caption); }
  click() { this.emit("click", { target: this, button: 0 }); }
}
class Field extends Focusable(Emitter(Widget)) {
  value = "";
  type(text) { this.value += text; this.emit("input", { target: this, text }); }
}
class Picture extends Widget {
  constructor(url) { super(64, 64); this.url = url; }
}
class Panel extends Emitter(Widget) {
  children = [];
  add(child) { this.children.push(child); return child; }
  used() { return this.children.reduce((sum, child) => sum + child.area(), 0); }
}
const panel = new Panel(300, 200);
const button = panel.add(new Button("OK"));
const field = panel.add(new Field(120, 24));
panel.add(new Label("Name"));
panel.add(new Picture("a.png"));
const trail = [];
const note = (event) => trail.push(event.target.describe());
button.on("click", note);
field.on("input", note);
field.on("focus", note);
for (let i = 0; i < 3; i++) { field.focus(); field.type("x"); button.focus(); button.click(); panel.used(); }
