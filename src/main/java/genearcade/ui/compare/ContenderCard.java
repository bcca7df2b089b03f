package genearcade.ui.compare;

import genearcade.experiment.Keys;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.Mirror;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.Pictures;
import genearcade.ui.panel.Shelf;
import genearcade.ui.playback.Lane;
import genearcade.ui.playback.Playback;
import genearcade.ui.settings.Draft;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.feather.Feather;

/** One contender as it evolves: which setup it is, its stage, its champion's genome, and how far that gets. */
final class ContenderCard {
    private final Node root;

    ContenderCard(
            Theme theme, Bench bench, Entrants entrants, int index, Playback playback, ContenderSettings popover) {
        Setup setup = entrants.comparison().contenders().get(index);
        Shelf shelf = entrants.shelf();
        Lane lane = playback.lanes().get(index);

        Label number = Controls.label(entrants.number(index), "badge");
        number.setStyle("-fx-background-color: " + entrants.ink(index).lookup());
        ComboBox<String> choice =
                Controls.choice(name -> name.equals(setup.name()) ? entrants.name(index) : shelf.title(name));
        choice.setId("contender-" + (index + 1));
        choice.getStyleClass().add("contender");
        choice.setAccessibleText(Words.say("compare.contender", index + 1));
        Mirror mirror = new Mirror();
        Runnable offer = () -> mirror.show(() -> {
            Controls.setItems(choice, bench.stock().setupsFor(setup));
            choice.setValue(setup.name());
        });
        offer.run();
        choice.setOnShowing(opening -> offer.run());
        WorldKind world = setup.get(Keys.WORLD);
        // The plan may have moved on to another world while this card was still showing.
        Consumer<UnaryOperator<Setup>> edit = change -> bench.change(plan ->
                plan.editing(index, now -> now.get(Keys.WORLD) == world ? change.apply(now) : now));
        mirror.onInput(choice.valueProperty(), name -> edit.accept(bench.stock().toSetup(world, name)));
        Button settings = Controls.iconButton("control.contender-settings", Feather.SLIDERS, () -> {});
        settings.setOnAction(
                pressed -> popover.show(settings, new Draft(shelf.article(), setup), entrants.look(), edit));
        Button remove =
                Controls.iconButton("control.remove", Feather.X, () -> bench.change(plan -> plan.without(index)));
        remove.setDisable(entrants.comparison().contenders().size() <= Plan.FEWEST);

        Label standing = Controls.label("", "best");
        Label games = Controls.label("", "note");
        Controls.follow(lane.moment(), moment -> {
            standing.setText(moment.footage()
                    .look()
                    .measure(moment.footage()
                            .cast()
                            .focus()
                            .individual()
                            .evaluation()
                            .measure()));
            games.setText(Words.say(
                    "compare.games", moment.position().run().generation().games()));
        });
        GridPane body = Grids.of(List.of(100.0), List.of(56.0, 44.0));
        body.getStyleClass().add("quarter");
        body.add(Pictures.stage(theme, playback, lane), 0, 0);
        body.add(Pictures.diagram(theme, playback, lane), 0, 1);
        root = Controls.card(
                "card-" + (index + 1),
                entrants.fullName(index),
                body,
                Controls.row(number, choice, Controls.spring(), settings, remove),
                body,
                Controls.row(standing, Controls.spring(), games));
    }

    Node root() {
        return root;
    }
}
