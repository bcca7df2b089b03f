package genearcade.experiment.ancestry;

import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/**
 * The latest individual that was made by hand and put into a run, and what has come of it.
 *
 * @param joined the generation that was bred just after it was put in
 * @param family the numbers of those who descend from it, in the generation in question and in the one before
 */
public record Lineage(Individual founder, int joined, Set<Long> family) {
    /** As it stands in the cursor's generation. {@code progress} may throw to cancel. */
    public static Optional<Lineage> of(HistoryCursor cursor, DoubleConsumer progress) {
        return cursor.timeline().changes().headMap(cursor.run().number() + 1).entrySet().stream()
                .filter(change -> change.getValue() instanceof Intervention.Insert insert
                        && insert.original().isEmpty())
                .reduce((earlier, later) -> later)
                .map(change -> follow(cursor, change.getKey(), progress));
    }

    public boolean isFounder(Individual individual) {
        return individual.id() == founder.id();
    }

    public boolean descends(Individual individual) {
        return family.contains(individual.id());
    }

    private static Lineage follow(HistoryCursor cursor, int joined, DoubleConsumer progress) {
        int last = cursor.run().number();
        int lastChange = cursor.timeline().changes().headMap(last + 1).lastKey();
        Run run = cursor.timeline().at(joined);
        Individual founder = run.inserted().orElseThrow().individual();
        Set<Long> family = new HashSet<>(Set.of(founder.id()));
        while (true) {
            for (Individual newborn : run.generation().trace().newborn()) {
                if (Parentage.of(newborn.id(), run).sources().stream()
                        .anyMatch(source -> family.contains(source.individual().id()))) {
                    family.add(newborn.id());
                }
            }
            if (run.number() == last) {
                break;
            }
            progress.accept((double) run.number() / last);
            Set<Long> living = numbers(run);
            family.retainAll(living);
            if (family.isEmpty()) {
                break;
            }
            // Once all descend from it they always will, so the generations between need not be bred again.
            if (family.equals(living) && run.number() >= lastChange && run.number() < last - 1) {
                run = cursor.timeline().at(last - 1);
                family.addAll(numbers(run));
            }
            run = cursor.timeline().after(run);
        }
        family.remove(founder.id());
        return new Lineage(founder, joined, Set.copyOf(family));
    }

    private static Set<Long> numbers(Run run) {
        return run.generation().population().stream().map(Individual::id).collect(Collectors.toSet());
    }
}
