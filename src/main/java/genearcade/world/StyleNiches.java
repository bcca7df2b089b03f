package genearcade.world;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Niches by how a game was played: two figures about it, each sorted into bands. */
public record StyleNiches<G extends Game>(Axis<G> across, Axis<G> up) implements Niches<G> {
    /**
     * One figure of behaviour.
     *
     * @param limits where each band but the last ends
     */
    public record Axis<G extends Game>(String name, List<Double> limits, ToDoubleFunction<G> figure) {
        int band(G game) {
            return Situations.band(figure.applyAsDouble(game), limits);
        }
    }

    @Override
    public int columns() {
        return across.limits.size() + 1;
    }

    @Override
    public int rows() {
        return up.limits.size() + 1;
    }

    @Override
    public int capacity() {
        return columns() * rows();
    }

    @Override
    public int of(G game) {
        return (rows() - 1 - up.band(game)) * columns() + across.band(game);
    }
}
