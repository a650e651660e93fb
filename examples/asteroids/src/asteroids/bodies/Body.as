package asteroids.bodies {
    import asteroids.geometry.Vec2;

    /** A circle that keeps its velocity, and that nothing harms. */
    public class Body implements IBody {
        protected const velocity:Vec2 = new Vec2();

        private var _position:Vec2;
        private var _radius:Number;

        public function Body(position:Vec2, radius:Number) {
            _position = position;
            _radius = radius;
        }

        public function get position():Vec2 {
            return _position;
        }

        public function get radius():Number {
            return _radius;
        }

        public function get isAlive():Boolean {
            return true;
        }

        public function advance(seconds:Number):void {
            _position.addScaled(velocity, seconds);
        }

        public function collideWith(other:IBody):void {
        }
    }
}
