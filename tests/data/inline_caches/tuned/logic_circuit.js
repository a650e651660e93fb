// An event-driven digital circuit simulator testing a latched ripple adder.
var Sim = (function () {
  var agenda = [], now = 0;
  function Wire(name) { this.name = name; this.level = 0; this.sinks = []; }
  Wire.prototype.drive = function (level) {
    if (level === this.level) return;
    this.level = level;
    for (var i = 0; i < this.sinks.length; i++) this.sinks[i].wake();
  };
  var part = {
    delay: 1,
    connect: function (inputs, output) {
      this.inputs = inputs;
      this.output = output;
      this.switches = 0;
      inputs.forEach(function (wire) { wire.sinks.push(this); }, this);
      this.wake();
      return this;
    },
    wake: function () {
      this.switches++;
      agenda.push({ time: now + this.delay, wire: this.output, level: this.compute(this.inputs[0], this.inputs[1]) });
    }
  };
  function define(methods) {
    var proto = Object.assign(Object.create(part), methods);
    return function (inputs, output) { return Object.create(proto).connect(inputs, output); };
  }
  function settle() {
    while (agenda.length) {
      agenda.sort(function (a, b) { return a.time - b.time; });
      var event = agenda.shift();
      now = event.time;
      event.wire.drive(event.level);
    }
  }
  return { Wire: Wire, define: define, settle: settle };
})();
var and = Sim.define({ delay: 2, compute: function (a, b) { return a.level & b.level; } });
var or = Sim.define({ delay: 2, compute: function (a, b) { return a.level | b.level; } });
var xor = Sim.define({ delay: 3, compute: function (a, b) { return a.level ^ b.level; } });
var not = Sim.define({ compute: function (a) { return 1 - a.level; } });
var latch = Sim.define({ held: 0, compute: function (data, enable) { if (enable.level) this.held = data.level; return this.held; } });
function bus(name, width) {
  var wires = [];
  while (wires.length < width) wires.push(new Sim.Wire(name + wires.length));
  return wires;
}
function write(wires, n) { wires.forEach(function (wire, bit) { wire.drive(n >> bit & 1); }); Sim.settle(); }
function read(wires) { return wires.reduce(function (n, wire, bit) { return n | wire.level << bit; }, 0); }
var x = bus('x', 4), y = bus('y', 4), out = bus('out', 4), carry = bus('c', 5), control = bus('ctl', 2), parts = [];
parts.push(not([control[0]], control[1]));
for (var i = 0; i < 4; i++) {
  var t = bus('t', 4);
  parts.push(xor([x[i], y[i]], t[0]), and([x[i], y[i]], t[1]), and([t[0], carry[i]], t[2]));
  parts.push(xor([t[0], carry[i]], t[3]), or([t[1], t[2]], carry[i + 1]), latch([t[3], control[1]], out[i]));
}
for (var n = 0; n < 12; n++) {
  write(x, n);
  write(y, 3);
  if (read(out) !== n + 3) throw new Error('bad sum');
}
var busiest = parts.reduce(function (best, p) { return p.switches > best.switches ? p : best; }).output.name;
