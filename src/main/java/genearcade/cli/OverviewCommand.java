package genearcade.cli;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.MeasuredPairings;
import genearcade.files.setup.SetupLoader;
import genearcade.world.World;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "overview",
        description =
                "Measure every world with every encoding, beside random search, and print the JSON that the window's overview shows.")
final class OverviewCommand implements Runnable {
    private final PrintWriter out;

    OverviewCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        List<MeasuredPairings.Cell> cells = new ArrayList<>();
        try (TerminalProgress progress =
                new TerminalProgress("pairings", (long) WorldKind.values().length * EncodingKind.values().length)) {
            for (WorldKind world : WorldKind.values()) {
                for (EncodingKind encoding : EncodingKind.values()) {
                    cells.add(measure(SetupLoader.open(BuiltInContent.pairing(world, encoding))));
                    progress.stepTo(cells.size());
                }
            }
        }
        out.print(cells.stream()
                .map(cell -> JsonOutput.line(cell).strip())
                .collect(Collectors.joining(",\n", "{\"cells\":[\n", "\n]}\n")));
    }

    static MeasuredPairings.Cell measure(Setup setup) {
        World<?> world = setup.world();
        ComparisonResults standings = Comparison.of(
                        List.of(setup),
                        Comparison.USUAL_SEEDS,
                        Comparison.usualBudget(setup.get(SettingKeys.WORLD)),
                        SetupLoader.unseenLevel(setup),
                        true)
                .run(Runtime.getRuntime().availableProcessors(), () -> false, any -> {});
        ContenderResults evolved = standings.samples().get(0);
        ContenderResults random = standings.samples().get(1);
        ComparisonVerdict lead = standings.lead().orElseThrow();
        return new MeasuredPairings.Cell(
                setup.name(),
                finite(world.measureOf(evolved.spread(trial ->
                                trial.ending().orElseThrow().firstMerits().median())
                        .median())),
                finite(world.measureOf(evolved.spread(trial ->
                                trial.ending().orElseThrow().firstMerits().best())
                        .median())),
                finite(world.measureOf(evolved.spread(Trial::finalMerit).median())),
                evolved.count(Trial::solved),
                finite(evolved.spread(Trial::solvedAfter).median()),
                finite(world.measureOf(random.spread(Trial::finalMerit).median())),
                random.count(Trial::solved),
                lead.first() == 0 && lead.beyondLuck(),
                evolved.count(Trial::solvesMovedStart),
                evolved.count(Trial::solvesUnseen));
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
