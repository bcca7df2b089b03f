package genearcade.ui.commands;

import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.lesson.LessonPanel;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.PlaybackCommands;
import genearcade.ui.shell.PanelMaximizer;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.tab.PanelHighlight;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that work anywhere in the window, a presenter's clicker among them. The menu has its own. */
public record Shortcuts(WindowContext shell) {

    public void install(Scene scene) {
        // A filter, so that the clicker works whichever list or text field has the focus.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (overriding(key)) {
                key.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!shell.overlay().hasSheet() && !(key.getTarget() instanceof TextInputControl) && countsAsPlain(key)) {
                plain(key, scene);
            }
        });
    }

    /** On Windows an input method takes plain letters and digits, but lets Ctrl with a letter and Alt with a digit by. */
    private static boolean countsAsPlain(KeyEvent key) {
        return key.isShortcutDown()
                ? key.getCode().isLetterKey() && !key.isAltDown()
                : !key.isAltDown() || key.getCode().isDigitKey();
    }

    private boolean overriding(KeyEvent key) {
        if (shell.overlay().blanked().get()) {
            shell.overlay().blanked().set(key.getCode().isModifierKey());
            return true;
        }
        if (key.getCode() == KeyCode.ESCAPE) {
            escape();
            return true;
        }
        if (shell.overlay().hasSheet()) {
            return false;
        }
        if (key.getCode() == KeyCode.PAGE_DOWN || (key.getCode() == KeyCode.RIGHT && arrowsTurnPages(key))) {
            forward();
            return true;
        }
        if (key.getCode() == KeyCode.PAGE_UP || (key.getCode() == KeyCode.LEFT && arrowsTurnPages(key))) {
            shell.tab()
                    .guide()
                    .ifPresentOrElse(
                            LessonPanel::backward,
                            () -> command(playback -> playback.commands().back()));
            return true;
        }
        OptionalInt tab = digit(key).stream()
                .filter(index -> key.isShortcutDown()
                        && !key.isAltDown()
                        && index < shell.tabs().listed().size())
                .findAny();
        tab.ifPresent(index -> shell.tabs().open(shell.tabs().listed().get(index)));
        return tab.isPresent();
    }

    /** Some clickers send them. Away from a projector, and in a game or a text, the arrows have other work. */
    private boolean arrowsTurnPages(KeyEvent key) {
        return shell.appearance().projector().get()
                && !(key.getTarget() instanceof TextInputControl)
                && shell.tab()
                        .playback()
                        .flatMap(playback -> playback.manualPlay().get())
                        .isEmpty();
    }

    private void plain(KeyEvent key, Scene scene) {
        // A clicker's button for a blank screen sends one or the other.
        if (key.getCode() == KeyCode.B || key.getCode() == KeyCode.PERIOD) {
            shell.tab().playback().filter(playback -> playback.playing().get()).ifPresent(Playback::togglePlaying);
            shell.overlay().blanked().set(true);
        }
        if (key.getCode() == KeyCode.F && !shell.fill().restore()) {
            Optional<Node> focused = PanelMaximizer.panelAround(scene.getFocusOwner())
                    .filter(any -> scene.getFocusOwner().isFocusVisible());
            // The keyboard's panel, or else the mouse's, the lesson's, or the stage.
            Stream.<Predicate<Node>>of(
                            panel -> focused.equals(Optional.of(panel)),
                            Node::isHover,
                            PanelHighlight::isAt,
                            panel -> "stage".equals(panel.getId()),
                            panel -> true)
                    .flatMap(wanted -> shell.visible(".panel").stream().filter(wanted))
                    .findFirst()
                    .ifPresent(shell::fillWith);
        }
        command(playback -> {
            switch (key.getCode()) {
                case N ->
                    (key.isShiftDown()
                                    ? (Runnable) playback.commands()::back
                                    : (Runnable) playback.commands()::nextStep)
                            .run();
                case G -> byGenerations(playback, PlaybackCommands::nextGeneration);
                case I -> byGenerations(playback, PlaybackCommands::nextImprovement);
                case P -> playback.togglePlaying();
                default -> {}
            }
        });
        digit(key).ifPresent(option -> shell.tab().choose(option));
    }

    private void escape() {
        if (!shell.overlay().close() && !shell.fill().restore()) {
            shell.appearance().projector().set(false);
        }
    }

    private void forward() {
        Optional<LessonPanel> guide = shell.tab().guide();
        if (shell.tab().lessonLoader().filter(LessonLoader::loading).isPresent()
                || guide.filter(panel -> panel.guide().busy().get()).isPresent()
                || shell.tab().playback().filter(Playback::finish).isPresent()) {
            return;
        }
        if (guide.isEmpty()) {
            command(playback -> playback.commands().nextStep());
        } else if (!guide.get().forward(shell.appearance().projector().get())) {
            // The question must be in sight to be answered.
            shell.fill().restore();
            shell.tab().revealLesson();
        }
    }

    /** Like the buttons, the keys wait while long work is under way. */
    private void command(Consumer<Playback> command) {
        shell.tab()
                .playback()
                .filter(playback -> playback.progress().get().isEmpty())
                .ifPresent(command);
    }

    private static void byGenerations(Playback playback, Consumer<PlaybackCommands> command) {
        if (playback.countsGenerations()) {
            command.accept(playback.commands());
        }
    }

    /** From 0, for the key 1. */
    private static OptionalInt digit(KeyEvent key) {
        String name = key.getCode().getName();
        return key.getCode().isDigitKey() && !name.endsWith("0")
                ? OptionalInt.of(name.charAt(name.length() - 1) - '1')
                : OptionalInt.empty();
    }
}
