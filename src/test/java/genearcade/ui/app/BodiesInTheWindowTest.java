package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.settings.SetupCatalog;
import genearcade.wording.Language;
import genearcade.world.race.CarBody;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The screens of a run whose cars evolve. */
class BodiesInTheWindowTest extends WindowTestBase {
    @Test
    void aLessonShowsEachScreen() throws Exception {
        Path lesson = Files.createDirectories(folder.resolve("bodies"));
        Files.writeString(lesson.resolve("lesson.yaml"), """
                format: 2
                tab: race
                steps:
                  parade:
                    show: {setup: bodies, set: {population: 6}, generation: 3, look: parade}
                  tracks:
                    show: {setup: bodies, set: {population: 6}, generation: 3, beside: oval}
                  swap:
                    show: {setup: bodies, set: {population: 6}, generation: 4, beside: oval, swap: 3}
                  adapted:
                    show: {setup: bodies, set: {population: 6}, generation: 6, beside: oval, swap: 3}
                  garage:
                    show: {setup: bodies, set: {population: 6}, generation: 3, look: garage}
                """);
        Files.writeString(
                lesson.resolve("en.md"),
                "# Bodies\n"
                        + Stream.of("parade", "tracks", "swap", "adapted", "garage")
                                .map(page -> "## " + page + ": Look\nWords.\n")
                                .collect(Collectors.joining()));
        open(Optional.of(Runs.small("race/bodies", 6)), 1);
        menu("menu-open-lesson", "bodies");
        assertShows("#parade", 3, "twisty");
        press("#continue");
        assertShows("#two-tracks", 3, "twisty");
        press("#continue");
        assertShows("#two-tracks", 4, "oval");
        assertThat(text("#track-note-1")).contains("as they were at the swap");
        press("#continue");
        assertShows("#two-tracks", 6, "oval");
        assertThat(text("#track-note-2")).startsWith("At the swap");
        press("#continue");
        assertShows("#garage", 3, "twisty");
        assertThat(viewState().cursor().others()).as("lines left behind").isEmpty();
    }

    @Test
    void aCarIsBuiltRacedAndAddedToThePopulation() throws Exception {
        open(Optional.of(Runs.small("race/bodies", 6)), 2);
        act(() -> userStore.prefer(now -> now.looking(looks -> looks.withReducedMotion(true))));
        press("#screen-garage");
        act(lookup("#part-wing").query()::requestFocus);
        keys(KeyCode.END);
        keys(KeyCode.LEFT);
        press("#race-it");
        assertThat(text("#garage-verdict")).startsWith("Yours beats");
        useLanguage(Language.JAPANESE);
        assertThat(lookup("#part-wing").queryAs(Slider.class).getValue()).isEqualTo(95);
        assertThat(text("#garage-verdict")).contains("勝ちました");
        press("#add-car");
        Individual built = viewState().watched().orElseThrow();
        assertThat(BodyArt.of(built.genome()).body()).isEqualTo(new CarBody(0.5, 0.5, 0.95, 0.5, 0.5));
        assertThat(viewState().population()).contains(built);
        assertThat(text("#lineage")).contains("#" + built.id(), "手作り");
        assertThat(sees("#cars")).isTrue();
    }

    @Tag("long")
    @Test
    void aStudentsOwnTrackCanBeOnEitherSideAndOutlastsTheWindow() throws Exception {
        Path own = Files.createDirectories(folder.resolve("tracks")).resolve("mine.csv");
        Files.copy(Path.of("lessons", "race", "levels", "harbour.csv"), own);
        open(
                Optional.of(SetupLoader.onLevel(
                        Runs.setup("race/bodies", "population=6", "generations=3"), own.toString())),
                1);
        act(() -> userStore.prefer(now -> now.looking(looks -> looks.withReducedMotion(true))));
        String mine = viewState().run().setup().levelsName();
        press("#screen-two_tracks");
        assertThat(tracks()).containsExactly(mine, "speedway");
        choose("#track-choice-2", mine);
        assertThat(lookup("#swap-tracks").query().isDisabled()).isTrue();
        assertThat(text("#track-headline-2")).isEqualTo(text("#track-headline-1"));
        choose("#track-choice-1", "oval");
        press("#swap-tracks");
        assertThat(tracks()).containsExactly(mine, "oval");
        String verdict = text("#track-headline-2");
        Files.delete(own);
        reopen();
        settle();
        press("#screen-two_tracks");
        act(() -> playback().commands().goTo(4));
        assertThat(tracks()).map(SetupCatalog::levelTitle).containsExactly("mine", "Oval");
        assertThat(text("#track-headline-2")).isEqualTo(verdict);
    }

    @Tag("long")
    @Test
    void atAProjectorTheArrowsMoveASliderThatWasTabbedToAndTheCarCanBeDriven() throws Exception {
        open(Optional.of(Runs.small("race/bodies", 6)), 2);
        press("#screen-garage");
        press("#drive-it");
        assertThat(sees("#duel")).isTrue();
        press("#done");
        project(1024, 768);
        act(lookup("#part-engine").query()::requestFocus);
        keys(KeyCode.TAB);
        keys(KeyCode.RIGHT);
        assertThat(reading("#garage .sketch")).contains("Tyres: 55%");
        keys(KeyCode.N);
        assertThat(sees("#garage")).isFalse();
    }

    private List<String> tracks() {
        return Stream.of(1, 2)
                .map(side ->
                        lookup("#track-choice-" + side).<String>queryComboBox().getValue())
                .toList();
    }

    private void assertShows(String panel, int generation, String level) {
        assertThat(sees(panel)).as(panel).isTrue();
        assertThat(viewState().run().number()).isEqualTo(generation);
        assertThat(viewState().run().setup().levelsName()).isEqualTo(level);
        assertThat(onScreen(() ->
                        window.tabs().tab().lessonHost().orElseThrow().away().getValue()))
                .as("away")
                .isFalse();
    }
}
