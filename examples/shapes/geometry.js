export class Shape {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  describe() {
    return `${this.#name} with an area of ${this.area().toFixed(1)}`;
  }

  area() {
    return 0;
  }
}

export class Circle extends Shape {
  /** @param {number} radius */
  constructor(radius) {
    super("circle");
    this.radius = radius;
  }

  area() {
    return Math.PI * this.radius ** 2;
  }
}

/**
 * The distance of a point from the origin.
 * @param {{x: number, y: number}} point
 */
export function length(point) {
  return Math.sqrt(point.x * point.x + point.y * point.y);
}
