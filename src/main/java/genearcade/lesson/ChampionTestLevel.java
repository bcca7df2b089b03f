package genearcade.lesson;

/** Where a comparison's champions play. */
public enum ChampionTestLevel {
    HOME,
    MOVED,
    UNSEEN
}
