package genearcade.ui.picture.timelapse;

import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.Viewport;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** How several games begin, enlarged: starts that differ by little look like one on a whole level. Where all begin at one
 * place, it shows their directions, and otherwise only the places, since a first move belongs to the player. */
record StartsLens(Start usual, List<Start> moved) {

    /** Where the player or ball is at first, and one frame later, with the colour of its path. */
    record Start(Point from, Point toward, Ink ink) {
        static <P> Start of(RecordedGame<P> game, WorldPainter<?, P> painter, Ink ink) {
            return new Start(painter.place(game.at(0)), painter.place(game.at(1)), ink);
        }
    }

    /** The view says which way up the level is drawn. */
    void paint(Pen pen, Box box, Viewport view) {
        pen.fill(box, 6, pen.color(Ink.PANEL));
        boolean onePlace = moved.stream().allMatch(start -> start.from.equals(usual.from));
        Function<Start, Point> end = start -> onePlace ? start.toward : start.from;
        Box area = Viewport.boundsOf(Stream.concat(
                        Stream.of(usual.from),
                        Stream.concat(Stream.of(usual), moved.stream()).map(end))
                .map(view::at)
                .toList());
        double scale = Math.min((box.width() - 14) / area.width(), (box.height() - 12) / area.height());
        // Directions a degree apart need more room sideways than they have.
        double across = onePlace ? (box.width() - 14) / area.width() : scale;
        UnaryOperator<Point> enlarged = place -> new Point(
                box.centreX() + across * (view.x(place.x()) - area.centreX()),
                box.centreY() + scale * (view.y(place.y()) - area.centreY()));
        paint(pen, enlarged.apply(usual.from), enlarged.apply(end.apply(usual)), pen.color(usual.ink));
        moved.forEach(start ->
                paint(pen, enlarged.apply(start.from), enlarged.apply(end.apply(start)), pen.color(start.ink)));
    }

    private static void paint(Pen pen, Point from, Point to, Color color) {
        pen.line(from.x(), from.y(), to.x(), to.y(), color, 1.5);
        pen.disc(to.x(), to.y(), 4, color);
    }
}
