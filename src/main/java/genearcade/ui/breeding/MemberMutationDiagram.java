package genearcade.ui.breeding;

import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.Step;
import genearcade.ui.genome.MutationEvent;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;

/** Mutation of members of the population, shown on one that really mutated. */
record MemberMutationDiagram(DiagramData scenario, Step.MembersMutated step) implements Diagram {

    @Override
    public String headline() {
        return scenario.position()
                .featuredMutant()
                .map(mutant -> {
                    int gain = Double.compare(
                            mutant.after().fitness(), mutant.before().fitness());
                    return Words.say(
                            gain == 0
                                    ? "headline.mutant.same"
                                    : gain > 0 ? "headline.mutant.better" : "headline.mutant.worse");
                })
                .orElseGet(() -> Words.say("headline.mutant.none"));
    }

    @Override
    public String caption() {
        return Words.sentences(
                scenario.position().featuredMutant().map(this::outcome).orElse(""),
                Words.say(
                        "caption.mutate.anyone",
                        step.mutants().size(),
                        step.population().size(),
                        step.expected()));
    }

    private String outcome(Mutant mutant) {
        double before = mutant.before().fitness();
        double after = mutant.after().fitness();
        return Words.sentences(
                Words.say("caption.mutate.in", Words.individual(mutant.before()), scenario.describe(mutant.mutation())),
                Words.say(
                        after == before ? "caption.mutant.same" : "caption.mutant.other",
                        Words.fitness(before, after),
                        Words.fitness(after, before)));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        ViewState position = scenario.position();
        if (position.featuredMutant().isEmpty()) {
            PopulationBars.labelled(
                    pen, step.population(), box.atMostTall(80), position.run().number());
            return;
        }
        scenario.art()
                .mutation(
                        pen,
                        DiagramFooter.under(pen, box, scenario, row -> everyone(pen, row, cue)),
                        MutationEvent.of(position.featuredMutant().get()),
                        cue.time());
    }

    /** A dot for each individual, fittest first, with the mutants ringed. */
    private void everyone(Pen pen, Box row, DiagramDrawContext cue) {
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
            pen.disc(x, dots.centreY(), i == scenario.position().mutant() ? 5.5 : 3, pen.color(Ink.MUTATION));
            pen.ring(x, dots.centreY(), 9, pen.color(Ink.MUTATION), 2);
            pen.onClick(Box.around(x, dots.centreY(), 20, 22), () -> cue.steer().accept(at -> at.withMutant(index)));
        }
    }
}
