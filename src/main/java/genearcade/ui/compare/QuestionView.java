package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** One question's picture, the sentence that answers it, and the work behind them. */
interface QuestionView {
    Node picture();

    /** What it shows along the bottom of the window. */
    Node controls();

    ObservableValue<String> sentence();

    /** Present while it is at work. */
    ObservableValue<OptionalDouble> progress();

    ObservableValue<Boolean> unanswered();

    /** All that it takes to know what its picture is of. */
    String provenance();

    /** Is given the plan whenever that has changed while this question is on show. It forgets any answer to another plan. */
    void show(Comparison comparison);

    void run();

    /** What has been found so far stays on show. */
    void cancel();
}
