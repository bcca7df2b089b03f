package genearcade.ui.picture.timelapse;

import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.Viewport;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** How several games begin, enlarged: starts that differ by little look like one on a whole level. */
record StartsLens(Start usual, List<Start> moved) {

    /** Where the player or ball is at first, and one frame later. */
    record Start(Point from, Point toward) {
        static <P> Start of(RecordedGame<P> game, WorldPainter<?, P> painter) {
            return new Start(painter.place(game.at(0)), painter.place(game.at(1)));
        }
    }

    /** The view says which way up the level is drawn. */
    void paint(Pen pen, Box box, Viewport view) {
        pen.fill(box, 6, pen.color(Ink.PANEL));
        Box area = Viewport.boundsOf(Stream.concat(Stream.of(usual), moved.stream())
                .flatMap(start -> Stream.of(view.at(start.from), view.at(start.toward)))
                .toList());
        double scale = Math.min((box.width() - 14) / area.width(), (box.height() - 10) / area.height());
        UnaryOperator<Point> enlarged = place -> new Point(
                box.centreX() + scale * (view.x(place.x()) - area.centreX()),
                box.centreY() + scale * (view.y(place.y()) - area.centreY()));
        paint(pen, usual, enlarged, pen.tint(Ink.NEUTRAL, 0.7), 5);
        moved.forEach(start -> paint(pen, start, enlarged, pen.color(Ink.TEXT), 1));
    }

    private static void paint(Pen pen, Start start, UnaryOperator<Point> enlarged, Color color, double width) {
        Point from = enlarged.apply(start.from);
        Point toward = enlarged.apply(start.toward);
        pen.line(from.x(), from.y(), toward.x(), toward.y(), color, width);
        pen.disc(from.x(), from.y(), 1.5 + width / 2, color);
    }
}
