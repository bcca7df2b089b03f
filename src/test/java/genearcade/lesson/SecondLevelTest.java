package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.SetupLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pages that show a run beside its twin. */
class SecondLevelTest {
    @TempDir
    Path folder;

    @Test
    void theTwinsFiguresAndTheSwapsAreHeldToTheRuns() throws IOException {
        Setup home = Runs.small("race/bodies", 6);
        Setup oval = SetupLoader.onLevel(home, "oval");
        Individual champion = Runs.of(home, 2).generation().fittest();
        Individual twins = Runs.of(oval, 2).generation().fittest();
        String scene =
                "setup: bodies, set: {population: 6}, beside: oval, swap: 2, generation: 3, figures: {moved-measure: %.3f, beside-moved-measure: %.3f}";
        double moved = oval.task().evaluate(champion.genome()).measure();
        double twinMoved = home.task().evaluate(twins.genome()).measure();
        assertThat(LessonCheck.faults(
                        lesson(String.format(Locale.ROOT, scene, moved, twinMoved)), Runs.ONE_THREAD, any -> {}))
                .isEmpty();
        assertThat(LessonCheck.faults(
                        lesson(String.format(Locale.ROOT, scene, twinMoved, moved)), Runs.ONE_THREAD, any -> {}))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "setup: article, beside: oval|needs a setup whose cars evolve",
                "setup: article, look: garage|needs a setup whose cars evolve",
                "setup: bodies, swap: 2|goes with 'beside'",
                "setup: bodies, beside: oval, phase: cross|does not go with 'phase'",
                "setup: bodies, beside: 'generated:1-2'|one track on each side",
                "setup: bodies, beside: nowhere|nowhere",
                "setup: bodies, figures: {beside-measure: 1}|beside-measure"
            })
    void aPageThatCannotBeShownIsRefused(String scene, String reason) {
        assertThatThrownBy(() -> lesson(scene)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }

    private Lesson lesson(String scene) throws IOException {
        Files.writeString(
                folder.resolve("lesson.yaml"), "format: 2\ntab: race\nsteps:\n  one:\n    show: {" + scene + "}\n");
        Files.writeString(folder.resolve("en.md"), "# Tracks\n## one: Look\nWords.\n");
        return LessonFolder.read(folder);
    }
}
