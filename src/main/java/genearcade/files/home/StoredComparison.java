package genearcade.files.home;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.files.level.LevelFormat;
import genearcade.files.text.ReleaseStamp;
import genearcade.files.text.TextFile;
import genearcade.world.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the Compare tab had planned. Its results are not kept, since running it again gives the same ones. */
public record StoredComparison(List<Setup> contenders, int seeds, int budget) {
    private static final int MOST_CONTENDERS = 4;

    /** The level's text goes with it, since a drawn level is in no file. */
    Map<String, Object> values() {
        Setup first = contenders.get(0);
        Map<String, Object> values = new HashMap<>(Map.of(
                "seeds",
                seeds,
                "budget",
                budget,
                "level",
                LevelFormat.of(first.get(SettingKeys.WORLD)).write(first.arena().level())));
        for (int i = 0; i < contenders.size(); i++) {
            String prefix = prefix(i);
            values.put("setup." + i, contenders.get(i).name());
            contenders.get(i).settings().texts().forEach((key, text) -> values.put(prefix + key, text));
        }
        return values;
    }

    /** Throws a {@link Refusal} or an {@link IllegalArgumentException} if they make no comparison. */
    static StoredComparison of(Properties values) {
        Settings first = settings(values, 0);
        Level<?> level = LevelFormat.of(first.get(SettingKeys.WORLD))
                .read(new TextFile(first.get(SettingKeys.LEVEL), values.getProperty("level", "")));
        List<Setup> contenders = IntStream.range(0, MOST_CONTENDERS)
                .takeWhile(i -> values.containsKey("setup." + i))
                .mapToObj(i -> new Setup(values.getProperty("setup." + i), settings(values, i), level))
                .toList();
        int seeds = Integer.parseInt(values.getProperty("seeds", ""));
        int budget = Integer.parseInt(values.getProperty("budget", ""));
        if (contenders.size() < 2 || seeds < 1 || budget < 1) {
            throw new IllegalArgumentException("no comparison");
        }
        Comparison.refuseOtherWorlds(contenders);
        return new StoredComparison(contenders, seeds, budget);
    }

    private static Settings settings(Properties values, int contender) {
        String prefix = prefix(contender);
        return ReleaseStamp.settings(values.stringPropertyNames().stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toMap(name -> name.substring(prefix.length()), values::getProperty)));
    }

    private static String prefix(int contender) {
        return "contender." + contender + ".";
    }
}
