package asteroids.bodies {
    import asteroids.geometry.Vec2;

    /** A rock that shatters when a ship hits it. */
    public final class Asteroid extends Body {
        private var isShattered:Boolean = false;

        public function Asteroid(position:Vec2, radius:Number) {
            super(position, radius);
        }

        override public function get isAlive():Boolean {
            return !isShattered;
        }

        override public function collideWith(other:IBody):void {
            if (other is Ship) {
                isShattered = true;
            }
        }
    }
}
