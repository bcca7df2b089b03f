package genearcade.ui.picture.body;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.world.race.CarBody;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The bodies of one generation.
 *
 * @param cars fittest first
 * @param score the fittest's fitness, in the generation's own {@code scores}
 * @param builtByHand one that was put in just before it was bred
 */
public record Census(int generation, List<CarBody> cars, double score, Scores scores, Optional<CarBody> builtByHand) {
    /** The run's genes must shape its cars. */
    public static Census of(Run run) {
        Function<Individual, CarBody> body = one -> BodyArt.of(one.genome()).body();
        return new Census(
                run.number(),
                run.generation().population().stream().map(body).toList(),
                run.generation().fittest().fitness(),
                Scores.of(run.setup()),
                run.inserted()
                        .filter(joined -> joined.original().isEmpty())
                        .map(joined -> body.apply(joined.individual())));
    }

    public CarBody champion() {
        return cars.get(0);
    }

    /** The size that so great a share of the cars does not exceed. */
    public double quantile(CarPart part, double share) {
        double[] sizes = cars.stream().mapToDouble(part::sizeIn).sorted().toArray();
        double place = share * (sizes.length - 1);
        return Easing.mix(sizes[(int) place], sizes[(int) Math.ceil(place)], place % 1);
    }
}
