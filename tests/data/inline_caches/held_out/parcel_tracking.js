// Normalises carrier scan feeds and keeps a delivery timeline per parcel.
const prng = {
  state: 31337,
  below(n) { this.state = (Math.imul(this.state, 1103515245) + 12345) >>> 0; return (this.state >>> 12) % n; },
  pick(items) { return items[this.below(items.length)]; },
};
const DEPOTS = ['north', 'south', 'airport', 'harbour', 'central'];
const STAGES = ['accepted', 'transit', 'transit', 'customs', 'out', 'delivered'];

async function* feed(count) {
  for (let hour = 0; hour < count; hour++) {
    const number = prng.below(90), stage = prng.pick(STAGES), depot = prng.pick(DEPOTS);
    let payload;
    if (number % 3 === 0) {
      payload = { carrier: 'swift', ref: 'P' + number, status: stage, depot, hour };
      if (stage === 'delivered') payload.signature = 'reception';
      if (prng.below(6) === 0) payload.damage = 'dented';
    } else if (number % 3 === 1) {
      payload = { version: 2, carrier: 'postal', item: { code: number, grams: 100 + prng.below(4000) }, event: { name: stage.toUpperCase(), office: depot, minute: hour * 60 } };
    } else {
      payload = { carrier: 'freight', line: prng.below(12) ? `P${number};${stage};${depot};${hour}` : 'n/a' };
    }
    const text = JSON.stringify(payload);
    yield prng.below(40) ? text : text.slice(0, -4);
  }
}

const adapters = {
  swift: {
    graceHours: 200,
    async decode(raw) {
      const scan = { parcel: raw.ref, stage: raw.status, place: raw.depot, hour: raw.hour };
      if (raw.damage) scan.remark = raw.damage;
      return scan;
    },
  },
  postal: {
    graceHours: 400,
    async decode({ item, event }) {
      return { parcel: 'P' + item.code, stage: event.name.toLowerCase(), place: event.office, hour: event.minute / 60, grams: item.grams };
    },
  },
  freight: {
    graceHours: 600,
    separator: ';',
    async decode(raw) {
      const fields = raw.line.split(this.separator);
      if (fields.length !== 4) throw new TypeError('short record');
      return { parcel: fields[0], stage: fields[1], place: fields[2], hour: Number(fields[3]) };
    },
  },
};

function createTracker() {
  const parcels = new Map();
  const totals = { scans: 0, late: 0, rejected: 0 };
  const notices = [];
  function apply(scan, grace) {
    if (!parcels.has(scan.parcel)) parcels.set(scan.parcel, { id: scan.parcel, firstSeen: scan.hour, legs: [] });
    const parcel = parcels.get(scan.parcel);
    const last = parcel.legs.at(-1);
    if (last && last.place === scan.place) last.until = scan.hour;
    else parcel.legs.push({ place: scan.place, since: scan.hour, until: scan.hour });
    if (scan.remark) parcel.claim = scan.remark;
    if (scan.stage === 'customs') parcel.duty = Math.ceil((scan.grams || 1000) / 250);
    if (scan.stage !== 'delivered') return;
    if (scan.hour - parcel.firstSeen > grace) totals.late++;
    notices.push({ to: parcel.id, owed: parcel.claim ? 0 : parcel.duty || 0, route: parcel.legs.map(leg => `${leg.place}:${leg.until - leg.since}`).join('>') });
    parcels.delete(parcel.id);
  }
  async function ingest(text) {
    try {
      const raw = JSON.parse(text);
      const adapter = adapters[raw.carrier];
      apply(await adapter.decode(raw), adapter.graceHours);
      totals.scans++;
    } catch (error) {
      totals.rejected += error.name === 'SyntaxError' ? 1 : 2;
    }
  }
  return { ingest, totals, notices };
}

(async () => {
  const tracker = createTracker();
  for await (const text of feed(1500)) await tracker.ingest(text);
  const { scans, late, rejected } = tracker.totals;
  console.log(tracker.notices.reduce((hash, n) => (hash * 31 + n.owed + n.route.length) % 1000003, scans + late * 3 + rejected * 7));
})();
