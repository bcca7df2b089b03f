package genearcade.world;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A rule that only ever compares its parameters with figures of the game. Values that lie close together then often play the very same game. */
public interface ThresholdRule<G extends Game> extends Rule<G> {
    double action(Thresholds thresholds, G game);

    @Override
    default ToDoubleFunction<G> with(List<Double> values) {
        Thresholds thresholds = new Thresholds(values);
        return game -> action(thresholds, game);
    }
}
