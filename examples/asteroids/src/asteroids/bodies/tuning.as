// Included in Ship, so that these can be tuned without opening its logic.
private static const ACCELERATION:Number = 20;
private static const FULL_SHIELDS:int = 100;
private static const HULL_RADIUS:Number = 12;
