package genearcade.cli;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.RecordVerdicts;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.export.CsvExport;
import genearcade.files.record.RecordFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.wording.Message;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Run setups of one world with the same seeds for the same number of games, beside random search.")
final class CompareCommand implements Runnable {
    private static final int MOST_CONTENDERS = 12;

    @Parameters(arity = "0..*", paramLabel = "SETUP", description = "Built-in names such as maze/tape, or YAML files.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--each-baseline",
            description = "Give every kind of genome its own random search. Default: only the first setup's.")
    private boolean eachBaseline;

    @Option(
            names = "--records",
            paramLabel = "FOLDER",
            description =
                    "One more contender: the records that score wrote there, a run for each. The budget is then theirs by default, and so is the setup.")
    private List<Path> folders = new ArrayList<>();

    @Mixin
    private final SeedOptions seeds = new SeedOptions();

    @Mixin
    private final SetupOptions options = new SetupOptions();

    @Mixin
    private final WorkOptions work = new WorkOptions();

    private final PrintWriter out;

    CompareCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        if (names.isEmpty() && folders.isEmpty()) {
            throw Refusal.because("compare needs a SETUP, such as maze/tape, or --records");
        }
        WorkOptions.inRange("the number of setups", names.size() + folders.size(), MOST_CONTENDERS);
        List<RecordedContender> records = folders.stream()
                .map(folder -> RecordFolder.read(folder, folder.toString(), share -> {}))
                .toList();
        List<Setup> setups = setups(records);
        List<RecordedContender> recorded = records.stream()
                .map(own -> RecordFolder.onLevelOf(setups.get(0), own))
                .toList();
        Sweep.Effort effort = recorded.isEmpty()
                ? seeds.effort(setups.get(0))
                : seeds.effort(recorded.stream()
                        .mapToLong(RecordedContender::budget)
                        .min()
                        .orElseThrow());
        // Only the JSON reports each run's end, so only it needs the games after a solve.
        Comparison plain = Comparison.of(
                        setups, effort.seeds(), effort.budget(), SetupLoader.unseenLevel(setups.get(0)), !work.json)
                .fromSeed(effort.firstSeed());
        OutputFiles outputs = new OutputFiles().add("--csv", seeds.csv);
        for (int i = 0; i < names.size(); i++) {
            outputs.spare(names.get(i), setups.get(i));
        }
        for (int i = 0; i < folders.size(); i++) {
            plain = plain.beside(recorded.get(i));
            outputs.spare(folders.get(i), "the record");
            RecordFolder.files(folders.get(i)).forEach(file -> outputs.spare(file, "a record"));
        }
        ComparisonResults results = SeedOptions.run(eachBaseline ? plain.withEachBaseline() : plain, work);
        out.print(work.json ? JsonOutput.line(ComparisonJson.of(results)) : TextOutput.comparison(results));
        if (!work.json) {
            Stream.concat(
                            IntStream.range(setups.size(), setups.size() + recorded.size())
                                    .mapToObj(i -> RecordVerdicts.of(results, i))
                                    .map(verdicts ->
                                            verdicts
                                                    .sentences(i -> TextOutput.entrant(results.comparison(), i))
                                                    .stream()
                                                    .map(Message::toString)
                                                    .collect(Collectors.joining(" "))),
                            results.recordNotes().stream())
                    .forEach(line -> out.print(line + "\n"));
        }
        if (seeds.csv != null) {
            CsvExport.FOR_SCRIPTS.write(seeds.csv, results);
        }
    }

    private List<Setup> setups(List<RecordedContender> records) {
        if (names.isEmpty()) {
            if (options.any()) {
                throw Refusal.because("--level and --set need a SETUP to change");
            }
            return List.of(records.get(0).setup());
        }
        // Worlds are checked first, since --level and --set may make no sense for a stranger.
        Comparison.refuseOtherWorlds(names.stream().map(SetupLoader::open).toList());
        return names.stream().map(name -> options.open(name, null)).toList();
    }
}
