package genearcade.world.maze;

import org.jspecify.annotations.Nullable;

/** A heading with its cosine and sine. Cars turn in fixed steps, so the same few come up again and again, and are remembered. */
record Bearing(double angle, double cos, double sin) {
    private static final int BITS = 12;

    /** Shared by all threads without a lock: an entry is immutable, and right whoever wrote it. */
    private static final @Nullable Bearing[] KNOWN = new Bearing[1 << BITS];

    static Bearing of(double angle) {
        long bits = Double.doubleToRawLongBits(angle);
        int slot = CacheSlots.of(bits, BITS);
        Bearing known = KNOWN[slot];
        if (known == null || Double.doubleToRawLongBits(known.angle) != bits) {
            known = new Bearing(angle, StrictMath.cos(angle), StrictMath.sin(angle));
            KNOWN[slot] = known;
        }
        return known;
    }
}
