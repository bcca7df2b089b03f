package genearcade.experiment.history;

import genearcade.evaluation.Workers;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's twin on a second level. It has the same founders, the same chance and the same interference, so that only the
 * level differs. When the run moves to another level, the twin takes the one that it leaves. Use it on one thread.
 */
public final class TwinRun {
    private final NamedLevel second;
    private final Workers workers;
    private @Nullable Bred bred;

    /** The twin's line, the level that it began on, and the line that it was bred beside. */
    private record Bred(Timeline twin, NamedLevel start, Timeline followed) {}

    public TwinRun(NamedLevel second, Workers workers) {
        this.second = second;
        this.workers = workers;
    }

    /** The first of the levels that a setup plays. */
    public static NamedLevel levelOf(Setup setup) {
        return new NamedLevel(setup.levelNames().get(0), setup.arena().level());
    }

    public NamedLevel second() {
        return second;
    }

    /** The twin in the run's generation. What was bred is kept, even if {@code progress} throws to cancel. */
    public HistoryCursor beside(HistoryCursor run, DoubleConsumer progress) {
        Timeline line = run.timeline();
        SortedMap<Integer, Intervention> changes = line.changes();
        NamedLevel start = start(line);
        int shared = bred == null || !bred.start.equals(start)
                ? 0
                : Math.min(bred.followed.sharedWith(line), bred.twin.tip().number());
        Timeline twin = bred == null || shared == 0
                ? Timeline.start(line.origin().setup().on(start.name(), start.level()), workers)
                : bred.twin.upTo(shared);
        int wanted = run.run().number();
        bred = new Bred(twin, start, line);
        while (twin.tip().number() < wanted) {
            progress.accept((double) twin.tip().number() / wanted);
            Intervention change = changes.get(twin.tip().number() + 1);
            twin = change == null
                    ? twin.extended(workers)
                    : twin.branch(twin.tip(), mirrored(change, line, twin.tip()), workers);
            bred = new Bred(twin, start, line);
        }
        return new HistoryCursor(twin, twin.at(wanted), List.of());
    }

    /** The change that has the run and its twin swap levels after the cursor's generation. It breeds nothing. */
    public Intervention swap(HistoryCursor run) {
        return new Intervention.NewLevel(LevelMove.latest(run)
                .map(move -> levelOf(move.before().setup()))
                .orElseGet(() -> start(run.timeline())));
    }

    /** A line that has been moved, such as a saved one, says itself which the second level was. */
    private NamedLevel start(Timeline line) {
        return line.changes().values().stream()
                .flatMap(change ->
                        change instanceof Intervention.NewLevel move ? Stream.of(move.level()) : Stream.empty())
                .findFirst()
                .orElse(second);
    }

    private static Intervention mirrored(Intervention change, Timeline line, Run twin) {
        if (change instanceof Intervention.NewSettings changed) {
            NamedLevel level = levelOf(twin.setup());
            return new Intervention.NewSettings(changed.setup().on(level.name(), level.level()));
        }
        return change instanceof Intervention.Insert insert
                ? new Intervention.Insert(insert.genome(), Optional.empty())
                : new Intervention.NewLevel(levelOf(line.at(twin.number()).setup()));
    }
}
