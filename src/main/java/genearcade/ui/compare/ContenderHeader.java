package genearcade.ui.compare;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.words.Words;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The top of a contender's card: which setup it is, its settings, and a way to take it out. A projector has only its name. */
final class ContenderHeader {
    private ContenderHeader() {}

    static Node of(CompareViewModel viewModel, ContenderLabels entrants, int index, ContenderSettings popover) {
        Setup setup = entrants.comparison().contenders().get(index);
        SetupAndLevelChoices catalog = entrants.catalog();
        Label number = Controls.label(entrants.number(index), "badge");
        number.setStyle("-fx-background-color: " + entrants.ink(index).lookup());
        ComboBox<String> choice =
                Controls.choice(name -> name.equals(setup.name()) ? entrants.name(index) : catalog.title(name));
        choice.setId("contender-" + (index + 1));
        choice.getStyleClass().add("contender");
        choice.setAccessibleText(Words.say("compare.contender", index + 1));
        choice.setMinWidth(0);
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
        Label name = Controls.paragraph(entrants.numberedName(index), "heading");
        name.getStyleClass().add("only-projected");
        return new VBox(Controls.notProjected(Controls.row(number, choice, Controls.spring(), settings, remove)), name);
    }
}
