package genearcade.ui.picture.body;

import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Lineage;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A whole population's cars, fittest first, in rows like lines of text. */
public record CarGrid(List<Individual> population, StageReplay<?, ?> stageReplay, Optional<Lineage> lineage) {
    /** More would be too small to tell apart. */
    public static final int MOST_CARS = 60;

    private static final double LABEL = 15;

    /** A click on a car is told to {@code watch}. */
    public void paint(Pen pen, Box box, Consumer<Individual> watch) {
        double widest = population.stream()
                .mapToDouble(one -> pen.width(score(one), TextStyle.SMALL_BOLD))
                .max()
                .orElseThrow();
        boolean labelled = widest + 2 < box.width() / columns(box, LABEL);
        double label = labelled ? LABEL : 0;
        int columns = columns(box, label);
        for (int i = 0; i < population.size(); i++) {
            Individual individual = population.get(i);
            Box cell = cell(box, i, columns);
            List<Role> roles = stageReplay.lineup().rolesOf(individual);
            boolean built = lineage.filter(line -> line.isFounder(individual)).isPresent();
            if (built || lineage.filter(line -> line.descends(individual)).isPresent()) {
                pen.fill(cell.inset(1, 1), 6, pen.tint(Ink.FOCUS, 0.2));
            }
            if (built) {
                pen.outline(cell.inset(1, 1), 6, pen.color(Ink.FOCUS), 2.5);
            }
            Box car = car(cell, label);
            Box drawn = car.atMostTall(BodyArt.SLIMNESS * BodyArt.lengthIn(car));
            BodyArt.of(individual.genome())
                    .portrait(
                            pen,
                            drawn,
                            roles.isEmpty() ? Ink.NEUTRAL : roles.get(0).ink());
            if (labelled) {
                pen.text(
                        score(individual),
                        drawn.below(0, LABEL),
                        Anchor.CENTRE,
                        roles.isEmpty() ? TextStyle.SMALL : TextStyle.SMALL_BOLD,
                        Ink.TEXT);
            }
            if (!roles.isEmpty() && drawn.height() >= 20) {
                roles.get(0)
                        .tag(
                                pen,
                                Math.min(cell.right() - 10, drawn.centreX() + BodyArt.lengthIn(drawn) / 2),
                                drawn.y() + 9);
            }
            pen.onClick(cell, () -> watch.accept(individual));
        }
    }

    private String score(Individual individual) {
        return stageReplay.scores().brief(individual.fitness());
    }

    private Box cell(Box box, int index, int columns) {
        return box.row(index / columns, (population.size() + columns - 1) / columns)
                .column(index % columns, columns, 0);
    }

    /** As many as make the cars largest. */
    private int columns(Box box, double label) {
        return IntStream.rangeClosed(1, population.size())
                .boxed()
                .max(Comparator.comparingDouble(count -> BodyArt.lengthIn(car(cell(box, 0, count), label))))
                .orElseThrow();
    }

    private static Box car(Box cell, double label) {
        return cell.withoutBottom(label).inset(2, 1);
    }
}
