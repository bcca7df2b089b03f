package genearcade.ui.breeding;

import genearcade.experiment.Descent;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.Type;
import genearcade.ui.stage.Footage;
import genearcade.ui.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;

/** An individual's game beside those of its parents: where it leaves theirs, and how it and its generation came out. */
record ParentsDiagram(Scenario scenario, Descent descent, Tally tally) implements Diagram {

    @Override
    public String caption() {
        String name = Words.individual(descent.individual());
        if (descent.sources().isEmpty()) {
            return Words.say(descent.kind() == Descent.Kind.FOUNDER ? "caption.founder" : "caption.by-hand", name);
        }
        OptionalInt departure = scenario.footage().departure();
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
    public void paint(Pen pen, Box whole, Cue cue) {
        Box box = whole.atMostTall(260);
        games(pen, box.withoutBottom(50), scenario.footage(), cue);
        if (tally.total() > 0) {
            Box foot = box.bottom(36);
            pen.text(
                    Words.say("generation", descent.born().number()),
                    foot.top(16),
                    Anchor.LEFT,
                    Type.SMALL_BOLD,
                    Ink.TEXT);
            pen.text(
                    Words.say("diagram.newcomers", tally.total()), foot.bottom(16), Anchor.LEFT, Type.SMALL, Ink.MUTED);
            tally.paint(pen, foot.withoutLeft(130).withoutRight(110));
        }
    }

    /** One bar for each game, as long as it lasted. The child's has a parent's colour while it plays that parent's game. */
    private static <P> void games(Pen pen, Box box, Footage<?, P> footage, Cue cue) {
        Box bars = box.withoutLeft(130).withoutRight(110).withoutTop(20).withoutBottom(18);
        List<Footage.Lead<P>> leads = new ArrayList<>(footage.leads());
        Collections.rotate(leads, -1);
        DoubleUnaryOperator share = frame -> frame / footage.length();
        for (int i = 0; i < leads.size(); i++) {
            Footage.Lead<P> lead = leads.get(i);
            Box bar = bars.row(i, leads.size()).atMostTall(22).inset(0, 2);
            lead.role().tag(pen, box.x() + 9, bar.centreY());
            pen.text(
                    Words.individual(lead.take().individual()),
                    box.on(bar).withoutLeft(24),
                    Anchor.LEFT,
                    Type.BOLD,
                    lead.role().ink());
            pen.text(
                    Words.say(
                            "diagram.fitness",
                            Words.fitness(lead.take().individual().fitness())),
                    box.on(bar),
                    Anchor.RIGHT,
                    Type.BOLD,
                    lead.role().ink());
            pen.fill(
                    bar.between(0, share.applyAsDouble(lead.take().length())),
                    3,
                    pen.color(lead.role().ink()));
            if (i == leads.size() - 1) {
                ToIntFunction<Footage.Lead<P>> alike = parent ->
                        lead.take().partsFrom(parent.take()).orElse(lead.take().length());
                leads.subList(0, i).stream()
                        .max(Comparator.comparingInt(alike))
                        .ifPresent(parent -> pen.fill(
                                bar.between(0, share.applyAsDouble(alike.applyAsInt(parent))),
                                3,
                                pen.color(parent.role().ink())));
            }
        }
        footage.departure().ifPresent(frame -> {
            double x = bars.across(share.applyAsDouble(frame));
            pen.dashed(3, () -> pen.line(x, bars.y() - 3, x, bars.bottom(), pen.color(Ink.REFLEX), 2));
            pen.textWithin(Words.say("diagram.departs", frame), x, bars.on(box.top(16)), Type.SMALL_BOLD, Ink.REFLEX);
        });
        double now = bars.across(share.applyAsDouble(cue.frame()));
        pen.polygon(
                pen.color(Ink.MUTED), now, bars.bottom() - 4, now - 5, bars.bottom() + 3, now + 5, bars.bottom() + 3);
        pen.textWithin(Words.say("stage.frame", cue.frame()), now, bars.below(3, 15), Type.SMALL, Ink.MUTED);
        pen.onPoint(bars, false, across -> cue.seek().accept((int) Math.round(across * footage.length())));
    }
}
