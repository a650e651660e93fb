// Role- and attribute-based permission checks with an audit trail.
const roles = new Map([
  ['viewer', { grants: ['read'], inherits: [] }],
  ['editor', { grants: ['write', 'comment'], inherits: ['viewer'] }],
  ['auditor', { grants: ['export'], inherits: ['viewer'] }],
  ['admin', { grants: ['delete'], inherits: ['editor', 'auditor'] }],
]);
const principals = [
  { id: 'u1', role: 'admin', team: 'ops', mfa: true },
  { id: 'u2', role: 'editor', team: 'design', mfa: false },
  { id: 'u3', role: 'editor', team: 'ops', mfa: true },
  { id: 'svc', role: 'auditor', scopes: ['invoice', 'dashboard'] },
  { id: 'guest', role: 'viewer', expires: 12 },
];
const resources = [
  { kind: 'document', owner: 'u2', team: 'design', words: 1200 },
  { kind: 'document', owner: 'u3', team: 'ops', words: 90, locked: true },
  { kind: 'folder', team: 'ops', owner: 'u1', children: 4 },
  { kind: 'invoice', owner: 'u1', total: 420, sensitive: true },
  { kind: 'dashboard', published: true, owner: 'u3' },
  { kind: 'image', owner: 'u2', team: 'design', width: 640, height: 480 },
];

function permissionsOf(name, into = new Set()) {
  const role = roles.get(name);
  role.grants.forEach(action => into.add(action));
  role.inherits.forEach(parent => permissionsOf(parent, into));
  return into;
}

const all = (...tests) => request => tests.every(test => test(request));
const not = test => request => !test(request);
const doing = (...actions) => request => actions.includes(request.action);
const granted = request => permissionsOf(request.who.role).has(request.action);

function createPolicy() {
  const rules = [];
  const api = {
    allow(name, when) { rules.push({ name, effect: 'allow', when, hits: 0 }); return api; },
    deny(name, when) { rules.push({ name, effect: 'deny', when, hits: 0 }); return api; },
    decide(request) {
      for (const rule of rules) {
        if (!rule.when(request)) continue;
        rule.hits++;
        if (rule.effect === 'deny') return { allowed: false, reason: rule.name };
        return { allowed: true, rule: rule.name, ttl: request.what.sensitive ? 1 : 60 };
      }
      return { allowed: false, reason: 'no rule applies' };
    },
    usage() { return rules.map(rule => rule.hits * rule.name.length); },
  };
  return api;
}

function createAudit(limit) {
  const recent = [];
  const denials = new Map();
  return {
    record(request, decision) {
      const line = { actor: request.who.id, target: request.what.kind, hour: request.hour };
      if (!decision.allowed) {
        line.reason = decision.reason;
        denials.set(line.actor, (denials.get(line.actor) || 0) + 1);
      }
      if (recent.push(line) > limit) recent.shift();
    },
    dump: () => recent.map(line => `${line.hour} ${line.actor} ${line.target} ${line.reason || 'ok'}`).join('\n'),
    worst: () => Math.max(...denials.values()),
  };
}

const policy = createPolicy()
  .deny('expired', ({ who, hour }) => who.expires < hour)
  .deny('out of scope', ({ who, what }) => who.scopes && !who.scopes.includes(what.kind))
  .deny('locked', all(not(doing('read')), r => r.what.locked))
  .deny('second factor', all(doing('delete', 'write'), r => r.what.sensitive && !r.who.mfa))
  .allow('owner', r => r.what.owner === r.who.id)
  .allow('teammate', all(granted, r => r.who.team && r.who.team === r.what.team))
  .allow('published', all(granted, r => r.what.published));
const audit = createAudit(200);
let checksum = 0;
for (const hour of [9, 18]) {
  for (const who of principals) {
    for (const what of resources) {
      for (const action of ['read', 'write', 'export', 'delete']) {
        const request = { who, what, action, hour };
        const decision = policy.decide(request);
        audit.record(request, decision);
        checksum = (checksum * 13 + (decision.allowed ? decision.ttl : 2)) % 1000003;
      }
    }
  }
}
console.log(checksum + audit.dump().length + audit.worst() + policy.usage().reduce((a, b) => a + b));
