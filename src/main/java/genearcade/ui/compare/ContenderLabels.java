package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.paint.Ink;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.stage.WorldPainter;
import genearcade.ui.words.Words;
import java.util.List;

/** The names and colours of a comparison's contenders and its baseline. Each colour goes with a number. */
record ContenderLabels(Comparison comparison, SetupAndLevelChoices catalog) {
    private static final List<Ink> INKS = List.of(Ink.FOCUS, Ink.WOOD, Ink.DANGER, Ink.GENE_DARK);

    boolean isBaseline(int index) {
        return index == comparison.contenders().size();
    }

    Ink ink(int index) {
        return isBaseline(index) ? Ink.MUTED : INKS.get(index);
    }

    String number(int index) {
        return isBaseline(index) ? Words.say("compare.random.letter") : Words.say("number.large", index + 1);
    }

    String name(int index) {
        if (isBaseline(index)) {
            return Words.say("compare.random");
        }
        Setup setup = comparison.contenders().get(index);
        return Words.say(catalog.edits(setup) > 0 ? "compare.edited" : "compare.plain", catalog.title(setup.name()));
    }

    /** For a sentence, in which two contenders may have one name. */
    String fullName(int index) {
        return isBaseline(index) ? name(index) : Words.say("compare.numbered", name(index), index + 1);
    }

    WorldLook look() {
        return WorldPainter.of(
                comparison.contenders().get(0).arena().level(),
                comparison.contenders().get(0).get(SettingKeys.WORLD));
    }
}
