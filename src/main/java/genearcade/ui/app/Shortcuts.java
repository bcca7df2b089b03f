package genearcade.ui.app;

import genearcade.ui.lesson.LessonHost;
import genearcade.ui.lesson.LessonPanel;
import genearcade.ui.lesson.PanelHighlight;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.Overlay;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that work anywhere in the window, a presenter's clicker among them. The menu has its own. */
record Shortcuts(
        Overlay overlay,
        Tabs tabs,
        BooleanProperty projector,
        PanelMaximizer maximizer,
        Supplier<Optional<LessonPanel>> lessonPanel) {

    void install(Scene scene) {
        // A filter, so that the clicker works whichever list or text field has the focus.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (overriding(key)) {
                key.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!overlay.hasSheet() && !(key.getTarget() instanceof TextInputControl) && countsAsPlain(key)) {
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
        if (overlay.blanked().get()) {
            overlay.blanked().set(key.getCode().isModifierKey());
            return true;
        }
        if (key.getCode() == KeyCode.ESCAPE) {
            escape();
            return true;
        }
        if (overlay.hasSheet()) {
            return false;
        }
        if (tabs.tab().takeKey(key.getCode())) {
            return true;
        }
        if (key.getCode() == KeyCode.PAGE_DOWN || (key.getCode() == KeyCode.RIGHT && arrowsTurnPages(key))) {
            forward();
            return true;
        }
        if (key.getCode() == KeyCode.PAGE_UP || (key.getCode() == KeyCode.LEFT && arrowsTurnPages(key))) {
            lessonPanel
                    .get()
                    .ifPresentOrElse(
                            LessonPanel::backward,
                            () -> command(playback -> playback.commands().back()));
            return true;
        }
        OptionalInt tab = digit(key).stream()
                .filter(index -> key.isShortcutDown()
                        && !key.isAltDown()
                        && index < tabs.listed().size())
                .findAny();
        tab.ifPresent(index -> tabs.open(tabs.listed().get(index)));
        return tab.isPresent();
    }

    /** Some clickers send them. Away from a projector, and in a game, a text or a slider that the keyboard is on, the arrows have other work. */
    private boolean arrowsTurnPages(KeyEvent key) {
        return projector.get()
                && !(key.getTarget() instanceof TextInputControl)
                && !(key.getTarget() instanceof Slider slider && slider.isFocusVisible())
                && tabs.playback()
                        .flatMap(playback -> playback.manualPlay().get())
                        .isEmpty();
    }

    private void plain(KeyEvent key, Scene scene) {
        // A clicker's button for a blank screen sends one or the other.
        if (key.getCode() == KeyCode.B || key.getCode() == KeyCode.PERIOD) {
            tabs.playback().filter(playback -> playback.playing().get()).ifPresent(Playback::togglePlaying);
            overlay.blanked().set(true);
        }
        if (key.getCode() == KeyCode.F && !maximizer.restore()) {
            Optional<Node> focused = PanelMaximizer.panelAround(scene.getFocusOwner())
                    .filter(any -> scene.getFocusOwner().isFocusVisible());
            // The keyboard's panel, or else the mouse's, the lesson's, or the stage.
            Stream.<Predicate<Node>>of(
                            panel -> focused.equals(Optional.of(panel)),
                            Node::isHover,
                            PanelHighlight::isAt,
                            panel -> "stage".equals(panel.getId()),
                            panel -> true)
                    .flatMap(wanted -> maximizer.visible(".panel").stream().filter(wanted))
                    .findFirst()
                    .ifPresent(panel -> {
                        maximizer.fillWith(panel);
                        overlay.tell(Words.say("news.filled"));
                    });
        }
        command(playback -> {
            switch (key.getCode()) {
                case N ->
                    (key.isShiftDown()
                                    ? (Runnable) playback.commands()::back
                                    : (Runnable) playback.commands()::nextStep)
                            .run();
                case G -> playback.commands().nextGeneration();
                case I -> playback.commands().nextImprovement();
                case P -> playback.togglePlaying();
                case T -> playback.playTimeLapse();
                default -> {}
            }
        });
        digit(key).ifPresent(option -> tabs.tab().choose(option));
    }

    private void escape() {
        if (!overlay.close() && !maximizer.restore()) {
            projector.set(false);
        }
    }

    private void forward() {
        Optional<LessonPanel> panel = lessonPanel.get();
        if (tabs.playback().filter(Playback::awaited).filter(Playback::finish).isPresent()
                || tabs.tab().lessonHost().filter(LessonHost::busy).isPresent()
                || tabs.playback().filter(Playback::finish).isPresent()) {
            return;
        }
        if (panel.isEmpty()) {
            command(playback -> playback.commands().nextStep());
        } else if (!panel.get().forward()) {
            // The question must be in sight to be answered.
            maximizer.restore();
            tabs.tab().revealLesson();
        }
    }

    /** Like the buttons, the keys wait while long work is under way, and for a prediction. */
    private void command(Consumer<Playback> command) {
        tabs.playback()
                .filter(playback -> playback.progress().get().isEmpty()
                        && !tabs.tab().locked().getValue())
                .ifPresent(command);
    }

    /** From 0, for the key 1. */
    private static OptionalInt digit(KeyEvent key) {
        String name = key.getCode().getName();
        return key.getCode().isDigitKey() && !name.endsWith("0")
                ? OptionalInt.of(name.charAt(name.length() - 1) - '1')
                : OptionalInt.empty();
    }
}
