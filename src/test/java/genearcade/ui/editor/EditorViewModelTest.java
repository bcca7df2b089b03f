package genearcade.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.files.level.LevelFormat;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.work.TaskRunner;
import genearcade.world.Level;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditorViewModelTest {
    private static final TaskRunner AT_ONCE = new TaskRunner(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static String verdict(EditorViewModel editing) {
        return editing.verdict().orElseThrow().reason().toString();
    }

    @Test
    void aDragIsOneStepToUndoAndTheCheckFollowsIt() {
        EditorViewModel editing = new EditorViewModel(WorldKind.MAZE, AT_ONCE, Optional.empty(), text -> {});
        int start = editing.drawing().handles().size() - 2;
        editing.change(editing.drawing().moving(start, new Point(0.2, 0)));
        assertThat(verdict(editing)).isEqualTo("This level can be played.");
        editing.amend(editing.drawing().moving(start, new Point(0.2, 0.1)));
        assertThat(verdict(editing)).contains("the car starts in a wall");
        editing.undo();
        assertThat(editing.drawing()).isEqualTo(MazeDrawing.PLAIN);
        editing.redo();
        assertThat(((MazeDrawing) editing.drawing()).start()).isEqualTo(new Point(0.2, 0.1));
    }

    @Test
    void aGapNarrowerThanTheCarIsNamed() {
        EditorViewModel editing = new EditorViewModel(WorldKind.MAZE, AT_ONCE, Optional.empty(), text -> {});
        editing.change(Drawing.of(new MazeLevel(
                List.of(
                        new Point(0, 0.2),
                        new Point(0.5, 0.2),
                        new Point(0.5, 0.02),
                        new Point(0.6, 0.2),
                        new Point(1, 0.2)),
                List.of(new Point(0, 0), new Point(1, 0)),
                new Point(0.1, 0.1),
                0)));
        assertThat(verdict(editing)).contains("wide enough for the car", "near (0.51, 0.01)");
        assertThat(editing.verdict().orElseThrow().level()).isPresent();
    }

    @Test
    void theClosedEndOfAMazeStaysClosed() {
        MazeDrawing moved = (MazeDrawing) MazeDrawing.PLAIN.moving(0, new Point(-0.1, 0));
        assertThat(moved.right().get(0)).isEqualTo(moved.left().get(0)).isEqualTo(new Point(-0.1, 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"MAZE", "RACE"})
    void whateverIsDrawnIsRefusedOrComesBackFromItsFileExactly(WorldKind world, @TempDir Path folder)
            throws IOException {
        EditorViewModel editing = new EditorViewModel(world, AT_ONCE, Optional.empty(), text -> {});
        SplittableRandom random = new SplittableRandom(8);
        int playable = 0;
        for (int edit = 0; edit < 200; edit++) {
            editing.select(random.nextInt(100));
            switch (random.nextInt(8)) {
                case 0 -> editing.addPoint();
                case 1 -> editing.removePoint();
                default -> editing.nudge(random.nextInt(-9, 10), random.nextInt(-9, 10));
            }
            Optional<Level<?>> level = editing.verdict().orElseThrow().level();
            if (level.isEmpty()) {
                assertThat(verdict(editing)).startsWith("Not playable yet");
                editing.undo();
            } else {
                Path file = Files.writeString(
                        folder.resolve("drawn"), LevelFormat.of(world).write(level.get()));
                assertThat(Drawing.of(LevelFormat.of(world).read(file))).isEqualTo(editing.drawing());
                playable++;
            }
        }
        assertThat(playable).isBetween(100, 199);
    }

    @Test
    void everyBuiltInTrackStaysPlayableWhenItIsTakenAsAStart() {
        for (String name : BuiltInContent.levelNames(WorldKind.RACE)) {
            Setup setup = SetupLoader.open("race/article")
                    .on(Drawing.of(Levels.builtIn(WorldKind.RACE, name)).level());
            assertThat(Runs.of(setup, 1).solver()).as(name).isPresent();
        }
    }
}
