package genearcade.files.classroom;

import genearcade.lesson.Question;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How a class predicted. Nobody's vote is marked. */
public final class Votes {

    private Votes() {}

    /** One option, and those who chose it. */
    public record Option(String words, boolean happened, List<ClassWork.Student> voters) {}

    /** In the question's order, and then any option that only some pages had. */
    public static List<Option> on(QuestionColumn column, ClassWork work) {
        Question asked = column.question();
        Map<String, List<ClassWork.Student>> voters = new LinkedHashMap<>();
        asked.options().forEach(option -> voters.put(option, new ArrayList<>()));
        String outcome = asked.outcome();
        for (ClassWork.Student student : work.students()) {
            MarkedAnswer answer = student.answers().get(column.key());
            if (answer != null && !answer.entry().chosen().isEmpty()) {
                voters.computeIfAbsent(
                                inWordsOf(
                                        asked, answer.question(), answer.entry().chosen()),
                                any -> new ArrayList<>())
                        .add(student);
                outcome = outcome.isEmpty()
                        ? inWordsOf(asked, answer.question(), answer.question().outcome())
                        : outcome;
            }
        }
        String happened = outcome;
        return voters.entrySet().stream()
                .map(option ->
                        new Option(option.getKey(), option.getKey().equals(happened), List.copyOf(option.getValue())))
                .toList();
    }

    /** A translation has its options in the same order. */
    private static String inWordsOf(Question shown, Question answered, String option) {
        boolean translated = !answered.language().equals(shown.language())
                && answered.options().size() == shown.options().size();
        List<String> among = translated ? answered.options() : shown.options();
        return IntStream.range(0, among.size())
                .filter(place -> Question.sameWords(among.get(place), option))
                .mapToObj(shown.options()::get)
                .findFirst()
                .orElse(option);
    }
}
