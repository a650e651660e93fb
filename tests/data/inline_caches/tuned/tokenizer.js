// A tokenizer and a Pratt parser for arithmetic, with an evaluator.
class Lexer {
  constructor(text) { this.text = text; this.pos = 0; }
  next() {
    while (this.text[this.pos] === " ") this.pos++;
    if (this.pos >= this.text.length) return { kind: "end" };
    const start = this.pos;
    const c = this.text[this.pos];
    if (/[0-9]/.test(c)) {
      while (/[0-9.]/.test(this.text.charAt(this.pos))) this.pos++;
      return { kind: "number", value: Number(this.text.slice(start, this.pos)), start };
    }
    if (/[a-z]/.test(c)) {
      while (/[a-z]/.test(this.text.charAt(this.pos))) this.pos++;
      return { kind: "name", name: this.text.slice(start, this.pos), start };
    }
    this.pos++;
    return { kind: c, start };
  }
}
const POWER = { "+": 1, "-": 1, "*": 2, "/": 2 };
class Parser {
  constructor(text) { this.lexer = new Lexer(text); this.token = this.lexer.next(); }
  take() { const token = this.token; this.token = this.lexer.next(); return token; }
  atom() {
    const token = this.take();
    if (token.kind === "number") return { type: "Literal", value: token.value };
    if (token.kind === "-") return { type: "Negate", operand: this.atom() };
    if (token.kind === "name") {
      if (this.token.kind !== "(") return { type: "Variable", name: token.name };
      this.take();
      const argument = this.expression(0);
      this.take();
      return { type: "Call", callee: token.name, argument };
    }
    const inner = this.expression(0);
    this.take();
    return inner;
  }
  expression(min) {
    let left = this.atom();
    while (POWER[this.token.kind] > min) {
      const operator = this.take().kind;
      left = { type: "Binary", operator, left, right: this.expression(POWER[operator]) };
    }
    return left;
  }
}
function evaluate(node, env) {
  switch (node.type) {
    case "Literal": return node.value;
    case "Variable": return env[node.name];
    case "Negate": return -evaluate(node.operand, env);
    case "Call": return Math[node.callee](evaluate(node.argument, env));
    default: {
      const a = evaluate(node.left, env), b = evaluate(node.right, env);
      return node.operator === "+" ? a + b : node.operator === "-" ? a - b : node.operator === "*" ? a * b : a / b;
    }
  }
}
for (const text of ["1 + 2 * x", "sqrt(x * x + y * y)", "-(x - 4) / 2.5"]) {
  evaluate(new Parser(text).expression(0), { x: 3, y: 4 });
}
