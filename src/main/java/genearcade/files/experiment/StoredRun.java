package genearcade.files.experiment;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.StoredSettings;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The recipe of a run up to one generation, and what it had come to.
 *
 * @param changes what someone did on the way, by the generation that followed
 * @param fitness that of its best individual
 */
public record StoredRun(
        StoredSetup setup,
        Map<Integer, Change> changes,
        int generation,
        long games,
        double fitness,
        double progress,
        boolean solved) {
    /**
     * New settings or, if there are none, the genes of an individual that was put in by hand.
     *
     * @param levels as in a {@link StoredSetup}, where the run was moved to another level. Otherwise empty
     */
    public record Change(
            Map<String, String> settings,
            List<Double> genes,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
            Map<String, String> levels) {
        /** {@code after} is the setup that the run went on with. */
        static Change of(Intervention made, Setup after) {
            if (made instanceof Intervention.Insert insert) {
                return new Change(
                        Map.of(),
                        IntStream.range(0, insert.genome().length())
                                .mapToObj(insert.genome()::gene)
                                .toList(),
                        Map.of());
            }
            StoredSetup stored = StoredSetup.of(after);
            return new Change(
                    stored.settings(), List.of(), made instanceof Intervention.NewLevel ? stored.levels() : Map.of());
        }
    }

    public static StoredRun of(HistoryCursor cursor) {
        Map<Integer, Change> changes = new TreeMap<>();
        NavigableMap<Integer, Setup> setups = cursor.timeline().setups();
        cursor.timeline()
                .changes()
                .headMap(cursor.run().number() + 1)
                .forEach((generation, change) -> changes.put(
                        generation,
                        Change.of(
                                change,
                                Objects.requireNonNull(setups.floorEntry(generation))
                                        .getValue())));
        return of(StoredSetup.of(cursor.timeline().origin().setup()), changes, cursor.run());
    }

    private static StoredRun of(StoredSetup setup, Map<Integer, Change> changes, Run run) {
        Individual best = run.best().individual();
        return new StoredRun(
                setup,
                changes,
                run.number(),
                run.generation().games(),
                best.fitness(),
                best.evaluation().progress(),
                run.solver().isPresent());
    }

    /** Runs the recipe, and stops early if it plays more games than it claims. The observer sees each generation, and may throw to stop it. */
    public Run runAgain(Workers workers, Consumer<HistoryCursor> observer) {
        HistoryCursor cursor = HistoryCursor.start(setup.open(), workers);
        observer.accept(cursor);
        while (cursor.run().number() < generation
                && cursor.canGoOn()
                && cursor.run().generation().games() <= games) {
            Change change = changes.get(cursor.run().number() + 1);
            cursor = change == null
                    ? cursor.next(workers)
                    : cursor.whatIf(intervention(change, cursor.run().setup()), workers);
            observer.accept(cursor);
        }
        return cursor.run();
    }

    public boolean agreesWith(Run run) {
        return equals(of(setup, changes, run));
    }

    private static Intervention intervention(Change change, Setup present) {
        if (!change.levels.isEmpty()) {
            return new Intervention.NewLevel(new StoredSetup(present.name(), change.settings, change.levels)
                    .open()
                    .ownLevels()
                    .get(0));
        }
        if (!change.settings.isEmpty()) {
            Settings settings =
                    StoredSettings.read(change.settings).with(SettingKeys.LEVEL, present.get(SettingKeys.LEVEL));
            return new Intervention.NewSettings(present.with(settings));
        }
        GeneSpace space = present.space();
        if (change.genes.size() != space.length()
                || IntStream.range(0, space.length())
                        .anyMatch(gene -> space.clamp(gene, change.genes.get(gene)) != change.genes.get(gene))) {
            throw StoredJson.damaged("genes");
        }
        return new Intervention.Insert(
                space.genome(
                        change.genes.stream().mapToDouble(Double::doubleValue).toArray()),
                Optional.empty());
    }
}
