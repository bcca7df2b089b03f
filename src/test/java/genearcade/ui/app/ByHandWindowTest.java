package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.LaunchOptions;
import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.files.OpenedFile;
import genearcade.files.hand.StoredHandRun;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A student breeds the six cars: by mouse, by keys and by clicker, and finds them again. */
@Tag("long")
class ByHandWindowTest extends WindowTestBase {
    /** Without motion, a child's result is there at once. */
    private void begin() throws Exception {
        open();
        act(() -> userStore.prefer(now -> now.looking(looks -> looks.withReducedMotion(true))));
        press("#tab-lessons", "#open-by-hand");
    }

    private HandRun saved(String name) {
        return StoredHandRun.read(menu("menu-save-run", name), Runs.ONE_THREAD);
    }

    /** Clicks the text of a picture, moved so many of its units. */
    private void clickAt(String panel, String text, double right, double down) {
        SketchCanvas canvas = lookup(panel + " .sketch").query();
        clickAt(onScreen(() -> {
            Box box = canvas.inscriptions().stream()
                    .filter(one -> one.text().equals(text))
                    .findFirst()
                    .orElseThrow()
                    .box();
            double scale = canvas.getWidth() / canvas.box().width();
            return canvas.localToScreen(scale * (box.centreX() + right), scale * (box.centreY() + down));
        }));
        settle();
    }

    private void type(KeyCode... keys) {
        Stream.of(keys).forEach(this::keys);
    }

    @Test
    void theChildThatIsClickedTogetherDrivesAndIsThereTheNextDay() throws Exception {
        begin();
        shoot("by-hand-1");
        clickAt("#hand-cars", "#2", 0, 0);
        shoot("by-hand-2");
        clickAt("#hand-cars", "#5", 0, 0);
        shoot("by-hand-3");
        clickAt("#hand-child", "3", 25, 40);
        clickAt("#hand-child", "C", 300, 0);
        shoot("by-hand-4");
        String genes = reading("#hand-child .sketch");
        press("#hand-on");
        shoot("by-hand-5");
        assertThat(reading("#hand-child .sketch")).isEqualTo(genes);
        assertThat(text("#hand-lead")).endsWith("after 7 games each.");

        reopen();
        press("#tab-lessons", "#open-by-hand");
        HandRun.Bred child = saved("cars.gahand").children().get(0);
        assertThat(child.birth().parents().both()).extracting(Individual::id).containsExactly(2L, 5L);
        assertThat(child.choice().orElseThrow().cut()).isEqualTo(3);
        assertThat(child.choice().orElseThrow().flip()).isPresent();
    }

    @Test
    void keysAloneBreedAChildAndSoDoesAClicker() throws Exception {
        begin();
        type(
                KeyCode.DOWN,
                KeyCode.ENTER,
                KeyCode.ENTER,
                KeyCode.BACK_SPACE,
                KeyCode.UP,
                KeyCode.UP,
                KeyCode.ENTER,
                KeyCode.LEFT,
                KeyCode.ENTER,
                KeyCode.RIGHT,
                KeyCode.RIGHT,
                KeyCode.ENTER,
                KeyCode.ENTER);
        project(1280, 720);
        type(
                KeyCode.PAGE_DOWN,
                KeyCode.PAGE_UP,
                KeyCode.PAGE_DOWN,
                KeyCode.RIGHT,
                KeyCode.PAGE_DOWN,
                KeyCode.PAGE_DOWN);
        assertThat(saved("cars.gahand").children().stream()
                        .map(bred -> bred.choice().orElseThrow()))
                .containsExactly(
                        new HandChoice(1, 4, 5, OptionalInt.of(1)), new HandChoice(0, 2, 7, OptionalInt.empty()));
    }

    @Test
    void aFileFromTheCommandLineOpensAndIsClearedForTheNextStudent() throws Exception {
        HandRun run = HandRun.start(Runs.setup("maze/six-cars", "seed=5"), Runs.ONE_THREAD)
                .breed(new HandChoice(0, 1, 4, OptionalInt.empty()));
        open(new LaunchOptions(Optional.of(new OpenedFile.OfHandRun(run)), OptionalInt.empty(), OptionalInt.empty()));
        assertThat(text("#hand-mark")).isEqualTo("Bred by hand · seed 5");
        assertThat(text("#hand-lead")).endsWith("after 7 games each.");
        menu("menu-clear");
        press("#clear-answers");
        reopen();
        press("#tab-lessons", "#open-by-hand");
        assertThat(saved("next.gahand").children()).isEmpty();
    }

    @Test
    void newCarsAndAnOpenedFileLoseNothing() throws Exception {
        begin();
        press("#hand-on", "#hand-on", "#hand-on", "#hand-on", "#leave-to-chance");
        HandRun first = saved("first.gahand");
        assertThat(List.of(first.byHand(), (long) first.games())).containsExactly(1L, 12L);
        press("#leave-to-chance", "#new-cars");
        assertThat(text("#hand-mark")).isEqualTo("Bred by hand · seed 698");
        assertThat(userStore.flush()).isEmpty();
        menu("earlier-by-hand");
        assertThat(saved("back.gahand").games()).isEqualTo(18);
        menu("menu-open", "first.gahand");
        assertThat(saved("again.gahand").yours()).isEqualTo(first.yours());
        assertThat(userStore.flush()).isEmpty();
        menu("earlier-by-hand");
        assertThat(saved("back.gahand").games()).isEqualTo(18);

        Files.writeString(folder.resolve("bad.gahand"), "{");
        menu("menu-open", "bad.gahand");
        assertThat(text("#message")).contains("bad.gahand", "damaged");
    }

    @Test
    void startHereLeadsToItAndAChildsResultWaitsForTheEndOfItsDrive() throws Exception {
        open();
        press("#tab-lessons");
        shoot("by-hand-lessons");
        press("#open-lesson-start");
        resize(1024, 700);
        for (Language language : List.of(Language.JAPANESE, Language.CHINESE, Language.ENGLISH)) {
            useLanguage(language);
            shoot("by-hand-start-" + language.code());
        }
        press("#be-the-algorithm", "#hand-on", "#hand-on", "#hand-on");
        List<String> said = new ArrayList<>();
        Labeled headline = lookup("#headline").queryLabeled();
        Labeled lead = lookup("#hand-lead").queryLabeled();
        act(() -> Stream.of(headline, lead)
                .forEach(label -> label.textProperty().subscribe((before, now) -> said.add(now))));
        press("#hand-on");
        await(() -> said.size() == 3);
        assertThat(said.get(0)).isEqualTo("Your child drives…");
        assertThat(said.subList(1, 3))
                .anyMatch(text -> text.startsWith("Child C"))
                .anyMatch(text -> text.endsWith("7 games each."));
    }

    @Test
    void aWinIsToldBesideTheGamesThatTheAlgorithmTakes() throws Exception {
        HandRun run = HandRun.start(Runs.setup("maze/six-cars", "seed=697"), Runs.ONE_THREAD);
        HandChoice best = bestChoice(run);
        while (run.breed(best).yours().solvedAfter().isEmpty()) {
            for (run = run.breed(best); !run.broodComplete(); ) {
                run = run.leaveToChance();
            }
            run = run.replacingParents();
            best = bestChoice(run);
        }
        Files.writeString(folder.resolve("nearly.gahand"), StoredHandRun.json(run));
        begin();
        menu("menu-open", "nearly.gahand");
        shoot("by-hand-later");
        for (int presses : List.of(
                best.a(),
                Math.floorMod(best.b() - 1, 6),
                Math.floorMod(best.cut() - 6, 11),
                best.flip().orElse(-1) + 1)) {
            robot.type(KeyCode.RIGHT, presses);
            keys(KeyCode.ENTER);
        }
        shoot("by-hand-won");
        assertThat(text("#headline")).isEqualTo("Your child gets out!");
        assertThat(text("#hand-caption"))
                .startsWith("That took you " + (run.games() + 1) + " games.")
                .contains("the algorithm takes "
                        + Runs.of(run.setup(), 17).solver().orElseThrow().games() + ".");
        assertThat(text("#hand-lead")).isEqualTo("Your cars got out first, in game " + (run.games() + 1) + ".");
    }

    private static HandChoice bestChoice(HandRun run) {
        return IntStream.range(0, 6 * 6 * 11 * 12)
                .mapToObj(i -> new HandChoice(i % 6, i / 6 % 6, 1 + i / 36 % 11, OptionalInt.of(i / 396)))
                .max(Comparator.comparingDouble(choice -> run.setup()
                        .task()
                        .evaluate(choice.genome(run.parents().population()))
                        .fitness()))
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void everyStepFitsEveryScreen(Language language) throws Exception {
        HandRun run = HandRun.start(Runs.setup("maze/six-cars", "seed=697"), Runs.ONE_THREAD);
        // Late, the numbers are at their longest and the cars get out.
        while (run.children().size() < HandRun.MOST_CHILDREN - 6) {
            run = run.leaveToChance().replacingParents();
        }
        Files.writeString(folder.resolve("late.gahand"), StoredHandRun.json(run));
        begin();
        useLanguage(language);
        for (int round = 0; round < 2; round++) {
            for (String size : List.of("1024x700", "1260x620", "1920x1080", "1024x768p", "1280x720p", "1920x1080p")) {
                String[] sides = size.split("[xp]", -1);
                if (size.equals("1024x768p")) {
                    keys(KeyCode.F5);
                }
                resize(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
                for (int step = 0; step < 5; step++) {
                    shoot("by-hand-" + language.code() + "-" + round + "-" + size + "-" + step);
                    type(KeyCode.PAGE_UP, KeyCode.PAGE_DOWN);
                }
            }
            shoot("by-hand-" + language.code() + "-" + round + "-end");
            keys(KeyCode.F5);
            if (round == 0) {
                menu("menu-open", "late.gahand");
            }
        }
        assertThat(text("#headline")).isEqualTo(Words.say("hand.over"));
    }
}
