package genearcade.ui.picture.stage;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.geometry.Point;
import genearcade.world.race.RaceGame;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** A whole track. Its cars stand where they are as the best ends its first lap, so that a quicker lap shows as a longer lead. */
record WholeTrack(TrackArt art) implements WholeLevelArt<RaceGame, RacePainter.Pose> {
    @Override
    public List<Strip> strips(Box box) {
        return Strip.one(box, Viewport.fitting(art.area, box.inset(10, 8)));
    }

    @Override
    public void scenery(Pen pen, Strip strip) {
        pen.fill(strip.box(), pen.color(Ink.LAWN));
        art.paint(pen, strip.view(), strip.box());
    }

    @Override
    public void player(Pen pen, Strip strip, RacePainter.Pose pose, Color color) {
        Viewport view = strip.view();
        double length = Math.max(24, 4.5 * view.scale());
        if (pose.body().isPresent()) {
            pose.paint(pen, view.at(new Point(pose.x(), pose.y())), length, color);
            return;
        }
        CarArt.paint(
                pen,
                view.x(pose.x()),
                view.y(pose.y()),
                pose.heading(),
                length + 3,
                0.48 * length + 3,
                pen.color(Ink.CHALK));
        CarArt.paint(pen, view.x(pose.x()), view.y(pose.y()), pose.heading(), length, 0.48 * length, color);
    }

    @Override
    public double detail() {
        return art.area.width() / 800;
    }

    @Override
    public OptionalInt stillFrame(List<RacePainter.Pose> best) {
        return IntStream.range(0, best.size())
                .filter(frame -> Double.isFinite(best.get(frame).bestLap()))
                .findFirst();
    }

    @Override
    public Ink crowdInk() {
        return Ink.CHALK;
    }

    /** The road is dark, and its kerbs are red. */
    @Override
    public double veilUnderColours() {
        return 0.82;
    }
}
