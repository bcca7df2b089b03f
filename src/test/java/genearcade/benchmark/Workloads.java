package genearcade.benchmark;

import genearcade.evaluation.Arena;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.GenomeFile;
import genearcade.files.setup.SetupLoader;
import genearcade.world.Level;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import genearcade.world.race.Track;
import genearcade.world.race.TrackPoint;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The games whose speed is measured: real genomes, played by the same method that scores them. */
final class Workloads {
    static final Path REFERENCE_GENOMES = Path.of("src", "test", "resources", "cases", "breakout-genomes.txt");

    /** An arena, and genomes to play in it. */
    record Games(Arena<?> arena, List<Genome> genomes) {
        long play() {
            long frames = 0;
            for (Genome genome : genomes) {
                frames += arena.play(genome).frames();
            }
            return frames;
        }
    }

    private Workloads() {}

    /** A world's name, or that and "-fine" for its level with ten times the wall segments. */
    static Games named(String name) {
        Setup setup = SetupLoader.open(name.replace("-fine", "") + "/article");
        if (name.equals("breakout")) {
            return new Games(
                    setup.arena(),
                    GenomeFile.read(REFERENCE_GENOMES, setup.arena().encoding()));
        }
        List<Genome> genomes = IntStream.rangeClosed(1, 200 / setup.get(SettingKeys.POPULATION))
                .boxed()
                .flatMap(seed -> Runs.of(setup.with(SettingKeys.SEED, seed), 10).generation().population().stream())
                .map(Individual::genome)
                .toList();
        return new Games((name.endsWith("-fine") ? setup.on(fine(setup.arena().level())) : setup).arena(), genomes);
    }

    static Level<?> fine(Level<?> level) {
        if (level instanceof MazeLevel maze) {
            return new MazeLevel(fine(maze.left()), fine(maze.right()), maze.start(), maze.heading());
        }
        Track track = (Track) level;
        // On a curve through the points, since a road's walls fold where its centre line has corners.
        return new Track(IntStream.range(0, 10 * track.sections())
                .mapToObj(i -> new TrackPoint(
                        new Point(smooth(track, i, Point::x), smooth(track, i, Point::y)),
                        track.stations().get(i / 10).right(),
                        track.stations().get(i / 10).left()))
                .toList());
    }

    /** A cubic B-spline. */
    private static double smooth(Track track, int tenth, ToDoubleFunction<Point> axis) {
        double t = tenth % 10 / 10.0;
        double[] weights = {Math.pow(1 - t, 3), 3 * t * t * (t - 2) + 4, 3 * t * (1 + t - t * t) + 1, t * t * t};
        return IntStream.range(0, 4)
                .mapToDouble(i -> weights[i] / 6 * axis.applyAsDouble(track.centre(tenth / 10 + i - 1)))
                .sum();
    }

    private static List<Point> fine(List<Point> wall) {
        return IntStream.rangeClosed(0, 10 * (wall.size() - 1))
                .mapToObj(i -> i % 10 == 0
                        ? wall.get(i / 10)
                        : LineSegment2D.between(wall.get(i / 10), wall.get(i / 10 + 1))
                                .at(i % 10 / 10.0))
                .toList();
    }
}
