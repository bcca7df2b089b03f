package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.home.HomeFolder;
import genearcade.files.run.SavedRun;
import genearcade.files.setup.GenomeFile;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.step.ViewState;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FilesInTheWindowTest extends WindowTestBase {
    @Tag("long")
    @Test
    void aRunIsSavedOpenedAndFoundAgainAtItsMoment() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 3);
        press("#next-step", "#next-step", "#next-child");
        ViewState saved = viewState();
        Path file = menu("menu-save-run", "class.garun");
        type("#seed", "8");
        press("#tab-breakout");
        menu("recent-class");
        assertAt(saved);

        Files.write(folder.resolve("short.garun"), Arrays.copyOf(Files.readAllBytes(file), 500));
        menu("menu-open", "short.garun");
        assertThat(text("#message")).contains("short.garun: this saved run is cut short");
        shoot("refusal");
        keys(KeyCode.ESCAPE);
        menu("menu-save-run", "nowhere/class.garun");
        assertThat(text("#message")).contains("there is no folder");
        keys(KeyCode.ESCAPE);
        Files.writeString(folder.resolve("notes.txt"), "Bring a pencil.");
        menu("menu-open", "notes.txt");
        awaitPulse();
        assertThat(onScreen(() -> lookup(".dialog .scroll-pane")
                        .queryAs(ScrollPane.class)
                        .getViewportBounds()
                        .getHeight()))
                .as("a message of several lines is shown whole")
                .isGreaterThan(50)
                .isGreaterThanOrEqualTo(
                        onScreen(() -> lookup("#message").queryLabeled().getHeight()));
        keys(KeyCode.ESCAPE);
        assertAt(saved);

        // Written while the window is still open, so a crash would find it.
        Path left = new HomeFolder(folder.resolve("home")).run("maze");
        await(() -> Files.exists(left)
                && SavedRun.read(left, Runs.ONE_THREAD, share -> {}).bookmark().phase() == saved.phase());
        reopen();
        assertAt(saved);
    }

    private void assertAt(ViewState saved) {
        assertThat(viewState().run().generation()).isEqualTo(saved.run().generation());
        assertThat(viewState().phase()).isEqualTo(saved.phase());
        assertThat(viewState().child()).isEqualTo(saved.child());
    }

    @Tag("long")
    @Test
    void settingsNumbersGenomesAndPicturesCanBeTakenAway() throws Exception {
        open(Optional.of(SetupLoader.open("race/article")), 3);
        press("#view-settings");
        type(reveal("population"), "12");
        assertThat(SetupLoader.open(menu("menu-save-setup", "setup.yaml").toString())
                        .get(SettingKeys.POPULATION))
                .isEqualTo(12);
        menu("menu-command");
        assertThat(onScreen(() -> Clipboard.getSystemClipboard().getString()))
                .endsWith("run race/article --seed 6339 --generations 3 --set population=12");
        assertThat(menu("menu-statistics", "run.csv")).content().hasLineCount(4);
        assertThat(GenomeFile.read(
                        menu("menu-genome", "genome.txt"),
                        viewState().run().setup().arena().encoding()))
                .containsExactly(viewState().run().generation().fittest().genome());
        for (String panel : List.of("stage", "run", "breeding")) {
            Path file = menu("picture-" + panel, panel + ".png");
            BufferedImage picture = ImageIO.read(file.toFile());
            assertThat(picture.getWidth()).isBetween(1_500, 1_920);
            assertThat(Arrays.stream(picture.getRGB(
                                    0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                            .distinct()
                            .count())
                    .isGreaterThan(100);
            Files.copy(
                    file,
                    Files.createDirectories(Path.of("target", "screens")).resolve("slide-" + panel + ".png"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Test
    void aTextLevelIsEditedAndReloadedBesideATeachersOwnLesson() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        menu("menu-copy-lesson", "");
        Path file = menu("menu-save-level", "mine.txt");
        Files.writeString(file, "angle: 5\n###............\n");
        keys(KeyCode.SHORTCUT, KeyCode.R);
        assertThat(text("#stage-measure")).contains("of 3 blocks");
        unfold("#level");
        assertThat(onScreen(() -> lookup("#level").queryComboBox().getValue())).isEqualTo(file.toString());
    }

    @Test
    void aMazeAndATrackAreDrawnSavedAndEvolvedOn() throws Exception {
        open();
        menu("menu-draw-maze");
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.UP);
        keys(KeyCode.SHIFT, KeyCode.UP);
        assertThat(text("#check")).contains("starts in a wall");
        assertThat(lookup("#evolve").query().isDisabled()).isTrue();
        shoot("editor-maze");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        dialogs.answer(folder.resolve("maze.yaml"));
        press("#save", "#evolve");
        assertThat(((MazeLevel) viewState().run().setup().arena().level()).start())
                .isEqualTo(new Point(0.1, 0.05));
        assertThat(folder.resolve("maze.yaml")).content().contains("start: {x: 0.1, y: 0.05, heading: 0}");

        menu("menu-draw-track");
        press("#from-running");
        shoot("editor-track");
        press("#evolve");
        assertThat(viewState().run().setup().get(SettingKeys.LEVEL)).endsWith("My track.csv");
        assertThat(viewState().run().solver()).isPresent();
    }

    @Test
    void anUnexpectedErrorIsSaidOnceAndLeavesTheRunAsItWas() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 2);
        ViewState before = viewState();
        act(() -> IntStream.range(0, 3).forEach(frame -> window.fail(new IllegalStateException("out of paint"))));
        assertThat(text("#message"))
                .isEqualTo(
                        "Something went wrong, and the run has stayed where it was: java.lang.IllegalStateException: out of paint");
        keys(KeyCode.ESCAPE);
        assertThat(viewState()).isEqualTo(before);
        press("#next-step");
        assertThat(viewState().run().number()).isEqualTo(3);
    }

    @Tag("long")
    @Test
    void aReplayIsExportedAsALoopingAnimation() throws Exception {
        exportsALoopingAnimation("replay");
    }

    @Tag("long")
    @Test
    void aCrossoverIsExportedAsALoopingAnimation() throws Exception {
        exportsALoopingAnimation("step");
    }

    private void exportsALoopingAnimation(String picture) throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        press("#next-step", "#next-step");

        Path file = menu("menu-" + picture + "-gif", picture + ".gif");

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            int frames = reader.getNumImages(true);
            assertThat(frames).isGreaterThan(10);
            assertThat(reader.getWidth(0)).isEqualTo(1_200);
            assertThat(Stream.of(reader.read(0), reader.read(frames / 2), reader.read(frames - 1))
                            .map(frame -> Arrays.hashCode(frame.getRGB(
                                    0, 0, frame.getWidth(), frame.getHeight(), null, 0, frame.getWidth()))))
                    .doesNotHaveDuplicates();
        }
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
        Files.copy(
                file,
                Files.createDirectories(Path.of("target", "screens")).resolve(file.getFileName()),
                StandardCopyOption.REPLACE_EXISTING);
    }
}
