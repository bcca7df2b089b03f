package genearcade.experiment.settings;

import genearcade.evolution.GeneScope;
import genearcade.wording.Message;
import java.util.Map;

/** The words for a setting and its values, in any language. */
public final class SettingNames {
    /** These have controls of their own, outside the settings panel. */
    private static final Map<Setting<?>, String> OWN_CONTROLS = Map.of(
            SettingKeys.WORLD, "control.world", SettingKeys.LEVEL, "control.level", SettingKeys.SEED, "control.seed");

    private SettingNames() {}

    public static Message name(Setting<?> setting) {
        return Message.of(OWN_CONTROLS.getOrDefault(setting, "setting." + setting.key()));
    }

    public static <T> Message value(Setting<T> setting, T value) {
        if (value instanceof Boolean on) {
            return Message.of(on ? "settings.on" : "settings.off");
        }
        return value instanceof Enum<?>
                        || (value instanceof String && setting.fitting().isPresent())
                ? Message.of("option." + option(setting, value))
                : Message.of("compare.plain", setting.domain().write(value));
    }

    public static <T> Message valueIn(Settings settings, Setting<T> setting) {
        return value(setting, settings.get(setting));
    }

    /** Such as "Population 300". */
    public static Message phrase(Settings settings, Setting<?> setting) {
        return Message.of(
                settings.get(setting) instanceof Number ? "settings.phrase.number" : "settings.phrase",
                name(setting),
                valueIn(settings, setting));
    }

    /** The end of an option's keys. The two scopes share their options' words. */
    public static <T> String option(Setting<T> setting, T value) {
        return (value instanceof GeneScope.Kind ? "scope" : setting.key()) + "."
                + setting.domain().write(value);
    }
}
