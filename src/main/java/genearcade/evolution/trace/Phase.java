package genearcade.evolution.trace;

/** The kinds of step in a generation, by the names that lessons and saved runs use. Every generation ends with {@link #PLAY}. */
public enum Phase {
    KEEP,
    SELECT,
    WINDOW,
    CROSS,
    EVALUATE,
    REPLACE,
    MUTATE,
    PLAY
}
