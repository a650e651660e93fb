// Expands recurring calendar entries, finds clashes and builds a daily agenda.
const entries = JSON.parse(`[
  {"title": "Stand-up", "day": 0, "start": 540, "minutes": 15, "repeat": {"every": 1, "skip": [5, 6]}},
  {"title": "Planning", "day": 0, "start": 545, "minutes": 60, "room": "north", "repeat": {"every": 7}},
  {"title": "Dentist", "day": 3, "start": 600, "minutes": 45, "private": true},
  {"title": "Holiday", "day": 11, "allDay": true},
  {"title": "Workshop", "day": 2, "start": 570, "minutes": 120, "room": "north", "repeat": {"every": 1, "count": 3}},
  {"title": "Lunch", "day": 4, "start": 680, "minutes": 50},
  {"title": "Review", "day": 9, "start": 900, "minutes": 30, "room": "south"}
]`);
class Span {
  constructor(from, to) { this.from = from; this.to = to; }
  get length() { return this.to - this.from; }
  overlaps(other) { return this.from < other.to && other.from < this.to; }
}
function daysOf(entry, horizon) {
  const rule = entry.repeat;
  if (!rule) return [entry.day];
  const days = [];
  for (let day = entry.day; day < horizon && days.length < (rule.count ?? Infinity); day += rule.every) {
    if (!rule.skip?.includes(day % 7)) days.push(day);
  }
  return days;
}
function occurrence(entry, day) {
  const span = entry.allDay ? new Span(0, 1440) : new Span(entry.start, entry.start + entry.minutes);
  const item = { title: entry.private ? 'Busy' : entry.title, day, span };
  if (entry.room) item.room = entry.room;
  return item;
}
function markClashes(items) {
  items.sort((a, b) => a.span.from - b.span.from);
  for (let i = 1; i < items.length; i++) {
    const earlier = items[i - 1], later = items[i];
    if (earlier.span.overlaps(later.span)) later.clash = earlier.title;
  }
}
const clock = m => `${Math.floor(m / 60)}:${String(m % 60).padStart(2, '0')}`;
function describe(item) {
  const parts = [clock(item.span.from), item.title];
  if (item.room) parts.push(`in ${item.room}`);
  if (item.clash) parts.push(`(clashes with ${item.clash})`);
  return parts.join(' ');
}
function agenda(horizon) {
  const days = Array.from({ length: horizon }, () => ({ items: [], booked: 0, lines: null }));
  for (const entry of entries) {
    for (const day of daysOf(entry, horizon)) days[day].items.push(occurrence(entry, day));
  }
  for (const day of days) {
    markClashes(day.items);
    day.booked = day.items.reduce((sum, item) => sum + item.span.length, 0);
    day.lines = day.items.map(describe);
  }
  return days;
}
const freeDays = agenda(21).filter(day => day.booked === 0).length;
