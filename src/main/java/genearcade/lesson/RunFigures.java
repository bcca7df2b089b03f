package genearcade.lesson;

import genearcade.evaluation.GameResult;
import genearcade.evaluation.Workers;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Trace;
import genearcade.evolution.trace.WindowPosition;
import genearcade.experiment.ablation.Control;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.compare.CarryOver;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.LevelMove;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.world.Quantity;
import genearcade.world.race.CarBody;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * The figures of a run after one generation. Most are about that generation's fittest.
 *
 * @param child which of the generation's births is meant by "the child"
 * @param twin the same run on a second level, where that is shown
 */
public record RunFigures(HistoryCursor cursor, int child, Optional<TwinRun> twin) implements Figures {
    /** Before the name of a figure, it asks for the twin's. */
    public static final String BESIDE = "beside-";

    private static final Map<String, ToDoubleFunction<RunFigures>> FIGURES = new TreeMap<>();

    static {
        FIGURES.put("generation", at -> at.run().number());
        FIGURES.put("games", at -> (double) at.run().generation().games());
        FIGURES.put("population", at -> at.run().generation().population().size());
        FIGURES.put("genes", at -> at.fittest().genome().length());
        FIGURES.put("fitness", at -> at.fittest().fitness());
        FIGURES.put("median", at -> at.run().history().latest().median());
        FIGURES.put("measure", at -> at.fittest().evaluation().measure());
        FIGURES.put(
                "moved-measure",
                at -> LevelMove.latest(at.cursor)
                        .map(move -> move.movedChampion().evaluation().measure())
                        .orElse(Double.NaN));
        FIGURES.put("percent", at -> Math.floor(100 * at.fittest().evaluation().progress()));
        FIGURES.put("frames", at -> at.game().frames());
        FIGURES.put("situations", at -> at.fittest().evaluation().entries().size());
        FIGURES.put("wall-hits", at -> at.fact("wallHits"));
        FIGURES.put("hits-a-lap", at -> Math.rint(at.fact("wallHits") / at.fact("laps")));
        FIGURES.put("spins", at -> Math.floor(at.quantity("spins")));
        FIGURES.put("jumps", at -> at.quantity("jumps"));
        FIGURES.put("niches", at -> (double) at.run().generation().population().stream()
                .mapToInt(Individual::niche)
                .filter(niche -> niche >= 0)
                .count());
        FIGURES.put("levels", at -> at.fittest().evaluation().episodes().size());
        FIGURES.put("levels-solved", at -> at.fittest().evaluation().levelsSolved());
        FIGURES.put("unseen-percent", at -> Math.floor(100 * at.unseen().progress()));
        FIGURES.put("unseen-solved", at -> at.unseen().levelsSolved());
        FIGURES.put("record", at -> at.run().best().individual().evaluation().measure());
        FIGURES.put("solvers", at -> (double) at.run().generation().population().stream()
                .filter(one -> one.evaluation().solved())
                .count());
        FIGURES.put(
                "solved-generation",
                at -> at.run()
                        .solver()
                        .map(solver -> (double) solver.generation())
                        .orElse(Double.NaN));
        FIGURES.put(
                "solved-games",
                at -> at.run().solver().map(solver -> (double) solver.games()).orElse(Double.NaN));
        FIGURES.put("runs-solved", at -> at.runsSolved(Control.WHOLE));
        FIGURES.put("runs-solved-by-lot", at -> at.runsSolved(Control.PARENTS_BY_LOT));
        FIGURES.put("runs-solved-random", at -> at.runsSolved(Control.RANDOM_SEARCH));
        FIGURES.put("rises", at -> at.turns(1));
        FIGURES.put("falls", at -> at.turns(-1));
        FIGURES.put("diversity", RunFigures::diversity);
        for (String part : CarBody.PARTS) {
            FIGURES.put(part, at -> at.sizeOf(part, 0.5));
            FIGURES.put("best-" + part, at -> 100 * at.quantity(part));
            FIGURES.put(part + "-spread", at -> at.sizeOf(part, 0.75) - at.sizeOf(part, 0.25));
        }
        FIGURES.put("children", at -> at.trace().births().size());
        FIGURES.put(
                "copies",
                at -> at.births(birth -> birth.parents().both().stream()
                        .anyMatch(parent -> parent.genome().equals(birth.child().genome()))));
        FIGURES.put("new-games", at -> at.births(Birth::changedGame));
        FIGURES.put(
                "mutated",
                at -> at.trace().mutants().size()
                        + at.births(birth -> birth.mutation().changesAnything()));
        FIGURES.put("better", at -> at.verdicts(Parentage.Verdict.BETTER));
        FIGURES.put("same", at -> at.verdicts(Parentage.Verdict.SAME));
        FIGURES.put("worse", at -> at.verdicts(Parentage.Verdict.WORSE));
        FIGURES.put("parent-a", at -> at.birth(birth -> birth.parents().a().fitness()));
        FIGURES.put("parent-b", at -> at.birth(birth -> birth.parents().b().fitness()));
        FIGURES.put("child", at -> at.birth(birth -> birth.child().fitness()));
        FIGURES.put(
                "cut",
                at -> at.birth(birth -> birth.recombination() instanceof CutSegments parts
                                && !parts.cuts().isEmpty()
                        ? parts.cuts().get(0) + 1
                        : Double.NaN));
        FIGURES.put("strikes", at -> at.birth(birth -> birth.mutation().strikes()));
        FIGURES.put(
                "window-start",
                at -> at.trace()
                        .window()
                        .map(window -> window.open().start() + 1.0)
                        .orElse(Double.NaN));
        FIGURES.put(
                "window-end",
                at -> at.trace()
                        .window()
                        .map(window -> (double) window.open().end())
                        .orElse(Double.NaN));
        FIGURES.put(
                "stuck",
                at -> at.trace()
                        .window()
                        .map(WindowPosition::stuckFor)
                        .orElse(at.run().generation().stall().generations()));
    }

    public RunFigures(HistoryCursor cursor, int child) {
        this(cursor, child, Optional.empty());
    }

    public static List<String> names() {
        return List.copyOf(FIGURES.keySet());
    }

    @Override
    public double of(String figure) {
        if (figure.startsWith(BESIDE)) {
            return twin.map(other -> other.beside(cursor, any -> {}))
                    .map(other -> new RunFigures(other, FeaturedOffspring.child(other.run()))
                            .of(figure.substring(BESIDE.length())))
                    .orElse(Double.NaN);
        }
        return Objects.requireNonNull(FIGURES.get(figure), figure).applyAsDouble(this);
    }

    @Override
    public List<Setup> setups() {
        return List.copyOf(
                cursor.timeline().setups().headMap(run().number(), true).values());
    }

    @Override
    public boolean helped() {
        return changes().anyMatch(Intervention.Insert.class::isInstance);
    }

    /** The last generation that stays within so many games, so that going on too long spoils nothing. */
    RunFigures within(double games) {
        return run().generation().games() <= games
                ? this
                : new RunFigures(cursor.at(cursor.timeline().generationOfGame((long) games + 1) - 1), 0);
    }

    private Stream<Intervention> changes() {
        return cursor.timeline().changes().headMap(run().number() + 1).values().stream();
    }

    private Run run() {
        return cursor.run();
    }

    private Trace trace() {
        return run().generation().trace();
    }

    private Individual fittest() {
        return run().generation().fittest();
    }

    private GameResult game() {
        return run().setup().arena().play(fittest().genome());
    }

    private Evaluation unseen() {
        return CarryOver.onUnseen(run().setup(), fittest());
    }

    private double births(Predicate<Birth> test) {
        return (double) trace().births().stream().filter(test).count();
    }

    private double birth(ToDoubleFunction<Birth> figure) {
        return trace().births().stream()
                .skip(child)
                .mapToDouble(figure)
                .findFirst()
                .orElse(Double.NaN);
    }

    private double verdicts(Parentage.Verdict verdict) {
        return (double) Parentage.verdicts(run()).getOrDefault(verdict, 0L);
    }

    /** In how many generations the best fitness went that way from the one before. */
    private double turns(int way) {
        List<GenerationSummary> all = run().history().summaries();
        return (double) IntStream.range(1, all.size())
                .filter(i -> Math.signum(all.get(i).best() - all.get(i - 1).best()) == way)
                .count();
    }

    private double runsSolved(Control control) {
        if (!Control.of(run().setup()).contains(control)) {
            return Double.NaN;
        }
        try (Workers alone = new Workers(1)) {
            return (double)
                    control.firstSolves(run().setup(), run().generation().games(), alone, any -> {}).stream()
                            .filter(OptionalInt::isPresent)
                            .count();
        }
    }

    private double diversity() {
        ToDoubleFunction<Run> mean = run ->
                run.withDiversity().history().latest().diversity().orElseThrow().mean();
        return 100
                * mean.applyAsDouble(run())
                / mean.applyAsDouble(cursor.timeline().origin());
    }

    /** In per cent, the size that such a share of the population's bodies stay below. NaN where they have no such part. */
    private double sizeOf(String part, double share) {
        double[] sizes = run().generation().population().stream()
                .flatMap(one -> run().setup().arena().newGame(one.genome()).bodyParts().stream())
                .filter(size -> size.name().equals(part))
                .mapToDouble(size -> Objects.requireNonNull(size.value()).doubleValue())
                .toArray();
        return 100 * Quantile.withDefaults().with(Quantile.EstimationMethod.HF7).evaluate(sizes, share);
    }

    private double fact(String name) {
        return game().facts().stream()
                .filter(fact -> fact.name().equals(name))
                .mapToDouble(fact -> Objects.requireNonNull(fact.value()).doubleValue())
                .findAny()
                .orElse(Double.NaN);
    }

    private double quantity(String name) {
        List<String> names =
                run().setup().world().quantities().stream().map(Quantity::name).toList();
        return names.contains(name)
                ? run().setup().arena().quantities(fittest().genome())[names.indexOf(name)]
                : Double.NaN;
    }
}
