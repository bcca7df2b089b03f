package genearcade.ui.compare;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.Trial;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which is quickest? The results of all the seeds. */
final class QuickestModel implements QuestionModel {

    final ObjectProperty<ResultsPanel.View> view = new SimpleObjectProperty<>(ResultsPanel.View.RUNS);
    private final ComparisonModel comparisonModel;

    QuickestModel(ComparisonModel comparisonModel) {
        this.comparisonModel = comparisonModel;
    }

    @Override
    public LatestTask<ComparisonResults> answer() {
        return comparisonModel.results();
    }

    @Override
    public String sentence() {
        return verdict()
                .map(QuickestVerdict::sentence)
                .or(() -> answer().value().get().map(soFar -> QuickestVerdict.waiting(soFar, answer().running())))
                .orElse("");
    }

    Optional<QuickestVerdict> verdict() {
        return answer().value()
                .get()
                .flatMap(all -> all.verdict()
                        .map(verdict -> new QuickestVerdict(all, verdict, comparisonModel.labels(all.comparison()))));
    }

    @Override
    public String provenance() {
        return comparisonModel
                .comparison()
                .get()
                .map(comparisonModel::labels)
                .map(labels -> Words.sentences(labels.differences(), labels.provenance()))
                .orElse("");
    }

    @Override
    public void run() {
        comparisonModel.run();
        leaveOverview();
    }

    void leaveOverview() {
        view.set(view.get() == ResultsPanel.View.OVERVIEW ? ResultsPanel.View.RUNS : view.get());
    }

    void paintRuns(Pen pen, Box box, Consumer<Trial> open) {
        answer().value()
                .get()
                .ifPresent(results -> ResultsPanel.paint(
                        pen, box, ResultsPanel.View.RUNS, results, comparisonModel.labels(results.comparison()), open));
    }
}
