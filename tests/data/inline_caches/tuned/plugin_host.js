// A build pipeline whose plugins hook into resolving, loading and transforming.
function createHost(plugins, sources) {
  const rank = plugin => (plugin.enforce === 'pre' ? -1 : plugin.enforce === 'post' ? 1 : 0);
  const ordered = plugins.slice().sort((a, b) => rank(a) - rank(b));
  const modules = new Map();
  const context = { warnings: [], warn(text) { this.warnings.push(text); } };
  function resolve(id) {
    for (const plugin of ordered) {
      const found = plugin.resolve?.(id);
      if (found) return found;
    }
    return { id };
  }
  function load(id) {
    for (const plugin of ordered) {
      const code = plugin.load ? plugin.load(id) : null;
      if (code) return code;
    }
    return sources[id];
  }
  function visit(request) {
    const target = resolve(request);
    if (target.external || modules.has(target.id)) return;
    const mod = { id: target.id, code: load(target.id), touchedBy: [] };
    modules.set(mod.id, mod);
    for (const plugin of ordered) {
      if (!plugin.transform || (plugin.include && !plugin.include.test(mod.id))) continue;
      const result = plugin.transform(mod, context);
      if (!result) continue;
      mod.code = result.code;
      if (result.meta) mod.meta = result.meta;
      mod.touchedBy.push(plugin.name);
    }
    for (const match of mod.code.matchAll(/use '(.+?)'/g)) visit(match[1]);
  }
  return {
    build(entry) {
      modules.clear();
      ordered.forEach(plugin => plugin.start && plugin.start());
      visit(entry);
      const bundle = { size: 0, ids: [] };
      for (const mod of modules.values()) { bundle.size += mod.code.length; bundle.ids.push(mod.id); }
      ordered.forEach(plugin => plugin.finish && plugin.finish(bundle, context));
      return bundle;
    },
  };
}
const alias = table => ({ name: 'alias', enforce: 'pre', resolve: id => table[id] && { id: table[id] } });
const externals = names => ({ name: 'externals', resolve: id => names.includes(id) && { id, external: true } });
const virtual = files => ({ name: 'virtual', load: id => files[id] });
const json = () => ({ name: 'json', include: /\.json$/, transform: mod => ({ code: `value ${mod.code}`, meta: { data: true } }) });
const squeeze = () => ({ name: 'squeeze', enforce: 'post', transform: mod => ({ code: mod.code.replace(/\s+/g, ' ') }) });
class Budget {
  constructor(limit) { this.name = 'budget'; this.limit = limit; this.builds = 0; }
  start() { this.builds++; }
  finish(bundle, context) { if (bundle.size > this.limit) context.warn(`${bundle.ids.length} modules exceed ${this.limit}`); }
}
const host = createHost(
  [squeeze(), json(), alias({ '@util': 'util.js' }), externals(['fs']), virtual({ version: 'value  3' }), new Budget(60)],
  { 'main.js': "use '@util';  use 'conf.json'; use 'fs'; run()", 'util.js': "use 'version';   help()", 'conf.json': '{"a": 1}' });
for (const entry of ['main.js', 'util.js', 'main.js']) host.build(entry);
