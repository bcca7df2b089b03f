package genearcade.ui.run.bodies;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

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
        MenuButton menu =
                Controls.styled(Controls.withId("screen", new MenuButton("", new FontIcon(Feather.LAYOUT))), "more");
        menu.setPopupSide(Side.TOP);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.setTooltip(new Tooltip(Words.say("screen.choose")));
        scope.text(menu, () -> Words.name("screen.", screens.shown().get()), screens.shown());
        scope.keep(
                () -> {
                    List<BodyScreen> offered = screens.playback.tabState().get().stream()
                            .flatMap(at -> Stream.of(BodyScreen.values())
                                    .filter(screen ->
                                            screen.fits(at.first().run().setup())))
                            .toList();
                    Controls.show(menu, offered.size() > 1);
                    // An open menu is left alone while the run goes on.
                    if (menu.getItems().size() != (offered.size() > 1 ? offered.size() : 0)) {
                        menu.getItems()
                                .setAll(offered.stream()
                                        .filter(any -> offered.size() > 1)
                                        .map(screen -> Controls.item(
                                                "screen-" + screen.name().toLowerCase(Locale.ROOT),
                                                Words.name("screen.", screen),
                                                () -> screens.open(screen)))
                                        .toList());
                    }
                },
                screens.playback.tabState());
        return menu;
    }
}
