package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.Jvm;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.home.AutosavedRuns;
import genearcade.files.home.EarlierWork;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.Preferences;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.run.SavedRun;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.wording.Language;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two windows share a home folder, each in its own process, and are killed in the middle of their work. */
class KillingTest {
    static final String KEPT = "kept: ";
    static final int PIECES = 6;
    private static final int ROUNDS = 3;

    @TempDir
    Path folder;

    @Tag("long")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
    void everythingThatWasSettledIsThereAfterwards(int seed) throws Exception {
        HomeFolder home = new HomeFolder(folder.resolve("home"));
        Path lesson = writeLesson();
        home.keep(Preferences.USUAL.teaching(LessonTopic.of(WorldKind.MAZE), new LessonSource.Folder(lesson)));
        SplittableRandom random = new SplittableRandom(seed);
        List<String> settled = new ArrayList<>();
        ExecutorService killers = Executors.newFixedThreadPool(2);
        for (int round = 0; round < ROUNDS; round++) {
            for (Future<List<String>> window :
                    killers.invokeAll(List.of(student(2 * round, random), student(2 * round + 1, random)))) {
                settled.addAll(window.get());
            }
        }
        killers.shutdown();

        List<String> found = new ArrayList<>();
        home.answers(Language.ENGLISH)
                .progress(LessonFolder.read(lesson))
                .answers()
                .forEach((page, answer) -> found.add((answer.settled() ? "answer " : "begun ") + page));
        home.levels().of(WorldKind.MAZE).forEach(file -> found.add("level " + BuiltInContent.stem(file.toString())));
        Stream.concat(
                        Stream.of(home.run("breakout")),
                        new AutosavedRuns(home).earlier().stream().map(EarlierWork::file))
                .flatMap(file -> SavedRun.read(file, Runs.ONE_THREAD, share -> {})
                        .bookmark()
                        .cursor()
                        .timelines())
                .filter(timeline -> timeline.tip().number() > 1)
                .forEach(timeline -> found.add("run " + timeline.tip().setup().get(SettingKeys.SEED)));
        assertThat(found).containsAll(settled);
        assertThat(home.folder().toFile().list()).noneMatch(name -> name.startsWith("unread"));
    }

    /** It is killed a little after its third, fourth or fifth piece of work. */
    private Callable<List<String>> student(int number, SplittableRandom random) {
        int pieces = random.nextInt(3, PIECES);
        int milliseconds = random.nextInt(1_200);
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        System.getProperties().stringPropertyNames().stream()
                .filter(key ->
                        key.matches("(testfx|glass|monocle|prism|headless|javafx\\.animation|user\\.language).*"))
                .forEach(key -> options.add("-D" + key + "=" + System.getProperty(key)));
        String[] command =
                Jvm.command(options, StudentProcess.class, folder.toString(), Integer.toString(number * PIECES));
        return () -> {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            List<String> said = new ArrayList<>();
            List<String> kept = new ArrayList<>();
            try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
                for (String line = out.readLine(); line != null; line = out.readLine()) {
                    said.add(line);
                    if (line.startsWith(KEPT) && kept.add(line.substring(KEPT.length())) && kept.size() == pieces) {
                        Thread.sleep(milliseconds);
                        process.toHandle().destroyForcibly();
                    }
                }
            }
            process.waitFor();
            assertThat(kept).as(String.join("\n", said)).hasSizeGreaterThanOrEqualTo(pieces);
            return kept;
        };
    }

    private Path writeLesson() throws IOException {
        StringBuilder yaml = new StringBuilder("tab: maze\nsteps:\n");
        StringBuilder text = new StringBuilder("# Pages\n");
        for (int page = 0; page < 2 * ROUNDS * PIECES; page++) {
            yaml.append(
                    "  page-" + page
                            + ": {show: {setup: article}, predict: {figure: generation, options: [1, 2]}, run: {figures: {generation: 1}}}\n");
            text.append("## page-" + page + ": A page\n### predict\nWhich?\n\n- One\n- Two\n\n");
        }
        Path lesson = Files.createDirectory(folder.resolve("lesson"));
        Files.writeString(lesson.resolve("lesson.yaml"), yaml);
        Files.writeString(lesson.resolve("en.md"), text);
        return lesson;
    }
}
