package genearcade.world.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SineAndCosineTest {
    private final SineAndCosine both = new SineAndCosine();

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1, 7, 60, 1_000, 20_000})
    void anyAngleGivesTheBitsOfStrictMath(double largest) {
        assertThat(new Random(1).doubles(200_000, -largest, largest).filter(this::differs))
                .isEmpty();
    }

    @Test
    void soDoAnglesAroundEachEighthOfATurn() {
        Random random = new Random(2);
        assertThat(IntStream.range(0, 400_000)
                        .mapToDouble(i ->
                                (i % 401 - 200) * Math.PI / 4 + Math.scalb(random.nextGaussian(), -random.nextInt(55)))
                        .filter(this::differs))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0, -0.0, 0.3, 0.78125, 1e300, Double.NaN, Double.POSITIVE_INFINITY})
    void soDoTheEdges(double angle) {
        assertThat(differs(angle)).isFalse();
    }

    private boolean differs(double angle) {
        both.set(angle);
        return Double.compare(both.sin(), StrictMath.sin(angle)) != 0
                || Double.compare(both.cos(), StrictMath.cos(angle)) != 0;
    }
}
