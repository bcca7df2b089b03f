package genearcade.world;

import java.util.List;
import java.util.Optional;

/** A kind of game, and what it offers to the encodings that play it. */
public interface World<G extends Game> {

    String name();

    int framesPerSecond();

    /** The actions that a tape may hold are the whole numbers from this one to {@link #lastAction()}. */
    int firstAction();

    int lastAction();

    /** The article's comes first. */
    List<Fitness<G>> fitnessFunctions();

    /** What a fitness formula can name: every fact of its games, and more. Stored formulas rely on the names. */
    List<Quantity<G>> quantities();

    Objective objective();

    /** Its generated level of that number, which is the same in every release. */
    Level<G> generate(int number);

    Situations<G> situations();

    Senses<G> senses();

    Rule<G> rule();

    /** A second rule that minds more, where the first cannot cope with most generated levels. */
    default Optional<Rule<G>> carefulRule() {
        return Optional.empty();
    }

    /** The parts of its player that genes may shape. */
    default Optional<BodyPlan<G>> bodyPlan() {
        return Optional.empty();
    }

    /** A fixed reflex that may overrule any player, for what needs no evolving. */
    default Optional<Reflex<G>> reflex() {
        return Optional.empty();
    }
}
