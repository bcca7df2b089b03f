package genearcade.world;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A figure about a finished game that a fitness formula can name. It is NaN when the game has none. */
public record Quantity<G extends Game>(String name, ToDoubleFunction<G> function) {

    /** Those that every world has, and then a world's own. */
    public static <G extends Game> List<Quantity<G>> commonAnd(List<Quantity<G>> own) {
        List<Quantity<G>> common = List.of(
                new Quantity<>("frames", Game::frames),
                new Quantity<>("progress", Game::progress),
                new Quantity<>("solved", game -> game.outcome() == Outcome.SOLVED ? 1 : 0),
                new Quantity<>("progressFrame", Game::progressFrame));
        return Stream.concat(common.stream(), own.stream()).toList();
    }

    /** In the order of the quantities. */
    public static <G extends Game> double[] valuesOf(List<Quantity<G>> quantities, G game) {
        double[] values = new double[quantities.size()];
        Arrays.setAll(values, i -> quantities.get(i).function.applyAsDouble(game));
        return values;
    }
}
