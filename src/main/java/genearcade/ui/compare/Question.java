package genearcade.ui.compare;

/** What can be asked of a set of contenders. */
public enum Question {
    QUICKEST,
    MUTATION,
    CARRY_OVER
}
