// A spreadsheet with formula trees, dependency tracking and cell formats.
'use strict';
const num = value => ({ kind: 'num', value });
const ref = address => ({ kind: 'ref', address });
const range = (column, from, to) => ({ kind: 'range', column, from, to });
const op = (sign, left, right) => ({ kind: 'op', sign, left, right });
const call = (name, ...args) => ({ kind: 'call', name, args });
const FUNCTIONS = {
  SUM: xs => xs.reduce((a, b) => a + b, 0),
  MAX: xs => Math.max(...xs),
};
class Sheet {
  constructor() { this.cells = new Map(); this.evaluations = 0; }
  cell(address) {
    if (!this.cells.has(address)) this.cells.set(address, { address, value: 0, stale: false, readers: new Set() });
    return this.cells.get(address);
  }
  set(address, content, format) {
    const cell = this.cell(address);
    if (typeof content === 'object') cell.formula = content;
    else cell.value = content;
    if (format) cell.format = format;
    this.invalidate(cell);
  }
  invalidate(cell) {
    cell.stale = true;
    for (const reader of cell.readers) if (!reader.stale) this.invalidate(reader);
  }
  read(address, reader) {
    const cell = this.cell(address);
    if (reader) cell.readers.add(reader);
    if (cell.stale && cell.formula) cell.value = this.evaluate(cell.formula, cell);
    cell.stale = false;
    return cell.value;
  }
  evaluate(node, owner) {
    this.evaluations++;
    switch (node.kind) {
      case 'num': return node.value;
      case 'ref': return this.read(node.address, owner);
      case 'range': {
        const values = [];
        for (let row = node.from; row <= node.to; row++) values.push(this.read(node.column + row, owner));
        return values;
      }
      case 'op': {
        const a = this.evaluate(node.left, owner), b = this.evaluate(node.right, owner);
        return node.sign === '*' ? a * b : a + b;
      }
      default: return FUNCTIONS[node.name](node.args.flatMap(arg => this.evaluate(arg, owner)));
    }
  }
  display(address) {
    const value = this.read(address), format = this.cell(address).format;
    if (!format) return String(value);
    return (format.prefix ?? '') + value.toFixed(format.digits ?? 0) + (format.suffix ?? '');
  }
}
const sheet = new Sheet();
const money = { prefix: '$', digits: 2 };
for (let row = 1; row <= 6; row++) {
  sheet.set('A' + row, row * 2);
  sheet.set('B' + row, 1.25 * row, money);
  sheet.set('C' + row, op('*', ref('A' + row), ref('B' + row)), money);
}
sheet.set('E1', 0.2);
sheet.set('D3', op('*', ref('D1'), op('+', num(1), ref('E1'))), money);
sheet.set('D1', call('SUM', range('C', 1, 6), num(4)));
sheet.set('D2', call('MAX', range('A', 1, 6)), { suffix: ' pcs' });
for (let edit = 0; edit < 5; edit++) {
  sheet.set('A3', edit);
  [...sheet.cells.keys()].map(address => sheet.display(address));
}
