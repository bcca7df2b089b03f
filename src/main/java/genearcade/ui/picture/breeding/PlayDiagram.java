package genearcade.ui.picture.breeding;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.genome.GeneToFrameLink;
import genearcade.ui.picture.step.Role;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;

/** The genome of whoever is in focus, at work as its game is replayed. */
record PlayDiagram(DiagramData diagramData) implements Diagram {

    @Override
    public String headline() {
        ViewState viewState = diagramData.viewState();
        Run run = viewState.run();
        if (about(Role.CHILD)) {
            return new ChildOutcome(diagramData).headline();
        }
        if (viewState.watched().isPresent()) {
            return Words.say("headline.watch");
        }
        if (viewState.atFirstSolve()) {
            return Words.say("headline.solved");
        }
        if (about(Role.MUTANT)) {
            return Words.say("headline.mutant.stays");
        }
        if (run.number() == 1) {
            return Words.say(
                    run.setup().initializer().values().isEmpty() ? "headline.test.first" : "headline.test.first.given");
        }
        return Words.say(
                run.justImproved()
                        ? "headline.test.better"
                        : run.generation().fittest().fitness()
                                        < run.best().individual().fitness()
                                ? "headline.test.worse"
                                : "headline.test.same");
    }

    @Override
    public String caption() {
        ViewState viewState = diagramData.viewState();
        if (about(Role.CHILD)) {
            return Words.sentences(
                    new ChildOutcome(diagramData).caption(),
                    viewState.watched().isPresent() ? "" : viewState.atFirstSolve() ? solved() : tally());
        }
        if (viewState.watched().isPresent()) {
            Individual watched = viewState.watched().get();
            return Words.say(
                    viewState.population().contains(watched) ? "caption.watch" : "caption.watch.gone",
                    Words.individual(watched),
                    viewState.population().indexOf(watched) + 1,
                    viewState.population().size(),
                    diagramData.result(watched));
        }
        if (viewState.atFirstSolve()) {
            return solved();
        }
        if (about(Role.MUTANT)) {
            Individual mutant = diagramData.stageReplay().lineup().focus().individual();
            return Words.sentences(
                    Words.say(
                            "caption.watch",
                            Role.MUTANT.letter(),
                            viewState.population().indexOf(mutant) + 1,
                            viewState.population().size(),
                            diagramData.result(mutant)),
                    tally());
        }
        Individual fittest = viewState.run().generation().fittest();
        double record = viewState.run().best().individual().fitness();
        return Words.sentences(
                Words.say("caption.test", diagramData.fitness(fittest, record)),
                fittest.fitness() < record
                        ? Words.say("caption.test.record", diagramData.scores().brief(record, fittest.fitness()))
                        : "",
                tally());
    }

    /** The stage decides, since a tab may show the best there although a child was followed. */
    private boolean about(Role role) {
        return diagramData.stageReplay().lineup().focus().role() == role;
    }

    private String solved() {
        Run run = diagramData.viewState().run();
        Individual solver = run.solver().orElseThrow().individual();
        return Words.say("caption.solved", Words.individual(solver), run.number(), solver.games());
    }

    private String tally() {
        return new VerdictTally(diagramData.stepData().verdicts())
                .sentence(diagramData.viewState().featuredMutant().isPresent());
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        diagramData
                .art()
                .live(
                        pen,
                        DiagramFooter.under(pen, box, diagramData, row -> {}, true),
                        diagramData.stageReplay(),
                        drawContext.frame(),
                        new GeneToFrameLink(
                                drawContext.seek(),
                                diagramData.viewState().inspection().isPresent()));
    }
}
