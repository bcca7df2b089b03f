package genearcade.ui.settings;

import genearcade.evaluation.formula.Formula;
import genearcade.evolution.population.Evaluation;
import genearcade.experiment.run.PopulationGames;
import genearcade.experiment.run.PopulationGames.Rescored;
import genearcade.experiment.run.Run;
import genearcade.ui.chart.RerankingChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.WorkProgress;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** How a formula would rank the present population. It is worked out in the background, and only while it is on show. */
public final class FormulaPreview {
    private final ObjectProperty<Optional<Formula>> formula = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Optional<Run>> run;
    private final LiveResult<List<Rescored>> ranking;
    private final Node root;

    /** Typing must not play the games again. Only the background thread touches it. */
    private @Nullable Played played;

    private record Played(Run run, PopulationGames games) {}

    public FormulaPreview(
            Theme theme, ObservableValue<Optional<Run>> run, TaskRunner surveys, Consumer<Throwable> failures) {
        this.run = run;
        ranking = new LiveResult<>(surveys, failures);
        Label sentence = Controls.paragraph("note");
        sentence.setId("formula-outcome");
        sentence.textProperty()
                .bind(ranking.value()
                        .map(now -> now.map(FormulaPreview::outcome).orElse("")));
        SketchCanvas picture = new SketchCanvas(
                theme,
                (pen, box) -> ranking.value().get().ifPresent(ranked -> new RerankingChart(ranked).paint(pen, box)),
                ranking.value());
        picture.named(Words.say("formula.preview"), sentence::getText);
        picture.setId("formula-ranking");
        Group progress = new Group(WorkProgress.small(ranking, this::start));
        // Only the first picture takes long, and a bar would flicker at every key.
        progress.visibleProperty()
                .bind(formula.flatMap(typed -> ranking.value().map(now -> typed.isPresent() && now.isEmpty())));
        StackPane pane = new StackPane(picture, progress);
        pane.setMinSize(0, 0);
        root = Controls.column(
                "formula-preview", pane, Controls.paragraph(Words.say("formula.preview"), "heading"), pane, sentence);
        // The last picture stays, faded, while the formula is half typed.
        root.opacityProperty().bind(formula.map(now -> now.isPresent() ? 1 : 0.35));
        run.addListener((any, before, now) -> {
            if (formula.get().isPresent()) {
                start();
            }
        });
    }

    Node root() {
        return root;
    }

    /** Whoever the formula would put first. */
    ObservableValue<Optional<Rescored>> first() {
        return ranking.value().map(now -> now.map(ranked -> ranked.get(0)));
    }

    /** Empty while the formula has a fault. */
    void show(Optional<Formula> typed) {
        formula.set(typed);
        start();
    }

    void clear() {
        formula.set(Optional.empty());
        ranking.clear();
        ranking.start(reporter -> played = null);
    }

    private void start() {
        ranking.cancel();
        formula.get()
                .ifPresent(typed -> run.getValue()
                        .ifPresent(present -> ranking.start(reporter -> {
                            Played known = played;
                            if (known == null || !same(known.run, present)) {
                                known = new Played(
                                        present,
                                        new PopulationGames(
                                                present.setup().task(),
                                                present.generation().population(),
                                                reporter::progress));
                                played = known;
                            }
                            reporter.publish(known.games.rankedBy(typed));
                        })));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing every gene would cost more than a needless replay.
    private static boolean same(Run one, Run other) {
        return one.generation() == other.generation();
    }

    private static String outcome(List<Rescored> ranked) {
        Rescored first = ranked.get(0);
        long unscored = ranked.stream()
                .filter(one -> one.score() == Evaluation.NO_SCORE)
                .count();
        if (unscored == ranked.size()) {
            return Words.say("formula.nobody");
        }
        if (first.score() == ranked.get(ranked.size() - 1).score()) {
            return Words.say("formula.all-equal", Words.fitness(first.score()));
        }
        boolean sameOrder =
                IntStream.range(0, ranked.size()).allMatch(i -> ranked.get(i).placeNow() == i);
        return Words.sentences(
                Words.say(
                        first.placeNow() == 0 ? "formula.stays" : "formula.rises",
                        Words.individual(first.individual()),
                        Words.fitness(first.score()),
                        first.placeNow() + 1),
                sameOrder ? Words.say("formula.same-order") : "",
                unscored > 0 ? Words.say("formula.unscored", unscored) : "");
    }
}
