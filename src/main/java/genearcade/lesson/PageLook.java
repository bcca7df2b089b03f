package genearcade.lesson;

/** Other ways in which a page can show its generation: its fittest's mutants or games on many levels, or the time-lapse that leads to it. */
public enum PageLook {
    MUTANTS,
    UNSEEN,
    TRAINING,
    TIME_LAPSE,
    /** The time-lapse, beside those of parents by lot and of random search. */
    CONTROLS,
    /** The time-lapse, as a parade of the champions' bodies. */
    PARADE,
    /** The garage, in which a car is built to race the generation's. */
    GARAGE
}
