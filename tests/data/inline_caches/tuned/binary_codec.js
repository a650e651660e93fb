// A schema-driven binary serializer built from small composable codecs.
class Cursor {
  constructor(bytes = new Uint8Array(512)) { this.bytes = bytes; this.view = new DataView(bytes.buffer); this.offset = 0; }
  put(byte) { this.bytes[this.offset++] = byte; }
  take() { return this.bytes[this.offset++]; }
}
const varint = {
  write(out, n) { for (; n > 127; n >>>= 7) out.put(n & 127 | 128); out.put(n); },
  read(input) {
    let n = 0, shift = 0, byte;
    do { byte = input.take(); n |= (byte & 127) << shift; shift += 7; } while (byte > 127);
    return n;
  },
};
const float = {
  width: 8,
  write(out, x) { out.view.setFloat64(out.offset, x); out.offset += this.width; },
  read(input) { const x = input.view.getFloat64(input.offset); input.offset += this.width; return x; },
};
const text = {
  write(out, s) { varint.write(out, s.length); for (let i = 0; i < s.length; i++) varint.write(out, s.charCodeAt(i)); },
  read(input) { return String.fromCharCode(...Array.from({ length: varint.read(input) }, () => varint.read(input))); },
};
class List {
  constructor(item) { this.item = item; }
  write(out, values) { varint.write(out, values.length); for (const v of values) this.item.write(out, v); }
  read(input) { return Array.from({ length: varint.read(input) }, () => this.item.read(input)); }
}
class Optional {
  constructor(inner) { this.inner = inner; }
  write(out, value) { out.put(value === undefined ? 0 : 1); if (value !== undefined) this.inner.write(out, value); }
  read(input) { return input.take() ? this.inner.read(input) : undefined; }
}
class Struct {
  constructor(shape) { this.fields = Object.entries(shape).map(([key, codec]) => ({ key, codec })); }
  write(out, record) { for (const field of this.fields) field.codec.write(out, record[field.key]); }
  read(input) {
    const record = {};
    for (const field of this.fields) {
      const value = field.codec.read(input);
      if (value !== undefined) record[field.key] = value;
    }
    return record;
  }
}
const Place = new Struct({ lat: float, lon: float });
const Reading = new Struct({ id: varint, station: text, place: new Optional(Place), note: new Optional(text), battery: new Optional(varint), samples: new List(float) });
function roundTrip(codec, value) {
  const out = new Cursor();
  codec.write(out, value);
  return codec.read(new Cursor(out.bytes.slice(0, out.offset)));
}
const totals = { samples: 0, north: 0, low: [] };
for (let id = 0; id < 24; id++) {
  const reading = { id: id * 40, station: 'st' + id, samples: [id + 0.5, 2.25] };
  if (id % 2) reading.place = { lat: 40.5 + id, lon: 3.5 };
  if (id % 3 === 0) reading.note = 'recalibrated';
  if (id % 5 === 0) reading.battery = 100 - id * 4;
  const copy = roundTrip(Reading, reading);
  if (copy.id !== reading.id || copy.station !== reading.station) throw new Error('round trip failed');
  totals.samples += copy.samples.length;
  if (copy.place && copy.place.lat > 50) totals.north++;
  if (copy.battery < 50) totals.low.push(copy.station);
}
