package genearcade.files.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.run.Diversity;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.text.FileAccess;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A run's generations and a comparison's runs, as CSV. */
public final class CsvExport {
    private CsvExport() {}

    public static void write(Path path, Run run) {
        Setup setup = run.setup();
        write(
                path,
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
                        "diversity"),
                run.history().summaries().stream()
                        .map(summary -> List.of(
                                setup.name(),
                                setup.levelsName(),
                                setup.get(SettingKeys.SEED),
                                summary.generation(),
                                summary.games(),
                                summary.best(),
                                summary.upper(),
                                summary.median(),
                                summary.lower(),
                                summary.measure(),
                                summary.diversity().map(Diversity::mean).orElse(Double.NaN))));
    }

    public static void write(Path path, ComparisonResults standings) {
        Comparison comparison = standings.comparison();
        write(
                path,
                List.of(
                        "contender",
                        "setup",
                        "level",
                        "seed",
                        "budget",
                        "measure",
                        "solved",
                        "games_to_solve",
                        "solves_moved_start",
                        "solves_unseen_level"),
                IntStream.range(0, standings.samples().size())
                        .boxed()
                        .flatMap(i -> standings.samples().get(i).trials().stream()
                                .map(trial -> List.of(
                                        i < comparison.contenders().size()
                                                ? i + 1
                                                : i == comparison.contenders().size()
                                                        ? "random"
                                                        : "random-" + (comparison.contenderOf(i) + 1),
                                        trial.run().setup().name(),
                                        trial.run().setup().levelsName(),
                                        trial.seed(),
                                        comparison.budget(),
                                        comparison.world().measureOf(trial.finalMerit()),
                                        trial.solved(),
                                        trial.solvedAfter(),
                                        trial.solvesMovedStart(),
                                        trial.solvesUnseen()))));
    }

    private static void write(Path path, List<String> header, Stream<List<Object>> rows) {
        FileAccess.write(path, out -> {
            try (CSVPrinter csv =
                    new CSVPrinter(new OutputStreamWriter(out, StandardCharsets.UTF_8), CSVFormat.RFC4180)) {
                csv.printRecord(header);
                for (Iterator<List<Object>> each = rows.iterator(); each.hasNext(); ) {
                    csv.printRecord(each.next().stream().map(CsvExport::cell).toList());
                }
            }
        });
    }

    private static String cell(Object value) {
        if (value instanceof Double number) {
            // Double.toString differs between JDKs for rare values.
            return Double.isFinite(number)
                    ? new BigDecimal(NumberOutput.toString(number, true))
                            .stripTrailingZeros()
                            .toPlainString()
                    : "";
        }
        // A spreadsheet would run such text as a formula, also after a semicolon where that is its separator.
        return value.toString().replaceAll("(^|[;\\t\\r\\n])(\\s*[=+\\-@])", "$1'$2");
    }
}
