package genearcade.ui.app;

import atlantafx.base.theme.PrimerLight;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds text in a scene that is clipped, shortened, too small, or on top of other text. */
final class Legibility {
    private static final double SLACK = 1.01;

    /** The classes whose rules the build leaves out of the theme. Our own "message" wants none of that name's. */
    private static final Set<String> UNSTYLED = styledBy(new PrimerLight().getUserAgentStylesheet()).stream()
            .filter(Predicate.not(styledBy("/assets/styles/base-light.css")::contains))
            .filter(name -> !name.equals("message"))
            .collect(Collectors.toSet());

    private Legibility() {}

    private static List<String> styledBy(String stylesheet) {
        try (Scanner css = new Scanner(Legibility.class.getResourceAsStream(stylesheet), StandardCharsets.UTF_8)) {
            return css.findAll("(?m)^\\.([\\w-]+)")
                    .map(selector -> selector.group(1))
                    .toList();
        }
    }

    /** Text on a canvas may cross other text while it moves, so overlaps count only at rest. */
    static List<String> faults(Scene scene, boolean atRest) {
        List<String> faults = new ArrayList<>();
        visit(scene.getRoot(), scene.getRoot().getLayoutBounds(), atRest, faults);
        return faults;
    }

    static List<String> faults(SketchCanvas sketch) {
        List<String> faults = new ArrayList<>();
        checkCanvas(sketch, true, faults);
        return faults;
    }

    private static void visit(Node node, Bounds limits, boolean atRest, List<String> faults) {
        if (!node.isVisible()) {
            return;
        }
        node.getStyleClass().stream().filter(UNSTYLED::contains).forEach(name -> faults.add("unstyled: " + name));
        if (node instanceof SketchCanvas sketch) {
            checkCanvas(sketch, atRest, faults);
        } else if (node instanceof Labeled labeled && !(node instanceof ListCell)) {
            checkLabel(labeled, limits, faults);
        } else if (node instanceof ComboBox
                && node.localToScene(node.getLayoutBounds()).getMaxX() > limits.getMaxX()) {
            faults.add("sticks out: " + node);
        }
        if (node instanceof Parent parent) {
            Bounds inner = node.getStyleClass().contains("panel") ? node.localToScene(node.getLayoutBounds()) : limits;
            parent.getChildrenUnmodifiable().forEach(child -> visit(child, inner, atRest, faults));
        }
    }

    private static void checkLabel(Labeled label, Bounds limits, List<String> faults) {
        if (label.getText() == null
                || label.getText().isEmpty()
                || label.getContentDisplay() == ContentDisplay.GRAPHIC_ONLY) {
            return;
        }
        label.getChildrenUnmodifiable().stream()
                .filter(child -> child instanceof Text text
                        && !(child instanceof FontIcon)
                        && !text.getText().equals(label.getText()))
                .forEach(child -> faults.add("shortened: " + label.getText()));
        if (label.getFont().getSize() < 13) {
            faults.add("too small: " + label.getText());
        }
        Bounds bounds = label.localToScene(label.getLayoutBounds());
        boolean scrolls =
                Stream.iterate((Node) label, Objects::nonNull, Node::getParent).anyMatch(ScrollPane.class::isInstance);
        if (bounds.getMaxX() > limits.getMaxX() + SLACK || (!scrolls && bounds.getMaxY() > limits.getMaxY() + SLACK)) {
            faults.add("sticks out: " + label.getText());
        }
    }

    private static void checkCanvas(SketchCanvas sketch, boolean atRest, List<String> faults) {
        Box room = sketch.box().inset(-SLACK, -SLACK);
        List<Pen.Inscription> texts = sketch.inscriptions();
        for (int i = 0; i < texts.size(); i++) {
            Box box = texts.get(i).box();
            if (!room.contains(box.x(), box.y()) || !room.contains(box.right(), box.bottom())) {
                faults.add("clipped: " + texts.get(i).text());
            }
            for (Pen.Inscription other : texts.subList(0, atRest ? i : 0)) {
                if (Math.abs(box.centreX() - other.box().centreX()) + SLACK
                                < (box.width() + other.box().width()) / 2
                        && Math.abs(box.centreY() - other.box().centreY()) + SLACK
                                < (box.height() + other.box().height()) / 2) {
                    faults.add("overlap: " + texts.get(i).text() + " | " + other.text());
                }
            }
        }
    }

    /** The size in pixels of the smallest text that can be seen, in a control or on a canvas. */
    static double smallestType(Node node) {
        if (!node.isVisible()) {
            return Double.POSITIVE_INFINITY;
        }
        if (node instanceof SketchCanvas sketch) {
            return sketch.inscriptions().stream()
                    .mapToDouble(text -> text.box().height()
                            * sketch.getWidth()
                            / sketch.box().width())
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
        }
        if (node instanceof Text text
                && !(node instanceof FontIcon)
                && !text.getText().isBlank()) {
            return text.getFont().getSize();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .mapToDouble(Legibility::smallestType)
                        .min()
                        .orElse(Double.POSITIVE_INFINITY)
                : Double.POSITIVE_INFINITY;
    }
}
