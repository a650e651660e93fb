// A least-recently-used cache on a doubly linked list, with optional expiry.
class Entry {
  constructor(key, value) { this.key = key; this.value = value; this.prev = null; this.next = null; }
}
class LruCache {
  #map = new Map();
  constructor(options = {}) {
    this.limit = options.limit ?? 4;
    this.onEvict = options.onEvict ?? null;
    this.head = { next: null };
    this.tail = { prev: this.head };
    this.head.next = this.tail;
    this.stats = { hits: 0, misses: 0 };
  }
  unlink(entry) { entry.prev.next = entry.next; entry.next.prev = entry.prev; }
  pushFront(entry) {
    entry.next = this.head.next;
    entry.prev = this.head;
    this.head.next.prev = entry;
    this.head.next = entry;
  }
  get(key, now) {
    const entry = this.#map.get(key);
    if (!entry || entry.expires < now) { this.stats.misses++; return undefined; }
    this.stats.hits++;
    this.unlink(entry);
    this.pushFront(entry);
    return entry.value;
  }
  set(key, value, expires) {
    const old = this.#map.get(key);
    if (old) this.unlink(old);
    const entry = new Entry(key, value);
    if (expires) entry.expires = expires;
    this.#map.set(key, entry);
    this.pushFront(entry);
    if (this.#map.size > this.limit) {
      const last = this.tail.prev;
      this.unlink(last);
      this.#map.delete(last.key);
      this.onEvict?.(last.key);
    }
  }
}
const evicted = [];
for (const cache of [new LruCache(), new LruCache({ limit: 6, onEvict: (key) => evicted.push(key) })]) {
  for (let now = 0; now < 80; now++) {
    const key = "k" + ((now * now) % 11);
    if (cache.get(key, now) === undefined) cache.set(key, now, now % 3 === 0 ? now + 9 : 0);
  }
}
