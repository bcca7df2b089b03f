package genearcade.ui.settings;

import genearcade.evolution.GeneScope;
import genearcade.experiment.Conflict;
import genearcade.experiment.Domain;
import genearcade.experiment.Setting;
import genearcade.ui.words.Words;
import java.util.List;

/** The window's words for a setting and its values. */
public final class SettingWords {
    private SettingWords() {}

    public static String name(Setting<?> setting) {
        return Words.say("setting." + setting.key());
    }

    /** One sentence on what the setting does. */
    public static String help(Setting<?> setting) {
        return Words.say("help." + setting.key());
    }

    /** One sentence on what one of its options does. Empty for a number or a switch. */
    public static <T> String help(Setting<T> setting, T value) {
        return value instanceof Enum<?> || value instanceof String ? Words.say("help." + option(setting, value)) : "";
    }

    static <T> String value(Setting<T> setting, T value) {
        if (value instanceof Boolean on) {
            return Words.say(on ? "settings.on" : "settings.off");
        }
        if (value instanceof List<?> actions) {
            return Words.say("settings.actions", actions.size());
        }
        return value instanceof Number ? setting.domain().write(value) : Words.say("option." + option(setting, value));
    }

    static String range(Setting<?> setting) {
        if (setting.domain() instanceof Domain.Whole whole) {
            return Words.say("settings.whole", name(setting), whole.min(), whole.max());
        }
        Domain.Real real = (Domain.Real) setting.domain();
        return Words.say("settings.real", name(setting), real.min(), real.max());
    }

    static String conflict(Conflict conflict) {
        return Words.say(
                conflict.kind() == Conflict.Kind.TOO_FEW ? "settings.too-few" : "settings.too-many-genes",
                name(conflict.setting()),
                conflict.limit());
    }

    /** The two scopes share their options' words. */
    private static <T> String option(Setting<T> setting, T value) {
        return (value instanceof GeneScope.Kind ? "scope" : setting.key()) + "."
                + setting.domain().write(value);
    }
}
