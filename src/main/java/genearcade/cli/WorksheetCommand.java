package genearcade.cli;

import genearcade.evaluation.Workers;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.text.FileAccess;
import genearcade.files.worksheet.Worksheets;
import genearcade.wording.Language;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "worksheet",
        description = "Write one real generation as a page to print and work out by hand, and its key.")
final class WorksheetCommand implements Runnable {

    @Parameters(paramLabel = "SETUP", description = "maze/six-cars, or a YAML file like it.")
    private String name = "";

    @Option(names = "--seed", paramLabel = "N", description = "The first copy's. Default: the setup's.")
    private @Nullable String seed;

    @Option(names = "--copies", paramLabel = "N", description = "Each has the next seed. Default: 1.")
    private int copies = 1;

    @Option(names = "--language", paramLabel = "en|ja|zh", description = "Default: en.")
    private String language = Language.ENGLISH.code();

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The students' page, as HTML.")
    private Path page = Path.of("");

    @Option(names = "--key", paramLabel = "FILE", required = true, description = "The answers, as HTML.")
    private Path key = Path.of("");

    @Mixin
    private final SetupOptions options = new SetupOptions();

    @Override
    public void run() {
        Language words = Language.withCode(ValueDomain.ascii(language).strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> Refusal.because("--language must be en, ja or zh, not " + Refusal.quote(language)));
        WorkOptions.inRange("--copies", copies, Worksheets.MOST_COPIES);
        Setup setup = options.open(name, seed);
        new OutputFiles().add("--out", page).add("--key", key).spare(name, setup);
        try (Workers workers = new Workers(1)) {
            Worksheets sheets = Worksheets.of(setup, copies, workers, share -> {});
            FileAccess.write(page, sheets.page(words));
            FileAccess.write(key, sheets.key(words));
        }
    }
}
