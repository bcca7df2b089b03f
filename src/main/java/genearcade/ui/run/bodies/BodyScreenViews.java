package genearcade.ui.run.bodies;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.StackPane;

/** The views of {@link BodyScreens}. */
public final class BodyScreenViews {
    private BodyScreenViews() {}

    /** Whichever screen is shown, other than the run's usual panels. */
    public static Node panel(ViewScope scope, BodyScreens screens) {
        StackPane place = Controls.stack();
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.watch(screens.shown(), screen -> {
            ViewScope inner = scopes.get();
            place.getChildren()
                    .setAll(
                            switch (screen) {
                                case RUN -> List.<Node>of();
                                case PARADE -> List.of(ParadePanel.of(inner, screens));
                                case TWO_TRACKS -> List.of(TwoTracksPanel.of(inner, screens));
                                case GARAGE -> List.of(GaragePanel.of(inner, screens));
                            });
        });
        return place;
    }

    /** Leads to the screens. It is in sight only where the cars evolve. */
    public static Node chooser(ViewScope scope, BodyScreens screens) {
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<BodyScreen> choice =
                inputFilter.choice("screen", List.of(), screen -> Words.name("screen.", screen), screens::open);
        scope.keep(
                () -> inputFilter.show(() -> {
                    List<BodyScreen> offered = screens.playback.tabState().get().stream()
                            .flatMap(at -> Stream.of(BodyScreen.values())
                                    .filter(screen ->
                                            screen.fits(at.first().run().setup())))
                            .toList();
                    Controls.show(choice, offered.size() > 1);
                    Controls.setItems(choice, offered);
                    choice.setValue(screens.shown().get());
                }),
                screens.playback.tabState(),
                screens.shown());
        return Controls.named(choice, Words.say("screen.choose"));
    }
}
