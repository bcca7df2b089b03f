package genearcade.ui.run.bodies;

import genearcade.experiment.settings.Setup;
import genearcade.lesson.PageLook;
import genearcade.lesson.PageScene;

/** What a run's tab can show beside its lesson, where the cars evolve. */
public enum BodyScreen {
    /** The usual panels. */
    RUN,
    PARADE,
    TWO_TRACKS,
    GARAGE;

    public static BodyScreen of(PageScene.OfRun page) {
        return page.beside().isPresent()
                ? TWO_TRACKS
                : page.look()
                        .map(look -> look == PageLook.PARADE ? PARADE : look == PageLook.GARAGE ? GARAGE : RUN)
                        .orElse(RUN);
    }

    boolean fits(Setup setup) {
        return this == RUN || (setup.evolvesBodies() && (this != TWO_TRACKS || !setup.playsLevelSet()));
    }
}
