package genearcade.files.classroom;

import genearcade.wording.Language;
import genearcade.wording.Message;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * All that a teacher has written while marking, for any class.
 *
 * @param byAnswer by {@link MarkedAnswer#fingerprint}
 * @param modelAnswers by the key of their question's column
 */
public record Grades(Map<String, Grade> byAnswer, Map<String, String> modelAnswers) {

    public static final Grades NONE = new Grades(Map.of(), Map.of());

    public Grade of(MarkedAnswer answer) {
        return byAnswer.getOrDefault(answer.fingerprint(), Grade.NONE);
    }

    public Grades with(MarkedAnswer answer, UnaryOperator<Grade> change) {
        Map<String, Grade> changed = new HashMap<>(byAnswer);
        changed.put(answer.fingerprint(), change.apply(of(answer)));
        changed.remove(answer.fingerprint(), Grade.NONE);
        return new Grades(Collections.unmodifiableMap(changed), modelAnswers);
    }

    /** The teacher's own, or else that of a built-in assignment. Neither is in a lesson's folder, which students get. */
    public String modelAnswer(QuestionColumn column, Language language) {
        String builtIn = "model-answer." + column.key().replace('/', '.');
        return modelAnswers.getOrDefault(
                column.key(),
                !column.earlier() && language.bundle().containsKey(builtIn)
                        ? Message.of(builtIn).in(language)
                        : "");
    }

    public Grades withModelAnswer(QuestionColumn column, String words) {
        Map<String, String> changed = new HashMap<>(modelAnswers);
        changed.put(column.key(), words);
        return new Grades(byAnswer, Collections.unmodifiableMap(changed));
    }

    /** Empty unless the student has marks, and all are numbers. */
    public Optional<BigDecimal> total(ClassWork.Student student) {
        List<Grade> given = student.answers().values().stream()
                .map(this::of)
                .filter(Grade::isMarked)
                .toList();
        return given.stream().allMatch(grade -> grade.points().isPresent())
                ? given.stream().flatMap(grade -> grade.points().stream()).reduce(BigDecimal::add)
                : Optional.empty();
    }
}
