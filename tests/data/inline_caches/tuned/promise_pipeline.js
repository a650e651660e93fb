// An order pipeline of asynchronous stages, with retries.
const stock = new Map([["pen", 10], ["ink", 0], ["pad", 3]]);
class StageError extends Error {
  constructor(message, retry) { super(message); this.retry = retry; }
}
const log = { lines: [], write(event) { this.lines.push(event.kind + ":" + event.id); } };
async function price(order) {
  log.write({ kind: "price", id: order.id });
  const total = order.items.reduce((sum, item) => sum + item.cost * (item.count ?? 1), 0);
  return { ...order, total };
}
async function discount(order) {
  if (!order.coupon) return order;
  log.write({ kind: "discount", id: order.id, code: order.coupon.code });
  return { ...order, total: order.total - order.coupon.amount, discounted: true };
}
async function reserve(order) {
  for (const item of order.items) {
    if (!stock.get(item.sku)) throw new StageError("no " + item.sku, false);
  }
  log.write({ kind: "reserve", id: order.id, items: order.items.length });
  return order;
}
let attempts = 0;
function charge(order) {
  return new Promise((resolve, reject) => {
    if (attempts++ % 2 === 0) reject(new StageError("gateway", true));
    else resolve({ id: order.id, paid: order.total });
  });
}
async function run(stages, value) {
  for (const stage of stages) {
    try {
      value = await stage(value);
    } catch (error) {
      log.write({ kind: "error", id: value.id, message: error.message });
      if (!error.retry) throw error;
      log.write({ id: value.id, kind: "retry" });
      value = await stage(value);
    }
  }
  return value;
}
const orders = [
  { id: 1, items: [{ sku: "pen", cost: 2, count: 3 }] },
  { id: 2, items: [{ sku: "ink", cost: 9 }] },
  { id: 3, items: [{ sku: "pad", cost: 4 }, { sku: "pen", cost: 2, count: 1 }], coupon: { code: "A", amount: 1 } },
];
Promise.allSettled(orders.map((order) => run([price, discount, reserve, charge], order))).then((results) => {
  let income = 0;
  for (const result of results) if (result.status === "fulfilled") income += result.value.paid;
  return income;
});
