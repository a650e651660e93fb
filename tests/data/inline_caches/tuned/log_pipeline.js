// A structured logger with child loggers, redaction and several sinks.
const LEVELS = { debug: 10, info: 20, warn: 30, error: 40 };
let ticks = 0;
function Logger(options) {
  this.sinks = options.sinks;
  this.bindings = options.bindings || {};
  this.threshold = LEVELS[options.level || 'debug'];
}
Logger.prototype.child = function (bindings) {
  return new Logger({ sinks: this.sinks, bindings: Object.assign({}, this.bindings, bindings) });
};
Logger.prototype.log = function (level, message, fields) {
  if (LEVELS[level] < this.threshold) return;
  const record = Object.assign({ time: ticks++, level, message }, this.bindings, fields);
  if (record.email) record.email = '[hidden]';
  if (record.error) record.error = { name: record.error.name, text: record.error.message };
  for (const sink of this.sinks) if (sink.accepts(record)) sink.write(record);
};
Object.keys(LEVELS).forEach(level => {
  Logger.prototype[level] = function (message, fields) { this.log(level, message, fields); };
});
class Sink {
  constructor(level) { this.minimum = LEVELS[level]; this.seen = 0; }
  accepts(record) { this.seen++; return LEVELS[record.level] >= this.minimum; }
}
class LineSink extends Sink {
  lines = [];
  write(record) {
    this.lines.push(`${record.time} ${record.level} [${record.part ?? 'main'}] ${record.message}`);
    if (this.lines.length > 20) this.lines.shift();
  }
}
class TimingSink extends Sink {
  timers = new Map();
  write(record) {
    if (record.ms === undefined) return;
    let timer = this.timers.get(record.message);
    if (!timer) this.timers.set(record.message, timer = { count: 0, mean: 0, worst: 0 });
    timer.mean += (record.ms - timer.mean) / ++timer.count;
    timer.worst = Math.max(timer.worst, record.ms);
  }
}
class AlertSink extends Sink {
  alerts = [];
  write(record) { this.alerts.push(record.error ? record.error.text : record.message); }
}
const root = new Logger({ level: 'info', sinks: [new LineSink('info'), new TimingSink('debug'), new AlertSink('warn')] });
const db = root.child({ part: 'db' }), web = root.child({ part: 'web' });
root.info('started');
root.debug('settings read', { keys: 12 });
for (let id = 0; id < 15; id++) {
  const request = web.child({ id });
  db.debug('query', { ms: id % 4 + 1, rows: id });
  if (id % 5 === 0) request.info('sign-up', { email: 'reader@example.test' });
  if (id % 6 === 5) db.warn('slow disk', { free: 100 - id });
  if (id % 7 === 6) request.error('failed', { error: id > 7 ? new TypeError('no body') : new Error('timeout') });
  else request.info('served', { status: 200, ms: 3.5 * id });
}
