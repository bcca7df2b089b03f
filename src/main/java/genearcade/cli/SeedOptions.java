package genearcade.cli;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that run several setups over many seeds. */
final class SeedOptions {
    private static final int MOST_SEEDS = 500;

    @Option(names = "--seeds", paramLabel = "N", description = "How many. Default: 20.")
    private int seeds = Comparison.USUAL_SEEDS;

    @Option(names = "--first-seed", paramLabel = "N", description = "Default: 1.")
    private String firstSeed = "1";

    @Option(
            names = "--budget",
            paramLabel = "GAMES",
            description = "For each run. Default: 5000, and 1000 in the race.")
    private @Nullable Long budget;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each run.")
    @Nullable
    Path csv;

    Sweep.Effort effort(Setup setup) {
        return effort(Comparison.usualBudget(setup.get(SettingKeys.WORLD)));
    }

    Sweep.Effort effort(long usualBudget) {
        WorkOptions.inRange("--seeds", seeds, MOST_SEEDS);
        int first;
        try {
            first = SettingKeys.SEED.parse(firstSeed);
        } catch (Refusal refusal) {
            throw refusal.in("--first-seed");
        }
        return new Sweep.Effort(
                first,
                seeds,
                WorkOptions.inRange("--budget", budget == null ? usualBudget : budget, WorkOptions.MOST_GAMES));
    }

    static ComparisonResults run(Comparison comparison, WorkOptions work) {
        try (TerminalProgress progress =
                new TerminalProgress("runs", ComparisonResults.none(comparison).total())) {
            return comparison.run(work.threads(), () -> false, soFar -> progress.stepTo(soFar.done()));
        }
    }
}
