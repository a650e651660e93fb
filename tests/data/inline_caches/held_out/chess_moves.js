// Pseudo-legal move generation and a one-ply search for chess positions.
const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const DIAGONAL = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const JUMPS = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];

class Piece {
  constructor(white, value, steps, reach) {
    this.white = white;
    this.value = value;
    this.steps = steps;
    this.reach = reach;
  }
  moves(board, from) {
    const found = [];
    for (const [dx, dy] of this.steps) {
      for (let n = 1; n <= this.reach; n++) {
        const to = board.offset(from, dx * n, dy * n);
        if (to < 0) break;
        const other = board.squares[to];
        if (!other) { found.push({ from, to }); continue; }
        if (other.white !== this.white) found.push({ from, to, captured: other });
        break;
      }
    }
    return found;
  }
}
class Rook extends Piece { constructor(white) { super(white, 500, STRAIGHT, 7); } }
class Bishop extends Piece { constructor(white) { super(white, 330, DIAGONAL, 7); } }
class Knight extends Piece { constructor(white) { super(white, 320, JUMPS, 1); } }
class Queen extends Piece { constructor(white) { super(white, 900, STRAIGHT.concat(DIAGONAL), 7); } }
class King extends Piece { constructor(white) { super(white, 9000, STRAIGHT.concat(DIAGONAL), 1); } }
class Pawn extends Piece {
  constructor(white) { super(white, 100, [], 1); this.forward = white ? -1 : 1; }
  moves(board, from) {
    const found = [];
    for (let dx = -1; dx <= 1; dx++) {
      const to = board.offset(from, dx, this.forward);
      if (to < 0) continue;
      const other = board.squares[to];
      if (dx === 0 ? other : !other || other.white === this.white) continue;
      const move = other ? { from, to, captured: other } : { from, to };
      if (to < 8 || to > 55) move.promotion = new Queen(this.white);
      found.push(move);
    }
    return found;
  }
}
const KINDS = { r: Rook, b: Bishop, n: Knight, q: Queen, k: King, p: Pawn };

class Board {
  constructor(fen) {
    const [layout, side] = fen.split(' ');
    this.whiteToMove = side === 'w';
    this.history = [];
    this.squares = [...layout.replace(/\//g, '').replace(/\d/g, n => '.'.repeat(n))]
      .map(c => c === '.' ? null : new KINDS[c.toLowerCase()](c < 'a'));
  }
  offset(square, dx, dy) {
    const x = square % 8 + dx, y = (square >> 3) + dy;
    return x < 0 || x > 7 || y < 0 || y > 7 ? -1 : y * 8 + x;
  }
  allMoves() {
    return this.squares.flatMap((piece, at) => piece && piece.white === this.whiteToMove ? piece.moves(this, at) : []);
  }
  play(move) {
    const piece = this.squares[move.from];
    this.squares[move.to] = move.promotion || piece;
    this.squares[move.from] = null;
    this.history.push({ square: move.to, gain: move.captured ? move.captured.value : 0 });
    this.whiteToMove = !this.whiteToMove;
  }
}

function rate(board, move) {
  let score = 7 - Math.abs(move.to % 8 - 3.5) - Math.abs((move.to >> 3) - 3.5);
  if (move.captured) score += move.captured.value - board.squares[move.from].value / 100;
  if (move.promotion) score += move.promotion.value;
  return score - 3 * board.history.filter(past => past.square === move.to).length;
}

const positions = [
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w',
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b',
  '1n2k3/P6P/8/8/3r4/8/1p4p1/4K2R w',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b',
];
let checksum = 0;
for (const fen of positions) {
  const board = new Board(fen);
  for (let ply = 0; ply < 60; ply++) {
    const ranked = board.allMoves().map(move => ({ move, score: rate(board, move) }));
    if (!ranked.length) break;
    board.play(ranked.reduce((a, b) => b.score > a.score ? b : a).move);
  }
  for (const past of board.history) checksum = (checksum * 33 + past.square + past.gain) % 999983;
}
console.log(checksum);
