package genearcade.ui.toolkit.paint;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/**
 * Lets canvases read the stylesheet as controls do. It holds one shape of no size for each colour and one
 * empty text, and once it is in the scene, CSS styles them.
 */
public final class Theme {
    /** The text size, in pixels, at which one unit of a drawing is one pixel. */
    public static final double BASE_TEXT = 14;

    private final Map<Ink, Rectangle> swatches = new EnumMap<>(Ink.class);
    private final Text sample = new Text();
    private final Text ruler = new Text();
    private final Rectangle line = new Rectangle();
    private final Group probes = new Group(sample, line);
    private final Map<TextStyle, Font> fonts = new EnumMap<>(TextStyle.class);
    private final Map<TextStyle, Font> scaledFonts = new EnumMap<>(TextStyle.class);
    private final Map<TextStyle, Map<String, Double>> widths = new EnumMap<>(TextStyle.class);

    public Theme() {
        for (Ink ink : Ink.values()) {
            Rectangle swatch = new Rectangle();
            swatch.setStyle("-fx-fill: " + ink.lookup());
            swatches.put(ink, swatch);
        }
        probes.getChildren().addAll(swatches.values());
        probes.setManaged(false);
        sample.getStyleClass().add("theme-sample");
        line.getStyleClass().add("theme-line");
        sample.fontProperty().addListener(changed -> {
            fonts.clear();
            scaledFonts.clear();
            widths.clear();
        });
    }

    /** The node to put in the scene. */
    public Node probes() {
        return probes;
    }

    public Color color(Ink ink) {
        return (Color) Objects.requireNonNull(swatches.get(ink)).getFill();
    }

    /** Pixels for one unit of a drawing. */
    public double scale() {
        return sample.getFont().getSize() / BASE_TEXT;
    }

    /** What the width of every line is multiplied by. */
    double weight() {
        return line.getStrokeWidth();
    }

    Font font(TextStyle style) {
        return fonts.computeIfAbsent(style, any -> font(style, 1));
    }

    /** Its size is in pixels, and not in a drawing's units. */
    Font scaledFont(TextStyle style) {
        return scaledFonts.computeIfAbsent(style, any -> font(style, scale()));
    }

    private Font font(TextStyle style, double scale) {
        return Font.font(
                sample.getFont().getFamily(), style.bold ? FontWeight.BOLD : FontWeight.NORMAL, scale * style.size);
    }

    double width(String text, TextStyle style) {
        Map<String, Double> known = widths.computeIfAbsent(style, any -> new HashMap<>());
        if (known.size() > 5_000) {
            known.clear();
        }
        return known.computeIfAbsent(text, any -> {
            ruler.setText(text);
            ruler.setFont(font(style));
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
