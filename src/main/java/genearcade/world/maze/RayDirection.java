package genearcade.world.maze;

import genearcade.world.geometry.Point;

/** A unit direction, and the narrow sector of the compass that it lies in. */
record RayDirection(double dx, double dy, int sector) {
    static final int SECTORS = 64;
    private static final int ON_A_SIDE = SECTORS / 2;

    static RayDirection of(double dx, double dy) {
        // Sectors go anticlockwise from straight down, in even steps of this ratio, which needs no arc tangent.
        int step = Math.min(ON_A_SIDE - 1, (int) ((dy / (Math.abs(dx) + Math.abs(dy)) + 1) * (ON_A_SIDE / 2)));
        return new RayDirection(dx, dy, dx < 0 ? SECTORS - 1 - step : step);
    }

    /** The unit direction in which a sector begins. */
    static Point edge(int sector) {
        double up = 2.0 * Math.min(sector, SECTORS - sector) / ON_A_SIDE - 1;
        double across = (sector < ON_A_SIDE ? 1 : -1) * (1 - Math.abs(up));
        double length = Math.sqrt(across * across + up * up);
        return new Point(across / length, up / length);
    }
}
