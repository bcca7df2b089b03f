package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Scoring;
import genearcade.evolution.population.Individual;
import genearcade.files.record.RecordFile;
import genearcade.files.record.StudentProgram;
import genearcade.wording.Language;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A student's own algorithm, from its records to the class race. */
class RecordsInTheWindowTest extends WindowTestBase {
    private void scrub(double share) {
        act(() -> lookup("#replay-share").queryAllAs(Slider.class).stream()
                .filter(slider -> Stream.<Node>iterate(slider, Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible))
                .forEach(slider -> slider.setValue(share)));
    }

    private void openRecords(String name) {
        dialogs.answer(folder.resolve(name));
        press("#open-records");
        awaitWork("#answer");
    }

    @Test
    void aRecordOpensWithItsTimeLapseItsBestGameAndItsPlaceInCompare() throws Exception {
        Scoring.records(folder.resolve("mine-1"), "maze/rule", 2, 20);
        open();
        menu("menu-open", "mine-1/2.garec");
        awaitWork("#answer");
        scrub(1);
        Individual best = RecordFile.read(folder.resolve("mine-1/2.garec"), () -> {})
                .play(20, any -> {})
                .champion()
                .orElseThrow();
        assertThat(reading("#records .stage")).contains("After 20 games");
        shoot("record-time-lapse");
        press("#record-view-best_game");
        assertThat(reading("#records .stage")).contains("The best was game " + best.games());
        press("#record-view-results");
        assertThat(reading("#record-runs")).contains("our method", "mine-1", "random search", "0/2");
        assertThat(text("#verdict")).contains("mine-1", "our method", "random search");
    }

    @Tag("long")
    @Test
    void theAssignmentWritesAStarterWhoseRecordsAreHandedInAndRaced() throws Exception {
        Files.createDirectory(folder.resolve("class"));
        open();
        press("#tab-lessons", "#lessons-section-homework", "#open-lesson-own-algorithm");
        awaitWork("#answer");
        shoot("own-algorithm-start");
        press("#attach");
        assertThat(text("#remark")).startsWith("First open your records");
        press("#write");
        shoot("own-algorithm-starter");
        dialogs.answer(folder.resolve("mine.py"));
        press("#in-python");
        assertThat(text("#message")).endsWith("mine.py");
        keys(KeyCode.ESCAPE);
        assertThat(new StudentProgram(folder.resolve("mine.py"))
                        .playing("maze/table --budget 100", 2)
                        .searching("hill_climber")
                        .run())
                .endsWith("exit 0");
        dialogs.answer(folder.resolve("records/mine-1"));
        press("#lesson-open-records");
        awaitWork("#answer");
        press("#attach");
        assertThat(text("#attached")).contains("mine-1", "of 2 runs");
        shoot("own-algorithm-attached");
        resize(1024, 700);
        for (Language language : List.of(Language.JAPANESE, Language.CHINESE, Language.ENGLISH)) {
            useLanguage(language);
            for (String view : List.of("time_lapse", "best_game", "results", "runs")) {
                press("#record-view-" + view);
                shoot("own-algorithm-" + language.code() + "-" + view);
            }
        }
        menu("menu-hand-in");
        act(() -> lookup("#student").queryTextInputControl().setText("Student A"));
        dialogs.answer(folder.resolve("class/a.html"));
        press("#save-answers");
        resize(1366, 768);
        menu("menu-collect", "class");
        press("#collect-folder");
        awaitWork("#class-bar");
        press("#class-view-race");
        await(() -> text("#race-title").startsWith("1 champion"));
        assertThat(reading("#class-race .sketch")).contains("Student A");
    }

    @Tag("long")
    @Test
    void theLastThreeFoldersOfOneGameStandSideBySide() throws Exception {
        IntStream.rangeClosed(1, 4).forEach(i -> Scoring.records(folder.resolve("mine-" + i), "maze/rule", 1, 10));
        Scoring.records(folder.resolve("laps"), "race/rule", 1, 5);
        Files.createDirectory(folder.resolve("nothing"));
        open();
        press("#tab-compare");
        assertThat(lookup("#question-records").queryAll()).isEmpty();
        menu("menu-open", "mine-1");
        Stream.of("mine-2", "mine-3", "mine-4", "mine-4").forEach(this::openRecords);
        assertThat(reading("#record-runs"))
                .containsSubsequence("mine-2", "mine-3", "mine-4")
                .doesNotContain("mine-1");
        assertThat(text("#verdict")).startsWith("Luck could explain how mine-4").contains("Make 10 runs or more");
        choose("#record-subject", "mine-3");
        assertThat(text("#verdict")).startsWith("Luck could explain how mine-3");
        press("#remove");
        awaitWork("#answer");
        assertThat(reading("#record-runs")).contains("mine-2", "mine-4").doesNotContain("mine-3");
        press("#question-quickest", "#question-records");
        openRecords("laps");
        assertThat(reading("#record-runs")).contains("laps").doesNotContain("mine");
        openRecords("nothing");
        assertThat(text("#message")).contains("holds no record");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"ENGLISH, maze/table", "JAPANESE, race/bodies", "CHINESE, breakout/tape", "ENGLISH, platformer/network"
    })
    void everyViewFitsEveryScreen(Language language, String setup) throws Exception {
        Stream.of("random-1", "climber-1", "genetic-1")
                .forEach(name -> Scoring.records(folder.resolve(name), setup, name.length() - 5, 200));
        open();
        menu("menu-open", "random-1");
        Stream.of("climber-1", "genetic-1").forEach(this::openRecords);
        useLanguage(language);
        for (String size : List.of("1024x700", "1260x620", "1920x1080", "projected")) {
            if (size.equals("projected")) {
                project(1366, 768);
            } else {
                resize(Integer.parseInt(size.substring(0, 4)), Integer.parseInt(size.substring(5)));
            }
            for (String view : List.of("runs", "curves", "results", "time_lapse", "best_game")) {
                press("#record-view-" + view);
                scrub(0.6);
                shoot("records-" + setup.replace('/', '-') + "-" + size + "-" + view);
            }
        }
    }
}
