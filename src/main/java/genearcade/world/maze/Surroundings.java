package genearcade.world.maze;

/** What a car can ask of the walls around it. Each direction (dx, dy) is a unit one. */
interface Surroundings {
    /** How far a ray goes before it meets a wall, up to the limit. */
    double rayDistance(double x, double y, double dx, double dy, double limit);

    boolean touchCar(double x, double y, double dx, double dy);
}
