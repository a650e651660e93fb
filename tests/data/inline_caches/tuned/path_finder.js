// Dijkstra's algorithm on a grid, with a binary heap, in ES5 module style.
var Heap = (function () {
  function Heap(score) { this.items = []; this.score = score; }
  Heap.prototype = {
    size: function () { return this.items.length; },
    push: function (item) {
      var items = this.items, i = items.push(item) - 1;
      while (i > 0 && this.score(items[(i - 1) >> 1]) > this.score(item)) {
        items[i] = items[(i - 1) >> 1];
        i = (i - 1) >> 1;
      }
      items[i] = item;
    },
    pop: function () {
      var items = this.items, top = items[0], last = items.pop(), i = 0, child;
      if (!items.length) return top;
      while ((child = 2 * i + 1) < items.length) {
        if (child + 1 < items.length && this.score(items[child + 1]) < this.score(items[child])) child++;
        if (this.score(items[child]) >= this.score(last)) break;
        items[i] = items[child];
        i = child;
      }
      items[i] = last;
      return top;
    }
  };
  return Heap;
})();
function Grid(rows) {
  this.cells = rows.map(function (row, y) {
    return row.split("").map(function (mark, x) {
      var cell = { x: x, y: y };
      if (mark === "#") cell.wall = true;
      if (mark === "~") cell.weight = 5;
      return cell;
    });
  });
}
Grid.prototype.around = function (cell) {
  var cells = this.cells;
  return [[0, 1], [1, 0], [0, -1], [-1, 0]].map(function (step) {
    return (cells[cell.y + step[1]] || [])[cell.x + step[0]];
  }).filter(function (other) { return other && !other.wall; });
};
function search(grid, from, to) {
  var heap = new Heap(function (entry) { return entry.cost; });
  from.distance = 0;
  heap.push({ cell: from, cost: 0 });
  while (heap.size()) {
    var current = heap.pop();
    if (current.cell === to) break;
    grid.around(current.cell).forEach(function (next) {
      var cost = current.cost + (next.weight || 1);
      if (next.distance === undefined || cost < next.distance) {
        next.distance = cost;
        next.parent = current.cell;
        heap.push({ cell: next, cost: cost });
      }
    });
  }
  var path = [];
  for (var at = to; at; at = at.parent) path.push(at.x + "," + at.y);
  return path.reverse();
}
var grid = new Grid(["..#...", ".~#.#.", ".~..#.", "...~.."]);
search(grid, grid.cells[0][0], grid.cells[3][5]);
