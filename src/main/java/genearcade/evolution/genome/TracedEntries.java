package genearcade.evolution.genome;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The table entries that were traced lately. A child's game mostly reads the entries that its parents' games did, so its
 * traces can end at them. A newcomer takes the place of whatever was there, and a slot is one number, so threads need no lock.
 */
final class TracedEntries {
    static final int UNKNOWN = Integer.MIN_VALUE;

    private static final int SLOT_BITS = 15;
    private static final int GENE_BITS = 17;
    private static final AtomicLong TABLES = new AtomicLong();

    /** From the highest bits down: the table's number, the gene and its value. */
    private static final AtomicLongArray SLOTS = new AtomicLongArray(1 << SLOT_BITS);

    private TracedEntries() {}

    /** One that no other table has. */
    static long newNumber() {
        return TABLES.incrementAndGet();
    }

    static int value(long table, int gene) {
        long slot = SLOTS.getOpaque(slotOf(table, gene));
        return slot >>> Byte.SIZE == keyOf(table, gene) && gene >> GENE_BITS == 0 ? (byte) slot : UNKNOWN;
    }

    /** What does not fit into a slot is not remembered. */
    static void remember(long table, int gene, int value) {
        if (gene >> GENE_BITS == 0 && table >> (Long.SIZE - Byte.SIZE - GENE_BITS) == 0) {
            SLOTS.setOpaque(slotOf(table, gene), (keyOf(table, gene) << Byte.SIZE) | (value & 0xFF));
        }
    }

    private static long keyOf(long table, int gene) {
        return (table << GENE_BITS) | gene;
    }

    /** A table's entries lie close together, and so do those of tables of one age. */
    private static int slotOf(long table, int gene) {
        return (32 * (int) table + ((gene * 0x9E3779B9) >>> 24)) & ((1 << SLOT_BITS) - 1);
    }
}
