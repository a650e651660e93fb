// A form model with typed fields, dirty tracking and conditional visibility.
function inherits(Child, Parent) {
  Child.prototype = Object.create(Parent.prototype);
  Child.prototype.constructor = Child;
}
function Field(spec) {
  this.name = spec.name;
  this.label = spec.label || spec.name;
  this.initial = spec.value;
  this.value = spec.value;
  this.when = spec.when || null;
}
Field.prototype.parse = function (raw) { return raw; };
Field.prototype.input = function (raw) { this.value = this.parse(raw); };
Field.prototype.isDirty = function () { return this.value !== this.initial; };
Field.prototype.reset = function () { this.value = this.initial; };
function TextField(spec) { Field.call(this, spec); this.max = spec.max || 80; }
inherits(TextField, Field);
TextField.prototype.parse = function (raw) { return raw.trim().slice(0, this.max); };
function NumberField(spec) { Field.call(this, spec); this.step = spec.step || 1; }
inherits(NumberField, Field);
NumberField.prototype.parse = function (raw) { return Math.round(Number(raw) / this.step) * this.step; };
function Checkbox(spec) { Field.call(this, spec); }
inherits(Checkbox, Field);
Checkbox.prototype.parse = function (raw) { return raw === 'on'; };
function Select(spec) { Field.call(this, spec); this.options = spec.options; }
inherits(Select, Field);
Select.prototype.parse = function (raw) { return this.options.indexOf(raw) < 0 ? this.value : raw; };
var TYPES = { text: TextField, number: NumberField, checkbox: Checkbox, select: Select, hidden: Field };
function Form(specs) {
  this.fields = specs.map(function (spec) { return new TYPES[spec.type](spec); });
  this.watchers = [];
}
Form.prototype.values = function () {
  var values = {};
  this.fields.forEach(function (field) {
    if (!field.when || field.when(values)) values[field.name] = field.value;
  });
  return values;
};
Form.prototype.change = function (name, raw) {
  var field = this.fields.find(function (f) { return f.name === name; });
  var previous = field.value;
  field.input(raw);
  if (previous === field.value) return;
  for (var i = 0; i < this.watchers.length; i++) this.watchers[i]({ label: field.label, values: this.values() });
};
Form.prototype.revert = function () {
  this.fields.filter(function (f) { return f.isDirty(); }).forEach(function (f) { f.reset(); });
};
var form = new Form([
  { type: 'hidden', name: 'product', value: 'mug' },
  { type: 'number', name: 'quantity', label: 'How many', value: 1 },
  { type: 'select', name: 'shipping', value: 'post', options: ['post', 'express'] },
  { type: 'checkbox', name: 'gift', value: false },
  { type: 'text', name: 'message', value: '', max: 20, when: function (v) { return v.gift; } }
]);
var quotes = [];
form.watchers.push(function (e) {
  var v = e.values;
  quotes.push(e.label + ': ' + (v.quantity * 8 + (v.shipping === 'express' ? 9 : 3) + (v.message ? 1 : 0)));
});
for (var round = 0; round < 3; round++) {
  [['quantity', '3'], ['gift', 'on'], ['message', ' Enjoy! '], ['shipping', 'express'], ['product', 'cup']]
    .forEach(function (edit) { form.change(edit[0], edit[1]); });
  form.revert();
}
