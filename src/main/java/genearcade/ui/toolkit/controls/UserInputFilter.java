package genearcade.ui.toolkit.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;

/** For controls that both show a value and change it: tells what the viewer did from what was only put on show. */
public final class UserInputFilter {
    private boolean showing;
    private boolean inputPending;

    /** What the update does to the controls is not taken for input. */
    public void show(Runnable update) {
        showing = true;
        try {
            update.run();
        } finally {
            showing = false;
        }
    }

    /** As {@link #show}, but what the viewer has just entered stays until the work that it started is {@code done}. */
    public void showUnlessPending(boolean done, Runnable update) {
        inputPending &= !done;
        if (!inputPending) {
            show(update);
        }
    }

    /** Passes on only what the viewer did. */
    public <T> Consumer<T> input(Consumer<T> entered) {
        return value -> {
            if (!showing) {
                inputPending = true;
                entered.accept(value);
            }
        };
    }

    /** A list to choose from, which calls back with what the viewer chooses. */
    public <T> ComboBox<T> choice(String id, List<T> items, Function<T, String> name, Consumer<T> chosen) {
        ComboBox<T> choice = Controls.withId(id, Controls.choice(name));
        choice.getItems().setAll(items);
        onInput(choice.valueProperty(), chosen);
        return choice;
    }

    /** Calls back with each value that the viewer gives the control. */
    public <T> void onInput(ObservableValue<T> value, Consumer<T> entered) {
        value.addListener((any, before, now) -> Optional.ofNullable(now).ifPresent(input(entered)));
    }
}
