package genearcade.experiment;

import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingOptions;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnySettingsTest {

    /** Whatever the panel lets someone put together must run, and its records must still tell the truth. */
    @ParameterizedTest
    @ValueSource(strings = {"breakout", "platformer", "maze", "race"})
    void everyMixOfOptionsThatFitsBreedsFromItsRecords(String world) {
        Setup article = Runs.setup(world + "/article", "population=6");
        SplittableRandom random = new SplittableRandom(8);
        for (int round = 0; round < 25; round++) {
            Settings settings = article.settings()
                    .with(SettingKeys.SEED, round)
                    .with(SettingKeys.FORMULA, "-frames / (frames % 3)")
                    .with(SettingKeys.TAPE_LENGTH, random.nextBoolean() ? 1 : 300);
            for (Setting<?> setting : SettingKeys.all()) {
                settings = setting.equals(SettingKeys.WORLD)
                        ? settings
                        : withAnyOption(
                                setting,
                                new SettingOptions(settings, article.arena().level()),
                                random);
            }
            RecordsTest.check(
                    new Setup(world + " " + round, settings, article.arena().level()), 3);
        }
    }

    private static <T> Settings withAnyOption(Setting<T> setting, SettingOptions fit, SplittableRandom random) {
        List<T> options = fit.options(setting);
        return options.isEmpty()
                ? fit.settings()
                : fit.settings().with(setting, options.get(random.nextInt(options.size())));
    }
}
