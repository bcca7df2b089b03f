package genearcade.ui.breeding;

import genearcade.experiment.ancestry.Parentage.Verdict;
import genearcade.experiment.landscape.Neighbourhood;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a hundred mutants or children came out: their shares, a dot for each, and the story of the one that is pointed at. */
public record NeighbourhoodDiagram(StageReplay<?, ?> replay, GenomeArt art) implements Diagram {
    private static final double LINE = 16;

    private Neighbourhood around() {
        return replay.cast().neighbourhood().orElseThrow();
    }

    @Override
    public String headline() {
        Verdict commonest = Collections.max(List.of(Verdict.values()), Comparator.comparingInt(around()::count));
        return Words.say(
                (around().mate().isPresent() ? "headline.children." : "headline.mutants.")
                        + commonest.name().toLowerCase(Locale.ROOT),
                around().count(commonest),
                Neighbourhood.SIZE);
    }

    @Override
    public String caption() {
        return around().mate()
                .map(mate -> Words.say(
                        "caption.children",
                        Words.individual(around().original()),
                        Words.individual(mate),
                        Words.fitness(around().reference())))
                .orElseGet(() -> Words.say(
                        "caption.mutants", Words.individual(around().original()), Words.fitness(around().reference())));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        boolean wide = box.width() > 620;
        Box side = wide ? box.left(Math.max(290, 0.34 * box.width())) : box;
        new VerdictTally(Stream.of(Verdict.values())
                        .collect(Collectors.toMap(verdict -> verdict, verdict -> (long) around().count(verdict))))
                .paint(pen, side.top(35));
        Box story = wide
                ? side.withoutTop(46).top(3 * LINE + 4)
                : box.bottom(box.height() > 165 && box.width() > 200 ? 3 * LINE + 2 : 0);
        Box dots =
                wide ? box.withoutLeft(side.width() + 24) : box.withoutTop(40).withoutBottom(story.height() + 3);
        if (dots.height() > 60) {
            new NeighbourPlot(around(), art).paint(pen, dots, cue.pointed(), cue.point());
        }
        if (story.height() > 0) {
            cue.pointed()
                    .ifPresentOrElse(
                            index -> new NeighbourStory(replay, art, around())
                                    .paint(pen, story, around().neighbours().get(index)),
                            () -> new NeighbourStory(replay, art, around()).paintHint(pen, story));
        }
    }
}
