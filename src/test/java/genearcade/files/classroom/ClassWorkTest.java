package genearcade.files.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.evolution.genome.RealGenome;
import genearcade.experiment.Runs;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredRun;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.StoredAnswers;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonTopic;
import genearcade.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassWorkTest {
    private static final String SWEEP = HandIns.sweep("10, 30", new Sweep.Effort(1, 2, 100));
    private static final String RUN = HandIns.run(SetupLoader.open("maze/table"), 2);

    @TempDir
    Path folder;

    private Path handIn(String file, String page) throws IOException {
        Files.createDirectories(folder.resolve(file).resolveSibling(""));
        return Files.writeString(folder.resolve(file), page);
    }

    private List<Recheck> rechecked(String sweep, String run) throws IOException {
        ClassWork work = ClassWork.read(handIn("one.html", HandIns.page("Ash", "words", sweep, run)), share -> {});
        Map<MarkedAnswer, Recheck> checks = Rechecker.check(work, Map.of(), 1, () -> false, (soFar, share) -> {});
        return Rechecker.results(work.students().get(0)).map(checks::get).toList();
    }

    @Test
    void eachBadFileIsNamedAndTheOthersLoad() throws IOException {
        String good = HandIns.page("Ash", "words", SWEEP, RUN);
        handIn("a.html", good);
        handIn("b copy.html", "\uFEFF" + good.replace("\n", "\r\n"));
        handIn("c cut.html", good.substring(0, good.indexOf("answers")));
        handIn("d other.html", "<html><body>A recipe</body></html>");
        handIn("e huge.html", good + " ".repeat(10_000_001));
        handIn("f newer.html", good.replace("\"format\":1,", "\"format\":2,"));
        handIn("g essay.docx", "PK");
        Files.copy(Path.of("src/test/resources/releases/format-1/answers.html"), folder.resolve("h first.html"));
        handIn("i again.html", HandIns.page("ash", "other words", SWEEP, RUN));
        handIn("j no name.html", good.replace("\"student\":\"Ash\",", ""));
        handIn("Birch/answers.HTM", HandIns.page("Birch", "words", SWEEP, RUN));
        handIn(".DS_Store", "");

        ClassWork work = ClassWork.read(folder, share -> {});

        assertThat(work.students())
                .extracting(ClassWork.Student::name)
                .containsExactlyInAnyOrder("Ash", "ash", "Birch");
        assertThat(work.problems())
                .zipSatisfy(
                        List.of(
                                "c cut.*damaged",
                                "d other.*not a Gene Arcade hand-in",
                                "e huge.*10 MB",
                                "f newer.*format 2",
                                "g essay.*not a Gene Arcade hand-in",
                                "h first.*no data",
                                "j no name.*damaged",
                                "b copy.*repeats"),
                        (problem, pattern) -> assertThat(problem.toString()).containsPattern(pattern));
    }

    @Test
    void resultsAreRunAgainAndOneThatWasImprovedByHandIsMarked() throws IOException {
        assertThat(rechecked(SWEEP, RUN)).extracting(Recheck::outcome).containsOnly(Recheck.Outcome.AGREES);
        assertThat(rechecked(
                        SWEEP.replaceFirst("\"solvedAfter\":[^,]+", "\"solvedAfter\":3"),
                        RUN.replaceFirst("\"fitness\":[\\d.]+", "\"fitness\":999")))
                .allSatisfy(check -> assertThat(check)
                        .extracting(Recheck::outcome, Recheck::champion)
                        .containsExactly(Recheck.Outcome.DIFFERS, Optional.empty()));
    }

    @Test
    void aRunThatWasChangedOnItsWayAgreesToo() throws IOException {
        Setup setup = SetupLoader.open("maze/rule");
        HistoryCursor cursor = Runs.cursor(setup, 2)
                .whatIf(new Intervention.NewSettings(setup.with(SettingKeys.MUTATION_RATE, 0.9)), Runs.ONE_THREAD)
                .whatIf(new Intervention.Insert(RealGenome.of(1, 0.1, 0), Optional.empty()), Runs.ONE_THREAD)
                .next(Runs.ONE_THREAD);

        assertThat(rechecked(SWEEP, StoredJson.write(StoredRun.of(cursor)))
                        .get(1)
                        .champion()
                        .orElseThrow()
                        .individual())
                .isEqualTo(cursor.run().best().individual());
    }

    @Test
    void aResultThatAsksForTooMuchIsNotRun() throws IOException {
        assertThat(rechecked(
                        SWEEP.replace("\"budget\":100", "\"budget\":1000000000"),
                        RUN.replaceFirst("\"games\":\\d+", "\"games\":1000001")))
                .allMatch(check -> check.outcome() == Recheck.Outcome.NOT_RUN)
                .extracting(check -> check.reason().orElseThrow().key())
                .containsExactly("refusal.data.large", "refusal.class.games");
        assertThat(rechecked(SWEEP, RUN.replace("\"generation\":2", "\"generation\":1000000"))
                        .get(1)
                        .outcome())
                .isEqualTo(Recheck.Outcome.DIFFERS);
    }

    @Test
    void noFileThatAHandInNamesOrLinksToIsRead(@TempDir Path elsewhere) throws IOException {
        Path secret = Files.writeString(elsewhere.resolve("secret.html"), HandIns.page("Secret", "words", SWEEP, RUN));
        Files.createSymbolicLink(folder.resolve("link.html"), secret);
        assertThat(ClassWork.read(folder, share -> {})).satisfies(work -> {
            assertThat(work.students()).isEmpty();
            assertThat(work.problems()).singleElement().asString().contains("link");
        });

        String path = StoredJson.write(secret.toString());
        Setup setup = rechecked(SWEEP, RUN.replace("\"s-bend\"", path))
                .get(1)
                .champion()
                .orElseThrow()
                .setup();

        assertThat(setup.get(SettingKeys.LEVEL)).isEqualTo("secret.html");
    }

    @Test
    void anEasierLevelCannotPassForABuiltInOne() {
        StoredSetup room = StoredSetup.of(Runs.setup("maze/table", "level=room"));
        Map<String, String> settings = new HashMap<>(room.settings());
        settings.put("level", "labyrinth");

        assertThat(room.open().levelsName()).isEqualTo("room");
        assertThat(new StoredSetup(room.name(), settings, room.levels()).open().levelsName())
                .isEqualTo("changed-labyrinth");
    }

    @Test
    void sweepsPoolByValueAndASeedThatTwoRanCountsOnce() throws IOException {
        handIn("a.html", HandIns.page("Ash", "words", SWEEP, RUN));
        handIn("b.html", HandIns.page("Birch", "words", HandIns.sweep("4, 30", new Sweep.Effort(2, 2, 100)), RUN));
        ClassWork work = ClassWork.read(folder, share -> {});

        assertThat(PooledSweep.of(work, Rechecker.check(work, Map.of(), 1, () -> false, (soFar, share) -> {})))
                .singleElement()
                .satisfies(pool -> {
                    assertThat(pool.sweep().varied().get(0).values()).containsExactly("4", "10", "30");
                    assertThat(pool.results().samples())
                            .extracting(sample ->
                                    sample.trials().stream().map(Trial::seed).toList())
                            .containsExactly(List.of(2, 3), List.of(1, 2), List.of(1, 2, 3));
                });
        assertThatThrownBy(() -> Rechecker.check(work, Map.of(), 1, () -> true, (soFar, share) -> {}))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aFailedAttemptIsKeptAndHandedInAsOne() throws IOException {
        Lesson lesson = LessonFolder.builtIn(LessonTopic.of(WorldKind.BREAKOUT));
        LessonPage challenge = lesson.pages().get(lesson.pages().size() - 1);
        StoredAnswers home = new HomeFolder(folder.resolve(".home")).answers(Language.ENGLISH);
        home.change(
                lesson,
                progress -> progress.answering(
                        challenge,
                        answer -> answer.failingWith("first")
                                .failingWith("second")
                                .failingWith("first")));

        String page = HandInPage.page(
                "Ash",
                "",
                Pages.NINE,
                List.of(AnswerSheet.of(lesson, home.progress(lesson), Language.ENGLISH)),
                Language.ENGLISH);

        assertThat(page).contains("tried, and not met", "Failed attempts: 2");
        assertThat(HandInFile.parse(Pages.bytes(page)).answers())
                .last()
                .extracting(HandIn.Entry::status, HandIn.Entry::failedAttempts)
                .containsExactly(HandIn.Status.FAILED, 2);
        assertThat(home.progress(lesson).answer(challenge).settledBy("second").failures())
                .containsExactly("first");
        assertThat(HandInPage.fileName(
                        "../A/sh: ?",
                        List.of(AnswerSheet.of(lesson, LessonProgress.NONE, Language.ENGLISH)),
                        Language.ENGLISH))
                .isEqualTo("A sh - Actions as genes.html");
    }

    /** The time is printed for docs/performance.md. */
    @Tag("benchmark")
    @Test
    void twoHundredHandInsAreListed() throws IOException {
        String sweep = HandIns.sweep("10, 20, 30, 50, 100", new Sweep.Effort(1, 20, 2_000));
        for (int i = 0; i < 200; i++) {
            handIn(i + ".html", HandIns.page("Student " + i, "words ".repeat(300), sweep, RUN));
        }
        long start = System.nanoTime();
        ClassWork work = ClassWork.read(folder, share -> {});
        System.out.printf(
                "| Listing 200 hand-ins of %d kB | %.1f s |%n",
                Files.size(folder.resolve("0.html")) / 1_000, (System.nanoTime() - start) / 1e9);

        assertThat(work.students()).hasSize(200);
    }
}
