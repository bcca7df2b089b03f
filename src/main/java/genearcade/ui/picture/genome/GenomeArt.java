package genearcade.ui.picture.genome;

import genearcade.encoding.Encoding;
import genearcade.encoding.NetworkEncoding;
import genearcade.encoding.RuleEncoding;
import genearcade.encoding.TableEncoding;
import genearcade.encoding.TapeEncoding;
import genearcade.evolution.population.Individual;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.List;

/** Draws one encoding's genomes. */
public interface GenomeArt extends OperatorArt, GeneArt {

    static GenomeArt of(StageReplay<?, ?> stageReplay) {
        Encoding<?> encoding = stageReplay.arena().encoding().driver();
        WorldLook look = stageReplay.look();
        if (encoding instanceof NetworkEncoding<?> network) {
            return new NetworkArt(network);
        }
        if (encoding instanceof RuleEncoding<?> rule) {
            RuleArt driver = new RuleArt(rule.parameters(), look);
            return stageReplay.arena().encoding().space().length()
                            > rule.space().length()
                    ? new BodyGenomeArt(driver)
                    : driver;
        }
        if (encoding instanceof TableEncoding<?>) {
            return new TableArt(look);
        }
        if (encoding instanceof TapeEncoding<?>) {
            return new TapeArt(look);
        }
        throw new IllegalArgumentException("no picture fits the genes of " + encoding);
    }

    /** Small enough for a row of a list. */
    void thumbnail(Pen pen, Box box, Individual individual);

    /** Whether a thumbnail is a picture of the individual itself, which needs height as well as width. */
    default boolean isPortrait() {
        return false;
    }

    /** The genome of the individual in focus, as it plays this frame. */
    void live(Pen pen, Box box, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek);

    /** Draws as much of the key to its signs as fits in the row, and returns the width that took. */
    default double key(Pen pen, Box row) {
        return 0;
    }

    /** How to read a thumbnail. */
    String hint();

    /** Labels for an axis of genes: one for each, or one for each end. */
    default List<String> geneNames(int length) {
        return List.of(Words.say("genes.one", 1), Words.say("number.large", length));
    }

    /** The key to the picture of a genome at work. Returns the width that it took. */
    default double liveKey(Pen pen, Box row) {
        return key(pen, row);
    }
}
