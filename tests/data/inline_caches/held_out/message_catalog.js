// Translated messages with plurals, number formats and locale fallback.
const locales = {
  en: { decimal: '.', group: ',', plural: n => n === 1 ? 'one' : 'other', messages: {
    inbox: 'You have {count:one=# message|other=# messages}.',
    paid: 'Paid {amount:money} to {shop}.',
    upload: '{file} is {ratio:percent} done',
    welcome: 'Welcome back, {user}!',
    shared: '{user} shared {count:one=a file|other=# files}',
  } },
  de: { decimal: ',', group: '.', parent: 'en', symbolLast: true, plural: n => n === 1 ? 'one' : 'other', messages: {
    inbox: 'Du hast {count:one=# Nachricht|other=# Nachrichten}.',
    paid: '{amount:money} an {shop} bezahlt.',
  } },
  fr: { decimal: ',', group: ' ', parent: 'en', symbolLast: true, plural: n => n < 2 ? 'one' : 'other', messages: {
    welcome: 'Bon retour, {user} !',
    inbox: 'Vous avez {count:one=# message|other=# messages}.',
  } },
  ch: { parent: 'de', decimal: '.', group: "'", plural: n => n === 1 ? 'one' : 'other', messages: {} },
};

function compile(template) {
  return template.split(/(\{[^}]+\})/).filter(Boolean).map(chunk => {
    const match = /^\{(?<name>\w+)(?::(?<spec>.+))?\}$/.exec(chunk);
    if (!match) return { kind: 'text', text: chunk };
    const { name, spec } = match.groups;
    if (!spec) return { kind: 'value', name };
    if (!spec.includes('=')) return { kind: 'number', name, style: spec };
    return { kind: 'plural', name, forms: Object.fromEntries(spec.split('|').map(form => form.split('='))) };
  });
}

function createTranslator(code) {
  const locale = locales[code];
  const compiled = new Map();
  const stats = { calls: 0, fallbacks: 0, gaps: 0 };

  function find(id) {
    for (let at = locale; at; at = locales[at.parent]) {
      if (at.messages[id]) return at.messages[id];
      stats.fallbacks++;
    }
    return id;
  }
  function digits(value, places) {
    const [whole, fraction] = value.toFixed(places).split('.');
    const grouped = whole.replace(/\B(?=(\d{3})+$)/g, locale.group);
    return fraction ? grouped + locale.decimal + fraction : grouped;
  }
  function renderPart(part, args) {
    if (part.kind === 'text') return part.text;
    const value = args[part.name];
    if (value === undefined) { stats.gaps++; return `<${part.name}>`; }
    switch (part.kind) {
      case 'plural':
        return part.forms[locale.plural(value)].replace('#', digits(value, 0));
      case 'number': {
        if (part.style === 'percent') return digits(value * 100, 1) + '%';
        const symbol = args.currency ?? 'EUR';
        return locale.symbolLast ? `${digits(value, 2)} ${symbol}` : `${symbol} ${digits(value, 2)}`;
      }
      default:
        return String(value);
    }
  }
  function translate(id, args = {}) {
    stats.calls++;
    if (!compiled.has(id)) compiled.set(id, compile(find(id)));
    return compiled.get(id).map(part => renderPart(part, args)).join('');
  }
  return { translate, stats };
}

const notifications = [
  { id: 'inbox', args: { count: 1 } },
  { id: 'inbox', args: { count: 12500 } },
  { id: 'paid', args: { amount: 1999.5, shop: 'Corner Deli' } },
  { id: 'paid', args: { shop: 'Ski Hire', amount: 80, currency: 'CHF' } },
  { id: 'upload', args: { file: 'scan.pdf', ratio: 0.425 } },
  { id: 'shared', args: { user: 'guest7', count: 3 } },
  { id: 'welcome' },
  { id: 'farewell' },
];
let checksum = 0;
for (const code of Object.keys(locales)) {
  const translator = createTranslator(code);
  for (let pass = 0; pass < 20; pass++) {
    for (const note of notifications) {
      const line = translator.translate(note.id, note.args);
      checksum = (checksum * 31 + line.length + line.charCodeAt(pass % line.length)) >>> 0;
    }
  }
  checksum += translator.stats.calls + translator.stats.fallbacks + translator.stats.gaps;
}
console.log(checksum);
