package genearcade.world.maze;

/** What a car can ask of the walls around it.  */
interface Surroundings {
    /** How far a ray goes before it meets a wall, up to the limit. */
    double rayDistance(double x, double y, RayDirection ray, double limit);

    /** For a car that faces in the unit direction (dx, dy). */
    boolean touchCar(double x, double y, double dx, double dy);
}
