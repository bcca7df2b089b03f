package genearcade.ui.run;

import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.Role;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The questions that can be asked about the selected individual, with the rarer ones in a menu. It takes the place of the phases. */
final class InspectorBar {
    private static final List<Inspection.View> COMMON =
            List.of(Inspection.View.GAME, Inspection.View.PARENTS, Inspection.View.MUTANTS);

    private final Label name = Controls.label("", "heading");
    private final ViewSwitcher<Inspection.View> views;
    private final MenuButton more = new MenuButton();
    private final Map<Inspection.View, MenuItem> rarer = new EnumMap<>(Inspection.View.class);
    private final Button visit;
    private final HBox root;

    InspectorBar(Playback playback) {
        views = new ViewSwitcher<>("inspect.", COMMON, playback.commands()::inspect);
        Stream.of(Inspection.View.values())
                .filter(view -> !COMMON.contains(view))
                .forEach(view -> rarer.put(
                        view,
                        Controls.item(
                                "inspect-" + view.name().toLowerCase(Locale.ROOT),
                                Words.name("inspect.", view),
                                () -> playback.commands().inspect(view))));
        more.setId("inspect-more");
        more.getStyleClass().add("more");
        more.setMinWidth(Region.USE_PREF_SIZE);
        more.getItems().setAll(rarer.values());
        visit = Controls.shrinking(Controls.button(
                "control.visit",
                Feather.CORNER_UP_LEFT,
                () -> playback.commands().look(ViewState::atGenesOrigin)));
        root = Controls.row(
                name,
                views.root(),
                more,
                Controls.spring(),
                visit,
                Controls.shrinking(Controls.button(
                        "control.close",
                        Feather.X,
                        () -> playback.commands().look(viewState -> viewState.in(viewState.phase())))));
        root.getStyleClass().add("offer");
    }

    Node root() {
        return root;
    }

    void show(Inspection inspection, boolean child) {
        String number = Words.individual(inspection.individual());
        name.setText(child ? Words.say("stage.measure", Role.CHILD.letter(), number) : number);
        views.show(inspection.view());
        more.setText(
                COMMON.contains(inspection.view())
                        ? Words.say("control.more")
                        : Words.name("inspect.", inspection.view()));
        Objects.requireNonNull(rarer.get(Inspection.View.TRAINING))
                .setVisible(inspection.individual().evaluation().episodes().size() > 1);
        Controls.show(visit, inspection.view() == Inspection.View.ORIGIN);
    }
}
