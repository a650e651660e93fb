// A 2D scene graph with world transforms, hit testing and a display list.
class SceneNode {
  constructor(name, x = 0, y = 0) {
    this.name = name;
    this.position = { x, y };
    this.world = { x: 0, y: 0 };
    this.parent = null;
    this.children = [];
    this.visible = true;
  }
  add(...nodes) {
    for (const node of nodes) { node.parent = this; this.children.push(node); }
    return this;
  }
  update() {
    const base = this.parent ? this.parent.world : { x: 0, y: 0 };
    this.world.x = base.x + this.position.x;
    this.world.y = base.y + this.position.y;
    this.children.forEach(child => child.update());
  }
  walk(visit) {
    if (!this.visible) return;
    visit(this);
    for (const child of this.children) child.walk(visit);
  }
  draw() {}
}
class Group extends SceneNode {}
class Box extends SceneNode {
  constructor(name, x, y, width, height) { super(name, x, y); this.width = width; this.height = height; }
  contains(p) {
    const dx = p.x - this.world.x, dy = p.y - this.world.y;
    return dx >= 0 && dy >= 0 && dx < this.width && dy < this.height;
  }
  draw(list) { list.push({ op: 'rect', at: this.world, w: this.width, h: this.height }); }
}
class Sprite extends Box {
  constructor(name, x, y, sheet) { super(name, x, y, sheet.cell, sheet.cell); this.sheet = sheet; this.frame = 0; }
  draw(list) { list.push({ op: 'image', at: this.world, src: this.sheet.url, frame: this.frame++ % this.sheet.frames }); }
}
class Disc extends SceneNode {
  constructor(name, x, y, radius) { super(name, x, y); this.radius = radius; }
  contains(p) { return Math.hypot(p.x - this.world.x, p.y - this.world.y) <= this.radius; }
  draw(list) { list.push({ op: 'arc', at: this.world, r: this.radius }); }
}
class Label extends SceneNode {
  constructor(name, x, y, text) { super(name, x, y); this.text = text; }
  draw(list) { list.push({ op: 'text', at: this.world, text: this.text }); }
}
function pick(root, point) {
  let hit = null;
  root.walk(node => { if (node.contains && node.contains(point)) hit = node; });
  return hit;
}
const hero = new Sprite('hero', 5, 40, { url: 'hero.png', cell: 16, frames: 4 });
const score = new Label('score', 2, 2, '0');
const stage = new Group('stage').add(
  new Box('ground', 0, 56, 200, 20), new Disc('sun', 90, 20, 14), hero, new Group('hud').add(score));
const stats = { drawn: 0, hits: [] };
for (let tick = 0; tick < 30; tick++) {
  hero.position.x += 2.5;
  score.text = String(tick * 10);
  stage.update();
  const list = [];
  stage.walk(node => node.draw(list));
  stats.drawn += list.filter(cmd => cmd.at.x < 80).length;
  const hit = pick(stage, { x: tick * 4, y: 70 - tick * 2 });
  if (hit) stats.hits.push(hit.name);
}
