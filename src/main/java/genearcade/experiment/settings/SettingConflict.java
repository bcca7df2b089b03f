package genearcade.experiment.settings;

/**
 * Why settings that are each in range do not go together, in a form that the window can put into its own words.
 *
 * @param limit the least population, or the most genes or games in a generation
 */
public record SettingConflict(Kind kind, Setting<?> setting, long limit) {

    /** What is wrong. */
    public enum Kind {
        TOO_FEW,
        TOO_MANY_GENES,
        TOO_MANY_GAMES
    }
}
