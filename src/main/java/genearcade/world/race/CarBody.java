package genearcade.world.race;

import java.util.List;

/** The size of each part of a car, from 0 to 1. {@link Handling} says what each gives and what it costs. */
public record CarBody(double engine, double tyres, double wing, double bumpers, double length) {
    /** In the order of their genes. Results and formulas rely on the names. */
    public static final List<String> PARTS = List.of("engine", "tyres", "wing", "bumpers", "length");

    /** From a size for each of the {@link #PARTS}. */
    public static CarBody of(List<Double> sizes) {
        return new CarBody(sizes.get(0), sizes.get(1), sizes.get(2), sizes.get(3), sizes.get(4));
    }

    /** In the order of the {@link #PARTS}. */
    public List<Double> sizes() {
        return List.of(engine, tyres, wing, bumpers, length);
    }
}
