package genearcade.files.classroom;

import genearcade.experiment.settings.Refusal;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.text.FileAccess;
import genearcade.wording.Message;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * A folder of hand-ins, as a row for each student.
 *
 * @param questions one answer to each question that anybody was asked, for its title and its key
 * @param problems a message for each file that was left out or needs a look
 */
public record ClassWork(Path folder, List<Student> students, List<HandIn.Entry> questions, List<Message> problems) {
    public static final int MOST_FILES = 500;

    /** A school's system often gives each student a folder. */
    private static final int DEEPEST = 3;

    /** An answer, and where in which page it stands. */
    public record Given(Path file, int index, HandIn.Entry entry) {}

    /** With their answers by {@link HandIn.Entry#questionKey}, from one page or from several for different lessons. */
    public record Student(String name, String date, Map<String, Given> answers) {
        public Optional<Given> answer(HandIn.Entry question) {
            return Optional.ofNullable(answers.get(question.questionKey()));
        }

        public List<Path> files() {
            return answers.values().stream().map(Given::file).distinct().toList();
        }
    }

    public static boolean holdsPages(Path path) {
        return files(path).stream().anyMatch(HandInFile::isPage);
    }

    /** Of a folder, or of one page. {@code progress} may throw to stop it. */
    public static ClassWork read(Path folder, DoubleConsumer progress) {
        List<Path> files = files(folder);
        if (files.size() > MOST_FILES) {
            throw new Refusal("refusal.class.many", MOST_FILES).in(folder);
        }
        List<Student> students = new ArrayList<>();
        List<Message> problems = new ArrayList<>();
        Map<List<Object>, Path> seen = new HashMap<>();
        for (Path file : files) {
            progress.accept((double) files.indexOf(file) / files.size());
            try {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !HandInFile.isPage(file)) {
                    throw new Refusal(Files.isSymbolicLink(file) ? "refusal.hand-in.link" : "refusal.hand-in.other")
                            .in(file);
                }
                HandIn handIn = HandInFile.read(file);
                Path first = seen.putIfAbsent(List.of(handIn.student(), handIn.answers()), file);
                if (first != null) {
                    throw new Refusal("refusal.hand-in.repeated", first).in(file);
                }
                enrol(file, handIn, students, problems);
            } catch (Refusal refusal) {
                problems.add(refusal.reason());
            }
        }
        students.sort(Comparator.comparing(Student::name, Collator.getInstance(Locale.ROOT)));
        return new ClassWork(folder, List.copyOf(students), questions(students), List.copyOf(problems));
    }

    /** A second page under one name joins the first unless both answer one question. Then it may be a namesake's, and has its own row. */
    private static void enrol(Path file, HandIn handIn, List<Student> students, List<Message> problems) {
        String name = handIn.student().isBlank()
                ? BuiltInContent.stem(file.toString())
                : handIn.student().strip();
        Map<String, Given> answers = new LinkedHashMap<>();
        IntStream.range(0, handIn.answers().size())
                .forEach(i -> answers.put(
                        handIn.answers().get(i).questionKey(),
                        new Given(file, i, handIn.answers().get(i))));
        List<Student> namesakes = students.stream()
                .filter(other -> other.name.equalsIgnoreCase(name))
                .toList();
        Optional<Student> same = namesakes.stream()
                .filter(other -> Collections.disjoint(other.answers.keySet(), answers.keySet()))
                .findFirst();
        if (same.isEmpty() && !namesakes.isEmpty()) {
            problems.add(new Refusal(
                            "refusal.hand-in.namesake", namesakes.get(0).files().get(0))
                    .in(file)
                    .reason());
        }
        same.ifPresent(earlier -> {
            students.remove(earlier);
            answers.putAll(earlier.answers);
        });
        students.add(new Student(
                name,
                same.map(Student::date)
                        .filter(date -> date.compareTo(handIn.date()) > 0)
                        .orElse(handIn.date()),
                answers));
    }

    private static List<HandIn.Entry> questions(List<Student> students) {
        Map<String, HandIn.Entry> byKey = new LinkedHashMap<>();
        students.forEach(student -> student.answers.forEach((key, given) -> byKey.putIfAbsent(key, given.entry)));
        return byKey.values().stream()
                .sorted(Comparator.comparing(HandIn.Entry::lesson).thenComparingInt(HandIn.Entry::page))
                .toList();
    }

    /** One more than the limit at most. What a system or a browser leaves beside a page is passed over, and no link is followed. */
    private static List<Path> files(Path path) {
        List<Path> found = new ArrayList<>();
        gather(path, 0, found);
        return found;
    }

    private static void gather(Path path, int depth, List<Path> found) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (found.size() > MOST_FILES
                || (depth > 0 && name.matches("\\..*|__macosx|thumbs\\.db|desktop\\.ini|.*_files"))) {
            return;
        }
        if (depth < DEEPEST && Files.isDirectory(path) && (depth == 0 || !Files.isSymbolicLink(path))) {
            FileAccess.list(path).forEach(inner -> gather(inner, depth + 1, found));
        } else {
            found.add(path);
        }
    }
}
