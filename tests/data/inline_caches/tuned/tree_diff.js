// Diffs two snapshots of a directory tree and plans a sync from the changes.
const file = (name, size, hash) => ({ name, size, hash });
const dir = (name, ...entries) => ({ name, entries });
const link = (name, target) => ({ name, target });
function kindOf(entry) { return entry.entries ? 'dir' : entry.target ? 'link' : 'file'; }
function weight(entry) {
  return entry.entries ? entry.entries.reduce((n, e) => n + weight(e), 0) : entry.size || 0;
}
function diff(before, after, path, out) {
  const kind = kindOf(before);
  if (kind !== kindOf(after)) out.push({ op: 'replace', path, old: before, entry: after });
  else if (kind === 'link') {
    if (before.target !== after.target) out.push({ op: 'relink', path, target: after.target });
  } else if (kind === 'file') {
    if (before.hash !== after.hash) out.push({ op: 'modify', path, bytes: after.size });
  } else {
    const old = new Map(before.entries.map(e => [e.name, e]));
    for (const entry of after.entries) {
      const match = old.get(entry.name), child = `${path}/${entry.name}`;
      if (match) diff(match, entry, child, out);
      else out.push({ op: 'add', path: child, entry });
      old.delete(entry.name);
    }
    old.forEach((entry, name) => out.push({ op: 'remove', path: `${path}/${name}`, old: entry }));
  }
  return out;
}
function detectMoves(changes) {
  const removed = changes.filter(c => c.op === 'remove' && c.old.hash);
  for (const change of changes) {
    if (change.op !== 'add') continue;
    const source = removed.find(r => r.old.hash === change.entry.hash);
    if (!source) continue;
    change.op = 'move';
    change.from = source.path;
    source.skip = true;
  }
  return changes.filter(c => !c.skip);
}
function plan(changes) {
  const result = { bytes: 0, steps: [], counts: {} };
  changes.sort((a, b) => (a.path < b.path ? -1 : 1));
  for (const c of changes) {
    result.counts[c.op] = (result.counts[c.op] || 0) + 1;
    if (!c.from) result.bytes += c.entry ? weight(c.entry) : c.bytes || 0;
    result.steps.push(c.from ? `mv ${c.from} ${c.path}` : `${c.op} ${c.path}`);
  }
  return result;
}
const snapshots = [
  dir('app', file('main.c', 90, 'a1'), file('notes', 10, 'b1'), link('latest', 'v1'), dir('lib', file('io.c', 40, 'c1'), file('old.c', 5, 'd1'))),
  dir('app', file('main.c', 95, 'a2'), dir('notes', file('todo', 3, 'e1')), link('latest', 'v2'), dir('lib', file('stream.c', 40, 'c1'))),
  dir('app', file('main.c', 95, 'a2'), link('latest', 'v2'), dir('lib', file('stream.c', 44, 'c2')), dir('doc', file('index', 7, 'f1'))),
];
let transferred = 0;
for (let i = 1; i < snapshots.length; i++) {
  transferred += plan(detectMoves(diff(snapshots[i - 1], snapshots[i], '', []))).bytes;
}
