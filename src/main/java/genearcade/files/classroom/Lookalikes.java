package genearcade.files.classroom;

import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Work that is the same under different names. It is pointed out, and the teacher judges it. */
public final class Lookalikes {

    /** In letters. Shorter answers, such as "Yes", are often the same by chance. */
    private static final int SHORTEST_TELLING = 20;

    private static final int MOST_NAMED = 6;
    private static final String SAME_RESULT = "class.same.result";

    private final List<Message> notes = new ArrayList<>();
    private final Map<MarkedAnswer, Message> byAnswer = new HashMap<>();

    private record Given(ClassWork.Student student, MarkedAnswer answer) {}

    Lookalikes(List<ClassWork.Student> students) {
        Map<List<Object>, List<Given>> results = new HashMap<>();
        Map<List<Object>, List<Given>> words = new HashMap<>();
        Map<List<Object>, List<Given>> lessons = new LinkedHashMap<>();
        for (ClassWork.Student student : students) {
            Map<String, Map<String, List<String>>> written = writtenIn(student);
            student.answers().forEach((column, answer) -> {
                Given given = new Given(student, answer);
                HandIn.Entry entry = answer.entry();
                if (!entry.data().isEmpty()) {
                    results.computeIfAbsent(List.of(column, entry.data()), any -> new ArrayList<>())
                            .add(given);
                }
                if (answer.plainWords().length() >= SHORTEST_TELLING) {
                    words.computeIfAbsent(List.of(column, answer.plainWords()), any -> new ArrayList<>())
                            .add(given);
                }
                if (written.containsKey(entry.lesson())) {
                    lessons.computeIfAbsent(List.of(written.get(entry.lesson())), any -> new ArrayList<>())
                            .add(given);
                }
            });
        }
        // The more that is shared, the later it comes, and it takes the other's place.
        results.values().forEach(group -> pointOut(group, SAME_RESULT));
        words.values().forEach(group -> pointOut(group, "class.same.words"));
        lessons.values().stream().filter(Lookalikes::hasSeveralNames).forEach(group -> {
            pointOut(group, "class.same.hand-in");
            notes.add(Message.of(
                    "class.note.same",
                    labels(group.stream()),
                    group.get(0).answer.entry().lessonTitle()));
        });
    }

    /** One for each group of hand-ins that are the same but for the name. */
    List<Message> notes() {
        return notes;
    }

    /** Whether only its result is another's too, as it must be on a page that gives everyone the same seeds. */
    public boolean sharesOnlyItsResult(MarkedAnswer answer) {
        return of(answer).filter(same -> same.key().equals(SAME_RESULT)).isPresent();
    }

    /** Who else gave this hand-in, these words or this result. */
    public Optional<Message> of(MarkedAnswer answer) {
        return Optional.ofNullable(byAnswer.get(answer));
    }

    /** By lesson and column. Equal votes prove nothing, so a lesson counts only if the student wrote something in it. */
    private static Map<String, Map<String, List<String>>> writtenIn(ClassWork.Student student) {
        Map<String, Map<String, List<String>>> lessons = new HashMap<>();
        student.answers().values().stream()
                .filter(answer -> !answer.plainWords().isEmpty())
                .forEach(answer -> lessons.put(answer.entry().lesson(), new HashMap<>()));
        student.answers()
                .forEach((column, answer) -> Optional.ofNullable(
                                lessons.get(answer.entry().lesson()))
                        .ifPresent(lesson -> lesson.put(
                                column,
                                List.of(
                                        answer.entry().chosen(),
                                        answer.plainWords(),
                                        answer.entry().data()))));
        return lessons;
    }

    private void pointOut(List<Given> group, String key) {
        if (hasSeveralNames(group)) {
            group.forEach(one -> byAnswer.put(
                    one.answer,
                    Message.of(
                            key,
                            labels(group.stream().filter(other -> !name(other).equals(name(one)))))));
        }
    }

    private static boolean hasSeveralNames(List<Given> group) {
        return group.stream().map(Lookalikes::name).distinct().limit(2).count() > 1;
    }

    private static String name(Given given) {
        return Page.folded(given.student.name());
    }

    /** A whole class may share a result, so a long list is cut. */
    private static Message labels(Stream<Given> group) {
        List<Message> labels = group.map(given -> given.student.label())
                .distinct()
                .limit(MOST_NAMED + 1)
                .map(label -> Message.of("compare.plain", label))
                .toList();
        return Message.list(
                labels.size() <= MOST_NAMED
                        ? labels
                        : Stream.concat(labels.stream().limit(MOST_NAMED), Stream.of(Message.of("class.same.others")))
                                .toList());
    }
}
