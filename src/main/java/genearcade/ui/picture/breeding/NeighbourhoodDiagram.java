package genearcade.ui.picture.breeding;

import genearcade.experiment.ancestry.Parentage.Verdict;
import genearcade.experiment.landscape.Neighbourhood;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a hundred mutants or children came out: their shares, a dot for each, and the story of the one that is pointed at. */
public record NeighbourhoodDiagram(StageReplay<?, ?> replay, GenomeArt art) implements Diagram {
    private static final double LINE = 16;

    private Neighbourhood neighbourhood() {
        return replay.lineup().neighbourhood().orElseThrow();
    }

    @Override
    public String headline() {
        Verdict commonest = Collections.max(List.of(Verdict.values()), Comparator.comparingInt(neighbourhood()::count));
        return Words.name(
                neighbourhood().mate().isPresent() ? "headline.children." : "headline.mutants.",
                commonest,
                neighbourhood().count(commonest),
                Neighbourhood.SIZE);
    }

    @Override
    public String caption() {
        return neighbourhood()
                .mate()
                .map(mate -> Words.say(
                        "caption.children",
                        Words.individual(neighbourhood().original()),
                        Words.individual(mate),
                        replay.scores().labelled(neighbourhood().reference())))
                .orElseGet(() -> Words.say(
                        "caption.mutants",
                        Words.individual(neighbourhood().original()),
                        replay.scores().labelled(neighbourhood().reference())));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        boolean wide = box.width() > 620;
        Box side = wide ? box.left(Math.max(290, 0.34 * box.width())) : box;
        new VerdictTally(Stream.of(Verdict.values()).collect(Collectors.toMap(verdict -> verdict, verdict ->
                        (long) neighbourhood().count(verdict))))
                .paint(pen, side.top(35));
        Box story = wide
                ? side.withoutTop(46).top(3 * LINE + 4)
                : box.bottom(box.height() > 165 && box.width() > 200 ? 3 * LINE + 2 : 0);
        Box dots =
                wide ? box.withoutLeft(side.width() + 24) : box.withoutTop(40).withoutBottom(story.height() + 3);
        if (dots.height() > 60) {
            new NeighbourPlot(neighbourhood(), art, replay.scores())
                    .paint(pen, dots, drawContext.pointed(), drawContext.point());
        }
        if (story.height() > 0) {
            drawContext
                    .pointed()
                    .ifPresentOrElse(
                            index -> new NeighbourDetail(replay, art, neighbourhood())
                                    .paint(
                                            pen,
                                            story,
                                            neighbourhood().neighbours().get(index)),
                            () -> new NeighbourDetail(replay, art, neighbourhood()).paintHint(pen, story));
        }
    }
}
