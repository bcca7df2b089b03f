package genearcade.experiment.ablation;

import genearcade.experiment.settings.BodyKind;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.ValueDomain;
import genearcade.wording.Message;
import java.util.List;
import java.util.stream.Stream;

/** A part of a method that one setting can switch off. A saved ablation's results are in this order. */
@SuppressWarnings("ImmutableEnumChecker") // Settings and their values never change.
public enum Part {
    /** Parents are drawn by lot. Elites and a window still favour the fittest, and are parts of their own. */
    SELECTION(SettingKeys.SELECTION, "random"),
    ELITES(SettingKeys.ELITES, "0"),
    CROSSOVER(SettingKeys.CROSSOVER, "none"),
    MUTATION(SettingKeys.MUTATION_CHANCE, "0"),
    WINDOW(SettingKeys.WINDOW, "false"),
    FIRST_ACTIONS(SettingKeys.FIRST_ACTIONS, "[]"),
    PIT_RULE(SettingKeys.PIT_RULE, "false"),
    /** Only the driver evolves. */
    BODY(SettingKeys.BODY, "middling"),
    /** Everything that makes one generation from another, which leaves random search. */
    BREEDING(SettingKeys.SCHEME, "random-search");

    private final Setting<?> setting;
    private final String off;

    Part(Setting<?> setting, String off) {
        this.setting = setting;
        this.off = off;
    }

    /** Those that are at work in a setup. */
    public static List<Part> of(Settings settings) {
        return Stream.of(values()).filter(part -> part.isIn(settings)).toList();
    }

    private boolean isIn(Settings settings) {
        boolean neverActs = (this == CROSSOVER && settings.effective(SettingKeys.CROSSOVER_CHANCE) == 0)
                || (this == MUTATION && settings.effective(SettingKeys.MUTATION_RATE) == 0)
                || (this == BODY && settings.is(SettingKeys.BODY, BodyKind.USUAL));
        return setting.applies().test(settings) && !settings.text(setting).equals(off) && !neverActs;
    }

    /** The one that switches it off. */
    public Setting<?> setting() {
        return setting;
    }

    public Settings switchedOffIn(Settings settings) {
        return settings.withText(setting, off);
    }

    /** Such as {@code pit-rule}. */
    public String key() {
        return ValueDomain.Choice.of(Part.class).write(this);
    }

    /** As it stands in a sentence, such as "the pit rule". */
    public Message noun() {
        return Message.of("part." + key());
    }
}
