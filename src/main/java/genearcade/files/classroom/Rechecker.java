package genearcade.files.classroom;

import genearcade.evaluation.Workers;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredRun;
import genearcade.files.lesson.Questions;
import genearcade.files.record.StoredChampions;
import genearcade.lesson.Attachment;
import genearcade.lesson.ComparisonFigures;
import genearcade.lesson.Figures;
import genearcade.lesson.Question;
import genearcade.lesson.SweepFigures;
import genearcade.wording.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Runs a class's results again. Each student's get a budget of games and of time, and a result that many share is run once. */
public final class Rechecker {
    public static final long MOST_GAMES = 1_000_000;
    public static final int MOST_SECONDS = 120;

    private final int threads;
    private final BooleanSupplier cancelled;
    private final Map<List<Object>, Recheck> known = new HashMap<>();
    private long gamesLeft;
    private long deadline;

    private Rechecker(int threads, BooleanSupplier cancelled) {
        this.threads = threads;
        this.cancelled = cancelled;
    }

    /**
     * The observer is given all that is known after each result, and the share that is done. A cancel is thrown.
     *
     * @param done what need not be run again
     */
    public static Map<MarkedAnswer, Recheck> check(
            ClassWork work,
            Map<MarkedAnswer, Recheck> done,
            int threads,
            BooleanSupplier cancelled,
            BiConsumer<Map<MarkedAnswer, Recheck>, Double> observer) {
        Rechecker rechecker = new Rechecker(threads, cancelled);
        Map<MarkedAnswer, Recheck> checks = new HashMap<>();
        long total = work.students().stream().flatMap(Rechecker::results).count();
        for (ClassWork.Student student : work.students()) {
            rechecker.gamesLeft = MOST_GAMES;
            rechecker.deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(MOST_SECONDS);
            for (MarkedAnswer given : results(student).toList()) {
                checks.put(given, Optional.ofNullable(done.get(given)).orElseGet(() -> rechecker.check(given)));
                observer.accept(Map.copyOf(checks), (double) checks.size() / total);
            }
        }
        return checks;
    }

    /** The answers that have something to run. */
    public static Stream<MarkedAnswer> results(ClassWork.Student student) {
        return student.answers().values().stream()
                .filter(given -> given.entry()
                        .attachment()
                        .filter(kind -> kind != Attachment.Kind.PICTURE)
                        .isPresent());
    }

    /** The gravest of a student's, once they have all been run. */
    public static Optional<Recheck.Outcome> outcome(ClassWork.Student student, Map<MarkedAnswer, Recheck> checks) {
        return results(student).allMatch(checks::containsKey)
                ? results(student).map(checks::get).map(Recheck::outcome).max(Comparator.naturalOrder())
                : Optional.empty();
    }

    private Recheck check(MarkedAnswer answer) {
        String data = answer.entry().data();
        Optional<Question.Goal> goal = Optional.of(answer.question().goal())
                .filter(any -> answer.mark() == HandIn.Status.CLAIMED)
                .filter(wanted -> !wanted.figures().isEmpty());
        try {
            return known.computeIfAbsent(List.of(data, goal), any -> switch (answer.entry()
                    .attachment()
                    .orElseThrow()) {
                case RUN -> run(StoredJson.read(data, StoredRun.class), goal);
                case RECORDS -> champions(StoredJson.read(data, StoredChampions.class));
                default -> experiment(StoredExperiment.parse(data), goal);
            });
        } catch (Refusal refusal) {
            return Recheck.notRun(refusal.reason());
        } catch (OutOfMemoryError tooLarge) {
            return Recheck.notRun(Message.of("refusal.saved.memory"));
        } catch (RuntimeException failure) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            return Recheck.notRun(
                    late()
                            ? Message.of("refusal.class.slow", MOST_SECONDS)
                            : StoredJson.damaged(failure.toString()).reason());
        }
    }

    private Recheck run(StoredRun claimed, Optional<Question.Goal> goal) {
        spend(claimed.games());
        AtomicLong played = new AtomicLong();
        // A generation can be far larger than the run claims to be.
        try (Workers workers = new Workers(1, () -> {
            stopIfDue();
            if (played.incrementAndGet() > MOST_GAMES) {
                throw new Refusal("refusal.class.games", MOST_GAMES);
            }
        })) {
            Optional<GoalWatch> watch = goal.map(GoalWatch::new);
            Run run = claimed.runAgain(workers, cursor -> {
                stopIfDue();
                watch.ifPresent(watching -> watching.see(cursor));
            });
            Recheck check = Recheck.of(
                    claimed.agreesWith(run),
                    Optional.of(new Recheck.Champion(run.setup(), run.best().individual())));
            return watch.map(watched -> check.judged(watched.objection())).orElse(check);
        }
    }

    private Recheck champions(StoredChampions claimed) {
        Setup setup = claimed.setup().open();
        spend((long) claimed.champions().size() * setup.task().arenas().size());
        try (Workers workers = new Workers(1, this::stopIfDue)) {
            Optional<Recheck.Champion> champion =
                    claimed.confirmed(setup, workers).map(best -> new Recheck.Champion(setup, best));
            return Recheck.of(champion.isPresent(), champion);
        }
    }

    private Recheck experiment(StoredExperiment claimed, Optional<Question.Goal> goal) {
        Experiment opened = claimed.open();
        Comparison comparison = opened.comparison();
        // A run goes on to the end of the generation that reaches its budget.
        spend(comparison.seeds()
                * comparison.entrants().stream()
                        .mapToLong(entrant -> Math.max(
                                comparison.budget(),
                                (long) entrant.get(SettingKeys.POPULATION)
                                        * entrant.task().arenas().size()))
                        .sum());
        ComparisonResults again = comparison.run(threads, () -> cancelled.getAsBoolean() || late(), soFar -> {});
        if (!again.complete()) {
            stopIfDue();
        }
        Recheck check = Recheck.of(StoredExperiment.storedResults(again).equals(claimed.results()), Optional.empty());
        Figures figures = opened.sweep()
                .<Figures>map(sweep -> new SweepFigures(sweep, again))
                .orElseGet(() -> new ComparisonFigures(again));
        return goal.map(wanted -> check.judged(Questions.objection(wanted, figures)))
                .orElse(check);
    }

    private void spend(long games) {
        stopIfDue();
        if (games < 0 || games > gamesLeft) {
            throw new Refusal("refusal.class.games", MOST_GAMES);
        }
        gamesLeft -= games;
    }

    private boolean late() {
        return System.nanoTime() - deadline > 0;
    }

    private void stopIfDue() {
        if (cancelled.getAsBoolean() || late()) {
            throw new CancellationException();
        }
    }
}
