// A table-driven state machine running a vending machine.
function Machine(definition, context) {
  this.states = definition.states;
  this.current = definition.initial;
  this.context = context;
  this.history = [];
}
Machine.prototype.send = function (event) {
  var state = this.states[this.current];
  var rule = state.on && state.on[event.type];
  if (!rule) return false;
  if (typeof rule === 'string') rule = { target: rule };
  if (rule.guard && !rule.guard(this.context, event)) return false;
  if (rule.action) rule.action(this.context, event);
  if (rule.target) {
    if (state.exit) state.exit(this.context);
    this.enter(rule.target, event);
  }
  return true;
};
Machine.prototype.enter = function (name, event) {
  this.history.push({ from: this.current, to: name, cause: event.type });
  this.current = name;
  var next = this.states[name];
  if (next.entry) next.entry(this.context);
  if (next.always) this.enter(next.always, event);
};
function addCoin(ctx, event) { ctx.credit += event.cents; }
function affordable(ctx, event) {
  var slot = ctx.slots[event.slot];
  return slot.count > 0 && slot.price <= ctx.credit;
}
var machine = new Machine({
  initial: 'idle',
  states: {
    idle: { on: { coin: { target: 'paying', action: addCoin }, unlock: { target: 'service', guard: function (ctx, e) { return e.code === ctx.code; } } } },
    paying: {
      on: {
        coin: { action: addCoin },
        cancel: 'refund',
        select: { target: 'vending', guard: affordable, action: function (ctx, e) { ctx.choice = ctx.slots[e.slot]; } }
      }
    },
    vending: { entry: function (ctx) { ctx.choice.count--; ctx.credit -= ctx.choice.price; }, always: 'refund' },
    refund: { entry: function (ctx) { ctx.returned += ctx.credit; ctx.credit = 0; }, always: 'idle' },
    service: {
      entry: function (ctx) { ctx.light = true; },
      exit: function (ctx) { ctx.light = false; },
      on: { restock: { action: function (ctx, e) { ctx.slots[e.slot].count += e.count; } }, lock: 'idle' }
    }
  }
}, { credit: 0, returned: 0, code: 42, slots: { a: { price: 75, count: 2 }, b: { price: 120, count: 1 } } });
var script = [
  { type: 'coin', cents: 50 }, { type: 'select', slot: 'a' }, { type: 'coin', cents: 50 }, { type: 'select', slot: 'a' },
  { type: 'coin', cents: 25 }, { type: 'cancel' }, { type: 'unlock', code: 42 },
  { type: 'restock', slot: 'b', count: 3 }, { type: 'lock' }
];
var refused = 0;
for (var day = 0; day < 4; day++) {
  for (var i = 0; i < script.length; i++) if (!machine.send(script[i])) refused++;
}
var sales = machine.history.filter(function (step) { return step.to === 'vending'; }).length;
