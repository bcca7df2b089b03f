package genearcade.ui.classroom;

import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Setup;
import genearcade.files.classroom.PooledSweep;
import genearcade.ui.chart.SweepChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** The runs of the whole class in one chart, for each sweep that several may have made. */
final class PooledSweepsPanel {
    private final ClassContext context;
    private final ComboBox<PooledSweep> choice = Controls.choice(pool -> Words.say(
            "class.pool",
            Words.say(SettingNames.name(pool.sweep().varied().get(0).setting())),
            pool.students()));
    private final Node root;

    PooledSweepsPanel(ClassContext context, ObservableValue<List<PooledSweep>> pools) {
        this.context = context;
        choice.setId("class-pool");
        choice.setAccessibleText(Words.say("class.view.sweeps"));
        Label sentence = Controls.paragraph("headline");
        sentence.setId("pooled-verdict");
        sentence.textProperty()
                .bind(choice.valueProperty()
                        .map(pool -> Words.say(pool.finding().sentence()))
                        .orElse(Words.say("class.no-sweeps")));
        Label conditions = Controls.paragraph("note");
        conditions.setId("pooled-conditions");
        conditions
                .textProperty()
                .bind(choice.valueProperty().map(pool -> provenance()).orElse(""));
        SketchCanvas chart = new SketchCanvas(
                context.theme(),
                (pen, box) -> Optional.ofNullable(choice.getValue())
                        .ifPresent(
                                pool -> new SweepChart(pool.sweep(), pool.results(), context.open()).paint(pen, box)),
                choice.valueProperty());
        chart.named(Words.say("panel.chart"), sentence::getText);
        Controls.watch(pools, now -> {
            choice.getItems().setAll(now);
            choice.getSelectionModel().selectFirst();
            Controls.show(choice, now.size() > 1);
        });
        root = Controls.card(
                "class-sweeps",
                Words.say("class.view.sweeps"),
                chart,
                Controls.row(sentence, Controls.spring(), choice),
                chart,
                conditions);
    }

    Node root() {
        return root;
    }

    String provenance() {
        return Optional.ofNullable(choice.getValue())
                .map(pool -> {
                    Setup base = pool.sweep().base();
                    return Words.say(
                            "source.pool",
                            Words.name("world.", base.get(SettingKeys.WORLD)),
                            SetupAndLevelChoices.levelsTitle(base),
                            context.catalogs()
                                    .apply(base.get(SettingKeys.WORLD))
                                    .describe(base, List.of()),
                            pool.results().done(),
                            pool.students(),
                            pool.results().samples().stream()
                                    .flatMap(sample -> sample.trials().stream())
                                    .map(Trial::seed)
                                    .distinct()
                                    .count(),
                            pool.sweep().effort().budget());
                })
                .orElse("");
    }
}
