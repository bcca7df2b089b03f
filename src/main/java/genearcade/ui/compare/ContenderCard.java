package genearcade.ui.compare;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.RunPictures;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.story.Role;
import genearcade.ui.words.Words;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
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
        SetupAndLevelChoices catalog = entrants.catalog();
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
        settings.setOnAction(pressed -> popover.show(
                settings, new SettingsDraft(catalog.article(), catalog::unedited, setup), entrants.look(), edit));
        Button remove =
                Controls.iconButton("control.remove", Feather.X, () -> viewModel.change(plan -> plan.without(index)));
        remove.setDisable(entrants.comparison().contenders().size() <= ComparisonPlan.FEWEST);

        Label standing = Controls.paragraph("note");
        Label games = Controls.label("", "note");
        Runnable update = () -> runPlayer.moment().get().ifPresent(moment -> {
            standing.setText(Words.say(
                    "stage.measure",
                    Role.BEST.letter(),
                    moment.stageReplay().standingAt(runPlayer.frame().get())));
            games.setText(Words.say(
                    "compare.games", moment.position().run().generation().games()));
        });
        runPlayer.moment().addListener((any, before, now) -> update.run());
        runPlayer.frame().addListener((any, before, now) -> update.run());
        update.run();
        standing.getStyleClass().add("standing");
        Node stage = RunPictures.stage(theme, playback, runPlayer, false);
        SketchCanvas diagram = RunPictures.diagram(theme, playback, runPlayer);
        diagram.getStyleClass().add("contender-genes");
        HBox header = Controls.row(number, choice, Controls.spring(), settings, remove);
        choice.setMinWidth(0);
        Label name =
                Controls.paragraph(Words.say("tab.lesson", entrants.number(index), entrants.name(index)), "heading");
        name.getStyleClass().add("only-projected");
        StackPane genes = new StackPane(diagram);
        VBox card = Controls.card(
                "card-" + (index + 1),
                entrants.fullName(index),
                stage,
                Controls.notProjected(header),
                name,
                stage,
                standing,
                Controls.notProjected(new VBox(genes)),
                Controls.notProjected(games));
        // The game comes first, so in a low window the genes give way.
        card.heightProperty()
                .addListener((any, before, now) -> Stream.of(genes, diagram)
                        .forEach(part -> Controls.show(
                                part,
                                now.doubleValue() > 335 * theme.scale() && card.getWidth() > 290 * theme.scale())));
        root = card;
    }

    Node root() {
        return root;
    }
}
