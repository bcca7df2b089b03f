package genearcade.evaluation;

import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Offspring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The threads that play games. How many there are changes only how long it takes. */
public final class Workers implements AutoCloseable {
    /** Fewer games than this are over before another thread has woken. */
    private static final int WORTH_SHARING = 9;

    private final WaypointCache waypoints = new WaypointCache();
    private final ThresholdCache thresholds = new ThresholdCache();
    private final ForkJoinPool pool;
    private final Runnable beforeEachGame;

    public Workers(int threads) {
        this(threads, () -> {});
    }

    /** {@code beforeEachGame} may throw, and so stop a generation that would take too long. */
    public Workers(int threads, Runnable beforeEachGame) {
        this.beforeEachGame = beforeEachGame;
        pool = new ForkJoinPool(threads);
    }

    public int threads() {
        return pool.getParallelism();
    }

    /** The results are in the order of the items. */
    public <T, R> List<R> map(List<T> items, Function<T, R> work) {

        if (items.size() < WORTH_SHARING || pool.getParallelism() == 1) {
            List<R> results = new ArrayList<>();
            items.forEach(item -> results.add(work.apply(item)));
            return results;
        }
        return pool.submit(() -> items.parallelStream().map(work).toList()).join();
    }

    /** Of the whole numbers from 0 up to the count. */
    public <R> List<R> map(int count, IntFunction<R> work) {
        return map(IntStream.range(0, count).boxed().toList(), work::apply);
    }

    /** Runs the task once on each thread, and waits for them all. */
    public void onEveryThread(Runnable task) {
        List<ForkJoinTask<?>> running = IntStream.range(0, pool.getParallelism())
                .<ForkJoinTask<?>>mapToObj(thread -> pool.submit(task))
                .toList();
        running.forEach(ForkJoinTask::join);
    }

    /** Plays every game of the task, on these threads. */
    public Evaluator evaluator(Task task) {
        Function<Offspring, Evaluation> evaluate = one -> task.evaluate(arena -> {
            beforeEachGame.run();
            return play(arena, one);
        });
        return offspring -> allOne(offspring)
                ? Collections.nCopies(offspring.size(), evaluate.apply(offspring.get(0)))
                : map(offspring, evaluate);
    }

    /** As founders are that had nothing to draw. */
    @SuppressWarnings("ReferenceEquality") // Comparing genes would cost more than it saves.
    private static boolean allOne(List<Offspring> offspring) {
        for (int i = 1; i < offspring.size(); i++) {
            if (offspring.get(i) != offspring.get(0)) {
                return false;
            }
        }
        return !offspring.isEmpty();
    }

    private Episode play(Arena<?> arena, Offspring one) {
        // A founder plays like no other genome, and few founders have children.
        if (one.relatives().isEmpty()) {
            return arena.score(one.genome());
        }
        return arena.encoding() instanceof TapeEncoding<?> tape
                ? waypoints.play(arena, tape, (IntGenome) one.genome())
                : thresholds.play(arena, one.genome());
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
