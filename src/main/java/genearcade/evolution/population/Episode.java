package genearcade.evolution.population;

/**
 * What one game says about a genome.
 *
 * @param genesUsed the game read no gene after this many
 * @param progressGene how many genes had been read when the game last made progress
 * @param progress the share of the task done, from 0 to 1
 * @param measure the world's headline figure, which evolution only carries; NaN when there is none
 * @param entries for a table, the only genes that the game read
 * @param niche its kind of behaviour, where a run tells those apart
 */
public record Episode(
        double fitness,
        int genesUsed,
        int progressGene,
        double progress,
        double measure,
        boolean solved,
        EntriesRead entries,
        int niche) {
    public static final int NO_NICHE = -1;
}
