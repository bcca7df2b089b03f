package genearcade.ui.compare;

/** What Compare can be asked. */
public enum Question {
    QUICKEST,
    MUTATION,
    CARRY_OVER,
    SETTING
}
