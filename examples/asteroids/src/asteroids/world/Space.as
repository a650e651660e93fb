package asteroids.world {
    import asteroids.bodies.IBody;

    /** A field whose edges wrap around. */
    public final class Space {
        private var bodies:Vector.<IBody> = new Vector.<IBody>();
        private var width:Number;
        private var height:Number;

        public function Space(width:Number, height:Number) {
            this.width = width;
            this.height = height;
        }

        public function get population():int {
            return bodies.length;
        }

        public function add(body:IBody):void {
            bodies.push(body);
        }

        public function step(seconds:Number):void {
            for each (var body:IBody in bodies) {
                body.advance(seconds);
                body.position.x = (body.position.x + width) % width;
                body.position.y = (body.position.y + height) % height;
            }
            collide();
            bodies = bodies.filter(function (survivor:IBody, ...rest):Boolean {
                return survivor.isAlive;
            });
        }

        private function collide():void {
            for (var i:int = 0; i < bodies.length; i++) {
                for (var j:int = i + 1; j < bodies.length; j++) {
                    var a:IBody = bodies[i];
                    var b:IBody = bodies[j];
                    if (a.position.distanceTo(b.position) < a.radius + b.radius) {
                        a.collideWith(b);
                        b.collideWith(a);
                    }
                }
            }
        }
    }
}
