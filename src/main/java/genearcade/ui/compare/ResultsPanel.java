package genearcade.ui.compare;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.MeasuredPairings;
import genearcade.ui.chart.ComparisonChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.stage.WorldPainter;
import genearcade.ui.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The chart of a comparison, and beside it either its table and verdict or the overview of all pairings. */
final class ResultsPanel {
    private enum View {
        RESULTS,
        OVERVIEW
    }

    private final CompareViewModel viewModel;
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.RESULTS);
    private final Label verdict = Controls.paragraph("heading");
    private final Map<WorldKind, WorldLook> looks = new EnumMap<>(WorldKind.class);
    private final Node chart;
    private final Node table;
    private final ViewSwitcher<View> views = new ViewSwitcher<>("compare.view.", List.of(View.values()), view::set);

    ResultsPanel(Theme theme, CompareViewModel viewModel, Supplier<MeasuredPairings> pairings, Consumer<Trial> open) {
        this.viewModel = viewModel;
        SketchCanvas curves = new SketchCanvas(
                theme,
                (pen, box) -> viewModel.standings().get().ifPresent(standings -> {
                    ContenderLabels entrants = entrants(standings);
                    new ComparisonChart(standings, entrants.look(), entrants::ink, entrants::number).paint(pen, box);
                }),
                viewModel.standings());
        chart = Controls.card(
                "curves",
                Words.say("panel.chart"),
                curves,
                Controls.paragraph(Words.say("compare.chart"), "heading"),
                curves,
                Controls.notProjected(Controls.paragraph(Words.say("compare.chart.note"), "note")));

        SketchCanvas rows = new SketchCanvas(
                theme,
                (pen, box) -> {
                    if (view.get() == View.OVERVIEW) {
                        new OverviewGrid(pairings.get(), this::look, this::compare).paint(pen, box);
                    } else {
                        viewModel
                                .standings()
                                .get()
                                .ifPresent(standings -> new ResultsTable(
                                                standings,
                                                entrants(standings),
                                                entrants(standings).look(),
                                                open)
                                        .paint(pen, box));
                    }
                },
                viewModel.standings(),
                view);
        curves.named(
                Words.say("panel.chart"),
                () -> Words.sentences(Words.say("describe.sentence", Words.say("compare.chart")), sentence()));
        rows.named(Words.say("compare.view.results"), rows::writing);
        verdict.setId("verdict");
        verdict.getStyleClass().add("verdict");
        table = Controls.card(
                "results", Words.say("compare.view.results"), rows, Controls.notProjected(views.root()), rows, verdict);
        Stream.<Observable>of(viewModel.standings(), viewModel.running(), view)
                .forEach(watched -> watched.addListener(changed -> verdict.setText(sentence())));
        verdict.setText(sentence());
    }

    Node chart() {
        return chart;
    }

    Node table() {
        return table;
    }

    /** The cell's encoding goes first, so that the baseline is of its kind. */
    private void compare(WorldKind world, EncodingKind encoding) {
        viewModel.chooseEncodings(
                world,
                Stream.concat(Stream.of(encoding), Stream.of(EncodingKind.values()))
                        .distinct()
                        .toList());
        viewModel.run();
        showResults();
    }

    void showResults() {
        views.show(View.RESULTS);
        view.set(View.RESULTS);
    }

    private WorldLook look(WorldKind world) {
        return looks.computeIfAbsent(
                world,
                any -> WorldPainter.of(
                        viewModel.choices().catalog(world).article().arena().level(), world));
    }

    private ContenderLabels entrants(ComparisonResults standings) {
        return new ContenderLabels(
                standings.comparison(),
                viewModel
                        .choices()
                        .catalog(standings.comparison().contenders().get(0).get(SettingKeys.WORLD)));
    }

    private String sentence() {
        boolean running = viewModel.running().get();
        Optional<ComparisonResults> standings = viewModel.standings().get();
        if (view.get() == View.OVERVIEW || standings.isEmpty()) {
            return view.get() == View.OVERVIEW ? Words.say("overview.note") : "";
        }
        ContenderLabels entrants = entrants(standings.get());
        int done = standings.get().done();
        return standings
                .get()
                .lead()
                .map(lead -> Words.say(
                        lead.level() ? "compare.level" : lead.beyondLuck() ? "compare.ahead" : "compare.luck",
                        entrants.fullName(lead.first()),
                        entrants.fullName(lead.second()),
                        lead.share(),
                        lead.chance()))
                .orElseGet(() -> Words.say(
                        running ? "compare.running" : done > 0 ? "compare.cancelled" : "compare.ready",
                        done,
                        standings.get().total()));
    }
}
