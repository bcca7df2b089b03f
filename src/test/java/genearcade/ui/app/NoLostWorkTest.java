package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class NoLostWorkTest extends WindowTestBase {

    private List<String> banners() {
        return onScreen(() -> lookup(".banner .message").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList());
    }

    @Tag("long")
    @Test
    void aDrawnLevelAndAnUnfinishedDrawingAreThereTheNextDay() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        menu("menu-draw-maze");
        type("#level-name", "Zigzag");
        shoot("editor-name");
        press("#evolve");
        choose("#level", "room");
        menu("menu-draw-maze");
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.UP);
        keys(KeyCode.SHIFT, KeyCode.UP);
        reopen();

        press("#level", "Zigzag");
        assertThat(((MazeLevel) viewState().run().setup().arena().level()).start())
                .isEqualTo(new Point(0.1, 0));
        menu("menu-draw-maze");
        assertThat(text("#check")).contains("starts in a wall");
        keys(KeyCode.ESCAPE);
        menu("menu-remove-level");
        press("#remove-level");
        assertThat(userStore.levels(WorldKind.MAZE)).isEmpty();
    }

    @Test
    void openingASavedRunKeepsEveryBranchOfTheTabAndNoneTwice() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 3);
        for (int seed = 1; seed <= 2; seed++) {
            type("#seed", Integer.toString(seed));
            act(playback().commands()::nextGeneration);
        }
        menu("menu-save-run", "own.garun");
        menu("menu-open", "own.garun");
        assertThat(viewState().cursor().others()).hasSize(2);

        Files.copy(
                Path.of("src/test/resources/releases/format-1/runs/maze-network.garun"), folder.resolve("other.garun"));
        menu("menu-open", "other.garun");
        assertThat(viewState().cursor().others()).hasSize(3 + 3);
        assertThat(onScreen(playback().notice().message()::get).map(Words::say)).isEmpty();
    }

    @Test
    void aHomeFolderThatCannotBeWrittenIsSaidAllAlongAndAskedAboutAtClosing() throws Exception {
        Files.writeString(folder.resolve("home"), "a file in the folder's place");
        open(Optional.of(SetupLoader.open("maze/article")), 2);
        await(() -> scene().lookup("#not-kept") != null);

        Window stage = scene().getWindow();
        act(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(text("#closing")).contains("could not be written");
        assertThat(stage.isShowing()).isTrue();
        shoot("not-kept");

        Files.delete(folder.resolve("home"));
        Button again = lookup("#try-again").queryButton();
        robot.interact(again::fire);
        await(() -> !stage.isShowing());
        assertThat(banners()).isEmpty();
        assertThat(folder.resolve("home/run-maze.garun")).exists();
    }

    @Test
    void everyDamagedFileIsAnnounced() throws Exception {
        Path home = Files.createDirectory(folder.resolve("home"));
        for (String file : List.of("run-maze.garun", "progress-maze.properties")) {
            Files.writeString(home.resolve(file), "nonsense");
        }
        open(Optional.of(SetupLoader.open("maze/article")), 1);

        assertThat(banners())
                .hasSize(2)
                .allMatch(said -> said.contains("damaged"))
                .anyMatch(said -> said.contains("unread-run-maze"));
        shoot("damaged");
    }

    @Test
    void settingsTypedForAContenderCountWhenTheNextClickRunsTheComparison() throws Exception {
        open();
        press("#tab-compare", "#compare-lesson", "#question-quickest", "#card-2 #contender-settings");
        TextInputControl population = lookup("#setting-population").query();
        Button run = lookup("#run-comparison").queryButton();
        act(() -> population.setText("1"));
        act(run::fire);
        assertThat(sees("#cancel-comparison")).isFalse();

        act(() -> population.setText("17"));
        press("#run-comparison", "#card-2 #contender-settings");
        assertThat(lookup("#setting-population").queryTextInputControl().getText())
                .isEqualTo("17");
    }
}
