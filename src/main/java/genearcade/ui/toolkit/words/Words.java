package genearcade.ui.toolkit.words;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Refusal;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the window's words, and fills in their numbers. */
public final class Words {
    private record Phrasebook(Language language, Map<String, MessageFormat> formats) {}

    /** From here on a fitness is written with an exponent. Only a formula gets so far. */
    public static final double HUGE = 1e7;

    private static final int MOST_DECIMALS = 15;

    private static volatile Phrasebook book = new Phrasebook(Language.ENGLISH, new ConcurrentHashMap<>());

    private Words() {}

    /** What has been said already stays as it is, so the views must be made anew. */
    public static void use(Language language) {
        book = new Phrasebook(language, new ConcurrentHashMap<>());
    }

    public static Language language() {
        return book.language;
    }

    public static String say(String key, Object... arguments) {
        Phrasebook now = book;
        MessageFormat format = now.formats.computeIfAbsent(key, now.language::format);
        synchronized (format) {
            return format.format(arguments);
        }
    }

    public static String say(Message message) {
        return message.in(language());
    }

    /** A refusal's reason, or else what can be told of a fault that nobody foresaw. */
    public static Message reason(Throwable failure) {
        return failure instanceof Refusal refusal
                ? Message.of("notice.refused", refusal.reason())
                : Message.of("notice.error", failure.toString());
    }

    public static String failure(Throwable failure) {
        return say(reason(failure));
    }

    /** The word for an option, under a key such as {@code phase.select}. */
    public static String name(String prefix, Enum<?> option, Object... arguments) {
        return say(prefix + option.name().toLowerCase(Locale.ROOT).replace('_', '-'), arguments);
    }

    /** Sentences one after another, leaving out the empty ones. */
    public static String sentences(String... sentences) {
        return Stream.of(sentences)
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(language().space()));
    }

    /** Such as "A, B and C". There must be at least one. */
    public static String list(List<String> items) {
        return say(Message.list(
                items.stream().map(item -> Message.of("compare.plain", item)).toList()));
    }

    public static String fitness(double fitness) {
        if (fitness == Evaluation.NO_SCORE) {
            return say("number.no-score");
        }
        if (Math.abs(fitness) >= HUGE) {
            return say("number.huge", fitness);
        }
        return say(Math.abs(fitness) >= 100 ? "number.large" : "number.small", fitness);
    }

    /** For a sentence that compares two: with as many decimals as it takes to show a difference that there is. */
    public static String fitness(double fitness, double beside) {
        if (fitness == beside || !fitness(fitness).equals(fitness(beside))) {
            return fitness(fitness);
        }
        NumberFormat format = NumberFormat.getInstance(language().locale());
        int decimals = 0;
        do {
            format.setMaximumFractionDigits(++decimals);
        } while (decimals < MOST_DECIMALS && format.format(fitness).equals(format.format(beside)));
        return format.format(fitness);
    }

    public static String individual(Individual individual) {
        return say("individual", individual.id());
    }
}
