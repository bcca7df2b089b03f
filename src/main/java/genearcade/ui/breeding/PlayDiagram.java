package genearcade.ui.breeding;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.ui.genome.GeneToFrameLink;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;

/** The genome of whoever is in focus, at work as its game is replayed. */
record PlayDiagram(DiagramData scenario) implements Diagram {

    @Override
    public String headline() {
        ViewState position = scenario.position();
        Run run = position.run();
        if (position.watched().isPresent()) {
            return Words.say("headline.watch");
        }
        if (position.atFirstSolve()) {
            return Words.say("headline.solved");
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
        ViewState position = scenario.position();
        if (position.watched().isPresent()) {
            Individual watched = position.watched().get();
            return Words.say(
                    position.population().contains(watched) ? "caption.watch" : "caption.watch.gone",
                    Words.individual(watched),
                    position.population().indexOf(watched) + 1,
                    position.population().size(),
                    Words.fitness(watched.fitness()),
                    scenario.measure(watched));
        }
        if (position.atFirstSolve()) {
            Individual solver = position.run().solver().orElseThrow().individual();
            return Words.say(
                    "caption.solved", Words.individual(solver), position.run().number(), solver.games());
        }
        Individual fittest = position.run().generation().fittest();
        double record = position.run().best().individual().fitness();
        return Words.sentences(
                Words.say("caption.test", Words.fitness(fittest.fitness(), record)),
                fittest.fitness() < record
                        ? Words.say("caption.test.record", Words.fitness(record, fittest.fitness()))
                        : "",
                position.step().births().isEmpty()
                        ? ""
                        : Words.say(
                                "caption.test.child",
                                Words.fitness(scenario.birth().child().fitness())),
                new VerdictTally(scenario.moment().verdicts())
                        .sentence(position.featuredMutant().isPresent()));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        scenario.art()
                .live(
                        pen,
                        DiagramFooter.under(pen, box, scenario, row -> {}, true),
                        scenario.stageReplay(),
                        cue.frame(),
                        new GeneToFrameLink(
                                cue.seek(), scenario.position().inspection().isPresent()));
    }
}
