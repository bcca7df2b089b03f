package genearcade.world.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HeadingTest {
    /** Angles of every size, and angles at every distance from the places where the method changes. */
    private static DoubleStream angles(int count) {
        SplittableRandom random = new SplittableRandom(1);
        double[] seams = {0, 0.3, 0.78125, Math.PI / 4};
        return DoubleStream.generate(() -> {
                    double near = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-50, 1));
                    double seam = seams[random.nextInt(seams.length)] * (random.nextBoolean() ? 1 : -1);
                    return switch (random.nextInt(3)) {
                        case 0 -> random.nextDouble(-40, 40);
                        case 1 -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-32, 32));
                        default -> random.nextInt(-40, 41) * Math.PI / 2 + seam + near;
                    };
                })
                .limit(count);
    }

    private static boolean differs(double angle) {
        Heading heading = new Heading(angle);
        return Double.compare(heading.cos(), StrictMath.cos(angle)) != 0
                || Double.compare(heading.sin(), StrictMath.sin(angle)) != 0;
    }

    @Test
    void itHasEveryBitOfStrictMath() {
        DoubleStream odd = DoubleStream.of(0.0, -0.0, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN);

        assertThat(DoubleStream.concat(odd, angles(300_000)).filter(HeadingTest::differs))
                .isEmpty();
    }

    @Test
    @Tag("long")
    void evenOverFiftyMillionAngles() {
        assertThat(angles(50_000_000).filter(HeadingTest::differs).limit(10)).isEmpty();
    }
}
