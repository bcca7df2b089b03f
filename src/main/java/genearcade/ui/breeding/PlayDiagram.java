package genearcade.ui.breeding;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.ui.genome.FrameSeeker;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;

/** The genome of whoever is in focus, at work as its game is replayed. */
record PlayDiagram(DiagramData scenario) implements Diagram {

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
        return Words.sentences(brief(), new VerdictTally(scenario.moment().verdicts()).sentence());
    }

    @Override
    public String brief() {
        Run run = scenario.position().run();
        Individual fittest = run.generation().fittest();
        Individual best = run.best().individual();
        String key = run.number() == 1
                ? "caption.play.first"
                : fittest.fitness() < best.fitness()
                        ? "caption.play.worse"
                        : run.justImproved() ? "caption.play.better" : "caption.play.same";
        return Words.say(
                key,
                run.number(),
                Words.fitness(fittest.fitness(), best.fitness()),
                scenario.measure(fittest),
                Words.fitness(best.fitness(), fittest.fitness()),
                run.generation().population().size());
    }

    @Override
    public void paint(Pen pen, Box box, DiagramFrame cue) {
        scenario.art()
                .live(
                        pen,
                        box,
                        scenario.stageReplay(),
                        cue.frame(),
                        new FrameSeeker(
                                cue.seek(), scenario.position().inspection().isPresent()));
    }
}
