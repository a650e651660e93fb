// Resolves version ranges against an in-memory index and writes a lock list.
const manifests = [
  { name: 'web', version: '2.1.0', size: 40, deps: { http: '^1.2.0', views: '~0.4.0' } },
  { name: 'web', version: '1.9.3', size: 35, deps: { http: '1.0.0' }, deprecated: 'use 2.x' },
  { name: 'http', version: '1.0.0', size: 12 },
  { name: 'http', version: '1.4.2', size: 15, deps: { bytes: '*' } },
  { name: 'views', version: '0.4.7', size: 22, deps: { escape: '^3.0.0', bytes: '^1.0.0' } },
  { name: 'escape', version: '3.2.1', size: 2 },
  { name: 'bytes', version: '1.1.0', size: 3 },
  { name: 'watch', version: '5.0.0', os: ['darwin'], size: 60 },
  { name: 'cli', version: '0.8.0', size: 9, bin: 'cli.js', deps: { web: '^2.0.0' }, optional: { watch: '*' } },
];

class Version {
  constructor(text) {
    const parts = text.split('.').map(Number);
    this.major = parts[0];
    this.minor = parts[1];
    this.patch = parts[2];
  }
  compare(other) { return this.major - other.major || this.minor - other.minor || this.patch - other.patch; }
  toString() { return `${this.major}.${this.minor}.${this.patch}`; }
}
class Exact {
  constructor(floor) { this.floor = floor; }
  accepts(version) { return version.compare(this.floor) === 0; }
}
class Caret extends Exact {
  accepts(version) { return version.major === this.floor.major && version.compare(this.floor) >= 0; }
}
class Tilde extends Caret {
  accepts(version) { return super.accepts(version) && version.minor === this.floor.minor; }
}
function parseRange(text) {
  if (text === '*') return { accepts: () => true };
  const Kind = text.startsWith('^') ? Caret : text.startsWith('~') ? Tilde : Exact;
  return new Kind(new Version(text.replace(/^\D/, '')));
}

class ResolveError extends Error {
  constructor(code, subject) { super(`${code}: ${subject}`); this.code = code; }
}

class Resolver {
  #chosen = new Map();
  warnings = [];
  constructor(platform) { this.platform = platform; }
  async candidates(name) {
    await null;
    return manifests.filter(m => m.name === name).map(manifest => ({ manifest, version: new Version(manifest.version) }));
  }
  async add(name, wanted, depth) {
    const range = parseRange(wanted);
    const existing = this.#chosen.get(name);
    if (existing) {
      if (!range.accepts(existing.version)) throw new ResolveError('CONFLICT', name);
      existing.shared = true;
      return;
    }
    const [best] = (await this.candidates(name)).filter(c => range.accepts(c.version)).sort((a, b) => b.version.compare(a.version));
    if (!best) throw new ResolveError('NO_MATCH', name);
    const { manifest, version } = best;
    if (manifest.os && !manifest.os.includes(this.platform)) throw new ResolveError('PLATFORM', name);
    if (manifest.deprecated) this.warnings.push(manifest.deprecated);
    this.#chosen.set(name, { name, version, depth, size: manifest.size });
    await this.addAll(manifest, depth + 1);
  }
  async addAll(manifest, depth) {
    for (const [name, wanted] of Object.entries(manifest.deps ?? {})) await this.add(name, wanted, depth);
    for (const [name, wanted] of Object.entries(manifest.optional ?? {})) {
      try { await this.add(name, wanted, depth); } catch (error) { this.warnings.push(error.message); }
    }
  }
  lock() {
    return [...this.#chosen.values()].map(p => `${p.shared ? 0 : p.depth} ${p.name}@${p.version.toString()} ${p.size}k`).sort();
  }
}

const projects = [
  { deps: { cli: '~0.8.0' } },
  { deps: { web: '^1.0.0', escape: '*' } },
  { deps: { http: '1.0.0', web: '^2.0.0' } },
  { deps: { views: '^9.0.0' } },
];
async function main() {
  let checksum = 0;
  for (let round = 0; round < 40; round++) {
    const outcomes = await Promise.allSettled(projects.map(async project => {
      const resolver = new Resolver(round % 2 ? 'linux' : 'darwin');
      await resolver.addAll(project, 0);
      return resolver.lock().concat(resolver.warnings).join('\n');
    }));
    for (const outcome of outcomes) {
      const text = outcome.status === 'fulfilled' ? outcome.value : outcome.reason.code;
      checksum = (checksum * 31 + text.length) % 1000003;
    }
  }
  console.log(checksum);
}
main();
