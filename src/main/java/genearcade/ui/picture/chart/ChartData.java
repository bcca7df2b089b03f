package genearcade.ui.picture.chart;

import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.SummaryHistory;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * A run's history, thinned to what a chart can show.
 *
 * @param points real generations, never averages; where many share a place, those with its highest and lowest best
 * @param surveys generations whose diversity is known
 * @param milestone a fitness to mark, or 0 for none
 * @param fitness the name of the fitness function
 * @param faint the futures: what lies ahead on this line, and the lines that were left
 * @param changes the generations that were bred just after someone interfered
 * @param founders while there is only generation 1, everyone's fitness, highest first; later, empty
 * @param known the last generation of this line that can be gone to
 */
public record ChartData(
        List<GenerationSummary> points,
        List<GenerationSummary> surveys,
        double milestone,
        OptionalInt solvedAt,
        String fitness,
        List<List<GenerationSummary>> faint,
        List<Integer> changes,
        int known,
        Scores scores,
        List<Double> founders) {
    private static final int PLACES = 300;

    public static ChartData of(HistoryCursor cursor, SummaryHistory history, int known) {
        Run run = cursor.run();
        Scores scores = Scores.of(run.setup());
        List<GenerationSummary> all = history.summaries();
        List<List<GenerationSummary>> faint = new ArrayList<>();
        if (known > all.size()) {
            faint.add(thinned(
                    cursor.timeline().tip().history().summaries().subList(all.size() - 1, known),
                    cursor.timeline(),
                    scores));
        }
        for (Timeline other : cursor.others()) {
            int shared = other.sharedWith(cursor.timeline());
            if (shared > 0) {
                faint.add(thinned(
                        other.tip()
                                .history()
                                .summaries()
                                .subList(shared - 1, other.tip().number()),
                        other,
                        scores));
            }
        }
        Setup setup = run.setup();
        OptionalInt solvedAt = run.winner().stream()
                .mapToInt(Run.Discovery::generation)
                .filter(generation -> generation <= all.size())
                .findFirst();
        List<GenerationSummary> points = thinned(all, cursor.timeline(), scores);
        // Before a change of the fitness, a score may have stood for something else.
        boolean alike = Stream.concat(points.stream(), faint.stream().flatMap(List::stream))
                .allMatch(
                        point -> point.best() <= 1 || Math.abs(scores.seconds(point.best()) - point.measure()) < 1e-6);
        return new ChartData(
                points,
                surveys(all),
                setup.get(SettingKeys.MILESTONE),
                solvedAt,
                setup.arena().fitness().name(),
                faint,
                List.copyOf(cursor.timeline().changes().keySet()),
                known,
                alike ? scores : Scores.POINTS,
                known == 1 && faint.isEmpty()
                        ? cursor.timeline().origin().generation().population().stream()
                                .map(Individual::fitness)
                                .toList()
                        : List.of());
    }

    /** What the fitness is counted in. */
    String unit() {
        return Words.say(
                scores.isLap(top()) ? "chart.laps" : scores.inLaps() ? "chart.part-laps" : "fitness.unit." + fitness);
    }

    /** Where to rule an axis of fitness: at round lap times, if that is what it shows. */
    List<Double> ticks(Axis axis) {
        // A crawling lap would take all the steps, so they end at thrice the fastest.
        double slowest = 3 * scores.seconds(axis.max());
        slowest = scores.isLap(axis.min()) ? Math.min(slowest, scores.seconds(axis.min())) : slowest;
        if (!scores.isLap(top())) {
            return axis.ticks();
        }
        List<Double> round = new ArrayList<>();
        double fastest = scores.seconds(axis.max());
        Axis times = Axis.over(fastest, slowest, axis.ticks().size() + 1);
        // The best laps are near the top, where the even steps may leave no tick.
        double near = Math.ceil(fastest);
        for (double seconds : Stream.concat(
                        Stream.of(near).filter(any -> near < fastest + times.step()), times.ticks().stream())
                .sorted()
                .toList()) {
            double fitness = scores.fitnessOf(seconds);
            // Even steps in time crowd together at the slow end.
            if (fitness >= axis.min()
                    && fitness <= axis.max()
                    && (round.isEmpty() || round.get(0) - fitness > 0.5 * axis.step())) {
                round.add(0, fitness);
            }
        }
        if (!scores.isLap(axis.min())) {
            round.add(0, axis.min());
        }
        return round.size() < 2 ? axis.ticks() : round;
    }

    /** A fitness as an axis writes it. */
    String tick(double fitness) {
        return scores.inLaps() ? scores.under(top(), fitness) : Plot.label("number.tick", fitness);
    }

    private double top() {
        return Stream.concat(points.stream(), faint.stream().flatMap(List::stream))
                .mapToDouble(GenerationSummary::best)
                .max()
                .orElseThrow();
    }

    public GenerationSummary latest() {
        return points.get(points.size() - 1);
    }

    /** The last in each place along the chart. */
    private static List<GenerationSummary> surveys(List<GenerationSummary> all) {
        TreeMap<Long, GenerationSummary> byPlace = new TreeMap<>();
        all.stream()
                .filter(summary -> summary.diversity().isPresent())
                .forEach(summary -> byPlace.put(
                        summary.generation() == 1 ? -1 : summary.generation() * (long) PLACES / 2 / all.size(),
                        summary));
        return List.copyOf(byPlace.values());
    }

    /** The last generation that a chart must have room for. */
    int reach() {
        return faint.stream()
                .mapToInt(line -> line.get(line.size() - 1).generation())
                .reduce(known, Math::max);
    }

    /** A lap of another track is put where the same time would be on this one. As a speed, a slow car on a fast track would seem to gain. */
    private static GenerationSummary restated(GenerationSummary point, Scores own, Scores shown) {
        if (own.equals(shown) || !own.inLaps() || !shown.inLaps()) {
            return point;
        }
        DoubleUnaryOperator same = fitness -> own.isLap(fitness) ? shown.fitnessOf(own.seconds(fitness)) : fitness;
        return new GenerationSummary(
                point.generation(),
                point.games(),
                same.applyAsDouble(point.lower()),
                same.applyAsDouble(point.median()),
                same.applyAsDouble(point.upper()),
                same.applyAsDouble(point.best()),
                point.measure(),
                point.window(),
                point.diversity());
    }

    private static List<GenerationSummary> thinned(List<GenerationSummary> all, Timeline line, Scores shown) {
        int stride = (all.size() + PLACES - 1) / PLACES;
        TreeSet<GenerationSummary> kept = new TreeSet<>(Comparator.comparingInt(GenerationSummary::generation));
        kept.add(all.get(0));
        kept.add(all.get(all.size() - 1));
        for (int start = 0; start < all.size(); start += stride) {
            List<GenerationSummary> place = all.subList(start, Math.min(all.size(), start + stride));
            kept.add(Collections.min(place, Comparator.comparingDouble(GenerationSummary::best)));
            kept.add(Collections.max(place, Comparator.comparingDouble(GenerationSummary::best)));
        }
        NavigableMap<Integer, Setup> setups = line.setups();
        return kept.stream()
                .map(point -> restated(
                        point, Scores.of(setups.floorEntry(point.generation()).getValue()), shown))
                .toList();
    }
}
