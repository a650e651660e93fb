// Formats in-text citations and a reference list in several house styles.
'use strict';
var library = [
  { id: 'tides', type: 'book', author: 'Harbour Institute', title: 'the tides of the north', year: 1998, publisher: 'Quay Press' },
  { id: 'moss', type: 'article', author: 'Bog Survey', title: 'moss and rainfall', year: 2011, journal: 'Wetlands', volume: 12, pages: '33-48' },
  { id: 'peat', type: 'article', author: 'Bog Survey', title: 'a census of peat', year: 2011, journal: 'Wetlands', volume: 13, pages: '1-19', doi: '10.0/peat' },
  { id: 'maps', type: 'web', title: 'charts of the estuary', site: 'Open Charts', accessed: '2020-03-01' },
  { id: 'silt', type: 'thesis', author: 'Delta Lab', year: 2005, title: 'silt in motion', school: 'Coastal College' },
  { id: 'dams', type: 'book', author: 'River Board', title: 'dams and weirs', year: 1987, publisher: 'Mill Books', edition: 3 }
];

function titleCase(text) {
  return text.replace(/\w+/g, function (word, at) {
    return at > 0 && /^(of|the|and|in|a)$/.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1);
  });
}
var details = {
  book: function (w) { return (w.edition ? 'Ed. ' + w.edition + '. ' : '') + w.publisher; },
  article: function (w) { return w.journal + ' ' + w.volume + ', ' + w.pages.replace('-', '--'); },
  web: function (w) { return w.site + ', accessed ' + w.accessed; },
  thesis: function (w) { return 'Thesis, ' + w.school; }
};

function Style(open, close) {
  this.open = open;
  this.close = close;
}
Style.prototype.wrap = function (parts) { return this.open + parts.join('; ') + this.close; };
Style.prototype.compare = function (a, b) { return a.number - b.number; };
Style.prototype.reference = function (entry) {
  var work = entry.work;
  var parts = [work.author || 'Anon', work.year || 'n.d.', titleCase(work.title), details[work.type](work)];
  if (work.doi) parts.push('doi:' + work.doi);
  return parts.join('. ');
};

function NumericStyle() { Style.call(this, '[', ']'); }
NumericStyle.prototype = Object.create(Style.prototype);
NumericStyle.prototype.label = function (entry) { return String(entry.number); };

function AuthorDateStyle(separator) {
  Style.call(this, '(', ')');
  this.separator = separator;
}
AuthorDateStyle.prototype = Object.create(Style.prototype);
AuthorDateStyle.prototype.label = function (entry) { return entry.key.replace('|', this.separator) + (entry.suffix || ''); };
AuthorDateStyle.prototype.compare = function (a, b) { return a.key < b.key ? -1 : a.key > b.key ? 1 : 0; };

function Bibliography(style) {
  this.style = style;
  this.entries = [];
  this.missing = [];
}
Bibliography.prototype.lookup = function (id) {
  for (var i = 0; i < this.entries.length; i++) {
    if (this.entries[i].id === id) return this.entries[i];
  }
  var work = library.filter(function (w) { return w.id === id; })[0];
  if (!work) throw new RangeError('unknown source ' + id);
  var entry = { id: id, work: work, number: this.entries.length + 1, key: (work.author || 'Anon') + '|' + (work.year || 'n.d.') };
  var twins = this.entries.filter(function (e) { return e.key === entry.key; });
  if (twins.length) entry.suffix = String.fromCharCode(97 + twins.length);
  this.entries.push(entry);
  return entry;
};
Bibliography.prototype.render = function (text) {
  var self = this;
  var body = text.replace(/\{([\w,]+)\}/g, function (all, ids) {
    try {
      return self.style.wrap(ids.split(',').map(function (id) { return self.style.label(self.lookup(id)); }));
    } catch (error) {
      self.missing.push(error.message);
      return '??';
    }
  });
  return body + '\n' + this.entries.slice().sort(this.style.compare).map(this.style.reference, this.style).join('\n');
};

var drafts = [
  'Levels rose {tides} while bogs shrank {moss,peat}.',
  'See {maps} and {silt,dams}; compare {tides} with {reeds}.',
  'Earlier work {dams} ignored sediment {silt} and plants {peat,moss,maps}.'
];
var styles = [new NumericStyle(), new AuthorDateStyle(', '), new AuthorDateStyle(' ')];
var checksum = 0;
for (var run = 0; run < 270; run++) {
  var bibliography = new Bibliography(styles[run % 3]);
  var page = bibliography.render(drafts[Math.floor(run / 3) % 3]);
  checksum = (checksum * 17 + page.length + bibliography.missing.length) % 1000003;
}
console.log(checksum);
