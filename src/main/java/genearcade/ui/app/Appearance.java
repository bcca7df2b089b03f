package genearcade.ui.app;

import genearcade.files.home.Preferences;
import genearcade.ui.toolkit.paint.Theme;
import genearcade.ui.toolkit.words.Typefaces;
import genearcade.wording.Language;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The theme, the typeface and the size of the text, which follows the window, the user's choice and projector mode. */
public final class Appearance {
    public static final double DESIGN_WIDTH = 1366;
    public static final double DESIGN_HEIGHT = 768;

    /** The least room, in a drawing's units, that the tabs are laid out for. */
    private static final Dimension2D LEAST = new Dimension2D(1024, 620);
    /** With less width than this, labels give way to icons. */
    private static final double WIDE = 1250;
    /** A projector is given this much room, so that at 768 lines the smallest type has over 22 pixels. */
    private static final Dimension2D PROJECTED = new Dimension2D(590, 448);

    private final Scene scene;
    private final BooleanProperty projector = new SimpleBooleanProperty();
    private final BooleanProperty narrow = new SimpleBooleanProperty();
    private Preferences.Looks looks = Preferences.USUAL.looks();
    private String font = "Inter";

    Appearance(Scene scene) {
        this.scene = scene;

        for (String weight : List.of("Regular", "Bold")) {
            Font.loadFont(
                    Appearance.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"),
                    Theme.BASE_TEXT);
        }
        scene.getStylesheets()
                .add(Objects.requireNonNull(Appearance.class.getResource("/assets/styles/arcade.css"))
                        .toExternalForm());
        Stream.of(scene.widthProperty(), scene.heightProperty())
                .forEach(size -> size.addListener((any, before, now) -> resize()));
    }

    /** Done before the first control is made, it spares JavaFX loading a theme of its own. The build writes ours, by {@code packaging/BaseTheme.java}. */
    public static void useBaseTheme(Preferences.Looks looks) {
        String wanted = "/assets/styles/base-" + (looks.dark() ? "dark" : "light") + ".css";
        if (!wanted.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(wanted);
        }
    }

    BooleanProperty projector() {
        return projector;
    }

    ReadOnlyBooleanProperty narrow() {
        return narrow;
    }

    void apply(Preferences.Looks chosen, Language language) {
        looks = chosen;
        font = Typefaces.familyFor(language).orElse("Inter");
        useBaseTheme(looks);
        mark("dark", looks.dark());
        mark("ideographic", language != Language.ENGLISH);
        mark("projector", projector.get());
        resize();
    }

    /** Text grows only as far as everything still fits. */
    private void resize() {
        double wanted = Math.max(1, fit(new Dimension2D(DESIGN_WIDTH, DESIGN_HEIGHT))) * looks.textSize() / 100;
        int pixels = projector.get()
                ? (int) Math.ceil(Theme.BASE_TEXT * Math.max(1, fit(PROJECTED)) - 0.01)
                : (int) (Theme.BASE_TEXT * Math.max(1, Math.min(wanted, fit(LEAST))));
        double width = scene.getWidth() * Theme.BASE_TEXT / pixels;
        narrow.set(width > 0 && width < WIDE);
        mark("narrow", narrow.get());
        scene.getRoot()
                .setStyle("-fx-font-family: '" + font + "'; -fx-font-size: " + pixels + "px; -ga-icon-size: "
                        + (pixels + 1));
    }

    private double fit(Dimension2D room) {
        return Math.min(scene.getWidth() / room.getWidth(), scene.getHeight() / room.getHeight());
    }

    private void mark(String style, boolean on) {
        scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass(style), on);
    }
}
