// A cooperative scheduler: tasks are generators that yield effects.
const sleep = (ticks) => ({ effect: "sleep", ticks });
const send = (channel, message) => ({ effect: "send", channel, message });
const receive = (channel) => ({ effect: "receive", channel });
const fork = (body, args) => ({ effect: "fork", body, args });
const now = () => ({ effect: "now" });
function Channel(name) { this.name = name; this.buffer = []; }
class Scheduler {
  constructor() { this.ready = []; this.time = 0; }
  start(iterator) { this.ready.push({ iterator, input: undefined, wake: 0, waiting: null }); }
  step(task) {
    if (task.waiting) {
      if (!task.waiting.buffer.length) return true;
      task.input = task.waiting.buffer.shift();
      task.waiting = null;
    }
    const result = task.iterator.next(task.input);
    if (result.done) return false;
    const request = result.value;
    if (request.effect === "sleep") task.wake = this.time + request.ticks;
    else if (request.effect === "send") request.channel.buffer.push(request.message);
    else if (request.effect === "receive") task.waiting = request.channel;
    else if (request.effect === "fork") this.start(request.body(...request.args));
    else task.input = this.time;
    return true;
  }
  run() {
    while (this.ready.length && this.time++ < 200) {
      const task = this.ready.shift();
      if (task.wake > this.time || this.step(task)) this.ready.push(task);
    }
  }
}
function* producer(channel, n) {
  for (let i = 0; i < n; i++) {
    yield send(channel, { seq: i, at: yield now() });
    yield sleep(2);
  }
  yield send(channel, { last: true });
}
function* consumer(channel, report) {
  for (;;) {
    const message = yield receive(channel);
    if (message.last) return;
    report.sum += message.seq;
    report.latest = message.at;
  }
}
function* main() {
  const channel = new Channel("jobs");
  yield fork(producer, [channel, 5]);
  yield fork(consumer, [channel, { sum: 0 }]);
}
const scheduler = new Scheduler();
scheduler.start(main());
scheduler.run();
