package genearcade.ui.picture.stage;

import genearcade.ui.toolkit.paint.Box;
import genearcade.world.geometry.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Maps a world's coordinates onto the stage. */
public record Viewport(double originX, double originY, double scale, boolean yUp) {

    /** Shows all of an area whose y points up, in the middle of the box. */
    public static Viewport fitting(Box area, Box box) {
        return centred(
                area.centreX(),
                area.centreY(),
                Math.min(box.width() / area.width(), box.height() / area.height()),
                box);
    }

    public static Viewport centred(double x, double y, double scale, Box box) {
        return new Viewport(box.centreX() - x * scale, box.centreY() + y * scale, scale, true);
    }

    public static Box boundsOf(List<Point> points) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
        return new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    public double x(double worldX) {
        return originX + worldX * scale;
    }

    public double y(double worldY) {
        return originY + (yUp ? -worldY : worldY) * scale;
    }

    public Point at(Point place) {
        return new Point(x(place.x()), y(place.y()));
    }

    /** The place in the world that is shown at a point of the stage. */
    public Point world(double x, double y) {
        return new Point((x - originX) / scale, (yUp ? originY - y : y - originY) / scale);
    }

    Box box(double centreX, double centreY, double width, double height) {
        return Box.around(x(centreX), y(centreY), width * scale, height * scale);
    }

    public double[] points(List<Point> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(x(point.x()), y(point.y())))
                .toArray();
    }
}
