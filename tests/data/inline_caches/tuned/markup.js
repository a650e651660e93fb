// Turns lightweight markup into blocks, then renders and counts them with visitors.
class Block {
  constructor(line) { this.line = line; }
  accept(visitor) { return visitor.visit(this); }
}
class Heading extends Block {
  constructor(line, level, text) { super(line); this.level = level; this.text = text; }
  html() { return `<h${this.level}>${this.text}</h${this.level}>`; }
}
class Paragraph extends Block {
  constructor(line, text) { super(line); this.text = text; }
  html() { return `<p>${this.text.trim()}</p>`; }
}
class Quote extends Paragraph {
  html() { return `<blockquote>${super.html()}</blockquote>`; }
}
class Rule extends Block { html() { return "<hr>"; } }
class Bullets extends Block {
  constructor(line) { super(line); this.items = []; }
  get text() { return this.items.map((item) => item.text).join(" "); }
  html() { return this.items.map((item) => `<li class="${item.checked ? "on" : ""}">${item.text}</li>`).join(""); }
}
function parse(source) {
  const blocks = [];
  source.split("\n").forEach((text, line) => {
    const heading = /^(#+) (.*)/.exec(text);
    if (heading) blocks.push(new Heading(line, heading[1].length, heading[2]));
    else if (text.startsWith("> ")) blocks.push(new Quote(line, text.slice(2)));
    else if (text === "---") blocks.push(new Rule(line));
    else if (text.startsWith("- ")) {
      let list = blocks.at(-1);
      if (!(list instanceof Bullets)) blocks.push((list = new Bullets(line)));
      const item = { text: text.slice(2) };
      if (text.includes("[x]")) item.checked = true;
      list.items.push(item);
    } else if (text) blocks.push(new Paragraph(line, text));
  });
  return blocks;
}
const renderer = { output: [], visit(block) { this.output.push(block.html()); } };
const counter = { words: 0, visit(block) { if (block.text) this.words += block.text.split(" ").length; } };
const outline = {
  entries: [],
  visit(block) { if (block instanceof Heading) this.entries.push({ line: block.line, title: block.text }); },
};
const blocks = parse("# Title\nSome words\n> quoted\n---\n## List\n- one\n- [x] two\nThe end");
for (const visitor of [renderer, counter, outline]) for (const block of blocks) block.accept(visitor);
outline.entries.sort((a, b) => a.line - b.line);
