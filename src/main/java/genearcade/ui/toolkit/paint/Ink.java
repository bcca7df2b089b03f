package genearcade.ui.toolkit.paint;

import java.util.List;
import java.util.Locale;

/** A colour by its meaning. The stylesheet gives each its value, as {@code -ga-parent-a} for {@code PARENT_A}. */
public enum Ink {
    PAPER,
    PANEL,
    TEXT,
    MUTED,
    LINE,
    NEUTRAL,
    GHOST,
    PARENT_A,
    PARENT_B,
    PARENT_B_TEXT,
    MUTATION,
    BEST,
    BEST_TEXT,
    /** The sliding window, and nothing else. */
    WINDOW,
    /** Whoever the viewer has picked out, or plays. */
    FOCUS,
    REFLEX,
    RAY_LEFT,
    RAY_AHEAD,
    RAY_RIGHT,
    POSITIVE,
    NEGATIVE,
    GENE_LIGHT,
    GENE_DARK,
    BRICK_TOP,
    BRICK_BOTTOM,
    SKY,
    HILL,
    GRASS,
    SOIL,
    STONE,
    WOOD,
    ENEMY,
    DANGER,
    FIRE,
    LAWN,
    ROAD,
    ENGINE,
    TYRE,
    WING,
    BUMPER,
    CHALK,
    SOOT;

    /** Left, ahead and right. */
    public static final List<Ink> RAYS = List.of(RAY_LEFT, RAY_AHEAD, RAY_RIGHT);

    /** Its name in the stylesheet. */
    public String lookup() {
        return "-ga-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The shade of this colour that text needs for a contrast of 4.5 to 1, on paper or under it. */
    public Ink forText() {
        return switch (this) {
            case PARENT_B -> PARENT_B_TEXT;
            case BEST -> BEST_TEXT;
            case NEUTRAL, GHOST -> MUTED;
            default -> this;
        };
    }
}
