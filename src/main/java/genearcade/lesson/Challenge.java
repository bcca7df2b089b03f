package genearcade.lesson;

import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Settings;
import genearcade.wording.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A goal that students reach in their own way.
 *
 * @param kept the settings that must stay as the step has them
 * @param solution one way to reach it, which proves that there is one
 */
public record Challenge(Map<String, NumberRange> goal, List<Setting<?>> kept, PageScene start, PageScene solution) {
    /** The figures for which there are words to say how far short a run falls. */
    private static final Map<String, String> WORDED = Map.of(
            "record",
            "challenge.short.record",
            "unseen-solved",
            "challenge.short.unseen-solved",
            "niches",
            "challenge.short.niches",
            "measure",
            "challenge.short.measure",
            "hits-a-lap",
            "challenge.short.hits-a-lap",
            "spins",
            "challenge.short.spins");

    /** Why the attempt does not count, or empty if it meets the challenge. */
    public Optional<Message> objection(Figures attempt) {
        Settings given = start.subject().setups().get(0).settings();
        return objection(
                goal,
                kept.stream()
                        .filter(setting -> attempt.setups().stream()
                                .anyMatch(setup ->
                                        !setup.settings().effective(setting).equals(given.effective(setting))))
                        .toList(),
                attempt);
    }

    /** The same, given the settings that the attempt should have kept and has changed. */
    public static Optional<Message> objection(
            Map<String, NumberRange> goal, List<Setting<?>> changed, Figures attempt) {
        Figures counted = attempt instanceof RunFigures run && goal.containsKey("games")
                ? run.within(goal.get("games").highest())
                : attempt;
        if (attempt.helped()) {
            return Optional.of(Message.of("challenge.helped"));
        }
        return changed.stream()
                .findFirst()
                .map(setting -> Message.of("challenge.changed", SettingNames.name(setting)))
                .or(() -> goal.keySet().stream()
                        .filter(figure -> !range(goal, figure).contains(counted.of(figure)))
                        .findFirst()
                        .map(figure -> shortfall(goal, figure, counted.of(figure), attempt)));
    }

    private static Message shortfall(Map<String, NumberRange> goal, String figure, double value, Figures attempt) {
        NumberRange wanted = range(goal, figure);
        if (figure.equals("solved-games") && value > wanted.highest()) {
            return Message.of(
                    "challenge.solved-late", plain(value), plain(value - wanted.highest()), plain(wanted.highest()));
        }
        String key = WORDED.get(figure);
        Message missed = key != null && Double.isFinite(value)
                ? Message.of(key, plain(value), plain(value < wanted.lowest() ? wanted.lowest() : wanted.highest()))
                : Message.of("challenge.not-yet");
        return Stream.of("games", "solved-games")
                .filter(goal::containsKey)
                .map(budget -> range(goal, budget).highest())
                .filter(Double::isFinite)
                .findFirst()
                .map(budget -> Message.of("challenge.both", missed, spent(attempt.of("games"), budget)))
                .orElse(missed);
    }

    private static Message spent(double games, double budget) {
        return games > budget
                ? Message.of("challenge.budget.over", plain(games - budget), plain(budget))
                : Message.of("challenge.budget.left", plain(games), plain(budget));
    }

    private static NumberRange range(Map<String, NumberRange> goal, String figure) {
        return Objects.requireNonNull(goal.get(figure));
    }

    /** A lap that misses by a thousandth must not look like one that is good enough. */
    private static String plain(double number) {
        return BigDecimal.valueOf(number)
                .setScale(3, RoundingMode.UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
