// Prices shopping baskets with promotions, tax classes and shipping.
const catalog = {
  tea: { title: 'Tea', cents: 450, grams: 120, tax: 'food' },
  pot: { title: 'Teapot', cents: 2900, grams: 900, fragile: true },
  guide: { title: 'Brewing guide', cents: 700, digital: true, tax: 'books' },
  card: { title: 'Gift card', cents: 2000, digital: true, tax: 'none', noDiscount: true },
  spoon: { title: 'Spoon', cents: 300, grams: 30 },
  honey: { title: 'Honey', cents: 650, grams: 400, tax: 'food', fragile: true },
};
const RATES = { standard: 0.2, food: 0.05, books: 0.07, none: 0 };
const promotions = [
  { code: 'TEA3', sku: 'tea', buy: 3, free: 1 },
  { code: 'FOOD', taxClass: 'food', percent: 10 },
  { code: 'VIP', membersOnly: true, percent: 5 },
  { code: 'POT15', sku: 'pot', percent: 15 },
  { code: 'SPOONS', membersOnly: true, sku: 'spoon', buy: 6, free: 2 },
  { code: 'SPRING', percent: 2 },
];
function makeLine(sku, quantity) {
  const product = catalog[sku];
  return { sku, product, quantity, net: product.cents * quantity, taxClass: product.tax || 'standard' };
}
function applies(promo, line, customer) {
  if (line.product.noDiscount) return false;
  if (promo.membersOnly && !customer.member) return false;
  if (promo.sku && promo.sku !== line.sku) return false;
  return !promo.taxClass || promo.taxClass === line.taxClass;
}
function discount(promo, line) {
  if (promo.percent) return Math.round(line.net * promo.percent / 100);
  return Math.floor(line.quantity / promo.buy) * promo.free * line.product.cents;
}
function shipping(lines, customer) {
  let grams = 0, padding = 0;
  for (const { product, quantity } of lines) {
    if (product.digital) continue;
    grams += product.grams * quantity;
    if (product.fragile) padding = 150;
  }
  return grams ? padding + Math.ceil(grams / 500) * (customer.address.abroad ? 600 : 250) : 0;
}
function price(order) {
  const lines = Object.entries(order.items).map(([sku, n]) => makeLine(sku, n));
  const receipt = { net: 0, tax: 0, rows: [] };
  for (const line of lines) {
    for (const promo of promotions) {
      const off = applies(promo, line, order.customer) ? discount(promo, line) : 0;
      if (!off) continue;
      line.net -= off;
      (line.codes ||= []).push(promo.code);
    }
    receipt.net += line.net;
    receipt.tax += Math.round(line.net * RATES[line.taxClass]);
    receipt.rows.push(`${line.quantity} x ${line.product.title} ${line.codes ? line.codes.join('+') : ''}`);
  }
  return { ...receipt, total: receipt.net + receipt.tax + shipping(lines, order.customer) };
}
const guest = { address: { zone: 1 } }, member = { member: true, address: { zone: 4, abroad: true } };
const orders = [
  { customer: guest, items: { tea: 4, pot: 1 } },
  { customer: member, items: { guide: 1, card: 2, spoon: 6 } },
  { customer: member, items: { honey: 2, tea: 3, pot: 1 } },
];
const revenue = orders.map(price).reduce((sum, receipt) => sum + receipt.total, 0);
