package genearcade.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evaluation.formula.FormulaFunction;
import genearcade.experiment.settings.FitnessChoice;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Fitness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A setting is declared once. These hold its words, and the table in the docs, to that declaration. */
class SettingsWordsTest {
    private static final Path PAGE = Path.of("docs", "setups.md");

    @Test
    void theDocsTableFollowsFromTheDeclarations() throws IOException {
        String table = SettingsDraft.editable().stream()
                .map(SettingsWordsTest::row)
                .collect(Collectors.joining("\n", "", "\n"));
        Files.writeString(Path.of("target", "settings-table.md"), table);
        assertThat(Files.readString(PAGE))
                .as("copy target/settings-table.md into " + PAGE)
                .contains(table);
    }

    @Test
    void theWindowSaysOfEachSetupWhatItsFileSays() {
        for (String name : BuiltInContent.setupNames()) {
            assertThat(Words.say("setup.line." + name.replace('/', '.')))
                    .isEqualTo(SetupLoader.open(name).get(SettingKeys.DESCRIPTION));
        }
    }

    @Test
    void everyNameOfAFormulaIsExplainedInTheWindowAndListedInTheDocs() throws IOException {
        List<String> page = Files.readAllLines(PAGE);
        for (WorldKind kind : WorldKind.values()) {
            String listed = page.stream()
                    .filter(line -> line.startsWith("Every world has")
                            || line.startsWith("- **" + Words.say("world." + kind.key())))
                    .collect(Collectors.joining());
            kind.world().quantities().forEach(quantity -> {
                assertThat(listed).contains("`" + quantity.name() + "`");
                assertThat(SettingWords.quantity(kind.world(), quantity.name())).isNotBlank();
            });
        }
        Stream.of(FormulaFunction.values())
                .forEach(function -> assertThat(page)
                        .anyMatch(line -> line.contains("`" + function.usage().split("\\(", 2)[0])
                                && line.contains("The functions are")));
    }

    private static <T> String row(Setting<T> setting) {
        List<T> options = setting.equals(SettingKeys.FITNESS)
                ? Stream.concat(
                                Stream.of(WorldKind.values())
                                        .flatMap(world -> world.world().fitnessFunctions().stream())
                                        .map(Fitness::name),
                                Stream.of(FitnessChoice.FORMULA))
                        .map(setting::parse)
                        .toList()
                : setting.domain() instanceof ValueDomain.Choice<T> choice && setting.fallback() instanceof Enum<?>
                        ? choice.options()
                        : List.of();
        assertThat(options)
                .allMatch(option -> !SettingWords.value(setting, option).isEmpty()
                        && !SettingWords.help(setting, option).isEmpty());
        String values = options.isEmpty()
                ? setting.domain().describe().toString().replaceFirst("^(a (whole )?number from|one of) ", "")
                : options.stream()
                        .map(option -> "`" + setting.domain().write(option) + "`")
                        .collect(Collectors.joining(", "));
        String fallback = Settings.DEFAULTS.text(setting);
        return "| `" + setting.key() + "` | *" + SettingWords.name(setting) + ".* " + SettingWords.help(setting) + " | "
                + values + " | "
                + (setting.equals(SettingKeys.FORMULA) ? "none" : fallback.isEmpty() ? "the article’s" : fallback)
                + " |";
    }
}
