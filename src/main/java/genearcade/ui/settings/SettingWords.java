package genearcade.ui.settings;

import genearcade.evaluation.formula.InvalidFormula;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingConflict;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.ValueDomain;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import genearcade.world.World;
import java.util.List;

/** The window's words for a setting and its values. */
public final class SettingWords {
    private SettingWords() {}

    public static String name(Setting<?> setting) {
        return Words.say(SettingNames.name(setting));
    }

    /** One sentence on what the setting does. */
    public static String help(Setting<?> setting) {
        return Words.say("help." + setting.key());
    }

    /** One sentence on what one of its options does. Empty for a number or a switch. */
    public static <T> String help(Setting<T> setting, T value) {
        return value instanceof Enum<?> || (value instanceof String && !setting.equals(SettingKeys.FORMULA))
                ? Words.say("help." + SettingNames.option(setting, value))
                : "";
    }

    static <T> String value(Setting<T> setting, T value) {
        if (value instanceof Boolean on) {
            return Words.say(on ? "settings.on" : "settings.off");
        }
        if (value instanceof List<?> actions) {
            return Words.say("settings.actions", actions.size());
        }
        return value instanceof Number || setting.equals(SettingKeys.FORMULA)
                ? setting.domain().write(value)
                : Words.say("option." + SettingNames.option(setting, value));
    }

    static String range(Setting<?> setting) {
        if (setting.domain() instanceof ValueDomain.Whole whole) {
            return Words.say("settings.whole", name(setting), whole.min(), whole.max());
        }
        ValueDomain.Real real = (ValueDomain.Real) setting.domain();
        return Words.say("settings.real", name(setting), real.min(), real.max());
    }

    static String fault(InvalidFormula fault) {
        // The window has its own list of the names and functions, so the message need not hold one.
        Message reason = fault.reason();
        boolean unknown =
                List.of("refusal.formula.name", "refusal.formula.function").contains(reason.key());
        return Words.say(
                "formula.fault", Words.say(unknown ? new Message("formula.unknown", reason.arguments()) : reason));
    }

    /** What a formula's name means. A world may have its own words for one that all worlds have. */
    static String quantity(World<?> world, String name) {
        String own = "quantity." + world.name() + "." + name;
        return Words.say(Words.language().bundle().containsKey(own) ? own : "quantity." + name);
    }

    static String conflict(SettingConflict conflict) {
        return Words.say(
                conflict.kind() == SettingConflict.Kind.TOO_FEW ? "settings.too-few" : "settings.too-many-genes",
                name(conflict.setting()),
                conflict.limit());
    }
}
