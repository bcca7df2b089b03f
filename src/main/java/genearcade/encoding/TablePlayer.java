package genearcade.encoding;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.EntriesRead;
import genearcade.world.Game;
import genearcade.world.Situations;
import java.util.Arrays;

/** Plays a lookup table. Finding an entry in the genome can be slow, so it keeps those that it has read. */
final class TablePlayer<G extends Game> implements Player<G> {
    private static final int FIRST_ROOM = 32;

    private final Situations<G> situations;
    private final Genome genome;

    /** In the order in which they were first met. */
    private int[] met = new int[FIRST_ROOM];

    private double[] actions = new double[FIRST_ROOM];
    private int count;

    /** For each hash of a situation, its likely place in {@code met}. A map would box a number in every frame. */
    private final short[] guesses = new short[1 << Byte.SIZE];

    TablePlayer(Situations<G> situations, Genome genome) {
        this.situations = situations;
        this.genome = genome;
    }

    @Override
    public double choose(G game) {
        int situation = situations.of(game);
        int hash = (situation * 0x9E3779B9) >>> (Integer.SIZE - Byte.SIZE);
        int place = Short.toUnsignedInt(guesses[hash]);
        if (place >= count || met[place] != situation) {
            place = placeOf(situation);
            guesses[hash] = (short) place;
        }
        return actions[place];
    }

    private int placeOf(int situation) {
        for (int place = 0; place < count; place++) {
            if (met[place] == situation) {
                return place;
            }
        }
        if (count == met.length) {
            met = Arrays.copyOf(met, 2 * count);
            actions = Arrays.copyOf(actions, 2 * count);
        }
        met[count] = situation;
        actions[count] = genome.gene(situation);
        return count++;
    }

    @Override
    public EntriesRead entries() {
        return EntriesRead.firstOf(met, count);
    }
}
