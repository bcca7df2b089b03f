package genearcade.experiment.compare;

import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.wording.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What sets a comparison's contenders apart. Unless it is one thing, their results cannot be put down to any one of them. */
public record Differences(List<Setup> contenders) {

    /** Settings that only tune another, by that other. One that is not listed is a difference of its own. */
    private static final Map<Setting<?>, List<Setting<?>>> DETAILS = Map.of(
            SettingKeys.FITNESS, List.of(SettingKeys.FORMULA),
            SettingKeys.ENCODING,
                    List.of(
                            SettingKeys.TAPE_LENGTH,
                            SettingKeys.FRAMES_PER_GENE,
                            SettingKeys.HIDDEN_NEURONS,
                            SettingKeys.WEIGHTS,
                            SettingKeys.WEIGHT_BITS,
                            SettingKeys.WEIGHT_RANGE,
                            SettingKeys.CAREFUL_RULE,
                            SettingKeys.RULE_GENES),
            SettingKeys.SELECTION,
                    List.of(
                            SettingKeys.TOURNAMENT_SIZE,
                            SettingKeys.PAIRS,
                            SettingKeys.PODIUM_PLACES,
                            SettingKeys.NICHE_DRAWS),
            SettingKeys.CROSSOVER,
                    List.of(
                            SettingKeys.CUTS,
                            SettingKeys.CROSSOVER_CHANCE,
                            SettingKeys.BLX_ALPHA,
                            SettingKeys.CROSSOVER_SCOPE),
            SettingKeys.MUTATION,
                    List.of(
                            SettingKeys.MUTATION_CHANCE,
                            SettingKeys.MUTATION_RATE,
                            SettingKeys.BURST_LENGTH,
                            SettingKeys.REWIND,
                            SettingKeys.ENDING_LENGTH,
                            SettingKeys.NUDGE_SIZE,
                            SettingKeys.MUTATION_SCOPE),
            SettingKeys.WINDOW,
                    List.of(
                            SettingKeys.WINDOW_ANCHOR,
                            SettingKeys.WINDOW_BEHIND,
                            SettingKeys.WINDOW_AHEAD,
                            SettingKeys.WINDOW_REACH,
                            SettingKeys.WINDOW_PATIENCE));

    /** Help that is written by hand, and is no part of any encoding or of the textbook's loop. */
    public static final List<Setting<?>> AIDS =
            List.of(SettingKeys.WINDOW, SettingKeys.FIRST_ACTIONS, SettingKeys.PIT_RULE);

    /** One setting for each thing that differs, such as {@code mutation} for two mutation rates. */
    public List<Setting<?>> all() {
        return contenders.stream()
                .map(Setup::settings)
                .flatMap(one -> contenders.stream()
                        .map(Setup::settings)
                        .flatMap(other -> one.distinguishing(List.of(other)).stream()
                                // What another change merely switches off is no second change.
                                .filter(setting -> !one.get(setting).equals(other.get(setting)))))
                .<Setting<?>>map(Differences::tunedBy)
                .distinct()
                .sorted(Comparator.comparingInt(SettingKeys.all()::indexOf))
                .toList();
    }

    /** The hand-written help that a contender has and another lacks. It belongs in the contender's name. */
    public List<Setting<?>> aidsOf(int contender) {
        Settings settings = contenders.get(contender).settings();
        return AIDS.stream()
                .filter(aid -> has(settings, aid) && contenders.stream().anyMatch(other -> !has(other.settings(), aid)))
                .toList();
    }

    /** Empty where one thing differs, or none. */
    public Optional<Message> warning() {
        List<Setting<?>> all = all();
        if (all.size() < 2) {
            return Optional.empty();
        }
        return Optional.of(Message.of(
                all.contains(SettingKeys.ENCODING) ? "compare.differences.beside-encoding" : "compare.differences",
                Message.list(all.stream()
                        .filter(setting -> !setting.equals(SettingKeys.ENCODING))
                        .map(SettingNames::name)
                        .toList())));
    }

    private static boolean has(Settings settings, Setting<?> aid) {
        return !settings.effective(aid).equals(aid.fallback());
    }

    private static Setting<?> tunedBy(Setting<?> detail) {
        return DETAILS.entrySet().stream()
                .filter(entry -> entry.getValue().contains(detail))
                .<Setting<?>>map(Map.Entry::getKey)
                .findAny()
                .orElse(detail);
    }
}
