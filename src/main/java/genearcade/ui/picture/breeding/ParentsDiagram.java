package genearcade.ui.picture.breeding;

import genearcade.evolution.population.FitnessScale;
import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Parentage;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;

/** An individual's game beside those of its parents: where it leaves theirs, and how it and its generation came out. */
record ParentsDiagram(DiagramData diagramData, Parentage parentage, VerdictTally tally) implements Diagram {
    private static final double TIMELINE = 32;
    private static final double FIGURES = 124;

    @Override
    public String headline() {
        return parentage
                .verdict()
                .map(verdict -> Words.name("headline.parents.", verdict))
                .orElse(Words.say("headline.parents.none"));
    }

    @Override
    public String caption() {
        String name = Words.individual(parentage.individual());
        if (parentage.sources().isEmpty()) {
            return parentless(parentage);
        }
        OptionalInt departure = diagramData.stageReplay().departure();
        double best = parentage.sources().stream()
                .mapToDouble(source -> source.individual().fitness())
                .max()
                .orElseThrow();
        return Words.sentences(
                departure.isPresent()
                        ? Words.say("caption.departs", name, departure.getAsInt())
                        : Words.say("caption.never-departs", name),
                Words.say(
                        "caption.verdict",
                        Words.name("verdict.", parentage.verdict().orElseThrow()),
                        diagramData.scores().brief(parentage.individual().fitness(), best),
                        diagramData.scores().brief(best, parentage.individual().fitness())));
    }

    /** Why an individual has no parents. */
    static String parentless(Parentage parentage) {
        return Words.say(
                parentage.kind() == Parentage.Kind.FOUNDER
                        ? "caption.founder"
                        : parentage.born().setup().evolvesBodies() ? "caption.built" : "caption.by-hand",
                Words.individual(parentage.individual()));
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext drawContext) {
        Box box = whole.atMostTall(260);
        Box above = box.withoutBottom(box.height() < 150 ? 40 : 50);
        fitnesses(pen, above.withoutBottom(TIMELINE + 4), diagramData.stageReplay());
        timeline(pen, above.bottom(TIMELINE), diagramData.stageReplay(), drawContext);
        if (tally.total() > 0) {
            Box foot = box.bottom(36);
            pen.text(
                    Words.say("generation", parentage.born().number()),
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
            tally.paint(pen, foot.withoutLeft(130).withoutRight(FIGURES));
        }
    }

    /** One bar for each, as long as its fitness, with the child's last. */
    private static void fitnesses(Pen pen, Box box, StageReplay<?, ?> stageReplay) {
        List<Lineup.Subject> family = new ArrayList<>(stageReplay.lineup().subjects());
        Collections.rotate(family, -1);
        FitnessScale scale =
                FitnessScale.of(family.stream().map(Lineup.Subject::individual).toList());
        for (int i = 0; i < family.size(); i++) {
            Individual individual = family.get(i).individual();
            Role role = family.get(i).role();
            Box row = box.row(i, family.size()).atMostTall(24);
            Box bar = row.withoutLeft(130).withoutRight(FIGURES).inset(0, 3);
            role.tag(pen, box.x() + 9, row.centreY());
            pen.text(Words.individual(individual), row.withoutLeft(24), Anchor.LEFT, TextStyle.BOLD, role.ink());
            bar = bar.left(Math.max(2, bar.width() * scale.share(individual.fitness())));
            pen.fill(bar, 3, pen.color(role.ink()));
            pen.text(
                    stageReplay.scores().labelled(individual.fitness()),
                    bar.right() + 6,
                    row.centreY(),
                    Anchor.LEFT,
                    TextStyle.SMALL_BOLD,
                    role.ink());
        }
    }

    /** The child's game from start to end. It has a parent's colour while it is that parent's game. */
    private static <P> void timeline(Pen pen, Box box, StageReplay<?, P> stageReplay, DiagramDrawContext drawContext) {
        StageReplay.Highlighted<P> child = stageReplay.highlighted().get(0);
        double frames = Math.max(1, child.recording().length());
        Box line = box.top(16).withoutLeft(130).withoutRight(FIGURES);
        pen.text(Words.say("diagram.its-game"), box.top(16), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        pen.fill(line.atMostTall(4), pen.color(child.role().ink()));
        ToDoubleFunction<StageReplay.Highlighted<P>> alike = parent ->
                Math.min(1, child.recording().partsFrom(parent.recording()).orElse(Integer.MAX_VALUE) / frames);
        stageReplay.highlighted().stream()
                .skip(1)
                .max(Comparator.comparingDouble(alike))
                .ifPresent(parent -> pen.fill(
                        line.atMostTall(4).between(0, alike.applyAsDouble(parent)),
                        pen.color(parent.role().ink())));
        pen.disc(line.across(Math.min(1, drawContext.frame() / frames)), line.centreY(), 5, pen.color(Ink.MUTED));
        stageReplay.departure().ifPresent(frame -> {
            double x = line.across(Math.min(1, frame / frames));
            pen.dashed(2, () -> pen.ring(x, line.centreY(), 7, pen.color(Ink.REFLEX), 2));
            pen.textWithin(Words.say("diagram.departs", frame), x, line.below(1, 15), TextStyle.SMALL_BOLD, Ink.REFLEX);
        });
        pen.onPoint(line, false, across -> drawContext.seek().accept((int) Math.round(across * frames)));
    }
}
