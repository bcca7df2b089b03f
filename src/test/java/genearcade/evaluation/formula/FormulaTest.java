package genearcade.evaluation.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import genearcade.evolution.population.Evaluation;
import genearcade.wording.Language;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
    private static final List<String> NAMES = List.of("frames", "progress", "bestLap");
    private static final double[] VALUES = {40, 0.25, Double.NaN};

    private static double score(String text) {
        return new Formula(text, NAMES).score(VALUES);
    }

    private static InvalidFormula fault(String text) {
        return catchThrowableOfType(InvalidFormula.class, () -> new Formula(text, NAMES));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "100 * progress - frames / 10; 21",
                "FRAMES - 10 - 5; 25",
                "frames / 4 / 2; 5",
                "-2^2; -4",
                "(-2)^2; 4",
                "3 * 2^-1; 1.5",
                "2^3^2; 512",
                "2^-1 * 4; 2",
                "1 - -+-1; 0",
                "frames % 7; 5",
                ".5 + 1. + 2e1; 21.5",
                "0.1 + 0.2; 0.30000000000000004",
                "min(3, frames, 2) + MAX(1, 5); 7",
                "abs(-3) * sqrt (16); 12",
                "ln(exp(2)); 2",
                "floor(-1.5) + round(2.5); 1",
                "sin(0) + cos(0); 1",
                "1 + 1 == 2; 1",
                "(frames >= 40) + (frames > 40) + (frames <= 40) + (frames < 40) + (frames != 40); 2",
                "-0 = 0; 1",
                "1 || 0 && 0; 1",
                "2 && -3; 1",
                "frames < 0 && bestLap < 9; 0",
                "if(frames, 7, bestLap); 7",
                "if(0, 1 / 0, 8); 8",
                "exp(frames); 1e12",
                "-exp(frames); -1e12"
            })
    void itCountsAsAtSchool(String text, double expected) {
        assertThat(score(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 / 0",
                "-1 / 0",
                "0 / 0",
                "sqrt(-1)",
                "ln(0)",
                "9^9^9",
                "max(1, bestLap)",
                "if(bestLap < 9, 1, 2)",
                "bestLap || 1"
            })
    void whatIsNoFiniteNumberHasNoScore(String text) {
        assertThat(score(text)).isEqualTo(Evaluation.NO_SCORE);
    }

    @Test
    void minusZeroTiesWithZero() {
        assertThat(Double.compare(score("-0 * frames"), 0.0)).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "frames + speed; name; speed; 10",
                "2 frames; no-operator; frames; 3",
                "frames progress +; no-operator; progress; 8",
                "max(1 2); no-operator; 2; 7",
                "frames +; unfinished; +; 8",
                "* 2; no-value; *; 1",
                "1 + * 2; misplaced; *; 5",
                "max(); no-value; ); 5",
                "(1 + (2); unclosed; (; 1",
                "1); unopened; ); 2",
                "0,5 * frames; comma; ,; 2",
                "max((1, 2), 3); comma; ,; 7",
                "1.2.3; number; 1.2.; 1",
                "1e999; number; 1e999; 1",
                "0x10; number; 0x10; 1",
                "1 + random(1); function; random; 5",
                "sqrt(1, 2); call; sqrt; 1",
                "sqrt; call; sqrt; 1",
                "!frames; misplaced; !; 1",
                "frames.getClass(); misplaced; .; 7",
                "\"text\"; character; \"; 1",
                "frames[0]; character; [; 7",
                "2²; character; ²; 2"
            })
    void aFaultHasItsCauseAndItsPlaceInEveryLanguage(String text, String cause, String part, int place) {
        InvalidFormula fault = fault(text);
        assertThat(fault.reason().key()).isEqualTo("refusal.formula." + cause);
        assertThat(fault.start()).isEqualTo(place - 1);
        assertThat(text.substring(fault.start(), fault.end())).isEqualTo(part);
        for (Language language : Language.values()) {
            assertThat(fault.reason().in(language)).contains(part, String.valueOf(place));
        }
    }

    @Test
    void theLimitsAreExactAndStated() {
        assertThat(score("1+".repeat(249) + "10")).isEqualTo(259);
        assertThat(score("-".repeat(499) + "1")).isEqualTo(-1);
        assertThat(fault("1+".repeat(250) + "1")).hasMessage("the formula has 501 characters, and may have 500");
        assertThat(fault("(".repeat(5_000_000))).hasMessageContaining("may have 500");
        assertThat(score("(".repeat(20) + "1" + ")".repeat(20))).isEqualTo(1);
        assertThat(fault("(".repeat(21) + "1" + ")".repeat(21))).hasMessageContaining("nested 20 deep");
        assertThat(fault(" ")).hasMessageContaining("empty");
    }

    @Test
    void anyTextIsScoredOrRefusedAtAPlaceWithinIt() {
        String[] pieces = "frames bestLap 1 0 . e x ( ) ( ) , + - * / ^ % < = ! & | && max( if( sqrt( _".split(" ", -1);
        SplittableRandom random = new SplittableRandom(1);
        int scored = 0;
        for (int round = 0; round < 10_000; round++) {
            String text = random.ints(random.nextInt(1, 7), 0, pieces.length)
                    .mapToObj(piece -> pieces[piece] + (random.nextInt(4) == 0 ? " " : ""))
                    .collect(Collectors.joining());
            try {
                assertThat(score(text)).as(text).isNotNaN().isLessThanOrEqualTo(Formula.LARGEST_SCORE);
                scored++;
            } catch (InvalidFormula fault) {
                assertThat(fault.end()).as(text).isBetween(fault.start() + 1, text.length());
                assertThat(fault.start()).as(text).isNotNegative();
            }
        }
        assertThat(scored).isGreaterThan(200);
    }
}
