package {
    /** Keeps a player's points. */
    public class Score {
        public var points:int;
        public var multiplier:Number = 1;

        public function total(x:int, y:int):* {
            var i = x + y;
            return i;
        }

        public function copy(other:Score):void {
            points = other.points;
        }
    }
}
