// A priority job queue with retries and back-off on a simulated clock.
class Heap {
  constructor(before) { this.items = []; this.before = before; }
  get size() { return this.items.length; }
  push(item) {
    const a = this.items;
    let i = a.push(item) - 1;
    while (i > 0 && this.before(a[i], a[(i - 1) >> 1])) {
      const up = (i - 1) >> 1;
      [a[i], a[up]] = [a[up], a[i]];
      i = up;
    }
  }
  pop() {
    const a = this.items, top = a[0], last = a.pop();
    if (a.length) a[0] = last;
    for (let i = 0, c = 1; c < a.length; i = c, c = 2 * i + 1) {
      if (c + 1 < a.length && this.before(a[c + 1], a[c])) c++;
      if (!this.before(a[c], a[i])) break;
      [a[i], a[c]] = [a[c], a[i]];
    }
    return top;
  }
}
class Job {
  constructor(options = {}) {
    this.priority = options.priority || 0;
    this.runAt = options.delay || 0;
    this.retries = options.retries ?? 2;
    this.attempts = 0;
  }
  backoff() { return 10 * 2 ** this.attempts; }
}
class MailJob extends Job {
  constructor(to, options) { super(options); this.to = to; }
  perform() { if (this.attempts < 2) throw new Error('mailbox busy'); return { sent: this.to, cost: 1 }; }
}
class ResizeJob extends Job {
  constructor(image, options) { super(options); this.image = image; }
  perform() {
    if (!this.image.width) throw new RangeError('empty image');
    return { pixels: this.image.width * this.image.height / 4, cost: 5 };
  }
}
class PurgeJob extends Job {
  perform(queue) { return { removed: queue.done.splice(0, 2).length, cost: 2 }; }
}
class ReportJob extends Job {
  perform(queue) { return { failures: queue.dead.length, cost: 3 }; }
}
class BackupJob extends Job {
  constructor(tables, options) { super(options); this.tables = tables; }
  perform() { return { copied: this.tables.join(','), cost: 8 }; }
}
const queue = {
  clock: 0, done: [], dead: [],
  heap: new Heap((a, b) => a.runAt === b.runAt ? a.priority > b.priority : a.runAt < b.runAt),
  add(job) { this.heap.push(job); },
  drain() {
    while (this.heap.size) {
      const job = this.heap.pop();
      this.clock = Math.max(this.clock, job.runAt);
      job.attempts++;
      try {
        this.clock += job.perform(this).cost;
        this.done.push(job);
      } catch (error) {
        job.lastError = error.message;
        if (job.attempts > job.retries) this.dead.push(job);
        else { job.runAt = this.clock + job.backoff(); this.add(job); }
      }
    }
  },
};
for (let i = 0; i < 8; i++) {
  queue.add(new MailJob(`box${i}`, { priority: i % 3 }));
  queue.add(new ResizeJob({ width: (i % 4) * 100, height: 80 }, { delay: i, retries: 1 }));
}
queue.add(new PurgeJob({ delay: 25 }));
queue.add(new BackupJob(['mail', 'images'], { priority: 5, retries: 0 }));
queue.add(new ReportJob({ delay: 200 }));
queue.drain();
const reasons = queue.dead.map(job => job.lastError);
