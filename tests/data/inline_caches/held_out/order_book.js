// A price-time priority matching engine for one instrument.
let seed = 90210;
const random = n => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0, (seed >>> 8) % n);

class Order {
  constructor(id, account, buy, quantity) {
    this.id = id;
    this.account = account;
    this.buy = buy;
    this.remaining = quantity;
  }
  get visible() { return this.remaining; }
  crosses() { return true; }
  get rests() { return false; }
}
class LimitOrder extends Order {
  constructor(id, account, buy, quantity, price) { super(id, account, buy, quantity); this.price = price; }
  crosses(price) { return this.buy ? price <= this.price : price >= this.price; }
  get rests() { return true; }
}
class ImmediateOrder extends LimitOrder {
  get rests() { return false; }
}
class IcebergOrder extends LimitOrder {
  constructor(id, account, buy, quantity, price, peak) { super(id, account, buy, quantity, price); this.peak = peak; }
  get visible() { return Math.min(this.peak, this.remaining); }
}

class Side {
  constructor(sign) { this.sign = sign; this.levels = []; }
  insert(order) {
    let i = 0;
    while (i < this.levels.length && (this.levels[i].price - order.price) * this.sign > 0) i++;
    if (i === this.levels.length || this.levels[i].price !== order.price) this.levels.splice(i, 0, { price: order.price, queue: [] });
    this.levels[i].queue.push(order);
  }
  remove(id) {
    for (const level of this.levels) level.queue = level.queue.filter(order => order.id !== id);
    this.levels = this.levels.filter(level => level.queue.length);
  }
}

class Exchange {
  constructor() {
    this.bids = new Side(1);
    this.asks = new Side(-1);
    this.tape = [];
  }
  submit(order) {
    const opposite = order.buy ? this.asks : this.bids;
    while (order.remaining > 0 && opposite.levels.length) {
      const level = opposite.levels[0];
      if (!order.crosses(level.price)) break;
      const maker = level.queue.shift();
      const quantity = Math.min(order.remaining, maker.visible);
      maker.remaining -= quantity;
      order.remaining -= quantity;
      this.settle(order.buy ? order.account : maker.account, order.buy ? maker.account : order.account, level.price, quantity);
      if (maker.remaining > 0) level.queue.push(maker);
      if (!level.queue.length) opposite.levels.shift();
    }
    if (order.remaining === 0) return;
    if (order.rests) (order.buy ? this.bids : this.asks).insert(order);
    else this.tape.push({ type: 'expired', id: order.id, quantity: order.remaining });
  }
  settle(buyer, seller, price, quantity) {
    buyer.position += quantity;
    buyer.cash -= price * quantity;
    seller.position -= quantity;
    seller.cash += price * quantity;
    this.tape.push({ type: 'trade', price, quantity });
  }
  cancel(id) {
    this.bids.remove(id);
    this.asks.remove(id);
    this.tape.push({ type: 'cancel', id });
  }
}

const accounts = Array.from({ length: 12 }, (_, id) => ({ id, cash: 0, position: 0 }));
const exchange = new Exchange();
for (let id = 1; id <= 3000; id++) {
  const account = accounts[random(12)], buy = random(2) === 0, size = 1 + random(60), price = 990 + random(21);
  const roll = random(20);
  if (roll < 11) exchange.submit(new LimitOrder(id, account, buy, size, price));
  else if (roll < 14) exchange.submit(new Order(id, account, buy, size));
  else if (roll < 16) exchange.submit(new ImmediateOrder(id, account, buy, size, price));
  else if (roll < 18) exchange.submit(new IcebergOrder(id, account, buy, size * 4, price, 20));
  else exchange.cancel(id - random(30));
}
let checksum = 0;
for (const print of exchange.tape) checksum = (checksum + (print.type === 'trade' ? print.price * print.quantity : print.id)) % 1000003;
for (const account of accounts) checksum += Math.abs(account.position);
console.log(checksum);
