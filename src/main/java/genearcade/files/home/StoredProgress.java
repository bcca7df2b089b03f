package genearcade.files.home;

import genearcade.experiment.settings.ValueDomain;
import genearcade.lesson.Attachment;
import genearcade.lesson.LessonProgress;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A student's progress in one lesson, as the values of a properties file. */
final class StoredProgress {
    private static final ValueDomain<Attachment.Kind> KINDS = ValueDomain.Choice.of(Attachment.Kind.class);

    private StoredProgress() {}

    static LessonProgress of(Properties stored) {
        // Answers to steps that the lesson has lost are kept too, in case the teacher puts them back.
        return new LessonProgress(
                stored.getProperty("step", ""),
                stored.stringPropertyNames().stream()
                        .filter(key -> key.startsWith("settled."))
                        .map(key -> key.substring("settled.".length()))
                        .collect(Collectors.toMap(
                                step -> step, step -> answer(part -> stored.getProperty(part + "." + step, "")))));
    }

    private static LessonProgress.Answer answer(UnaryOperator<String> part) {
        return new LessonProgress.Answer(
                new ValueDomain.Whole(0, 99)
                        .parse(part.apply("option")).stream()
                                .mapToInt(Integer::intValue)
                                .findAny(),
                part.apply("note"),
                Boolean.parseBoolean(part.apply("settled")),
                part.apply("recipe"),
                part.apply("failures").lines().toList(),
                KINDS.parse(part.apply("attached"))
                        .map(kind -> new Attachment(
                                kind, part.apply("caption"), part.apply("picture"), part.apply("data"))));
    }

    static Map<String, Object> values(LessonProgress progress) {
        Map<String, Object> stored = new HashMap<>(Map.of("step", progress.step()));
        progress.answers().forEach((step, answer) -> {
            BiConsumer<String, Object> put = (part, value) -> stored.put(part + "." + step, value);
            answer.option().ifPresent(option -> put.accept("option", option));
            Map.of(
                            "note",
                            answer.note(),
                            "settled",
                            answer.settled(),
                            "recipe",
                            answer.recipe(),
                            "failures",
                            String.join("\n", answer.failures()))
                    .forEach(put);
            answer.attachment()
                    .ifPresent(attached -> Map.of(
                                    "attached",
                                    KINDS.write(attached.kind()),
                                    "caption",
                                    attached.caption(),
                                    "picture",
                                    attached.picture(),
                                    "data",
                                    attached.data())
                            .forEach(put));
        });
        return stored;
    }
}
