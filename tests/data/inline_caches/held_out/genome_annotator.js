// Scans DNA sequences for features and classifies point variants.
'use strict';
const BASES = 'TCAG';
const AMINO = 'FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG';
const codons = {};
for (let i = 0; i < 64; i++) codons[BASES[i >> 4] + BASES[i >> 2 & 3] + BASES[i & 3]] = AMINO[i];
const enzymes = [
  { name: 'EcoRI', pattern: /GAATTC/g, cut: 1 },
  { name: 'HaeIII', pattern: /GGCC/g, cut: 2 },
  { name: 'HinfI', pattern: /GA.TC/g, cut: 1 },
];

let x = 88172645;
function xorshift(n) {
  x ^= x << 13; x ^= x >>> 17; x ^= x << 5;
  return (x >>> 0) % n;
}

function translate(dna) {
  let protein = '';
  for (let i = 0; i + 3 <= dna.length; i += 3) protein += codons[dna.slice(i, i + 3)];
  return protein;
}

function* genes(contig) {
  for (const hit of contig.dna.matchAll(/ATG(?:(?!TAA|TAG|TGA)...){10,}(?:TAA|TAG|TGA)/g)) {
    const gene = { type: 'gene', start: hit.index, end: hit.index + hit[0].length, protein: translate(hit[0]) };
    if (/TATA/.test(contig.dna.slice(Math.max(0, gene.start - 40), gene.start))) gene.promoter = true;
    yield gene;
  }
}
function* sites(contig) {
  for (const enzyme of enzymes) {
    for (const hit of contig.dna.matchAll(enzyme.pattern)) {
      yield { type: 'site', enzyme: enzyme.name, start: hit.index, end: hit.index + hit[0].length, cut: hit.index + enzyme.cut };
    }
  }
}
function* repeats(contig) {
  for (const hit of contig.dna.matchAll(/(..)\1{2,}/g)) {
    yield { type: 'repeat', start: hit.index, end: hit.index + hit[0].length, motif: hit[1] };
  }
}
function* islands(contig) {
  for (let start = 0; start + 50 <= contig.dna.length; start += 50) {
    const gc = contig.dna.slice(start, start + 50).replace(/[AT]/g, '').length;
    if (gc > 30) yield { type: 'island', start, end: start + 50, gc };
  }
}

class Track {
  constructor(contig) {
    this.contig = contig;
    this.bins = new Map();
    this.counts = { gene: 0, site: 0, repeat: 0, island: 0 };
  }
  add(feature) {
    this.counts[feature.type]++;
    for (let bin = feature.start >> 7; bin <= feature.end >> 7; bin++) {
      if (!this.bins.has(bin)) this.bins.set(bin, []);
      this.bins.get(bin).push(feature);
    }
  }
  *at(position) {
    for (const feature of this.bins.get(position >> 7) || []) {
      if (feature.start <= position && position < feature.end) yield feature;
    }
  }
  classify(variant) {
    const effect = { position: variant.position, impact: 0 };
    for (const feature of this.at(variant.position)) {
      if (feature.type !== 'gene') { effect.impact += 1; continue; }
      if (variant.deleted) { effect.impact += variant.deleted % 3 ? 20 : 5; continue; }
      const dna = this.contig.dna;
      const mutated = dna.slice(feature.start, variant.position) + variant.base + dna.slice(variant.position + 1, feature.end);
      if (translate(mutated) !== feature.protein) {
        effect.impact += feature.promoter ? 8 : 4;
        effect.residue = Math.floor((variant.position - feature.start) / 3);
      }
    }
    return effect;
  }
}

let checksum = 0;
for (let n = 0; n < 15; n++) {
  const contig = { name: 'ctg' + n, dna: Array.from({ length: 2000 }, () => BASES[xorshift(4)]).join('') };
  const track = new Track(contig);
  for (const scan of [genes, sites, repeats, islands]) for (const feature of scan(contig)) track.add(feature);
  for (let v = 0; v < 60; v++) {
    const position = xorshift(contig.dna.length);
    const effect = track.classify(xorshift(4) ? { position, base: BASES[xorshift(4)] } : { position, deleted: 1 + xorshift(6) });
    checksum = (checksum * 3 + effect.impact + (effect.residue || 0)) % 1000003;
  }
  checksum += track.counts.gene * 10 + track.counts.site;
}
console.log(checksum);
