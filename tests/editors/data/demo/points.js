len({ x: 1, y: 2 });
len({ y: 1, x: 2 });

function len(o) {
  return o.x * o.x + o.y * o.y;
}
