package genearcade.world.maze;

/** Spreads keys over a table in which a newcomer simply takes the place of whatever was there. */
final class CacheSlots {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private CacheSlots() {}

    /** From 0 up to 2 to the power of {@code bits}. */
    static int of(long key, int bits) {
        return (int) ((key * GOLDEN_RATIO) >>> (Long.SIZE - bits));
    }
}
