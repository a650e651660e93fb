package asteroids.geometry {
    /** A point or a direction in the plane. */
    public final class Vec2 {
        public var x:Number;
        public var y:Number;

        public function Vec2(x:Number = 0, y:Number = 0) {
            this.x = x;
            this.y = y;
        }

        /** Moves in place, so that a frame allocates nothing. */
        public function addScaled(direction:Vec2, scale:Number):void {
            x += direction.x * scale;
            y += direction.y * scale;
        }

        public function distanceTo(other:Vec2):Number {
            var dx:Number = other.x - x;
            var dy:Number = other.y - y;
            return Math.sqrt(dx * dx + dy * dy);
        }

        public function toString():String {
            return "(" + x.toFixed(1) + ", " + y.toFixed(1) + ")";
        }
    }
}
