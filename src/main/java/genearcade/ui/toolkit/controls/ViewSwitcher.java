package genearcade.ui.toolkit.controls;

import genearcade.ui.toolkit.words.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** A few named views of which a panel shows one at a time. */
public final class ViewSwitcher<E extends Enum<E>> {
    private final SegmentedButton bar = new SegmentedButton();
    private final Map<E, ToggleButton> buttons = new LinkedHashMap<>();

    /** Each view's name is under the group's prefix. The first is lit to begin with. */
    public ViewSwitcher(String group, List<E> views, Consumer<E> chosen) {

        bar.getStyleClass().addAll("phases", "switcher");
        bar.setMinWidth(Region.USE_PREF_SIZE);
        for (E view : views) {
            ToggleButton button = new ToggleButton(Words.name(group, view));
            button.setId(group.replace('.', '-') + view.name().toLowerCase(Locale.ROOT));
            button.setOnAction(pressed -> {
                show(view);
                chosen.accept(view);
            });
            buttons.put(view, button);
        }
        offer(views);
        show(views.get(0));
    }

    /** One that shows and sets a model's choice. */
    public static <E extends Enum<E>> Region of(ViewScope scope, String group, List<E> views, Property<E> chosen) {
        ViewSwitcher<E> switcher = new ViewSwitcher<>(group, views, chosen::setValue);
        scope.watch(chosen, switcher::show);
        return switcher.bar;
    }

    public Node root() {
        return bar;
    }

    /** Some of those that it was made with. */
    public void offer(List<E> views) {
        List<ToggleButton> offered = views.stream()
                .map(view -> Objects.requireNonNull(buttons.get(view)))
                .toList();
        if (!offered.equals(bar.getButtons())) {
            bar.getButtons().setAll(offered);
        }
    }

    /** With a view that it does not offer, none is lit. */
    public void show(E view) {
        buttons.forEach((own, button) -> button.setSelected(own == view));
    }
}
