package genearcade.ui.picture.stage;

import genearcade.evaluation.Arena;
import genearcade.evolution.population.Evaluation;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.maze.Maze;
import genearcade.world.race.Race;
import genearcade.world.race.Track;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * Writes fitnesses in the unit that the stage uses. The race's lap speed is only another way to write a lap time, so it is
 * written as that time: two units for one thing, one of which runs backwards, mislead.
 *
 * @param lap the track's length, where a fitness stands for a lap of it
 * @param percent whether a fitness is the per cent of the way out
 */
public record Scores(OptionalDouble lap, boolean percent) {
    public static final Scores POINTS = new Scores(OptionalDouble.empty(), false);

    private static final int MOST_DECIMALS = 9;

    public static Scores of(Setup setup) {
        return of(setup.arena(), setup.task().arenas().size());
    }

    /** A mean over several tracks is no lap of any. */
    static Scores of(Arena<?> arena, int levels) {
        return levels == 1
                        && arena.level() instanceof Track track
                        && arena.fitness().name().equals(Race.LAP_SPEED)
                ? new Scores(OptionalDouble.of(track.length()), false)
                : new Scores(OptionalDouble.empty(), arena.fitness().name().equals(Maze.PROGRESS));
    }

    public boolean inLaps() {
        return lap.isPresent();
    }

    /** Whether they are in a unit of their own, which the stage does not use. */
    public boolean inPoints() {
        return !inLaps() && !percent;
    }

    /** The lap time that a fitness stands for, or NaN if it stands for none. */
    public double seconds(double fitness) {
        return isLap(fitness) ? lap.getAsDouble() / (fitness - 1) : Double.NaN;
    }

    /** Whether it stands for a whole lap. A lower one is the share of a lap. */
    public boolean isLap(double fitness) {
        return inLaps() && fitness > 1;
    }

    /** In a list or on an axis whose highest is {@code top}, which has times or shares and never both. */
    public String under(double top, double fitness) {
        return isLap(top) && !isLap(fitness) ? Words.say("measure.race.none") : brief(fitness);
    }

    /** The other way round, for a run whose scores are laps. */
    public double fitnessOf(double seconds) {
        return 1 + lap.orElseThrow() / seconds;
    }

    /** What an axis or a column of them is called. */
    public String name() {
        return Words.say(inLaps() ? "score.name.lap" : "view.fitness");
    }

    /** Such as "960" or "7.24 s". */
    public String brief(double fitness) {
        return brief(fitness, fitness);
    }

    /** For a sentence that compares two: with as many decimals as it takes to show a difference that there is. */
    public String brief(double fitness, double beside) {
        if (inPoints() || (percent && fitness == Evaluation.NO_SCORE)) {
            return Words.fitness(fitness, beside);
        }
        boolean lapped = isLap(fitness);
        DoubleUnaryOperator shown = lapped ? this::seconds : share -> percent ? share : 100 * share;
        NumberFormat format = NumberFormat.getInstance(Words.language().locale());
        format.setRoundingMode(lapped ? RoundingMode.HALF_EVEN : RoundingMode.FLOOR);
        int decimals = lapped ? 2 : 0;
        do {
            format.setMinimumFractionDigits(decimals);
            format.setMaximumFractionDigits(decimals);
        } while (fitness != beside
                && decimals++ < MOST_DECIMALS
                && format.format(shown.applyAsDouble(fitness)).equals(format.format(shown.applyAsDouble(beside))));
        return Words.say(lapped ? "score.seconds" : "score.part-lap", format.format(shown.applyAsDouble(fitness)));
    }

    /** With a word for what it is: "fitness 960" or "best lap 7.24 s". */
    public String labelled(double fitness) {
        return labelled(fitness, fitness);
    }

    public String labelled(double fitness, double beside) {
        if (fitness == Evaluation.NO_SCORE) {
            return Words.fitness(fitness);
        }
        return Words.say(
                !inLaps() ? "diagram.fitness" : isLap(fitness) ? "score.lap" : "race.part-lap", brief(fitness, beside));
    }
}
