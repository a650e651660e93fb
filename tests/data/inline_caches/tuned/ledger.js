// A ledger: rows are read from CSV and JSON, cleaned, posted to accounts and summarised.
"use strict";
function readCsv(text) {
  const [header, ...lines] = text.split("\n").map((line) => line.split(","));
  return lines.map((cells) => {
    const row = {};
    header.forEach((name, i) => { row[name] = cells[i]; });
    return row;
  });
}
class Money {
  static zero = new Money(0);
  constructor(cents) { this.cents = cents; Object.freeze(this); }
  static parse(text) { return new Money(Math.round(parseFloat(text) * 100)); }
  plus(other) { return new Money(this.cents + other.cents); }
}
function account(name, options) {
  const self = { name, balance: Money.zero, entries: [] };
  if (options.limit) self.limit = options.limit;
  if (options.interest) self.interest = options.interest;
  return self;
}
const accounts = {
  cash: account("cash", {}),
  card: account("card", { limit: 500 }),
  savings: account("savings", { interest: 2 }),
};
function clean(row) {
  if (row.secret) delete row.secret;
  return { account: row.account, amount: Money.parse(row.amount), note: row.note || "" };
}
function post(entry) {
  const target = accounts[entry.account];
  target.balance = target.balance.plus(entry.amount);
  target.entries.push(entry);
}
const rows = [
  ...readCsv("account,amount,note\ncash,10.50,lunch\ncard,99,shoes"),
  ...readCsv("amount,account\n3,cash\n200,savings"),
  ...JSON.parse('[{"account":"card","amount":"7","secret":"1234","note":"tea"}]'),
  { account: "cash", amount: "1" },
  { note: "gift", account: "savings", amount: "50" },
];
rows.map(clean).forEach(post);
const summary = Object.values(accounts).map((each) => ({ name: each.name, cents: each.balance.cents, count: each.entries.length }));
summary.sort((a, b) => b.cents - a.cents).map((line) => `${line.name.padEnd(8)} ${line.cents} (${line.count})`);
