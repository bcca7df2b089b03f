package genearcade.world;

/** Sorts finished games into the cells of a map of behaviours. Cells are counted row by row, from the top left. */
public sealed interface Niches<G extends Game> permits StyleNiches, PlaceNiches {
    int columns();

    int rows();

    /** No more cells than this can ever be filled. */
    int capacity();

    int of(G game);
}
