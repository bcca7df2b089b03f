package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.experiment.Runs;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.Preferences;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.run.SavedRun;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.wording.Language;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds this release to what the first one printed and stored. Every expectation is a file that it wrote. */
class FirstReleaseTest {
    private static final String DIR = "src/test/resources/releases/format-1";
    private static final Path RELEASE = Path.of(DIR);

    @TempDir
    Path folder;

    /** JSON may gain fields and list entries, and a CSV columns at its right. A run's bytes stay as they are. */
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/releases/format-1/commands.csv")
    void aCommandPrintsWhatItDid(String name, String command) throws IOException {
        Path csv = folder.resolve("out.csv");
        Call call = Call.of(Stream.of(command.split(" "))
                .map(word -> word.equals("$CSV") ? csv : word.replace("$DIR", DIR))
                .toArray());
        String printed = Files.readString(RELEASE.resolve("printed/" + name + ".json"));

        assertThat(call.err()).isEmpty();
        if (command.startsWith("run") || command.startsWith("play")) {
            assertThat(call.out()).isEqualTo(printed);
        } else {
            assertThat(holds(call.json(), Call.parse(printed))).as(call.out()).isTrue();
        }
        if (command.contains("$CSV")) {
            assertThat(Files.readAllLines(csv))
                    .zipSatisfy(
                            Files.readAllLines(RELEASE.resolve("printed/" + name + ".csv")),
                            (now, then) -> assertThat(now + ",").startsWith(then + ","));
        }
    }

    private static boolean holds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            return then.properties().stream().allMatch(field -> holds(now.path(field.getKey()), field.getValue()));
        }
        if (!then.isArray()) {
            return now.equals(then);
        }
        int found = 0;
        for (JsonNode item : now) {
            found += found < then.size() && holds(item, then.get(found)) ? 1 : 0;
        }
        return found == then.size();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "breakout-tape",
                "platformer-table",
                "platformer-window",
                "platformer-roof",
                "maze-network",
                "maze-table",
                "maze-drawn",
                "race-rule"
            })
    void aSavedRunOpensWithEveryBranchAndEditAndIsSavedAgainWhole(String name) throws IOException {
        Bookmark opened = open(RELEASE.resolve("runs/" + name + ".garun"));
        SavedRun.write(folder.resolve("again.garun"), opened, share -> {});

        assertThat(describe(opened)).isEqualTo(contents(name)).isEqualTo(describe(open(folder.resolve("again.garun"))));
    }

    @Test
    void aTeachersLessonStillAgreesWithItsRuns() {
        assertThat(Call.of("check", RELEASE.resolve("lesson")).out()).contains("a good lesson of 4 steps");
    }

    @Test
    void aHomeFolderOpensWithItsPreferencesRunsAndComparison() throws IOException {
        HomeFolder home = home();

        assertThat(home.preferences().looks())
                .isEqualTo(new Preferences.Looks(Optional.of(Language.JAPANESE), true, 115, false));
        assertThat(home.preferences().tab()).contains(LessonTopic.MAZE);
        assertThat(home.preferences().recent()).containsExactly(Path.of("/school/class.garun"));
        assertThat(home.preferences().lessons()).containsValue(new LessonSource.Folder(Path.of("/school/lesson")));
        assertThat(describe(open(home.run("maze")))).isEqualTo(contents("maze-drawn"));
        assertThat(open(home.run("start")).place().run().number()).isEqualTo(4);
        assertThat(open(home.run("side-by-side-race")).place().run().number()).isEqualTo(3);
        assertThat(home.comparison().orElseThrow().contenders())
                .extracting(setup -> setup.name() + " " + setup.get(SettingKeys.LEVEL))
                .containsExactly("maze/network room", "maze/rule room");
    }

    @ParameterizedTest
    @CsvSource({"START, mutation, 2", "MAZE, rate, 5", "COMPARE, luck, 7"})
    void itsAnswersAreThere(LessonTopic topic, String step, int settled) throws IOException {
        Map<String, LessonProgress.Answer> answers =
                home().progress(LessonFolder.builtIn(topic)).answers();

        assertThat(answers.values()).filteredOn(LessonProgress.Answer::settled).hasSize(settled);
        assertThat(answers.get(step).note()).isEqualTo("理由 = " + step);
    }

    /** The file is named after the lesson folder's path, which is another here. */
    @Test
    void soAreItsAnswersToATeachersLesson() throws IOException {
        HomeFolder home = home();
        Function<String, Path> answersTo = path -> home.folder()
                .resolve("progress-own-" + UUID.nameUUIDFromBytes(path.getBytes(StandardCharsets.UTF_8))
                        + ".properties");
        Path lesson = RELEASE.resolve("lesson").toAbsolutePath();
        Files.move(answersTo.apply("/school/lesson"), answersTo.apply(lesson.toString()));

        assertThat(home.progress(LessonFolder.read(lesson)).answers().get("breed"))
                .isEqualTo(new LessonProgress.Answer(OptionalInt.of(1), "理由 = breed", true, ""));
    }

    private HomeFolder home() throws IOException {
        try (Stream<Path> files = Files.list(RELEASE.resolve("home"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        return new HomeFolder(folder);
    }

    private static Bookmark open(Path file) {
        SavedRun saved = SavedRun.read(file, Runs.ONE_THREAD, share -> {});
        assertThat(saved.warnings()).isEmpty();
        return saved.bookmark();
    }

    private static String contents(String run) throws IOException {
        return Files.readString(RELEASE.resolve("runs/" + run + ".txt"));
    }

    private static String describe(Bookmark at) {
        HistoryCursor place = at.place();
        StringBuilder text = new StringBuilder("at " + place.run().number() + " "
                + at.phase().name().toLowerCase(Locale.ROOT) + " child " + at.child() + "\n");
        for (Timeline line : Stream.concat(Stream.of(place.timeline()), place.others().stream())
                .toList()) {
            text.append("line shares " + line.sharedWith(place.timeline()) + " changes "
                    + line.changes().keySet() + "\n");
            for (int generation = 1; generation <= line.tip().number(); generation++) {
                text.append(line.at(generation).generation().population().stream()
                        .map(one -> String.format(Locale.ROOT, "%d=%.4f", one.id(), one.fitness()))
                        .collect(Collectors.joining(" ", "", "\n")));
            }
        }
        return text.toString();
    }
}
