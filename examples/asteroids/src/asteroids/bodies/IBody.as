package asteroids.bodies {
    import asteroids.geometry.Vec2;

    /** Anything that drifts through space and can collide. */
    public interface IBody {
        function get position():Vec2;
        function get radius():Number;
        function get isAlive():Boolean;

        function advance(seconds:Number):void;
        function collideWith(other:IBody):void;
    }
}
