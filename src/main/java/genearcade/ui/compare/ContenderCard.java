package genearcade.ui.compare;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.RunPictures;
import genearcade.ui.panel.SetupCatalog;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.settings.SettingsDraft;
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
            Theme theme,
            CompareViewModel viewModel,
            ContenderLabels entrants,
            int index,
            Playback playback,
            ContenderSettings popover) {
        Setup setup = entrants.comparison().contenders().get(index);
        SetupCatalog catalog = entrants.catalog();
        RunPlayer runPlayer = playback.runPlayers().get(index);

        Label number = Controls.label(entrants.number(index), "badge");
        number.setStyle("-fx-background-color: " + entrants.ink(index).lookup());
        ComboBox<String> choice =
                Controls.choice(name -> name.equals(setup.name()) ? entrants.name(index) : catalog.title(name));
        choice.setId("contender-" + (index + 1));
        choice.getStyleClass().add("contender");
        choice.setAccessibleText(Words.say("compare.contender", index + 1));
        UserInputFilter inputFilter = new UserInputFilter();
        Runnable offer = () -> inputFilter.show(() -> {
            Controls.setItems(choice, viewModel.choices().setupsFor(setup));
            choice.setValue(setup.name());
        });
        offer.run();
        choice.setOnShowing(opening -> offer.run());
        WorldKind world = setup.get(SettingKeys.WORLD);
        // The plan may have moved on to another world while this card was still showing.
        Consumer<UnaryOperator<Setup>> edit = change -> viewModel.change(plan ->
                plan.editing(index, now -> now.get(SettingKeys.WORLD) == world ? change.apply(now) : now));
        inputFilter.onInput(
                choice.valueProperty(), name -> edit.accept(viewModel.choices().toSetup(world, name)));
        Button settings = Controls.iconButton("control.contender-settings", Feather.SLIDERS, () -> {});
        settings.setOnAction(
                pressed -> popover.show(settings, new SettingsDraft(catalog.article(), setup), entrants.look(), edit));
        Button remove =
                Controls.iconButton("control.remove", Feather.X, () -> viewModel.change(plan -> plan.without(index)));
        remove.setDisable(entrants.comparison().contenders().size() <= ComparisonPlan.FEWEST);

        Label standing = Controls.label("", "best");
        Label games = Controls.label("", "note");
        Controls.follow(runPlayer.moment(), moment -> {
            standing.setText(moment.stageReplay()
                    .look()
                    .measure(moment.stageReplay()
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
        body.add(RunPictures.stage(theme, playback, runPlayer), 0, 0);
        body.add(RunPictures.diagram(theme, playback, runPlayer), 0, 1);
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
