package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
