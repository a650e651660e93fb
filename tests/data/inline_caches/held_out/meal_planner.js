// Scales recipes and turns a weekly menu into a shopping list.
const units = {
  g: { base: 'g', factor: 1 },
  kg: { base: 'g', factor: 1000 },
  ml: { base: 'ml', factor: 1 },
  tbsp: { base: 'ml', factor: 15 },
  cup: { base: 'ml', factor: 240 },
};
const products = new Map([
  ['flour', { aisle: 'baking', price: 0.002, allergen: 'gluten' }],
  ['milk', { aisle: 'dairy', price: 0.001, allergen: 'lactose', chilled: true }],
  ['egg', { aisle: 'dairy', price: 0.3, chilled: true }],
  ['rice', { aisle: 'grains', price: 0.003 }],
  ['onion', { aisle: 'produce', price: 0.25 }],
  ['tomato', { aisle: 'produce', price: 0.004 }],
  ['oil', { aisle: 'baking', price: 0.01 }],
  ['salt', { aisle: 'baking', price: 0.001 }],
]);
const recipes = [
  { title: 'pancakes', serves: 4, minutes: 20, items: [
    { name: 'flour', amount: 250, unit: 'g' },
    { name: 'milk', amount: 2, unit: 'cup' },
    { name: 'egg', amount: 2 },
    { name: 'salt', toTaste: true },
  ] },
  { title: 'pilaf', serves: 6, minutes: 45, items: [
    { name: 'rice', amount: 0.5, unit: 'kg' },
    { name: 'onion', amount: 2, prep: 'diced' },
    { name: 'oil', amount: 3, unit: 'tbsp' },
  ] },
  { title: 'shakshuka', serves: 2, minutes: 30, spicy: true, items: [
    { name: 'tomato', amount: 400, unit: 'g', prep: 'crushed' },
    { name: 'egg', amount: 4 },
    { name: 'onion', amount: 1, optional: true },
    { name: 'salt', toTaste: true },
  ] },
];
const menu = [
  { day: 'mon', dish: 'pilaf', guests: 0 },
  { day: 'tue', dish: 'shakshuka', guests: 1 },
  { day: 'thu', dish: 'pilaf', guests: 3 },
  { day: 'sun', dish: 'pancakes', guests: 2 },
];

const scaleItem = ratio => item => item.toTaste ? item : { ...item, amount: item.amount * ratio };
const scale = (recipe, serves) => ({ ...recipe, serves, items: recipe.items.map(scaleItem(serves / recipe.serves)) });

function measure(item) {
  if (item.toTaste) return { name: item.name, quantity: 2, base: 'g' };
  const unit = units[item.unit];
  if (!unit) return { name: item.name, quantity: Math.ceil(item.amount), base: 'pc' };
  return { name: item.name, quantity: item.amount * unit.factor, base: unit.base };
}

const suitable = (recipe, diet) =>
  !(recipe.spicy && diet.mild) &&
  recipe.items.every(item => !diet.avoid.includes(products.get(item.name).allergen));

function shoppingList(dishes, frugal) {
  const lines = new Map();
  for (const entry of dishes.flatMap(d => d.items).filter(i => !(frugal && i.optional)).map(measure)) {
    const line = lines.get(entry.name);
    if (line) line.quantity += entry.quantity;
    else lines.set(entry.name, entry);
  }
  return [...lines.values()].map(line => {
    const product = products.get(line.name);
    return { label: `${Math.round(line.quantity)}${line.base} ${line.name}`, aisle: product.aisle,
      cost: line.quantity * product.price, last: Boolean(product.chilled) };
  }).sort((a, b) => a.last - b.last || a.aisle.length - b.aisle.length);
}

function planWeek(household, diet) {
  const dishes = menu
    .map(slot => scale(recipes.find(r => r.title === slot.dish), household + slot.guests))
    .filter(dish => suitable(dish, diet));
  const list = shoppingList(dishes, diet.frugal);
  return {
    text: list.map(line => line.label).join('\n'),
    cost: list.reduce((sum, line) => sum + line.cost, 0),
    minutes: dishes.reduce((sum, dish) => sum + dish.minutes, 0),
  };
}

const diets = [{ avoid: [] }, { avoid: ['gluten'], frugal: true }, { mild: true, avoid: [] }];
let checksum = 0;
for (let week = 0; week < 80; week++) {
  for (const diet of diets) {
    const plan = planWeek(1 + week % 5, diet);
    checksum = (checksum * 31 + plan.text.length + Math.round(plan.cost * 100) + plan.minutes) % 1000003;
  }
}
console.log(checksum);
