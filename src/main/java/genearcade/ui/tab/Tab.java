package genearcade.ui.tab;

import genearcade.ui.lesson.LessonHost;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.ViewScope;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;

/** The model of one tab. It is made when the tab is first opened, and outlives any number of views. */
public interface Tab {
    /** Whatever the viewer has chosen or typed belongs in the model, since these may be thrown away at any moment. */
    TabViews views(ViewScope scope);

    /** The runs that the window's clock and keys drive. */
    default ObservableValue<Optional<Playback>> playback() {
        return new SimpleObjectProperty<>(Optional.empty());
    }

    default Optional<LessonHost> lessonHost() {
        return Optional.empty();
    }

    /** Whether its lesson is open beside it. */
    default ObservableValue<Boolean> lessonOpen() {
        return new SimpleBooleanProperty();
    }

    /** Whether its controls and keys wait, since they would show what an assignment asks to have predicted. */
    default ObservableValue<Boolean> locked() {
        return lessonOpen()
                .flatMap(open -> lessonHost()
                        .filter(any -> open)
                        .map(LessonHost::awaitingPrediction)
                        .orElse(null))
                .orElse(false);
    }

    /** What its pictures are of, for a tab that shows no single run. */
    default Optional<String> provenance() {
        return Optional.empty();
    }

    /** Is told each time before it is shown. */
    default void opening() {
        lessonHost().ifPresent(LessonHost::refresh);
    }

    /** Shows its lesson, and takes the run to the page that is open. */
    default void leadLesson() {
        revealLesson();
        lessonHost().ifPresent(LessonHost::reload);
    }

    /** Brings its lesson into sight, if something else has taken that place. */
    default void revealLesson() {}

    /** Puts its lesson away, for a run that has nothing to do with it. */
    default void closeLesson() {}

    /** A number key was pressed. The first option is 0. */
    default void choose(int option) {
        lessonHost().flatMap(LessonHost::shown).ifPresent(lesson -> lesson.choose(option));
    }

    /** Offers it a key before the window's own shortcuts, wherever the focus is. Says whether it took it. */
    default boolean takeKey(KeyCode key) {
        return false;
    }

    /** Whether it has done all that it was asked to, apart from a comparison's many seeds. */
    boolean settled();

    /** Stops its work. It saves nothing more. */
    void close();
}
