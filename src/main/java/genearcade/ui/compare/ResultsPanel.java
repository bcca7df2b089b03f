package genearcade.ui.compare;

import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.chart.ComparisonChart;
import genearcade.ui.chart.RunDots;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.stage.WorldPainter;
import genearcade.ui.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A comparison's runs as dots or, on request, as curves or a table, or else the overview of all pairings. */
final class ResultsPanel {
    /** What it can show. */
    enum View {
        RUNS,
        CURVES,
        RESULTS,
        OVERVIEW
    }

    private final CompareContext context;
    private final CompareViewModel viewModel;
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.RUNS);
    private final ViewSwitcher<View> views = new ViewSwitcher<>("compare.view.", List.of(View.values()), view::set);
    private final Map<WorldKind, WorldLook> looks = new EnumMap<>(WorldKind.class);
    private final Node root;

    ResultsPanel(CompareContext context) {
        this.context = context;
        this.viewModel = context.viewModel();
        SketchCanvas picture = new SketchCanvas(context.theme(), this::paint, viewModel.standings(), view);
        picture.named(Words.say("compare.view.results"), picture::writing);
        Label note = Controls.paragraph("note");
        note.setId("results-note");
        note.textProperty().bind(Bindings.createStringBinding(this::note, viewModel.standings(), view));
        note.setPrefWidth(10);
        note.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(note, Priority.ALWAYS);
        root = Controls.card(
                "results",
                Words.say("compare.view.results"),
                picture,
                Controls.notProjected(Controls.row(views.root(), note)),
                picture);
    }

    Node root() {
        return root;
    }

    void show(View wanted) {
        views.show(wanted);
        view.set(wanted);
    }

    void leaveOverview() {
        show(view.get() == View.OVERVIEW ? View.RUNS : view.get());
    }

    private void paint(Pen pen, Box box) {
        viewModel.standings().get().ifPresent(standings -> {
            ContenderLabels entrants = ContenderLabels.of(standings.comparison(), viewModel);
            switch (view.get()) {
                case RUNS -> paintRuns(pen, box);
                case CURVES ->
                    new ComparisonChart(standings, entrants.look(), entrants::ink, entrants::number).paint(pen, box);
                case RESULTS -> new ResultsTable(standings, entrants, entrants.look()).paint(pen, box);
                case OVERVIEW -> new OverviewGrid(context.pairings().get(), this::look, this::compare).paint(pen, box);
            }
        });
    }

    void paintRuns(Pen pen, Box box) {
        viewModel.standings().get().ifPresent(standings -> {
            ContenderLabels entrants = ContenderLabels.of(standings.comparison(), viewModel);
            new RunDots(standings, entrants.look(), entrants::ink, entrants::numberedName, context.open())
                    .paint(pen, box);
        });
    }

    private String note() {
        return switch (view.get()) {
            case RUNS -> "";
            case CURVES -> Words.say("compare.chart.note");
            case OVERVIEW -> Words.say("overview.note");
            case RESULTS ->
                viewModel
                        .standings()
                        .get()
                        .flatMap(now -> now.lead()
                                .map(lead -> new QuickestVerdict(
                                                now, lead, ContenderLabels.of(now.comparison(), viewModel))
                                        .detail()))
                        .orElse("");
        };
    }

    private void compare(WorldKind world, EncodingKind encoding, Question question) {
        viewModel.chooseEncodings(world, List.of(EncodingKind.values()));
        viewModel.prefer(encoding);
        viewModel.question().set(question);
        leaveOverview();
    }

    private WorldLook look(WorldKind world) {
        return looks.computeIfAbsent(
                world,
                any -> WorldPainter.of(
                        viewModel.choices().catalog(world).article().arena().level(), world));
    }
}
