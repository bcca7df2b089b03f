package genearcade.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Bookmark;
import genearcade.experiment.Keys;
import genearcade.experiment.Runs;
import genearcade.experiment.WorldKind;
import genearcade.files.Home;
import genearcade.files.LessonFolder;
import genearcade.files.Levels;
import genearcade.files.OpenRuns;
import genearcade.files.Preferences;
import genearcade.files.SavedRun;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.Progress;
import genearcade.lesson.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeskTest {
    private static final Lesson LESSON = LessonFolder.builtIn(Topic.MAZE);
    private static final LessonPage THIRD = LESSON.steps().get(3);
    private static final LessonPage FOURTH = LESSON.steps().get(4);

    @TempDir
    Path folder;

    private final List<String> troubles = new CopyOnWriteArrayList<>();
    private final List<Desk> open = new ArrayList<>();

    private Home home() {
        return new Home(folder.resolve("home"));
    }

    private Desk window() {
        Desk desk = new Desk(home());
        desk.onTrouble(trouble -> troubles.add(trouble.getMessage()));
        open.add(desk);
        return desk;
    }

    @AfterEach
    void closeAll() {
        open.forEach(Desk::close);
    }

    private static Bookmark run(int seed, int generations) {
        return Bookmark.at(Runs.place(Runs.setup("maze/article", "seed=" + seed), generations));
    }

    private static Progress answered(LessonPage step, int option, String note) {
        return Progress.NONE.answering(
                step, answer -> answer.choosing(option).noting(note).settledBy(""));
    }

    private static Optional<Integer> seedOfTheMazeTab(Desk desk) {
        return desk.run("maze", Runs.ONE_THREAD, share -> {})
                .map(at -> at.place().run().setup().get(Keys.SEED));
    }

    private static List<String> earlier(Desk desk) {
        return desk.earlierRuns().stream()
                .map(kept -> SavedRun.read(kept.file(), Runs.ONE_THREAD, share -> {})
                        .bookmark()
                        .place()
                        .run())
                .map(run -> run.setup().get(Keys.SEED) + " at " + run.number())
                .toList();
    }

    @Test
    void turningAPageInOneWindowLeavesTheOthersAnswersAndPreferences() {
        Desk first = window();
        Desk second = window();
        first.keep(LESSON, Progress.NONE, answered(THIRD, 1, "mine"));
        first.prefer(now -> now.having(folder));
        first.close();
        second.keep(LESSON, Progress.NONE, Progress.NONE.at(FOURTH));
        second.prefer(now -> now.withWelcomed(true));
        second.close();

        assertThat(window().progress(LESSON))
                .isEqualTo(answered(THIRD, 1, "mine").at(FOURTH));
        assertThat(home().preferences())
                .isEqualTo(Preferences.USUAL.having(folder).withWelcomed(true));
    }

    @Test
    void whereBothAnswerOnePageTheFirstPredictionStandsWithBothReasons() {
        Desk first = window();
        Desk second = window();
        first.keep(LESSON, Progress.NONE, answered(THIRD, 1, "luck"));
        first.close();
        second.keep(LESSON, Progress.NONE, answered(THIRD, 2, "sk"));
        second.keep(LESSON, answered(THIRD, 2, "sk"), answered(THIRD, 2, "skill"));
        second.close();

        assertThat(home().progress(LESSON)).isEqualTo(answered(THIRD, 1, "luck / skill"));
    }

    @Test
    void twoWindowsThatTakeTurnsKeepOneRunEach() {
        Desk first = window();
        Desk second = window();
        for (int generation = 2; generation <= 4; generation++) {
            first.keep("maze", run(1, generation));
            first.flush();
            second.keep("maze", run(2, generation));
            second.flush();
        }

        assertThat(seedOfTheMazeTab(window())).contains(2);
        assertThat(earlier(window())).containsExactly("1 at 4");
    }

    @Test
    void aWriteThatFailsIsReportedForAsLongAsItDoesAndTriedAgainUnasked() throws Exception {
        Files.writeString(home().folder(), "a file in the folder's place");
        Desk desk = window();
        desk.keep(LESSON, Progress.NONE, answered(THIRD, 1, ""));
        desk.keep("maze", run(5, 2));
        desk.keepLevel(
                WorldKind.MAZE, "mine", run(5, 1).place().run().setup().arena().level());

        assertThat(desk.flush()).isPresent();
        assertThat(desk.progress(LESSON)).isEqualTo(answered(THIRD, 1, ""));

        CompletableFuture<Boolean> recovered = new CompletableFuture<>();
        desk.onWritten(() -> {
            if (desk.failure().isEmpty()) {
                recovered.complete(true);
            }
        });
        Files.delete(home().folder());
        recovered.get(1, TimeUnit.MINUTES);

        assertThat(home().progress(LESSON)).isEqualTo(answered(THIRD, 1, ""));
        assertThat(seedOfTheMazeTab(window())).contains(5);
        assertThat(window().levels(WorldKind.MAZE)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunThatWasCancelledOrTooLargeForTheHeapStaysGoodAndIsNotWrittenOver(boolean cancelled) {
        new OpenRuns(home()).keep("maze", run(1, 3));
        Desk desk = window();

        assertThat(desk.run("maze", Runs.ONE_THREAD, share -> {
                    if (cancelled) {
                        throw new CancellationException();
                    }
                    throw new OutOfMemoryError();
                }))
                .isEmpty();
        assertThat(troubles).hasSize(cancelled ? 0 : 1).allMatch(said -> said.contains("too little memory"));
        assertThat(seedOfTheMazeTab(window())).contains(1);

        desk.keep("maze", run(2, 2));
        desk.flush();
        assertThat(earlier(desk)).containsExactly("1 at 3");
    }

    @Test
    void aLevelNeverReplacesAnotherOfItsNameAndClearingRemovesAll() {
        Desk desk = window();
        for (String level : List.of("room", "hairpins", "room")) {
            desk.keepLevel(WorldKind.MAZE, "a/b?", Levels.builtIn(WorldKind.MAZE, level));
            desk.flush();
        }
        assertThat(desk.levels(WorldKind.MAZE))
                .extracting(file -> file.getFileName().toString())
                .containsExactlyInAnyOrder("a b.yaml", "a b 2.yaml");

        desk.clear();
        assertThat(desk.levels(WorldKind.MAZE)).isEmpty();
    }

    @Test
    void aLevelDrawnInTheFirstReleaseJoinsTheStudentsLevels() throws IOException {
        Files.createDirectories(home().folder());
        Files.copy(Path.of("src/test/resources/releases/format-1/home/run-maze.garun"), home().run("maze"));
        Desk desk = window();
        seedOfTheMazeTab(desk);
        desk.flush();

        assertThat(desk.levels(WorldKind.MAZE))
                .singleElement()
                .satisfies(file -> assertThat(file).content().contains("[1.06, 0.18]"));
    }
}
