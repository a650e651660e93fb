// Expands a written score into timed note events for a synthesizer.
const SEMITONES = new Map([['C', 0], ['D', 2], ['E', 4], ['F', 5], ['G', 7], ['A', 9], ['B', 11]]);
const LOUDNESS = { p: 45, mf: 75, f: 100 };
const note = (pitch, beats) => ({ type: 'note', pitch, beats });
const rest = beats => ({ type: 'rest', beats });
const chord = (beats, ...pitches) => ({ type: 'chord', pitches, beats });
const repeat = (times, ...body) => ({ type: 'repeat', times, body });
const dynamic = mark => ({ type: 'dynamic', mark });
const staccato = item => Object.assign(item, { gate: 0.4 });

const score = {
  title: 'Harbour Waltz',
  tempo: 96,
  parts: [
    { instrument: 'flute', channel: 0, body: [
      dynamic('mf'), note('E5', 1), note('F#5', 1), staccato(note('G5', 1)),
      repeat(2, note('A5', 1.5), note('G5', 0.5), rest(1)),
      { type: 'tuplet', ratio: 2 / 3, body: [note('B5', 1), note('A5', 1), note('G5', 1)] },
      dynamic('p'), note('E5', 4),
    ] },
    { instrument: 'piano', channel: 1, body: [
      dynamic('p'), repeat(4, note('E3', 1), chord(1, 'G3', 'B3'), staccato(chord(1, 'G3', 'B3', 'E4'))),
    ] },
    { instrument: 'bass', channel: 2, octave: -1, body: [
      dynamic('f'), repeat(3, note('E3', 2), rest(1), note('Bb2', 1)),
    ] },
  ],
};

function midi(pitch) {
  const [, letter, accidental, octave] = pitch.match(/^([A-G])([#b]?)(\d)$/);
  return SEMITONES.get(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0) + 12 * (Number(octave) + 1);
}

function* sound(pitch, item, head) {
  const key = midi(pitch) + head.shift;
  yield { at: head.time, status: 'on', key, velocity: head.velocity, channel: head.channel };
  yield { at: head.time + item.beats * head.stretch * (item.gate ?? 0.95), status: 'off', key, channel: head.channel };
}

function* perform(body, head) {
  for (const item of body) {
    switch (item.type) {
      case 'note': yield* sound(item.pitch, item, head); break;
      case 'chord': for (const pitch of item.pitches) yield* sound(pitch, item, head); break;
      case 'dynamic': head.velocity = LOUDNESS[item.mark]; break;
      case 'repeat': for (let i = 0; i < item.times; i++) yield* perform(item.body, head); break;
      case 'tuplet':
        head.stretch *= item.ratio;
        yield* perform(item.body, head);
        head.stretch /= item.ratio;
        break;
    }
    if (item.beats) head.time += item.beats * head.stretch;
  }
}

function* arrange(piece, options) {
  const stretch = 60 / (options.tempo || piece.tempo);
  for (const part of piece.parts) {
    if (options.mute === part.instrument) continue;
    yield { at: 0, status: 'program', channel: part.channel, patch: part.instrument };
    const shift = options.transpose + 12 * (part.octave || 0);
    yield* perform(part.body, { time: 0, stretch, shift, velocity: 64, channel: part.channel });
  }
}

function analyse(events) {
  const held = new Set();
  const report = { voices: 0, energy: 0, highest: 0, seconds: 0 };
  for (const event of events.sort((a, b) => a.at - b.at)) {
    if (event.status === 'on') {
      held.add(event.channel * 128 + event.key);
      report.energy += event.velocity;
      report.highest = Math.max(report.highest, event.key);
    } else if (event.status === 'off') held.delete(event.channel * 128 + event.key);
    report.voices = Math.max(report.voices, held.size);
    report.seconds = event.at;
  }
  return report;
}

let checksum = 0;
for (let transpose = -12; transpose <= 12; transpose++) {
  for (const options of [{ transpose }, { transpose, tempo: 132 }, { transpose, mute: 'flute' }]) {
    const report = analyse([...arrange(score, options)]);
    checksum = (checksum * 7 + report.voices + report.energy + report.highest + Math.round(report.seconds * 10)) % 1000003;
  }
}
console.log(checksum);
