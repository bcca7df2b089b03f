package genearcade.lesson;

import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Settings;
import genearcade.wording.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A goal that students reach in their own way.
 *
 * @param kept the settings that must stay as the step has them
 * @param solution one way to reach it, which proves that there is one
 */
public record Challenge(Map<String, NumberRange> goal, List<Setting<?>> kept, PageScene start, PageScene solution) {
    /** Why the attempt does not count, or empty if it meets the challenge. */
    public Optional<Message> objection(Figures attempt) {
        Settings given = start.subject().setups().get(0).settings();
        Figures counted = attempt instanceof RunFigures run && goal.containsKey("games")
                ? run.within(goal.get("games").highest())
                : attempt;
        if (attempt.helped()) {
            return Optional.of(Message.of("challenge.helped"));
        }
        return kept.stream()
                .filter(setting -> attempt.setups().stream()
                        .anyMatch(setup -> !setup.settings().effective(setting).equals(given.effective(setting))))
                .findFirst()
                .map(setting -> Message.of("challenge.changed", SettingNames.name(setting)))
                .or(() -> goal.entrySet().stream()
                                .allMatch(part -> part.getValue().contains(counted.of(part.getKey())))
                        ? Optional.empty()
                        : Optional.of(Message.of("challenge.not-yet")));
    }
}
