package genearcade.ui.picture.genome;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A driver's genes and then a body's. The body is drawn as the car that it makes. */
record BodyGenomeArt(RuleArt driver) implements GenomeArt {
    @Override
    public boolean isPortrait() {
        return true;
    }

    @Override
    public void thumbnail(Pen pen, Box box, Individual individual) {
        BodyArt.of(individual.genome()).portrait(pen, box, Ink.NEUTRAL);
    }

    @Override
    public void live(Pen pen, Box box, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek) {
        Lineup.Subject focus = stageReplay.lineup().focus();
        if (focus.birth().isPresent()) {
            CarFamily.crossover(
                    pen, box, focus.birth().get(), focus.individual().genome(), 1);
            return;
        }
        boolean both = box.width() >= 720;
        CarSheet.paint(
                pen,
                both ? box.between(0, 0.48) : box,
                BodyArt.of(focus.individual().genome()).body(),
                focus.role().ink());
        if (both) {
            driver.live(pen, box.between(0.52, 1), stageReplay, frame, seek);
        }
    }

    @Override
    public void crossover(Pen pen, Box box, Birth birth, double time) {
        CarFamily.crossover(pen, box, birth, birth.unmutated(), time);
    }

    @Override
    public void mutation(Pen pen, Box box, MutationEvent mutation, double time) {
        CarFamily.mutation(pen, box, mutation, time);
    }

    @Override
    public String describe(GeneChange change) {
        int gene = change.gene();
        return Words.say(
                "change.rule", geneName(gene), valueName(gene, change.before()), valueName(gene, change.after()));
    }

    @Override
    public String hint() {
        return "";
    }

    @Override
    public List<String> geneNames(int length) {
        return Stream.concat(
                        driver.geneNames(length).stream(), CarPart.ALL.stream().map(CarPart::title))
                .toList();
    }

    @Override
    public double geneWidth() {
        return driver.geneWidth();
    }

    @Override
    public void gene(Pen pen, Box cell, int gene, double value, Ink ink, boolean played) {
        if (part(gene).isPresent()) {
            RuleArt.labelled(pen, cell, geneName(gene), valueName(gene, value), ink, played);
        } else {
            driver.gene(pen, cell, gene, value, ink, played);
        }
    }

    @Override
    public String geneName(int gene) {
        return part(gene).map(CarPart::title).orElseGet(() -> driver.geneName(gene));
    }

    @Override
    public String valueName(int gene, double value) {
        return part(gene).isPresent() ? CarPart.size(value) : driver.valueName(gene, value);
    }

    private Optional<CarPart> part(int gene) {
        return Optional.of(gene - driver.parameters().size())
                .filter(index -> index >= 0)
                .map(CarPart.ALL::get);
    }
}
