package genearcade.ui.toolkit.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;

/** The commands that make a picture. Listing them is far quicker than painting them, so {@link LayeredCanvas} can look for what changed. */
final class DisplayList {
    /** A call of the canvas that takes only numbers. */
    enum Operation {
        FILL_RECT,
        FILL_ROUND_RECT,
        STROKE_ROUND_RECT,
        FILL_OVAL,
        STROKE_OVAL,
        FILL_ARC,
        STROKE_LINE,
        BEGIN_PATH,
        /** Adds a line through x, y, x, y and so on to the path. */
        POLYLINE,
        FILL,
        STROKE,
        SAVE,
        RESTORE,
        DASHES,
        FADE,
        TRANSFORM
    }

    private interface Command {
        void drawOn(GraphicsContext canvas);

        /** Otherwise it only prepares the canvas for those after it. */
        default boolean paints() {
            return false;
        }
    }

    private record Fill(Color color) implements Command {
        @Override
        public void drawOn(GraphicsContext canvas) {
            canvas.setFill(color);
        }
    }

    private record Stroke(Color color, double width) implements Command {
        @Override
        public void drawOn(GraphicsContext canvas) {
            canvas.setStroke(color);
            canvas.setLineWidth(width);
        }
    }

    private record Text(String text, Font font, double x, double baseline) implements Command {
        @Override
        public void drawOn(GraphicsContext canvas) {
            canvas.setFont(font);
            canvas.fillText(text, x, baseline);
        }

        @Override
        public boolean paints() {
            return true;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It has a copy of its own, and compares the contents.
    private record Call(Operation operation, double[] n) implements Command {
        @Override
        public void drawOn(GraphicsContext canvas) {
            switch (operation) {
                case FILL_RECT -> canvas.fillRect(n[0], n[1], n[2], n[3]);
                case FILL_ROUND_RECT -> canvas.fillRoundRect(n[0], n[1], n[2], n[3], n[4], n[4]);
                case STROKE_ROUND_RECT -> canvas.strokeRoundRect(n[0], n[1], n[2], n[3], n[4], n[4]);
                case FILL_OVAL -> canvas.fillOval(n[0], n[1], n[2], n[3]);
                case STROKE_OVAL -> canvas.strokeOval(n[0], n[1], n[2], n[3]);
                case FILL_ARC -> canvas.fillArc(n[0], n[1], n[2], n[2], n[3], n[4], ArcType.ROUND);
                case STROKE_LINE -> canvas.strokeLine(n[0], n[1], n[2], n[3]);
                case BEGIN_PATH -> canvas.beginPath();
                case POLYLINE -> {
                    for (int i = 0; i < n.length; i += 2) {
                        if (i == 0) {
                            canvas.moveTo(n[i], n[i + 1]);
                        } else {
                            canvas.lineTo(n[i], n[i + 1]);
                        }
                    }
                }
                case FILL -> canvas.fill();
                case STROKE -> canvas.stroke();
                case SAVE -> canvas.save();
                case RESTORE -> canvas.restore();
                case DASHES -> canvas.setLineDashes(n);
                case FADE -> canvas.setGlobalAlpha(canvas.getGlobalAlpha() * n[0]);
                case TRANSFORM -> canvas.setTransform(n[0], n[1], n[2], n[3], n[4], n[5]);
            }
        }

        @Override
        public boolean paints() {
            return switch (operation) {
                case SAVE, RESTORE, DASHES, FADE, TRANSFORM, BEGIN_PATH, POLYLINE -> false;
                default -> true;
            };
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Call call && operation == call.operation && Arrays.equals(n, call.n);
        }

        @Override
        public int hashCode() {
            return Objects.hash(operation, Arrays.hashCode(n));
        }
    }

    private final List<Command> commands = new ArrayList<>();

    void add(Operation operation, double... numbers) {
        commands.add(new Call(operation, numbers.clone()));
    }

    void setFill(Color color) {
        commands.add(new Fill(color));
    }

    void setStroke(Color color, double width) {
        commands.add(new Stroke(color, width));
    }

    void addText(String text, Font font, double x, double baseline) {
        commands.add(new Text(text, font, x, baseline));
    }

    int size() {
        return commands.size();
    }

    /** How many commands both begin with. */
    int sharedStart(DisplayList other) {
        int same = 0;
        while (same < Math.min(size(), other.size()) && commands.get(same).equals(other.commands.get(same))) {
            same++;
        }
        return same;
    }

    /** Paints the part that these commands make. */
    void drawOn(GraphicsContext canvas, int from, int to) {
        canvas.save();
        canvas.setLineCap(StrokeLineCap.ROUND);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setTextBaseline(VPos.BASELINE);
        for (int i = 0; i < size(); i++) {
            if ((i >= from && i < to) || !commands.get(i).paints()) {
                commands.get(i).drawOn(canvas);
            }
        }
        canvas.restore();
    }
}
