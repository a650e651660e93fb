// Renders a small randomly furnished room with shadows and reflections.
var Random = (function () {
  var s = 12345;
  return { between: function (lo, hi) { s = s * 69621 % 2147483647; return lo + (hi - lo) * s / 2147483647; } };
})();

function Vec(x, y, z) { this.x = x; this.y = y; this.z = z; }
Vec.prototype = {
  plus: function (v) { return new Vec(this.x + v.x, this.y + v.y, this.z + v.z); },
  minus: function (v) { return new Vec(this.x - v.x, this.y - v.y, this.z - v.z); },
  times: function (k) { return new Vec(this.x * k, this.y * k, this.z * k); },
  dot: function (v) { return this.x * v.x + this.y * v.y + this.z * v.z; },
  unit: function () { return this.times(1 / Math.sqrt(this.dot(this))); }
};

function Sphere(centre, radius, material) { this.centre = centre; this.radius = radius; this.material = material; }
Sphere.prototype.distance = function (ray) {
  var offset = this.centre.minus(ray.origin), along = offset.dot(ray.direction);
  var gap = this.radius * this.radius - offset.dot(offset) + along * along;
  return gap < 0 ? -1 : along - Math.sqrt(gap);
};
Sphere.prototype.normalAt = function (point) { return point.minus(this.centre).unit(); };

function Plane(point, normal, material) { this.point = point; this.normal = normal; this.material = material; }
Plane.prototype.distance = function (ray) {
  var slope = this.normal.dot(ray.direction);
  return Math.abs(slope) < 1e-9 ? -1 : this.point.minus(ray.origin).dot(this.normal) / slope;
};
Plane.prototype.normalAt = function () { return this.normal; };

function Disc(point, normal, radius, material) { Plane.call(this, point, normal, material); this.radius = radius; }
Disc.prototype = Object.create(Plane.prototype);
Disc.prototype.distance = function (ray) {
  var t = Plane.prototype.distance.call(this, ray);
  var away = ray.origin.plus(ray.direction.times(t)).minus(this.point);
  return away.dot(away) <= this.radius * this.radius ? t : -1;
};

function randomMaterial() {
  var material = { albedo: Random.between(0.2, 0.9) };
  if (Random.between(0, 1) < 0.4) material.gloss = 24;
  if (Random.between(0, 1) < 0.4) material.mirror = 0.5;
  if (Random.between(0, 1) < 0.2) material.glow = 0.3;
  return material;
}

function nearest(room, ray) {
  var hit = null;
  for (var i = 0; i < room.shapes.length; i++) {
    var t = room.shapes[i].distance(ray);
    if (t > 1e-4 && (!hit || t < hit.t)) hit = { t: t, shape: room.shapes[i] };
  }
  return hit;
}

function trace(room, ray, depth) {
  var hit = nearest(room, ray);
  if (!hit) return room.sky;
  var point = ray.origin.plus(ray.direction.times(hit.t));
  var normal = hit.shape.normalAt(point), material = hit.shape.material;
  var bounce = ray.direction.minus(normal.times(2 * normal.dot(ray.direction)));
  var albedo = material.checker && (Math.floor(point.x) + Math.floor(point.z)) & 1 ? material.checker : material.albedo;
  var shade = material.glow || 0;
  room.lights.forEach(function (light) {
    var toLight = light.position ? light.position.minus(point).unit() : light.direction;
    if (nearest(room, { origin: point, direction: toLight })) return;
    shade += albedo * light.power * Math.max(0, normal.dot(toLight));
    if (material.gloss) shade += Math.pow(Math.max(0, bounce.dot(toLight)), material.gloss);
  });
  if (material.mirror && depth < 3) shade += material.mirror * trace(room, { origin: point, direction: bounce }, depth + 1);
  return shade;
}

var room = {
  sky: 0.15,
  shapes: [new Plane(new Vec(0, -1.5, 0), new Vec(0, 1, 0), { albedo: 0.8, checker: 0.2 })],
  lights: [{ position: new Vec(-4.5, 6, 1), power: 0.7 }, { direction: new Vec(1, 2, -1).unit(), power: 0.4 }]
};
for (var n = 0; n < 14; n++) {
  var at = new Vec(Random.between(-3, 3), Random.between(-1, 2), Random.between(5, 9));
  room.shapes.push(n % 4 ? new Sphere(at, Random.between(0.3, 0.9), randomMaterial())
    : new Disc(at, new Vec(Random.between(-1, 1), 0.5, -1).unit(), 0.8, randomMaterial()));
}
var checksum = 0;
for (var pixel = 0; pixel < 40 * 30; pixel++) {
  var direction = new Vec((pixel % 40 - 20) / 40, (15 - Math.floor(pixel / 40)) / 40, 1).unit();
  checksum = (checksum * 5 + Math.round(255 * Math.min(1, trace(room, { origin: new Vec(0, 0, 0), direction: direction }, 0)))) % 1000003;
}
console.log(checksum);
