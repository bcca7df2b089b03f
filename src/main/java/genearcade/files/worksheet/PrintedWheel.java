package genearcade.files.worksheet;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.RouletteWheel;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.settings.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A roulette wheel in rounded numbers. It has the fewest decimals with which every spin of the run picks its real parent,
 * whether a student rounds each share or only the running totals.
 *
 * @param weights one for each car, fittest first
 * @param decimals of its percentages
 */
record PrintedWheel(List<BigDecimal> weights, Basis basis, int decimals) {

    private static final int MOST_DECIMALS = 8;
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** What the weights are. */
    enum Basis {
        FITNESS,
        /** Some car has a fitness of 0 or less. */
        POSITIVE_FITNESS,
        RANK
    }

    /** Where tournaments chose the parents, it is the wheel that the same cars would have had. */
    static PrintedWheel of(List<Individual> cars, List<Birth> births) {
        List<SelectionDraw.Spin> spins = births.stream()
                .flatMap(birth ->
                        Stream.of(birth.parents().drawOfA(), birth.parents().drawOfB()))
                .flatMap(draw -> draw instanceof SelectionDraw.Spin spin ? Stream.of(spin) : Stream.empty())
                .toList();
        if (cars.stream().anyMatch(car -> car.fitness() != Evaluation.NO_SCORE && Math.abs(car.fitness()) >= 1e7)) {
            throw new Refusal("refusal.worksheet.fitness");
        }
        boolean byRank = spins.stream().anyMatch(spin -> spin.wheel().basis() == RouletteWheel.Basis.RANK);
        Basis basis = byRank
                ? Basis.RANK
                : cars.stream().allMatch(car -> car.fitness() > 0) ? Basis.FITNESS : Basis.POSITIVE_FITNESS;
        return IntStream.rangeClosed(1, MOST_DECIMALS)
                .mapToObj(decimals -> new PrintedWheel(weights(cars, basis, decimals + 1), basis, decimals))
                .filter(wheel -> wheel.total().unscaledValue().signum() > 0
                        && wheel.isFineEnough()
                        && spins.stream().allMatch(wheel::picksSurely))
                .findFirst()
                .orElseThrow(() -> new Refusal("refusal.worksheet.fitness"));
    }

    BigDecimal total() {
        return weights.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** In per cent. */
    BigDecimal share(int place) {
        return percent(weights.get(place));
    }

    /** The rounded shares up to and with that place's. */
    BigDecimal runningTotal(int place) {
        return IntStream.rangeClosed(0, place).mapToObj(this::share).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    BigDecimal stop(SelectionDraw.Spin spin) {
        return new BigDecimal(spin.pointer()).movePointRight(2).setScale(decimals, RoundingMode.FLOOR);
    }

    private BigDecimal percent(BigDecimal weight) {
        return weight.multiply(HUNDRED).divide(total(), decimals, RoundingMode.HALF_UP);
    }

    /** Tiny fitnesses need more decimals to be told apart. */
    private boolean isFineEnough() {
        return total().scale() == 0 || total().precision() >= 3;
    }

    /** No spin may stop on an edge. */
    private boolean picksSurely(SelectionDraw.Spin spin) {
        return Stream.<IntFunction<BigDecimal>>of(
                        this::runningTotal,
                        place -> percent(
                                weights.subList(0, place + 1).stream().reduce(BigDecimal.ZERO, BigDecimal::add)))
                .allMatch(edge -> stop(spin).compareTo(edge.apply(spin.place())) < 0
                        && (spin.place() == 0 || stop(spin).compareTo(edge.apply(spin.place() - 1)) > 0));
    }

    private static List<BigDecimal> weights(List<Individual> cars, Basis basis, int decimals) {
        if (basis == Basis.RANK) {
            return IntStream.range(0, cars.size())
                    .mapToObj(place -> BigDecimal.valueOf(cars.size() - place))
                    .toList();
        }
        if (cars.get(0).fitness() <= 0) {
            return RouletteWheel.byFitness(cars).slices().stream()
                    .map(slice -> slice > 0 ? BigDecimal.ONE : BigDecimal.ZERO)
                    .toList();
        }
        return cars.stream()
                .map(car -> new BigDecimal(Math.max(0, car.fitness())).setScale(decimals, RoundingMode.HALF_EVEN))
                .toList();
    }
}
