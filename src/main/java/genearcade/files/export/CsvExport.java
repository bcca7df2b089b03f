package genearcade.files.export;

import genearcade.experiment.ablation.Ablation;
import genearcade.experiment.ablation.Part;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Diversity;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import genearcade.experiment.sweep.Variation;
import genearcade.files.setup.ShortNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run's generations, and the runs of a comparison, a sweep or an ablation, as CSV. Every row says which settings it was run with. */
public enum CsvExport {
    /** Plain UTF-8, which is what {@code --csv} writes. */
    FOR_SCRIPTS(false),
    /** Led by a byte-order mark, without which Excel garbles Japanese and Chinese. */
    FOR_SPREADSHEETS(true);

    private static final List<String> OF_A_TRIAL = List.of(
            "setup",
            "level",
            "seed",
            "budget",
            "measure",
            "solved",
            "games_to_solve",
            "solves_moved_start",
            "solves_unseen_level",
            "settings");

    private final boolean marked;

    CsvExport(boolean marked) {
        this.marked = marked;
    }

    /** For a run that nobody changed on its way. */
    public void write(Path path, Run run) {
        write(path, run, new TreeMap<>(Map.of(1, run.setup())));
    }

    /** Up to the generation that the cursor is at. */
    public void write(Path path, HistoryCursor cursor) {
        write(path, cursor.run(), cursor.timeline().setups());
    }

    private void write(Path path, Run run, NavigableMap<Integer, Setup> fromGeneration) {
        Map<Setup, String> changes = new HashMap<>();
        CsvFile.write(
                path,
                marked,
                List.of(
                        "setup",
                        "level",
                        "seed",
                        "generation",
                        "games",
                        "best",
                        "upper_quartile",
                        "median",
                        "lower_quartile",
                        "measure",
                        "diversity",
                        "settings"),
                run.history().summaries().stream().map(summary -> {
                    Setup setup = Objects.requireNonNull(fromGeneration.floorEntry(summary.generation()))
                            .getValue();
                    return List.of(
                            ShortNames.ofSetup(setup),
                            ShortNames.ofLevels(setup),
                            setup.get(SettingKeys.SEED),
                            summary.generation(),
                            summary.games(),
                            summary.best(),
                            summary.upper(),
                            summary.median(),
                            summary.lower(),
                            summary.measure(),
                            summary.diversity().map(Diversity::mean).orElse(Double.NaN),
                            changes.computeIfAbsent(
                                    setup,
                                    any -> SetupExport.differences(setup, List.copyOf(fromGeneration.values()))));
                }));
    }

    public void write(Path path, ComparisonResults results) {
        Comparison comparison = results.comparison();
        int contenders = comparison.contenders().size();
        write(
                path,
                results,
                List.of("contender"),
                i -> List.of(
                        i < contenders
                                ? i + 1
                                : i == contenders ? "random" : "random-" + (comparison.contenderOf(i) + 1)));
    }
    /** With a column for each varied key. A varied level is in the column that every row has. */
    public void write(Path path, Sweep sweep, ComparisonResults results) {
        List<Setting<?>> varied = sweep.varied().stream()
                .<Setting<?>>map(Variation::setting)
                .filter(setting -> !setting.equals(SettingKeys.LEVEL))
                .toList();
        write(
                path,
                results,
                varied.stream().map(Setting::key).toList(),
                i -> varied.stream()
                        .<Object>map(sweep.comparison().contenders().get(i).settings()::text)
                        .toList());
    }

    /** With a column for the part that was switched off. */
    public void write(Path path, Ablation ablation, ComparisonResults results) {
        write(
                path,
                results,
                List.of("part"),
                i -> List.of(ablation.missingFrom(i).map(Part::key).orElse("whole")));
    }

    private void write(Path path, ComparisonResults results, List<String> heads, IntFunction<List<Object>> leading) {
        Comparison comparison = results.comparison();
        Function<Setup, String> names = ShortNames.apart(comparison.contenders(), Setup::name, ShortNames::ofSetup);
        Function<Setup, String> levels =
                ShortNames.apart(comparison.contenders(), Setup::levelsName, ShortNames::ofLevels);
        List<String> settings = comparison.entrants().stream()
                .map(entrant -> SetupExport.differences(entrant, comparison.contenders()))
                .toList();
        CsvFile.write(
                path,
                marked,
                Stream.concat(heads.stream(), OF_A_TRIAL.stream()).toList(),
                IntStream.range(0, results.samples().size())
                        .boxed()
                        .flatMap(i -> results.samples().get(i).trials().stream()
                                .map(trial -> Stream.concat(
                                                leading.apply(i).stream(),
                                                Stream.<Object>of(
                                                        names.apply(trial.setup()),
                                                        levels.apply(trial.setup()),
                                                        trial.seed(),
                                                        comparison.budget(),
                                                        comparison
                                                                .world()
                                                                .objective()
                                                                .measureOf(trial.finalMerit()),
                                                        trial.solved(),
                                                        trial.solvedAfter(),
                                                        trial.solvesMovedStart(),
                                                        trial.solvesUnseen(),
                                                        settings.get(i)))
                                        .toList())));
    }
}
