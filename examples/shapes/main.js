import { Circle, length } from "./geometry.js";

function counter() {
  let count = 0;
  return () => ++count;
}

function label(point) {
  return `(${point.x}, ${point.y})`;
}

const next = counter();
// The keys come in two orders, so V8 sees two shapes.
const points = [{ x: 3, y: 4 }, { y: 12, x: 5 }];

for (const point of points) {
  const circle = new Circle(length(point));
  console.log(next(), label(point), circle.describe());
}
