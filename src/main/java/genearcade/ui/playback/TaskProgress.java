package genearcade.ui.playback;

import genearcade.experiment.history.HistoryCursor;
import genearcade.ui.chart.ChartData;
import genearcade.ui.work.ProgressThrottle;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Lets a long move report on itself, and tells it whether to go on. */
final class TaskProgress {
    /** How it is going. The curves are those of the runs, where it is breeding them. */
    record Report(double share, List<ChartData> curves) {}

    private final BooleanSupplier cancelled;
    private final Consumer<Report> reports;
    private final ProgressThrottle throttle = new ProgressThrottle();

    TaskProgress(BooleanSupplier cancelled, Consumer<Report> reports) {
        this.cancelled = cancelled;
        this.reports = reports;
    }

    /** For work that is stopped by an exception. */
    void report(double share) {
        if (!goOn(List.of(), share)) {
            throw new CancellationException();
        }
    }

    boolean goOn(List<HistoryCursor> places, double share) {
        throttle.ifDue(() -> reports.accept(new Report(
                share,
                places.stream()
                        .map(place -> ChartData.of(
                                place,
                                place.run().history(),
                                place.timeline().tip().number()))
                        .toList())));
        return !cancelled.getAsBoolean();
    }
}
