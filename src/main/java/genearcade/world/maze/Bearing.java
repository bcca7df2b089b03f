package genearcade.world.maze;

import org.jspecify.annotations.Nullable;

/** A heading, with the directions of a car's three rays. Cars turn in fixed steps, so the same few come up again and again, and are remembered. */
record Bearing(double angle, RayDirection left, RayDirection ahead, RayDirection right) {
    /** The side rays pass through the car's front corners. */
    static final double RAY_SPREAD = StrictMath.atan(MazeGame.WIDTH / MazeGame.LENGTH);

    private static final double SPREAD_COS = StrictMath.cos(RAY_SPREAD);
    private static final double SPREAD_SIN = StrictMath.sin(RAY_SPREAD);
    private static final int BITS = 12;

    /** Shared by all threads without a lock: an entry is immutable, and right whoever wrote it. */
    private static final @Nullable Bearing[] KNOWN = new Bearing[1 << BITS];

    static Bearing of(double angle) {
        long bits = Double.doubleToRawLongBits(angle);
        int slot = CacheSlots.of(bits, BITS);
        Bearing known = KNOWN[slot];
        if (known == null || Double.doubleToRawLongBits(known.angle) != bits) {
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            known = new Bearing(
                    angle, sideRay(cos, sin, SPREAD_SIN), RayDirection.of(cos, sin), sideRay(cos, sin, -SPREAD_SIN));
            KNOWN[slot] = known;
        }
        return known;
    }

    private static RayDirection sideRay(double cos, double sin, double across) {
        return RayDirection.of(cos * SPREAD_COS - sin * across, sin * SPREAD_COS + cos * across);
    }
}
