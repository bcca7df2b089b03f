package genearcade.ui.settings;

import genearcade.evaluation.formula.FormulaFunction;
import genearcade.evaluation.formula.InvalidFormula;
import genearcade.experiment.run.PopulationGames.Rescored;
import genearcade.experiment.settings.FitnessChoice;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** The popover in which a formula is written, with the world's names and, where there is a population, a preview. */
final class FormulaEditor {
    private final ViewScope scope;
    private final SettingsDraft draft;
    private final Optional<FormulaRanking> ranking;
    private final FormulaBox box;
    private final Label fault = Controls.paragraph("fault");
    private final Label help = Controls.paragraph(SettingWords.help(SettingKeys.FORMULA), "note");
    private final ScrollPane names;
    private List<String> offered;
    private final PopOver popOver = new PopOver();

    FormulaEditor(ViewScope scope, SettingsDraft draft, Optional<FormulaRanking> ranking) {
        this.scope = scope;
        this.draft = draft;
        this.ranking = ranking;
        box = new FormulaBox(scope, "formula-text", 2, draft);
        fault.setId("formula-fault");
        // It keeps its height, so that the names hold still under the mouse.
        HBox status = Controls.row(box.mark(), fault, help);
        status.getStyleClass().add("formula-status");
        box.mark().setMinWidth(Region.USE_PREF_SIZE);
        box.mark().setMaxHeight(Region.USE_PREF_SIZE);
        offered = FitnessChoice.names(draft.settings().get(), draft.running().world());
        names = Controls.scroller(names());
        HBox middle = new HBox(names);
        HBox.setHgrow(names, Priority.ALWAYS);
        ranking.ifPresent(shown -> middle.getChildren().add(FormulaPreview.of(scope, shown)));
        middle.getStyleClass().add("formula-middle");
        middle.setMinHeight(0);
        middle.setPrefHeight(10);
        Label functions = Controls.paragraph(
                Words.say(
                        "formula.functions",
                        Stream.of(FormulaFunction.values())
                                .map(FormulaFunction::usage)
                                .map(usage -> usage.replace(' ', '\u00a0'))
                                .collect(Collectors.joining("  "))),
                "note");
        HBox.setHgrow(functions, Priority.ALWAYS);
        functions.setMaxWidth(Double.MAX_VALUE);
        VBox root = Controls.column(
                "formula-editor",
                middle,
                box.text(),
                status,
                middle,
                Controls.row(functions, Controls.button("control.formula-done", Feather.CHECK, popOver::hide)));
        root.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        root.getStyleClass().add(ranking.isPresent() ? "with-preview" : "without-preview");
        popOver.setContentNode(root);
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_CENTER);
        popOver.setArrowSize(0);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setOnHidden(hidden -> ranking.ifPresent(FormulaRanking::clear));
        scope.onClose(popOver::hide);
        scope.onChange(
                () -> {
                    if (popOver.isShowing()) {
                        update();
                    }
                },
                draft.settings());
    }

    /** Beside the owner, or as near to that as keeps it inside the window. */
    void show(Node owner) {
        popOver.getRoot().getStylesheets().setAll(stylesheets(owner.getScene()));
        popOver.show(owner, -24);
        Window window = owner.getScene().getWindow();
        while (window instanceof PopupWindow popup) {
            window = popup.getOwnerWindow();
        }
        popOver.setX(Math.max(
                window.getX(), Math.min(popOver.getX(), window.getX() + window.getWidth() - popOver.getWidth())));
        popOver.setY(Math.max(
                window.getY(), Math.min(popOver.getY(), window.getY() + window.getHeight() - popOver.getHeight())));
        update();
        box.focus();
    }

    private static List<String> stylesheets(Scene scene) {
        return scene.getWindow() instanceof PopupWindow popup
                ? stylesheets(popup.getOwnerWindow().getScene())
                : scene.getStylesheets();
    }

    private void update() {
        if (!draft.offers(SettingKeys.FORMULA)) {
            popOver.hide();
            return;
        }
        List<String> now =
                FitnessChoice.names(draft.settings().get(), draft.running().world());
        if (!now.equals(offered)) {
            offered = now;
            names.setContent(names());
        }
        Optional<InvalidFormula> wrong = draft.formulaFault();
        fault.setText(wrong.map(SettingWords::fault).orElse(""));
        Controls.show(fault, wrong.isPresent());
        Controls.show(help, wrong.isEmpty());
        ranking.ifPresent(shown -> shown.show(
                wrong.isPresent()
                        ? Optional.empty()
                        : Optional.of(FitnessChoice.formula(
                                draft.settings().get(), draft.running().world()))));
    }

    private Node names() {
        World<?> world = draft.running().world();
        GridPane grid = new GridPane();
        grid.getStyleClass().add("formula-names");
        grid.add(Controls.paragraph(Words.say("formula.names"), "heading"), 0, 0, 2, 1);
        addValues(grid, 0, "heading", first -> Words.individual(first.individual()));

        for (int i = 0; i < offered.size(); i++) {
            int index = i;
            String name = offered.get(i);
            Label meaning = Controls.paragraph(SettingWords.quantity(world, name), "note");
            meaning.setPrefWidth(10);
            meaning.setMaxWidth(Double.MAX_VALUE);
            GridPane.setHgrow(meaning, Priority.ALWAYS);
            Button insert = new Button(name);
            insert.setId("insert-" + name);
            insert.setMinWidth(Region.USE_PREF_SIZE);
            insert.setMaxWidth(Double.MAX_VALUE);
            insert.setAccessibleHelp(meaning.getText());
            insert.setOnAction(pressed -> box.insert(name));
            grid.addRow(i + 1, insert, meaning);
            addValues(
                    grid,
                    i + 1,
                    "note",
                    first -> Double.isNaN(first.values().get(index))
                            ? Words.say("formula.no-value")
                            : Words.fitness(first.values().get(index)));
        }
        return grid;
    }

    /** The values of whoever would come first show how large each name is. */
    private void addValues(GridPane grid, int row, String style, Function<Rescored, String> text) {
        ranking.ifPresent(shown -> {
            Label label = Controls.label("", style);
            scope.watch(
                    shown.ranked().value(),
                    ranked -> label.setText(
                            ranked.map(all -> text.apply(all.get(0))).orElse("")));
            GridPane.setHalignment(label, HPos.RIGHT);
            grid.add(label, 2, row);
        });
    }
}
