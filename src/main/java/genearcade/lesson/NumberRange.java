package genearcade.lesson;

import genearcade.experiment.settings.ValueDomain;
import java.util.Optional;

/** The numbers from one to another, both included. It is written "5", "5..9", "..9" or "5..". */
public record NumberRange(double lowest, double highest) {
    public static Optional<NumberRange> parse(String typed) {
        String text = ValueDomain.ascii(typed);
        int dots = text.indexOf("..");
        if (dots < 0) {
            return ValueDomain.decimal(text).map(only -> new NumberRange(only, only));
        }
        return end(text.substring(0, dots), Double.NEGATIVE_INFINITY)
                .flatMap(low ->
                        end(text.substring(dots + 2), Double.POSITIVE_INFINITY).map(high -> new NumberRange(low, high)))
                .filter(span -> span.lowest <= span.highest);
    }

    private static Optional<Double> end(String text, double open) {
        return text.isBlank() ? Optional.of(open) : ValueDomain.decimal(text.strip());
    }

    public boolean contains(double number) {
        return lowest <= number && number <= highest;
    }

    boolean overlaps(NumberRange other) {
        return lowest <= other.highest && other.lowest <= highest;
    }
}
