package genearcade.ui.picture.stage;

import genearcade.evolution.genome.Genome;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.race.CarBody;
import java.util.List;

/** The parts of a car's body, in the order of their genes. Each has one colour wherever it appears. */
public enum CarPart {
    ENGINE(Ink.ENGINE),
    TYRES(Ink.TYRE),
    WING(Ink.WING),
    BUMPERS(Ink.BUMPER),
    LENGTH(Ink.NEUTRAL);

    public static final List<CarPart> ALL = List.of(values());

    private final Ink ink;

    CarPart(Ink ink) {
        this.ink = ink;
    }

    public Ink ink() {
        return ink;
    }

    /** Its place among the parts, from 0. */
    public int index() {
        return ALL.indexOf(this);
    }

    public double sizeIn(CarBody body) {
        return body.sizes().get(index());
    }

    /** The body's genes are a genome's last. */
    public int geneIn(Genome genome) {
        return genome.length() - ALL.size() + index();
    }

    /** The body with this part at another size. */
    public CarBody resized(CarBody body, double size) {
        return CarBody.of(ALL.stream()
                .map(part -> part == this ? size : part.sizeIn(body))
                .toList());
    }

    public String title() {
        return Words.name("car.part.", this);
    }

    /** What more of it gives. */
    public String benefit() {
        return Words.name("car.benefit.", this);
    }

    /** What more of it costs. */
    public String cost() {
        return Words.name("car.cost.", this);
    }

    /** A size from 0 to 1 in writing. */
    public static String size(double size) {
        return Words.say("number.percent", size);
    }
}
