package genearcade.ui.picture.stage;

import genearcade.experiment.settings.WorldKind;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.Game;
import genearcade.world.Level;
import genearcade.world.breakout.BreakoutLevel;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import genearcade.world.platformer.PlatformerLevel;
import genearcade.world.race.Track;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.paint.Color;

/**
 * Draws a whole level at once, large, with room for many games' trails on it.
 *
 * @param <P> as for its {@link WorldPainter}
 */
public interface WholeLevelArt<G extends Game, P> {
    /** A view of the part of the level between two of its x's. A long level is wrapped into several, like lines of text. */
    record Strip(Box box, Viewport view, double from, double to) {
        static List<Strip> one(Box box, Viewport view) {
            return List.of(new Strip(box, view, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
        }

        public boolean holds(Point place) {
            return place.x() >= from && place.x() < to;
        }

        /** Whoever falls out of the level is kept at its edge. */
        public Point at(Point place) {
            return new Point(view.x(place.x()), Easing.clamp(view.y(place.y()), box.y() + 3, box.bottom() - 4));
        }
    }

    List<Strip> strips(Box box);

    /** What no game changes. */
    void scenery(Pen pen, Strip strip);

    /** What a game changes, as it stands in that one. */
    default void movingParts(Pen pen, Strip strip, G game) {}

    void player(Pen pen, Strip strip, P pose, Color color);

    /** Where the cross goes for a game that was lost at a place. */
    default Point lostAt(Point place) {
        return place;
    }

    /** In the level's own units: a trail may be straightened by this much. */
    double detail();

    /** The frame up to which the games are drawn, given the best one's game. With none, each is drawn to its end. */
    default OptionalInt stillFrame(List<P> best) {
        return OptionalInt.empty();
    }

    /** How many of a game's last frames make its trail, where whole games would hide each other. */
    default OptionalInt tailFrames(boolean best) {
        return OptionalInt.empty();
    }

    /** Whether an earlier game's player, put on the same picture, shows how far the run has come. */
    default boolean showsEarlierBest() {
        return true;
    }

    /** The colour of a crowd's trails on this scenery. */
    default Ink crowdInk() {
        return Ink.GHOST;
    }

    /** How far the scenery must pale, from 0 to 1, for red and blue trails to stand out on it. */
    default double veilUnderColours() {
        return 0;
    }

    @SuppressWarnings("unchecked") // Each is for the games of its level, and the poses of its world's painter.
    static <G extends Game, P> WholeLevelArt<G, P> of(Level<G> level, WorldKind world) {
        return (WholeLevelArt<G, P>)
                switch (world) {
                    case BREAKOUT -> new WholeBoard((BreakoutLevel) level);
                    case PLATFORMER -> new WholeCourse((PlatformerLevel) level);
                    case MAZE -> new WholeMaze((MazeLevel) level);
                    case RACE -> new WholeTrack(new TrackArt((Track) level));
                };
    }
}
