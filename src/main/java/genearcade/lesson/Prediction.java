package genearcade.lesson;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A question that the run answers: the right option is the one whose span holds the figure.
 *
 * @param outcome what "Run and see" shows
 */
public record Prediction(String figure, List<NumberRange> options, PageScene outcome) {
    /** It is not where each student has seeds of their own. */
    public boolean isKnown() {
        return outcome.figures().containsKey(figure);
    }

    /** Of one that is known: by the figure as the lesson quotes it, which is held to the run like any other. */
    public int rightOption() {
        return optionFor(Objects.requireNonNull(outcome.figures().get(figure)).doubleValue())
                .orElseThrow();
    }

    /** Empty unless exactly one holds the value. */
    public OptionalInt optionFor(double value) {
        int[] holding = IntStream.range(0, options.size())
                .filter(i -> options.get(i).contains(value))
                .toArray();
        return holding.length == 1 ? OptionalInt.of(holding[0]) : OptionalInt.empty();
    }
}
