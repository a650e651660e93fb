package asteroids.bodies {
    import asteroids.geometry.Vec2;

    /** The player's ship. A collision costs it as many shield points as the other body's radius. */
    public final class Ship extends Body {
        include "tuning.as";

        private const heading:Vec2 = new Vec2(1, 0);
        private var _shields:int = FULL_SHIELDS;

        public function Ship(position:Vec2) {
            super(position, HULL_RADIUS);
        }

        public function get shields():int {
            return _shields;
        }

        override public function get isAlive():Boolean {
            return _shields > 0;
        }

        public function thrust(seconds:Number):void {
            velocity.addScaled(heading, ACCELERATION * seconds);
        }

        override public function collideWith(other:IBody):void {
            _shields -= int(other.radius);
            CONFIG::debug {
                trace("Hit at " + position.toString() + ", shields at " + _shields);
            }
        }
    }
}
