package genearcade.world;

import java.util.function.ToDoubleFunction;

/**
 * One way to say how good a finished game was. Higher is better.
 *
 * @param formula the same function, to the last bit, as a formula over the world's quantities
 */
public record Fitness<G extends Game>(String name, String formula, ToDoubleFunction<G> function) {}
