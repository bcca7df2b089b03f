package genearcade.files.classroom;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.sweep.Sweep;
import genearcade.experiment.sweep.SweepFinding;
import genearcade.experiment.sweep.Variation;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.lesson.Attachment;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The runs of all the students who varied the same one setting of the same setup with the same budget. A seed that several ran counts once.
 *
 * @param finding what they show together
 */
public record PooledSweep(Sweep sweep, ComparisonResults results, SweepFinding finding, int students) {
    private static final class Pool {
        final Sweep first;
        final Map<String, Map<Integer, Trial>> runs = new LinkedHashMap<>();
        final Set<ClassWork.Student> students = Collections.newSetFromMap(new IdentityHashMap<>());

        Pool(Sweep first) {
            this.first = first;
        }
    }

    /** Of the sweeps that agreed when they were run again. The pool with the most students comes first. */
    public static List<PooledSweep> of(ClassWork work, Map<MarkedAnswer, Recheck> checks) {
        Map<List<Object>, Pool> pools = new LinkedHashMap<>();
        for (ClassWork.Student student : work.students()) {
            Rechecker.results(student)
                    .filter(given -> given.entry().attachment().orElseThrow() == Attachment.Kind.SWEEP)
                    .filter(given -> Optional.ofNullable(checks.get(given))
                            .map(Recheck::outcome)
                            .equals(Optional.of(Recheck.Outcome.AGREES)))
                    .map(given -> StoredExperiment.parse(given.entry().data()))
                    .filter(stored -> stored.varied().size() == 1)
                    .forEach(stored -> add(pools, stored, student));
        }
        return pools.values().stream()
                .map(PooledSweep::of)
                .sorted(Comparator.comparingInt(pool -> -pool.students))
                .toList();
    }

    private static void add(Map<List<Object>, Pool> pools, StoredExperiment stored, ClassWork.Student student) {
        Experiment experiment = stored.open();
        Sweep sweep = experiment.sweep().orElseThrow();
        Variation variation = sweep.varied().get(0);
        Map<String, String> fixed = new HashMap<>(stored.setups().get(0).settings());
        Stream.of(variation.setting(), SettingKeys.SEED, SettingKeys.DESCRIPTION, SettingKeys.GENERATIONS)
                .map(Setting::key)
                .forEach(fixed::remove);
        Pool pool = pools.computeIfAbsent(
                List.of(variation.setting(), fixed, stored.setups().get(0).levels(), stored.budget()),
                any -> new Pool(sweep));
        pool.students.add(student);
        for (int i = 0; i < variation.values().size(); i++) {
            Map<Integer, Trial> bySeed =
                    pool.runs.computeIfAbsent(variation.values().get(i), any -> new TreeMap<>());
            experiment.results().samples().get(i).trials().forEach(trial -> bySeed.putIfAbsent(trial.seed(), trial));
        }
    }

    /** Of more values than a chart can hold, those with the most runs stay. */
    private static PooledSweep of(Pool pool) {
        Variation variation = Variation.of(
                        pool.first.varied().get(0).setting(),
                        pool.runs.entrySet().stream()
                                .sorted(Comparator.comparingInt(
                                        value -> -value.getValue().size()))
                                .limit(Variation.MOST_VALUES)
                                .map(Map.Entry::getKey)
                                .toList())
                .sorted();
        Sweep sweep = Sweep.onOneLevel(
                pool.first.base(),
                List.of(variation),
                pool.first.effort(),
                pool.first.comparison().unseen());
        List<ContenderResults> samples = variation.values().stream()
                .map(value -> new ContenderResults(
                        List.copyOf(pool.runs.getOrDefault(value, Map.of()).values())))
                .toList();
        return new PooledSweep(
                sweep,
                new ComparisonResults(sweep.comparison(), samples),
                SweepFinding.of(sweep, samples),
                pool.students.size());
    }
}
