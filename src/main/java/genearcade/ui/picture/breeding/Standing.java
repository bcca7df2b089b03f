package genearcade.ui.picture.breeding;

import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.words.Words;

/** How a child's fitness stands beside its two parents'. */
public enum Standing {
    ABOVE,
    LEVEL,
    BETWEEN,
    /** Level with the less fit of two parents that differ. */
    LEVEL_LOWER,
    BELOW;

    public static Standing of(Birth birth) {
        double child = birth.child().fitness();
        double higher =
                Math.max(birth.parents().a().fitness(), birth.parents().b().fitness());
        double lower =
                Math.min(birth.parents().a().fitness(), birth.parents().b().fitness());
        if (child >= higher) {
            return child > higher ? ABOVE : LEVEL;
        }
        return child > lower ? BETWEEN : child == lower ? LEVEL_LOWER : BELOW;
    }

    /** Such as "Child C beats both parents." */
    public static String headline(Birth birth) {
        boolean aLeads = birth.parents().a().fitness() >= birth.parents().b().fitness();
        Standing standing = of(birth);
        if (standing == LEVEL
                && birth.parents().a().fitness() == birth.parents().b().fitness()) {
            return Words.say("standing.as-both");
        }
        return Words.name(
                "standing.", standing, (aLeads ? Role.A : Role.B).letter(), (aLeads ? Role.B : Role.A).letter());
    }
}
