package genearcade.ui.compare;

import genearcade.experiment.Comparison;
import genearcade.experiment.EncodingKind;
import genearcade.experiment.Standings;
import genearcade.experiment.WorldKind;
import genearcade.files.KeptComparison;
import genearcade.lesson.Ground;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The view model of the Compare tab: what is to be compared, and the results so far. Call it on the views' thread only. */
public final class Bench {
    private final Stock stock;
    private final Crew crew;
    private ReadOnlyObjectWrapper<Optional<Standings>> standings = new ReadOnlyObjectWrapper<>(Optional.empty());
    private ReadOnlyObjectWrapper<Optional<Comparison>> comparison = new ReadOnlyObjectWrapper<>(Optional.empty());
    private ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private ObjectProperty<Ground> ground = new SimpleObjectProperty<>(Ground.HOME);
    private final AtomicInteger cancellations = new AtomicInteger();
    private Consumer<String> failures = failure -> {};
    private int pending;
    private Consumer<KeptComparison> keeper = kept -> {};
    /** Read and written only on the background thread. */
    private @Nullable Plan plan;

    /** Long comparisons hold the crew's background thread, so it must not be one that a playback uses. */
    public Bench(Stock stock, Crew crew) {
        this.stock = stock;
        this.crew = crew;
    }

    /** Begins with the comparison that was left, which is fetched in the background, and hands every later one to the keeper. */
    public void open(Supplier<Optional<KeptComparison>> left, Consumer<KeptComparison> keep) {
        AtomicBoolean finished = new AtomicBoolean();
        replan(
                () -> left.get()
                        .map(kept -> {
                            finished.set(kept.finished());
                            return new Plan(kept.contenders(), kept.seeds(), kept.budget());
                        })
                        .orElseGet(() -> Plan.ofEncodings(
                                stock.shelf(WorldKind.BREAKOUT), WorldKind.BREAKOUT, List.of(EncodingKind.values()))),
                () -> {
                    keeper = keep;
                    if (finished.get() && settled()) {
                        run();
                    }
                });
    }

    /** What is ready to run. */
    public ReadOnlyObjectProperty<Optional<Comparison>> comparison() {
        return comparison.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<Standings>> standings() {
        return standings.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** Whether every change of plan has been shown. */
    public boolean settled() {
        return pending == 0;
    }

    /** Where the champions on the stages play. */
    public ObjectProperty<Ground> ground() {
        return ground;
    }

    /** Lets go of every listener, so that the views can be made anew while a comparison runs on. */
    void dropViews() {
        standings = new ReadOnlyObjectWrapper<>(standings.get());
        comparison = new ReadOnlyObjectWrapper<>(comparison.get());
        running = new ReadOnlyBooleanWrapper(running.get());
        ground = new SimpleObjectProperty<>(ground.get());
    }

    /** Drops the last contender if there are as many as can be, and then calls back. */
    public void makeRoom(Runnable then) {
        if (settled()
                && comparison
                        .get()
                        .filter(now -> now.contenders().size() < Plan.MOST)
                        .isPresent()) {
            then.run();
        } else {
            replan(() -> Objects.requireNonNull(plan).without(Plan.MOST - 1), then);
        }
    }

    public void adopt(Comparison wanted) {
        replan(() -> new Plan(wanted.contenders(), wanted.seeds(), (int) wanted.budget()), () -> {});
    }

    /** Works something out in the background, once any comparison under way has ended. */
    public <T> void afterwards(Supplier<T> work, Consumer<T> done) {
        crew.call(work, done, failure -> failures.accept(Words.failure(failure)));
    }

    void onFailure(Consumer<String> listener) {
        failures = listener;
    }

    Stock stock() {
        return stock;
    }

    void chooseEncodings(WorldKind world, List<EncodingKind> encodings) {
        replan(() -> Plan.ofEncodings(stock.shelf(world), world, encodings), () -> {});
    }

    void change(UnaryOperator<Plan> change) {
        replan(() -> change.apply(Objects.requireNonNull(plan)), () -> {});
    }

    /** One that is running goes on. */
    public void run() {
        if (running.get()) {
            return;
        }
        int ticket = cancellations.incrementAndGet();
        running.set(true);
        crew.background().execute(() -> {
            try {
                Comparison planned = Objects.requireNonNull(plan).comparison();
                publish(ticket, () -> standings.set(Optional.of(Standings.none(planned))));
                planned.run(
                        Runtime.getRuntime().availableProcessors(),
                        () -> cancellations.get() != ticket,
                        soFar -> publish(ticket, () -> standings.set(Optional.of(soFar))));
                publish(ticket, () -> keep(planned, true));
            } catch (RuntimeException | OutOfMemoryError failure) {
                publish(ticket, () -> failures.accept(Words.failure(failure)));
            }
            publish(ticket, () -> running.set(false));
        });
    }

    /** The runs that are in stay on show. */
    public void cancel() {
        cancellations.incrementAndGet();
        running.set(false);
    }

    private void replan(Supplier<Plan> next, Runnable then) {
        cancel();
        pending++;
        crew.call(
                () -> {
                    Plan wanted = next.get();
                    Comparison planned = wanted.comparison();
                    plan = wanted;
                    return planned;
                },
                planned -> {
                    pending--;
                    ground.set(Ground.HOME);
                    standings.set(Optional.of(Standings.none(planned)));
                    comparison.set(Optional.of(planned));
                    keep(planned, false);
                    then.run();
                },
                failure -> {
                    pending--;
                    failures.accept(Words.failure(failure));
                });
    }

    private void keep(Comparison planned, boolean finished) {
        keeper.accept(new KeptComparison(planned.contenders(), planned.seeds(), (int) planned.budget(), finished));
    }

    private void publish(int ticket, Runnable update) {
        crew.foreground().execute(() -> {
            if (cancellations.get() == ticket) {
                update.run();
            }
        });
    }
}
