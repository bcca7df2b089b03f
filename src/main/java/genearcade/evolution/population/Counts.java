package genearcade.evolution.population;

import java.util.ArrayList;
import java.util.List;

/** How many individuals a run has made, and how many games they have played. The two differ where each plays several levels. */
public record Counts(long individuals, long games) {
    public static final Counts NONE = new Counts(0, 0);

    /** Evaluates the offspring, and numbers them on from here. */
    public List<Individual> evaluate(List<Offspring> offspring, Evaluator evaluator) {
        List<Individual> evaluated = new ArrayList<>(offspring.size());
        long played = games;
        for (Evaluation evaluation : evaluator.evaluate(offspring)) {
            played += evaluation.episodes().size();
            evaluated.add(new Individual(
                    individuals + evaluated.size() + 1,
                    played,
                    offspring.get(evaluated.size()).genome(),
                    evaluation));
        }
        return evaluated;
    }

    /** The counts once the last of these has been made. */
    public Counts after(List<Individual> made) {
        return made.isEmpty()
                ? this
                : new Counts(
                        made.get(made.size() - 1).id(),
                        made.get(made.size() - 1).games());
    }
}
