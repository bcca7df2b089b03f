package genearcade.experiment.settings;

import genearcade.encoding.BodyEncoding;
import genearcade.encoding.Encoding;
import genearcade.world.Game;
import genearcade.world.World;

/** Where a player's body comes from, in a world that has a {@link BodyPlan}. */
public enum BodyKind {
    /** The world's own, which has no parts. */
    USUAL,
    /** Every part is of half size: the control for a body that evolves. */
    MIDDLING,
    EVOLVED;

    <G extends Game> Encoding<G> around(Encoding<G> driver, World<G> world) {
        return switch (this) {
            case USUAL -> driver;
            case MIDDLING ->
                new BodyEncoding<>(driver, world.bodyPlan().orElseThrow().middling());
            case EVOLVED -> new BodyEncoding<>(driver, world.bodyPlan().orElseThrow());
        };
    }
}
