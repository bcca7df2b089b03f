package genearcade.ui.breeding;

import genearcade.experiment.ancestry.Parentage;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;

/** An individual's game beside those of its parents: where it leaves theirs, and how it and its generation came out. */
record ParentsDiagram(DiagramData scenario, Parentage descent, VerdictTally tally) implements Diagram {

    @Override
    public String headline() {
        return descent.verdict()
                .map(verdict -> Words.name("headline.parents.", verdict))
                .orElse(Words.say("headline.parents.none"));
    }

    @Override
    public String caption() {
        String name = Words.individual(descent.individual());
        if (descent.sources().isEmpty()) {
            return Words.say(descent.kind() == Parentage.Kind.FOUNDER ? "caption.founder" : "caption.by-hand", name);
        }
        OptionalInt departure = scenario.stageReplay().departure();
        double best = descent.sources().stream()
                .mapToDouble(source -> source.individual().fitness())
                .max()
                .orElseThrow();
        return Words.sentences(
                departure.isPresent()
                        ? Words.say("caption.departs", name, departure.getAsInt())
                        : Words.say("caption.never-departs", name),
                Words.say(
                        "caption.verdict",
                        Words.name("verdict.", descent.verdict().orElseThrow()),
                        Words.fitness(descent.individual().fitness(), best),
                        Words.fitness(best, descent.individual().fitness())));
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext cue) {
        Box box = whole.atMostTall(260);
        games(pen, box.withoutBottom(50), scenario.stageReplay(), cue);
        if (tally.total() > 0) {
            Box foot = box.bottom(36);
            pen.text(
                    Words.say("generation", descent.born().number()),
                    foot.top(16),
                    Anchor.LEFT,
                    TextStyle.SMALL_BOLD,
                    Ink.TEXT);
            pen.text(
                    Words.say("diagram.newcomers", tally.total()),
                    foot.bottom(16),
                    Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
            tally.paint(pen, foot.withoutLeft(130).withoutRight(110));
        }
    }

    /** One bar for each game, as long as it lasted. The child's has a parent's colour while it plays that parent's game. */
    private static <P> void games(Pen pen, Box box, StageReplay<?, P> stageReplay, DiagramDrawContext cue) {
        Box bars = box.withoutLeft(130).withoutRight(110).withoutTop(20).withoutBottom(18);
        List<StageReplay.Highlighted<P>> highlighted = new ArrayList<>(stageReplay.highlighted());
        Collections.rotate(highlighted, -1);
        DoubleUnaryOperator share = frame -> frame / stageReplay.length();
        for (int i = 0; i < highlighted.size(); i++) {
            StageReplay.Highlighted<P> lead = highlighted.get(i);
            Box bar = bars.row(i, highlighted.size()).atMostTall(22).inset(0, 2);
            lead.role().tag(pen, box.x() + 9, bar.centreY());
            pen.text(
                    Words.individual(lead.take().individual()),
                    box.on(bar).withoutLeft(24),
                    Anchor.LEFT,
                    TextStyle.BOLD,
                    lead.role().ink());
            pen.text(
                    Words.say(
                            "diagram.fitness",
                            Words.fitness(lead.take().individual().fitness())),
                    box.on(bar),
                    Anchor.RIGHT,
                    TextStyle.BOLD,
                    lead.role().ink());
            pen.fill(
                    bar.between(0, share.applyAsDouble(lead.take().length())),
                    3,
                    pen.color(lead.role().ink()));
            if (i == highlighted.size() - 1) {
                ToIntFunction<StageReplay.Highlighted<P>> alike = parent ->
                        lead.take().partsFrom(parent.take()).orElse(lead.take().length());
                highlighted.subList(0, i).stream()
                        .max(Comparator.comparingInt(alike))
                        .ifPresent(parent -> pen.fill(
                                bar.between(0, share.applyAsDouble(alike.applyAsInt(parent))),
                                3,
                                pen.color(parent.role().ink())));
            }
        }
        stageReplay.departure().ifPresent(frame -> {
            double x = bars.across(share.applyAsDouble(frame));
            pen.dashed(3, () -> pen.line(x, bars.y() - 3, x, bars.bottom(), pen.color(Ink.REFLEX), 2));
            pen.textWithin(
                    Words.say("diagram.departs", frame), x, bars.on(box.top(16)), TextStyle.SMALL_BOLD, Ink.REFLEX);
        });
        double now = bars.across(share.applyAsDouble(cue.frame()));
        pen.polygon(
                pen.color(Ink.MUTED), now, bars.bottom() - 4, now - 5, bars.bottom() + 3, now + 5, bars.bottom() + 3);
        pen.textWithin(Words.say("stage.frame", cue.frame()), now, bars.below(3, 15), TextStyle.SMALL, Ink.MUTED);
        pen.onPoint(bars, false, across -> cue.seek().accept((int) Math.round(across * stageReplay.length())));
    }
}
