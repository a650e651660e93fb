// Leader election and value replication over a simulated lossy link.
function mulberry(a) {
  return () => {
    a = a + 0x6d2b79f5 | 0;
    let t = Math.imul(a ^ a >>> 15, 1 | a);
    t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t;
    return ((t ^ t >>> 14) >>> 0) / 4294967296;
  };
}
const rand = mulberry(77);

class Link {
  now = 0;
  inFlight = [];
  dropped = 0;
  send(from, to, body) {
    if (rand() < 0.08) { this.dropped++; return; }
    this.inFlight.push({ from, to, body, due: this.now + 1 + Math.floor(rand() * 3) });
  }
  advance() {
    this.now++;
    const ready = this.inFlight.filter(packet => packet.due <= this.now);
    this.inFlight = this.inFlight.filter(packet => packet.due > this.now);
    return ready;
  }
}

const follower = () => ({ name: 'follower', timer: 12 + Math.floor(rand() * 12) });
const candidate = id => ({ name: 'candidate', votes: new Set([id]), timer: 15 + Math.floor(rand() * 10) });
const leader = () => ({ name: 'leader', acked: new Map(), timer: 0 });

class Member {
  constructor(id, size, link) {
    this.id = id;
    this.size = size;
    this.link = link;
    this.term = 0;
    this.votedFor = -1;
    this.log = [];
    this.role = follower();
  }
  broadcast(body) {
    for (let peer = 0; peer < this.size; peer++) if (peer !== this.id) this.link.send(this.id, peer, body);
  }
  tick() {
    if (--this.role.timer > 0) return;
    if (this.role.name === 'leader') {
      this.role.timer = 4;
      this.broadcast({ type: 'append', term: this.term, entries: this.log.slice() });
      return;
    }
    this.term++;
    this.votedFor = this.id;
    this.role = candidate(this.id);
    this.broadcast({ type: 'ballot', term: this.term, logLength: this.log.length });
  }
  receive(from, message) {
    if (message.term > this.term) { this.term = message.term; this.votedFor = -1; this.role = follower(); }
    if (message.term < this.term) return message.type === 'stale' ? null : { type: 'stale', term: this.term };
    switch (message.type) {
      case 'ballot':
        if (this.votedFor >= 0 || message.logLength < this.log.length) return { type: 'vote', term: this.term, refused: 'behind' };
        this.votedFor = from;
        return { type: 'vote', term: this.term, granted: true };
      case 'vote':
        if (message.granted && this.role.votes && this.role.votes.add(from).size * 2 > this.size) this.role = leader();
        return null;
      case 'append':
        this.role = follower();
        this.log = message.entries.slice();
        return { type: 'ack', term: this.term, upTo: this.log.length };
      case 'ack':
        this.role.acked?.set(from, message.upTo);
    }
    return null;
  }
}

function replay(log) {
  const values = new Map();
  for (const entry of log) {
    if (entry.op === 'delete') values.delete(entry.key);
    else values.set(entry.key, entry.op === 'set' ? entry.value : (values.get(entry.key) ?? 0) + entry.by);
  }
  return [...values.values()].reduce((a, b) => a + b, 0);
}

const link = new Link();
const cluster = [0, 1, 2, 3, 4].map(id => new Member(id, 5, link));
let isolated = -1;
for (let step = 0; step < 2500; step++) {
  const head = cluster.find(member => member.role.name === 'leader' && member.id !== isolated);
  if (head && step % 150 === 0) isolated = head.id;
  if (head && step % 9 === 0) {
    const key = 'k' + Math.floor(rand() * 8), roll = rand();
    head.log.push(roll < 0.5 ? { op: 'set', key, value: step } : roll < 0.85 ? { op: 'add', key, by: 3 } : { op: 'delete', key });
  }
  for (const packet of link.advance()) {
    if (packet.from === isolated || packet.to === isolated) continue;
    const reply = cluster[packet.to].receive(packet.from, packet.body);
    if (reply) link.send(packet.to, packet.from, reply);
  }
  cluster.forEach(member => member.tick());
}
console.log(cluster.reduce((sum, member) => sum + member.term + replay(member.log), link.dropped));
