package genearcade.ui.picture.stage;

import genearcade.evaluation.Arena;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import genearcade.world.geometry.Point;
import genearcade.world.race.CarBody;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/**
 * A few cars on one track, each replaying its own best lap from the line. They so finish in the order of their lap
 * times, which a race from a standing start would not promise. It ends as the first one finishes, with the gaps in sight.
 */
public final class LapRace {
    /** A car, and how it is shown. */
    public record Entrant(Individual individual, Message name, Ink ink) {}

    /**
     * An entrant's best lap or, if it finished none, its whole game.
     *
     * @param seconds NaN with no lap
     */
    public record Lap(Entrant entrant, CarBody body, double seconds, List<RacePainter.Pose> poses) {
        public String time() {
            return Double.isNaN(seconds) ? Words.say("measure.race.none") : Words.say("race.seconds", seconds);
        }
    }

    private final TrackArt art;
    private final List<Lap> laps;
    private final int frames;

    /** It plays their games, on the setup's first track. Its cars must have bodies. */
    @SuppressWarnings("unchecked") // A track's arena is the race's.
    public LapRace(Setup setup, List<Entrant> entrants) {
        Arena<RaceGame> arena = (Arena<RaceGame>) setup.arena();
        art = new TrackArt((Track) arena.level());
        RacePainter painter = new RacePainter((Track) arena.level());
        laps = entrants.stream()
                .map(entrant -> bestLap(
                        entrant,
                        RecordedGame.of(arena, painter, entrant.individual).poses()))
                .toList();
        frames = laps.stream()
                .filter(lap -> !Double.isNaN(lap.seconds))
                .mapToInt(lap -> lap.poses.size() - 1)
                .min()
                .orElse(laps.stream()
                        .mapToInt(lap -> lap.poses.size() - 1)
                        .max()
                        .orElseThrow());
    }

    private static Lap bestLap(Entrant entrant, List<RacePainter.Pose> game) {
        double best = game.get(game.size() - 1).bestLap();
        CarBody body = game.get(0).body().orElseThrow();
        if (Double.isNaN(best)) {
            return new Lap(entrant, body, best, game);
        }
        int end = IntStream.range(0, game.size())
                .filter(frame -> game.get(frame).bestLap() == best)
                .findFirst()
                .orElseThrow();
        int start = IntStream.range(0, end)
                .filter(frame -> game.get(frame).laps() == game.get(end).laps() - 1)
                .findFirst()
                .orElseThrow();
        return new Lap(entrant, body, best, game.subList(start, end + 1));
    }

    /** In the order of the entrants. */
    public List<Lap> laps() {
        return laps;
    }

    public void paintTrack(Pen pen, Box box) {
        pen.fill(box, pen.color(Ink.LAWN));
        art.paint(pen, view(box), box);
    }

    /** The time runs from 0 to 1. The first entrant is drawn on top. */
    public void paintCars(Pen pen, Box box, double time) {
        Viewport view = view(box);
        int frame = (int) Math.round(time * frames);
        double length = Easing.clamp(Math.min(box.width() / 10, box.height() / 6), 22, 44);
        TagPlacement tags = new TagPlacement(pen, box);
        List<Point> places = new ArrayList<>();
        for (int i = laps.size() - 1; i >= 0; i--) {
            Lap lap = laps.get(i);
            List<RacePainter.Pose> driven = lap.poses.subList(0, Math.min(frame + 1, lap.poses.size()));
            RacePainter.Pose pose = driven.get(driven.size() - 1);
            Color color = pen.color(lap.entrant.ink);
            pen.path(
                    color.interpolate(pen.color(Ink.CHALK), 0.4),
                    2,
                    view.points(driven.stream()
                            .skip(Math.max(0, driven.size() - 40))
                            .map(at -> new Point(at.x(), at.y()))
                            .toList()));
            Point at = view.at(new Point(pose.x(), pose.y()));
            pose.paint(pen, at, length, color);
            tags.avoid(Box.around(at.x(), at.y(), length, length));
            places.add(0, at);
        }
        for (int i = 0; i < laps.size(); i++) {
            tags.name(Words.say(laps.get(i).entrant.name), places.get(i), laps.get(i).entrant.ink);
        }
    }

    private Viewport view(Box box) {
        return Viewport.fitting(art.area, box.inset(16, 14));
    }
}
