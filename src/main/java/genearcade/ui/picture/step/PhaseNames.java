package genearcade.ui.picture.step;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.words.Words;

/** What a phase is called in a run. With niches the children are tested before the generation's last phase. */
public final class PhaseNames {
    private PhaseNames() {}

    public static String of(Phase phase, Setup setup) {
        if (setup.niches().isEmpty()) {
            return Words.name("phase.", phase);
        }
        return switch (phase) {
            case EVALUATE -> Words.say("phase.niches.evaluate");
            case REPLACE -> Words.say("phase.niches.replace");
            case PLAY -> Words.say("phase.niches.play");
            default -> Words.name("phase.", phase);
        };
    }
}
