package genearcade.ui.compare;

import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.sweep.Variation;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;

/** One setting to vary, and a field for its values. With none, the first of the two varies the method's parts, and the second nothing. */
final class VariationChoice {
    private final ComboBox<Optional<Variation>> setting;
    private final TextField values = new TextField();
    private final UserInputFilter inputFilter = new UserInputFilter();
    private final int place;
    private final Consumer<UnaryOperator<ExperimentPlan>> change;
    private final Node root;
    private String applied = "";

    VariationChoice(int place, Consumer<UnaryOperator<ExperimentPlan>> change, Consumer<Optional<Variation>> chosen) {
        setting = Controls.choice(choice -> choice.map(varied -> Words.say(SettingNames.name(varied.setting())))
                .orElse(Words.say(place == 0 ? "sweep.parts" : "sweep.no-second")));
        this.place = place;
        this.change = change;
        setting.setId("sweep-setting-" + (place + 1));
        setting.getStyleClass().add("sweep-setting");
        setting.setAccessibleText(Words.say(place == 0 ? "control.vary" : "sweep.no-second"));
        setting.setMinWidth(0);
        inputFilter.onInput(setting.valueProperty(), chosen);
        values.setId("sweep-values-" + (place + 1));
        values.getStyleClass().add("sweep-values");
        values.setAccessibleText(Words.say("control.values"));
        values.setTooltip(new Tooltip(values.getAccessibleText()));
        // Until a plan is shown, there is no setting whose values could be typed.
        Controls.show(values, false);
        values.setOnAction(entered -> commit());
        values.focusedProperty().addListener((any, before, focused) -> commit());
        root = Controls.row(setting, Controls.notProjected(new StackPane(values)));
    }

    Node root() {
        return root;
    }

    /** Whatever has been typed counts, however the field is left. */
    private void commit() {
        String typed = values.getText();
        if (!typed.equals(applied)) {
            applied = typed;
            setting.getValue()
                    .ifPresent(varied -> change.accept(
                            plan -> plan.varying(place, Optional.of(Variation.parse(varied.setting(), typed)))));
        }
    }

    /** Unless the sweep is {@code asked}, its settings are only offered. */
    void show(ExperimentModel.Planned planned, boolean asked) {
        List<Variation> varied = planned.plan().varied();
        Optional<Variation> mine = varied.stream().skip(place).findFirst();
        List<Optional<Variation>> offered = Stream.concat(
                        mine.stream(),
                        planned.suggestions().stream()
                                .filter(other -> varied.stream()
                                        .noneMatch(taken -> taken.setting().equals(other.setting()))))
                .sorted(Comparator.comparingInt(other -> SettingsDraft.order(other.setting())))
                .map(Optional::of)
                .collect(Collectors.toCollection(ArrayList::new));
        offered.add(0, Optional.empty());
        inputFilter.show(() -> {
            Controls.setItems(setting, offered);
            setting.setValue(mine.filter(any -> asked));
        });
        applied = mine.map(variation -> String.join(", ", variation.values())).orElse("");
        values.setText(applied);
        // Every option of a choice is tried, so only numbers are typed.
        Controls.show(values, asked && mine.filter(Variation::numeric).isPresent());
    }
}
