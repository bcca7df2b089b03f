package genearcade.files.worksheet;

import genearcade.evaluation.Workers;
import genearcade.evolution.GeneScope;
import genearcade.experiment.settings.CrossoverKind;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.MutationKind;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SchemeKind;
import genearcade.experiment.settings.SelectionKind;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies of a worksheet, each from the next seed, as two pages to print: the students' and the key. */
public final class Worksheets {

    /** The setup that is made for it. */
    public static final String SIX_CARS = "maze/six-cars";

    public static final int MOST_COPIES = 200;

    /** More would not fit on two sides. */
    private static final int MOST_CARS = 6;

    private static final int MOST_GENES = 16;
    private static final int MOST_RATE_DECIMALS = 3;

    /** Enough for two cuts. */
    private static final int FEWEST_GENES = 3;

    private final List<Worksheet> copies;

    private Worksheets(List<Worksheet> copies) {
        this.copies = copies;
    }

    /** Throws a {@link Refusal} for a setup that a sheet cannot hold. {@code progress} may throw to stop it. */
    public static Worksheets of(Setup first, int copies, Workers workers, DoubleConsumer progress) {
        misfit(first).ifPresent(reason -> {
            throw new Refusal("refusal.worksheet", reason, SIX_CARS);
        });
        int seed = first.get(SettingKeys.SEED);
        if (copies < 1 || copies > MOST_COPIES) {
            throw new Refusal("refusal.worksheet.copies", MOST_COPIES);
        }
        if (seed > Integer.MAX_VALUE - (copies - 1)) {
            throw new Refusal("refusal.worksheet.seed", Integer.MAX_VALUE);
        }
        List<Worksheet> sheets = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            progress.accept((double) copy / copies);
            sheets.add(Worksheet.of(first.with(SettingKeys.SEED, seed + copy), workers));
        }
        return new Worksheets(sheets);
    }

    public static Setup withWheel(Setup setup) {
        return setup.with(SettingKeys.SELECTION, SelectionKind.ROULETTE);
    }

    /** The first thing that a sheet needs and the setup lacks. */
    public static Optional<Message> misfit(Setup setup) {
        Settings settings = setup.settings();
        return Stream.<Supplier<Optional<Message>>>of(
                        () -> among(settings, SettingKeys.WORLD, List.of(WorldKind.MAZE)),
                        () -> among(settings, SettingKeys.ENCODING, List.of(EncodingKind.TAPE)),
                        () -> Optional.of(setup.space().length())
                                .filter(genes -> genes < FEWEST_GENES || genes > MOST_GENES)
                                .map(genes -> Message.of("refusal.worksheet.genes", FEWEST_GENES, MOST_GENES, genes)),
                        () -> atMost("refusal.worksheet.cars", settings.get(SettingKeys.POPULATION), MOST_CARS),
                        () -> atMost(
                                "refusal.worksheet.levels", setup.levelNames().size(), 1),
                        () -> among(settings, SettingKeys.SCHEME, List.of(SchemeKind.GENERATIONAL)),
                        () -> among(settings, SettingKeys.WINDOW, List.of(false)),
                        () -> among(
                                settings,
                                SettingKeys.SELECTION,
                                List.of(SelectionKind.TOURNAMENT, SelectionKind.ROULETTE, SelectionKind.RANK)),
                        () -> among(
                                settings,
                                SettingKeys.CROSSOVER,
                                List.of(CrossoverKind.ONE_POINT, CrossoverKind.TWO_POINT)),
                        () -> among(settings, SettingKeys.CROSSOVER_CHANCE, List.of(1.0)),
                        () -> among(settings, SettingKeys.CROSSOVER_SCOPE, List.of(GeneScope.Kind.ALL)),
                        () -> among(settings, SettingKeys.MUTATION, List.of(MutationKind.BIT_FLIP)),
                        () -> among(settings, SettingKeys.MUTATION_CHANCE, List.of(1.0)),
                        () -> among(settings, SettingKeys.MUTATION_SCOPE, List.of(GeneScope.Kind.ALL)),
                        () -> atMost(
                                "refusal.worksheet.rate", Worksheet.rate(setup).scale(), MOST_RATE_DECIMALS))
                .flatMap(need -> need.get().stream())
                .findFirst();
    }

    /** Two sides for each copy. */
    public String page(Language language) {
        Paper paper = new Paper(language, "worksheet.title");
        copies.forEach(copy -> new StudentSheet(paper, copy).write());
        return paper.html();
    }

    public String key(Language language) {
        Paper paper = new Paper(language, "worksheet.key");
        copies.forEach(copy -> new KeySheet(paper, copy).write());
        return paper.html();
    }

    private static Optional<Message> atMost(String key, int value, int most) {
        return Optional.of(Message.of(key, most, value)).filter(any -> value > most);
    }

    private static <T> Optional<Message> among(Settings settings, Setting<T> setting, List<T> fitting) {
        T value = settings.effective(setting);
        return fitting.contains(value)
                ? Optional.empty()
                : Optional.of(Message.of(
                        "refusal.worksheet.setting",
                        setting.key(),
                        fitting.stream().map(setting.domain()::write).collect(Collectors.joining(" / ")),
                        setting.domain().write(value)));
    }
}
