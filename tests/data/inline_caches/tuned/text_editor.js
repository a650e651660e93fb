// A text buffer with undoable commands, macros and merged typing.
class Command {
  constructor(label) { this.label = label; this.caretBefore = 0; }
  run(doc) { this.caretBefore = doc.caret; this.apply(doc); doc.version++; }
  undo(doc) { this.revert(doc); doc.caret = this.caretBefore; }
  absorb() { return false; }
  revert() {}
}
class Insert extends Command {
  constructor(text) { super('insert'); this.text = text; }
  apply(doc) { doc.splice(doc.caret, 0, this.text); doc.caret += this.text.length; }
  revert(doc) { doc.splice(this.caretBefore, this.text.length, ''); }
  absorb(next) {
    if (next.label !== this.label) return false;
    this.text += next.text;
    return true;
  }
}
class Backspace extends Command {
  constructor(count) { super('erase'); this.count = count; }
  apply(doc) { doc.caret = Math.max(0, doc.caret - this.count); this.removed = doc.splice(doc.caret, this.caretBefore - doc.caret, ''); }
  revert(doc) { doc.splice(this.caretBefore - this.removed.length, 0, this.removed); }
}
class Move extends Command {
  constructor(to) { super('move'); this.to = to; }
  apply(doc) { doc.caret = Math.min(this.to, doc.chars.length); }
}
class Upcase extends Command {
  constructor() { super('upcase'); this.saved = null; }
  apply(doc) { this.saved = doc.chars; doc.chars = doc.chars.map(c => c.toUpperCase()); }
  revert(doc) { doc.chars = this.saved; }
}
class Macro extends Command {
  constructor(steps) { super('macro'); this.steps = steps; }
  apply(doc) { for (const step of this.steps) step.run(doc); }
  revert(doc) { for (const step of this.steps.toReversed()) step.undo(doc); }
}
class Editor {
  #past = [];
  #future = [];
  doc = { chars: [], caret: 0, version: 0, splice(at, n, text) { return this.chars.splice(at, n, ...text).join(''); } };
  execute(command) {
    command.run(this.doc);
    if (!this.#past.at(-1)?.absorb(command)) this.#past.push(command);
    this.#future.length = 0;
  }
  undo() { const command = this.#past.pop(); if (command) { command.undo(this.doc); this.#future.push(command); } }
  redo() { const command = this.#future.pop(); if (command) { command.run(this.doc); this.#past.push(command); } }
  get menu() { return this.#past.map(command => `Undo ${command.label}`); }
}
const editor = new Editor();
for (const word of ['red', 'green', 'blue']) {
  for (const key of word + 'xx') editor.execute(new Insert(key));
  editor.execute(new Backspace(2));
  editor.execute(new Macro([new Move(0), new Insert('* ')]));
  editor.execute(new Upcase());
  editor.execute(new Move(999));
  for (let i = 0; i < 5; i++) editor.undo();
  while (editor.menu.length < 4) editor.redo();
}
