package genearcade.evaluation.formula;

import java.util.function.IntPredicate;

/** A part of a formula, ready to be worked out from the values of its names. */
@FunctionalInterface
interface Term {
    double of(double[] values);

    /** An operator between two terms. A comparison gives 1 or 0, and of what is not a number it is not a number. */
    static Term joining(Term left, String operator, Term right) {
        Term truthOfRight = values -> Math.abs(Math.signum(right.of(values)));
        return switch (operator) {
            case "+" -> values -> left.of(values) + right.of(values);
            case "-" -> values -> left.of(values) - right.of(values);
            case "*" -> values -> left.of(values) * right.of(values);
            case "/" -> values -> left.of(values) / right.of(values);
            case "%" -> values -> left.of(values) % right.of(values);
            case "^" -> values -> StrictMath.pow(left.of(values), right.of(values));
            case "<" -> comparing(left, right, order -> order < 0);
            case "<=" -> comparing(left, right, order -> order <= 0);
            case ">" -> comparing(left, right, order -> order > 0);
            case ">=" -> comparing(left, right, order -> order >= 0);
            case "=", "==" -> comparing(left, right, order -> order == 0);
            case "!=", "<>" -> comparing(left, right, order -> order != 0);
            case "&&" -> choosing(left, truthOfRight, values -> 0);
            case "||" -> choosing(left, values -> 1, truthOfRight);
            default -> throw new IllegalArgumentException(operator);
        };
    }

    /** Only the chosen term counts, so the other need not be a number. */
    static Term choosing(Term condition, Term unlessZero, Term ifZero) {
        return values -> {
            double truth = condition.of(values);
            return Double.isNaN(truth) ? Double.NaN : (truth != 0 ? unlessZero : ifZero).of(values);
        };
    }

    private static Term comparing(Term left, Term right, IntPredicate holds) {
        return values -> {
            double one = left.of(values);
            double other = right.of(values);
            if (Double.isNaN(one) || Double.isNaN(other)) {
                return Double.NaN;
            }
            return holds.test(one == other ? 0 : Double.compare(one, other)) ? 1 : 0;
        };
    }
}
