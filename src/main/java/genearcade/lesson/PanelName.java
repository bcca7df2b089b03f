package genearcade.lesson;

/** The parts of the screen that a step can point at. */
public enum PanelName {
    STAGE,
    POPULATION,
    BREEDING,
    /** The chart, showing the fitness or, in Compare, the curves. */
    CHART,
    /** The chart, showing the world's measure beside the fitness. */
    GOAL,
    /** The chart, showing the diversity. */
    DIVERSITY,
    /** The chart, showing the fitness landscape. */
    LANDSCAPE,
    /** The chart, showing training and unseen levels. */
    UNSEEN,
    /** Compare's dot for each run. */
    RUNS,
    /** Compare's table. */
    RESULTS
}
