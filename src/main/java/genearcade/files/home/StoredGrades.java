package genearcade.files.home;

import genearcade.files.classroom.Grade;
import genearcade.files.classroom.Grades;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A teacher's marks, comments and model answers in the home folder. The file names no student, and is kept when the computer is cleared for the next. */
public record StoredGrades(HomeFolder home) {

    private static final String NAME = "grades";
    private static final String MARK = "mark-";
    private static final String COMMENT = "comment-";
    private static final String MODEL = "model-";

    public Grades read() {
        return home.read(NAME, StoredGrades::of);
    }

    /** As {@link #read}, but a damaged file stays where it is. */
    public Grades peek() {
        return home.peek(NAME, StoredGrades::of);
    }

    /** Changes what is stored now, which another window may have written since this one read it. */
    public void change(UnaryOperator<Grades> change) {
        HomeLock.holding(home.file(NAME), () -> {
            Grades changed = change.apply(read());
            Map<String, Object> values = new HashMap<>();
            changed.byAnswer().forEach((answer, grade) -> {
                values.put(MARK + answer, grade.mark());
                values.put(COMMENT + answer, grade.comment());
            });
            changed.modelAnswers().forEach((column, words) -> values.put(MODEL + column, words));
            home.write(NAME, values);
            return changed;
        });
    }

    private static Grades of(Properties stored) {
        return new Grades(
                named(
                        stored,
                        MARK,
                        answer -> new Grade(
                                stored.getProperty(MARK + answer, ""), stored.getProperty(COMMENT + answer, ""))),
                named(stored, MODEL, column -> stored.getProperty(MODEL + column, "")));
    }

    private static <T> Map<String, T> named(Properties stored, String prefix, Function<String, T> value) {
        return stored.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .collect(Collectors.toUnmodifiableMap(name -> name, value));
    }
}
