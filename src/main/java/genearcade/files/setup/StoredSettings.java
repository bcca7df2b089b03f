package genearcade.files.setup;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Settings as saved runs, experiments, hand-ins and the home folder hold them: every key with its text. They carry their
 * own format, since an attachment that one release stored may be handed in by the next.
 */
public final class StoredSettings {
    /**
     * For each setting, the value that gives the run of a file that lacks it. Never change one: the defaults for new setups
     * are in {@link SettingKeys}, and may move without touching a stored run.
     */
    static final Map<String, String> MISSING_VALUES = Stream.of("""
            description= world=breakout level= training-levels=0 seed=1 generations=100 fitness= formula= milestone=0
            pit-rule=false encoding=tape tape-length=0 first-actions=[] hidden-neurons=10 weights=binary weight-bits=13
            weight-range=1 careful-rule=false rule-genes=0 population=100 scheme=generational elites=0 siblings=2
            selection=tournament tournament-size=3 pairs=2 podium-places=4 niche-draws=1 crossover=article-two-point cuts=2
            crossover-chance=1 blx-alpha=0.5 crossover-scope=all mutation=redraw mutation-chance=1 mutation-rate=0.01
            burst-length=10 rewind=30 ending-length=80 nudge-size=0.1 mutation-scope=all end-span=40 window=false
            window-anchor=progress window-behind=100 window-ahead=200 window-reach=50 window-patience=10 frames-per-gene=1
            body=usual
            """.split("\\s+"))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

    static final Settings WHEN_MISSING = with(Settings.DEFAULTS, MISSING_VALUES, SettingsFormat.CURRENT);

    private StoredSettings() {}

    public static Map<String, String> write(Settings settings) {
        Map<String, String> stored = new LinkedHashMap<>();
        stored.put(SettingsFormat.KEY, Integer.toString(SettingsFormat.CURRENT.number()));
        stored.putAll(settings.texts());
        return stored;
    }

    public static Settings read(Map<String, String> stored) {
        Map<String, String> texts = new LinkedHashMap<>(stored);
        texts.remove(SettingsFormat.KEY);
        return with(WHEN_MISSING, texts, formatOf(stored));
    }

    public static SettingsFormat formatOf(Map<String, String> stored) {
        return SettingsFormat.numbered(stored.getOrDefault(SettingsFormat.KEY, "1"));
    }

    private static Settings with(Settings base, Map<String, String> texts, SettingsFormat format) {
        Settings settings = base;
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Setting<?> setting = named(text.getKey());
            settings = settings.withText(
                    setting, format.translate(setting, format.withStoredMeaning(setting.key(), text.getValue())));
        }
        return settings;
    }

    /** A program makes no typing mistakes, so a key that is unknown here is a later release's. */
    private static Setting<?> named(String key) {
        return SettingKeys.all().stream()
                .filter(setting -> setting.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Kind.NEWER, "refusal.newer-setting", Refusal.quote(key)));
    }
}
