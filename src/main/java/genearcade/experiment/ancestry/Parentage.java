package genearcade.experiment.ancestry;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import genearcade.evolution.trace.WindowPosition;
import genearcade.experiment.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * How one individual came to be.
 *
 * @param born the run as it stood after the generation in which it did
 * @param sources those whose genes it was made from; none for a founder or a game played by hand
 * @param unmutated its genome before any mutation or edit
 */
public record Parentage(
        Individual individual, Run born, Kind kind, List<Source> sources, Genome unmutated, Optional<Birth> birth) {

    /** The ways to come to be. */
    public enum Kind {
        FOUNDER,
        CHILD,
        MUTANT,
        INSERTED
    }

    /** What a source was to it. */
    public enum Relation {
        A,
        B,
        LEADER,
        ORIGINAL
    }

    /** One of those that it was made from. */
    public record Source(Individual individual, Relation relation) {}

    /** Beside the fittest of those it was made from. */
    public enum Verdict {
        BETTER,
        SAME,
        WORSE;

        public static Verdict of(double fitness, double before) {
            return fitness == before ? SAME : fitness > before ? BETTER : WORSE;
        }
    }

    /** How many of the children and mutants of the run's latest generation came out each way. */
    public static Map<Verdict, Long> verdicts(Run run) {
        Trace trace = run.generation().trace();
        return trace.bred()
                ? trace.newborn().stream()
                        .flatMap(one -> of(one.id(), run).verdict().stream())
                        .collect(Collectors.groupingBy(verdict -> verdict, Collectors.counting()))
                : Map.of();
    }

    static Parentage of(long id, Run run) {
        Trace trace = run.generation().trace();
        List<Individual> newborn = trace.newborn();
        Optional<Run.Inserted> inserted =
                run.inserted().filter(joined -> joined.individual().id() == id);
        if (inserted.isPresent()) {
            return copy(
                    inserted.get().individual(),
                    run,
                    Kind.INSERTED,
                    inserted.get().original());
        }
        if (!trace.bred()) {
            // Where a line begins with a saved population, its founders' numbers are not in a row.
            return copy(
                    newborn.stream().filter(one -> one.id() == id).findAny().orElseThrow(),
                    run,
                    Kind.FOUNDER,
                    Optional.empty());
        }
        int index = (int) (id - newborn.get(0).id());
        if (index >= trace.births().size()) {
            return copy(
                    newborn.get(index),
                    run,
                    Kind.MUTANT,
                    Optional.of(
                            trace.mutants().get(index - trace.births().size()).before()));
        }
        Birth birth = trace.births().get(index);
        List<Source> sources = new ArrayList<>(List.of(
                new Source(birth.parents().a(), Relation.A),
                new Source(birth.parents().b(), Relation.B)));
        if (!trace.phases().contains(Phase.CROSS)) {
            sources.remove(1);
        }
        birth.window()
                .filter(window ->
                        window.prefix().length() > 0 && !birth.parents().both().contains(window.leader()))
                .ifPresent(window -> sources.add(new Source(window.leader(), Relation.LEADER)));
        return new Parentage(
                birth.child(), run, Kind.CHILD, List.copyOf(sources), birth.unmutated(), Optional.of(birth));
    }

    private static Parentage copy(Individual individual, Run run, Kind kind, Optional<Individual> original) {
        return new Parentage(
                individual,
                run,
                kind,
                original.stream().map(one -> new Source(one, Relation.ORIGINAL)).toList(),
                original.orElse(individual).genome(),
                Optional.empty());
    }

    /** Who gave the gene, or empty if it is new in this individual. Of a blend's two parents, the one that gave more. */
    public Optional<Individual> giverOf(int gene) {
        if (sources.isEmpty() || unmutated.gene(gene) != individual.genome().gene(gene)) {
            return Optional.empty();
        }
        if (birth.isEmpty()) {
            return Optional.of(sources.get(0).individual);
        }
        Birth record = birth.get();
        return record.window()
                .filter(window -> window.prefix().contains(gene))
                .map(WindowPosition::leader)
                .or(() -> Optional.of(
                        record.recombination().shareOfB(gene) > 0.5
                                ? record.parents().b()
                                : record.parents().a()));
    }

    public Optional<Verdict> verdict() {
        return sources.stream()
                .map(source -> source.individual.fitness())
                .max(Double::compare)
                .map(best -> individual.fitness() > best
                        ? Verdict.BETTER
                        : individual.fitness() < best ? Verdict.WORSE : Verdict.SAME);
    }

    /** Its fitness had it not mutated, or empty if it did not. That takes a game to find out. */
    public OptionalDouble fitnessUnmutated() {
        return unmutated.equals(individual.genome())
                ? OptionalDouble.empty()
                : OptionalDouble.of(born.setup().task().evaluate(unmutated).fitness());
    }
}
