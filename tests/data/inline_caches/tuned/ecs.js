// An entity-component system in which components are properties of entities.
class World {
  entities = [];
  systems = [];
  nextId = 1;
  spawn(components) {
    const entity = { id: this.nextId++, ...components };
    this.entities.push(entity);
    return entity;
  }
  query(...names) { return this.entities.filter((entity) => names.every((name) => name in entity)); }
  tick(dt) { for (const system of this.systems) if (system.enabled) system.update(this, dt); }
}
class System { constructor() { this.enabled = true; } }
class Movement extends System {
  update(world, dt) {
    for (const entity of world.query("position", "velocity")) {
      entity.position.x += entity.velocity.x * dt;
      entity.position.y += entity.velocity.y * dt;
    }
  }
}
class Ageing extends System {
  constructor(rate) { super(); this.rate = rate; }
  update(world, dt) {
    for (const entity of world.entities) {
      if (entity.lifetime) entity.lifetime.left -= dt * this.rate;
    }
  }
}
class Drawing extends System {
  calls = [];
  update(world) {
    this.calls.length = 0;
    for (const entity of world.entities) {
      if (!entity.sprite) continue;
      this.calls.push(`${entity.sprite.image}@${entity.position.x}`);
    }
  }
}
const vector = (x, y) => ({ x, y });
const world = new World();
world.systems.push(new Movement(), new Ageing(2), new Drawing());
world.spawn({ position: vector(0, 0), velocity: vector(1, 1), sprite: { image: "hero" }, health: 10 });
world.spawn({ position: vector(5, 5), sprite: { image: "tree" } });
world.spawn({ position: vector(1, 2), velocity: vector(9, 0), lifetime: { left: 30 } });
world.spawn({ sound: { clip: "wind" } });
world.spawn({ position: vector(7, 7), trigger: { radius: 3 } });
world.spawn({ position: vector(3, 3), velocity: vector(0, 1), sprite: { image: "bat", frames: 4 } });
for (let frame = 0; frame < 10; frame++) world.tick(1);
