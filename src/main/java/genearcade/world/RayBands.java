package genearcade.world;

/**
 * Situations for a car: its left, forward and right rays, each sorted into one of five bands of length.
 *
 * Each of the four lengths is where a band ends.
 */
public record RayBands<G extends Game>(double first, double second, double third, double fourth, Ray<G> ray)
        implements Situations<G> {
    public static final int BANDS = 5;

    /** Gives the length of ray 0 (left), 1 (ahead) or 2 (right). */
    @FunctionalInterface
    public interface Ray<G> {
        double length(G game, int ray);
    }

    /** The band, from 0 for the nearest, of ray 0 (left), 1 (ahead) or 2 (right). */
    public static int band(int situation, int ray) {
        return (ray == 0 ? situation / (BANDS * BANDS) : ray == 1 ? situation / BANDS : situation) % BANDS;
    }

    @Override
    public int count() {
        return BANDS * BANDS * BANDS;
    }

    @Override
    public int of(G game) {
        return BANDS * (BANDS * bandOf(ray.length(game, 0)) + bandOf(ray.length(game, 1)))
                + bandOf(ray.length(game, 2));
    }

    private int bandOf(double length) {
        return (length >= first ? 1 : 0)
                + (length >= second ? 1 : 0)
                + (length >= third ? 1 : 0)
                + (length >= fourth ? 1 : 0);
    }
}
