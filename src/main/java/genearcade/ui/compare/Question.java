package genearcade.ui.compare;

import java.util.List;

/** What Compare can be asked. */
public enum Question {
    ENCODINGS,
    QUICKEST,
    CARRY_OVER,
    SETTING,
    PARTS,
    /** It has a place in the row only once records have been opened. */
    RECORDS;

    /** These two share a place in the row of questions, and are told apart by the choice of what to vary. */
    static final List<Question> OF_ONE_SETUP = List.of(SETTING, PARTS);

    static final List<Question> IN_THE_ROW = List.of(ENCODINGS, QUICKEST, CARRY_OVER, SETTING, RECORDS);

    Question placeInTheRow() {
        return this == PARTS ? SETTING : this;
    }
}
