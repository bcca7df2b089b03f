package genearcade.ui.picture.breeding;

import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.Step;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.ui.picture.genome.MutationEvent;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.OptionalInt;

/** Mutation of members of the population, shown on one that really mutated. */
record MemberMutationDiagram(DiagramData diagramData, Step.MembersMutated step) implements Diagram {

    @Override
    public String headline() {
        return diagramData
                .viewState()
                .featuredMutant()
                .map(mutant -> MutationEffect.headline(diagramData.stageReplay()))
                .orElseGet(() -> Words.say("headline.mutant.none"));
    }

    @Override
    public String caption() {
        return Words.sentences(
                whose(),
                diagramData.viewState().featuredMutant().map(this::outcome).orElse(""),
                Words.say(
                        "caption.mutate.anyone",
                        step.mutants().size(),
                        step.population().size(),
                        step.expected()));
    }

    /** Anyone may mutate here, so it is seldom the child that was followed. */
    private String whose() {
        ViewState viewState = diagramData.viewState();
        if (viewState.birth().isEmpty() || viewState.mutants().isEmpty()) {
            return "";
        }
        return Words.say(
                FeaturedOffspring.mutantOf(viewState.trace(), viewState.child())
                                .equals(OptionalInt.of(viewState.mutant()))
                        ? "caption.mutate.the-child"
                        : "caption.mutate.another");
    }

    private String outcome(Mutant mutant) {
        return Words.sentences(
                Words.say(
                        "caption.mutate.in",
                        Words.individual(mutant.before()),
                        diagramData.describe(mutant.mutation())),
                MutationEffect.caption(diagramData));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        ViewState viewState = diagramData.viewState();
        if (viewState.featuredMutant().isEmpty()) {
            PopulationBars.labelled(
                    pen, step.population(), box.atMostTall(80), viewState.run().number());
            return;
        }
        diagramData
                .art()
                .mutation(
                        pen,
                        DiagramFooter.under(pen, box, diagramData, row -> everyone(pen, row, drawContext)),
                        MutationEvent.of(viewState.featuredMutant().get()),
                        drawContext.time());
    }

    /** A dot for each individual, fittest first, with the mutants ringed. */
    private void everyone(Pen pen, Box row, DiagramDrawContext drawContext) {
        int size = step.population().size();
        Box label = pen.text(Words.say("diagram.who-mutated"), row, Pen.Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        Box dots = row.withoutLeft(label.width() + 4).inset(8, 0);
        for (int place = 0; place < size; place++) {
            pen.disc(
                    dots.across((place + 0.5) / size),
                    dots.centreY(),
                    Math.min(3, 0.4 * dots.width() / size),
                    pen.color(Ink.NEUTRAL));
        }
        for (int i = 0; i < step.mutants().size(); i++) {
            int index = i;
            double x = dots.across((step.mutants().get(i).place() + 0.5) / size);
            pen.disc(x, dots.centreY(), i == diagramData.viewState().mutant() ? 5.5 : 3, pen.color(Ink.MUTATION));
            pen.ring(x, dots.centreY(), 9, pen.color(Ink.MUTATION), 2);
            pen.onClick(
                    Box.around(x, dots.centreY(), 20, 22),
                    () -> drawContext.steer().accept(at -> at.withMutant(index)));
        }
    }
}
