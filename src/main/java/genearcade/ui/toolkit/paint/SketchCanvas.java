package genearcade.ui.toolkit.paint;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A canvas that fills the room it is given, and draws again when that changes. */
public final class SketchCanvas extends Region {
    private final LayeredCanvas canvas = new LayeredCanvas();
    private final Theme theme;
    private final BiConsumer<Pen, Box> drawing;
    private final KeyCursor cursor = new KeyCursor();
    private Supplier<String> description = () -> "";
    private final LayeredCanvas upper = new LayeredCanvas();
    private Optional<BiConsumer<Pen, Box>> overlay = Optional.empty();
    private Pen overlaid;
    private Pen pen;
    private double drawnAtScale;

    public SketchCanvas(Theme theme, BiConsumer<Pen, Box> drawing) {
        this.theme = theme;
        this.drawing = drawing;
        pen = new Pen(theme, 1);
        overlaid = pen;
        getChildren().add(canvas);
        getStyleClass().add("sketch");
        setMinSize(0, 0);
        setPrefSize(10, 10);

        visibleProperty().addListener(changed -> redraw());
        sceneProperty().addListener(changed -> {
            drawnAtScale = 0;
            requestLayout();
        });
        setOnMouseMoved(mouse -> {
            setCursor(hotspot(mouse).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
            hotspot(mouse).filter(Pen.Hotspot::onHover).ifPresent(spot -> fire(spot, mouse));
        });
        setOnMouseClicked(mouse -> hotspot(mouse).ifPresent(spot -> fire(spot, mouse)));
    }

    /** The texts now on the canvas, in its own units. */
    public List<Pen.Inscription> inscriptions() {
        return Stream.concat(pen.inscriptions.stream(), overlaid.inscriptions.stream())
                .toList();
    }

    /** The whole canvas, in its own units. */
    public Box box() {
        return new Box(0, 0, canvas.width() / theme.scale(), canvas.height() / theme.scale());
    }

    /** Adds a drawing that lies over the other, and can move while that is not drawn again. */
    public SketchCanvas under(BiConsumer<Pen, Box> moving) {
        overlay = Optional.of(moving);
        getChildren().add(upper);
        return this;
    }

    public void redrawOverlay() {
        overlay.filter(any -> drawable()).ifPresent(moving -> overlaid = repaint(upper, moving));
    }

    private boolean drawable() {
        return getScene() != null && isVisible() && drawnAtScale != 0 && canvas.width() != 0 && canvas.height() != 0;
    }

    public void redraw() {
        if (!drawable()) {
            return;
        }
        redrawOverlay();
        pen = repaint(canvas, (used, any) -> {
            drawing.accept(used, box());
            if (getAccessibleRoleDescription() != null && isFocusVisible()) {
                cursor.paint(used, box());
            }
        });
        if (getAccessibleRoleDescription() != null) {
            setAccessibleText(description.get());
        }
    }

    /** Makes it a picture in its own right: it can be read out, reached by keyboard, and saved. */
    public SketchCanvas named(String name, Supplier<String> state) {
        description = state;
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription(name);
        setFocusTraversable(true);
        focusVisibleProperty().addListener(changed -> redraw());
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (cursor.take(key.getCode(), pen.hotspots)) {
                key.consume();
                redraw();
            }
        });
        return this;
    }

    /** All the texts now on the canvas, for a picture that is mostly words. */
    public String writing() {
        return inscriptions().stream().map(Pen.Inscription::text).collect(Collectors.joining(", "));
    }

    /** The same drawing on a canvas of its own, sharp at so many pixels a unit. */
    public Canvas enlarged(Box room, double pixels) {
        Canvas copy = new Canvas(Math.floor(room.width() * pixels), Math.floor(room.height() * pixels));
        paint(
                copy,
                theme,
                pixels,
                (pen, any) -> drawing.andThen(overlay.orElse((used, box) -> {})).accept(pen, room));
        return copy;
    }

    private Pen repaint(LayeredCanvas layer, BiConsumer<Pen, Box> picture) {
        Pen used = new Pen(theme, theme.scale());
        picture.accept(used, box());
        layer.show(used.commands);
        return used;
    }

    /** Draws on any canvas, at so many pixels a unit. */
    public static void paint(Canvas target, Theme theme, double pixels, BiConsumer<Pen, Box> drawing) {
        Pen used = new Pen(theme, pixels);
        drawing.accept(used, new Box(0, 0, target.getWidth() / pixels, target.getHeight() / pixels));
        used.commands.drawOn(target.getGraphicsContext2D(), 0, used.commands.size());
    }

    @Override
    protected void layoutChildren() {
        if (canvas.width() != getWidth() || canvas.height() != getHeight() || drawnAtScale != theme.scale()) {
            canvas.setSize(getWidth(), getHeight());
            upper.setSize(getWidth(), getHeight());
            drawnAtScale = theme.scale();
            redraw();
        }
    }

    private Optional<Pen.Hotspot> hotspot(MouseEvent mouse) {
        return pen.hotspots.stream()
                .filter(spot -> spot.box().contains(mouse.getX() / theme.scale(), mouse.getY() / theme.scale()))
                // Of dots that overlap, the nearest is meant.
                .reduce((under, over) ->
                        under.box().width() == over.box().width() && distance(under, mouse) < distance(over, mouse)
                                ? under
                                : over);
    }

    private double distance(Pen.Hotspot spot, MouseEvent mouse) {
        return Math.hypot(
                spot.box().centreX() - mouse.getX() / theme.scale(),
                spot.box().centreY() - mouse.getY() / theme.scale());
    }

    private void fire(Pen.Hotspot spot, MouseEvent mouse) {
        spot.action()
                .accept((mouse.getX() / theme.scale() - spot.box().x())
                        / spot.box().width());
        redraw();
    }
}
