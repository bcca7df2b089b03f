package genearcade.evaluation;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Saves games: one that differs from a relative only in genes that were never read takes that relative's evaluation.
 * Saved runs hold only the games that were played, so which ones those are must never change.
 */
public record InheritingEvaluator(Evaluator playing) implements Evaluator {

    @Override
    public List<Evaluation> evaluate(List<Offspring> offspring) {
        List<Optional<Evaluation>> inherited = new ArrayList<>(offspring.size());
        List<Offspring> unknown = new ArrayList<>();
        for (Offspring one : offspring) {
            Optional<Evaluation> evaluation = inheritedBy(one);
            inherited.add(evaluation);
            if (evaluation.isEmpty()) {
                unknown.add(one);
            }
        }
        Iterator<Evaluation> played =
                (unknown.isEmpty() ? List.<Evaluation>of() : playing.evaluate(unknown)).iterator();
        List<Evaluation> all = new ArrayList<>(offspring.size());
        inherited.forEach(evaluation -> all.add(evaluation.orElseGet(played::next)));
        return all;
    }

    private static Optional<Evaluation> inheritedBy(Offspring offspring) {
        for (Individual relative : offspring.relatives()) {
            if (relative.playsLike(offspring.genome())) {
                return Optional.of(relative.evaluation());
            }
        }
        return Optional.empty();
    }
}
