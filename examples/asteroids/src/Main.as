package {
    import asteroids.bodies.Asteroid;
    import asteroids.bodies.Ship;
    import asteroids.geometry.Vec2;
    import asteroids.world.Space;

    /** Flies a ship into a row of asteroids, with no display. */
    public class Main {
        private static const FRAME_RATE:int = 30;
        private static const SECONDS:int = 10;

        public function Main() {
            var space:Space = new Space(800, 600);
            var ship:Ship = new Ship(new Vec2(0, 300));
            space.add(ship);

            var radii:Vector.<Number> = new <Number>[40, 25, 10];
            for (var i:int = 0; i < radii.length; i++) {
                space.add(new Asteroid(new Vec2(200 * (i + 1), 300), radii[i]));
            }

            for (var frame:int = 0; frame < SECONDS * FRAME_RATE && ship.isAlive; frame++) {
                ship.thrust(1 / FRAME_RATE);
                space.step(1 / FRAME_RATE);
            }
            trace("Shields: " + ship.shields + ", bodies left: " + space.population);
        }
    }
}
