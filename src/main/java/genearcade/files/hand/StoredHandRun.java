package genearcade.files.hand;

import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.settings.Refusal;
import genearcade.files.experiment.FileHeading;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.level.FileKind;
import genearcade.files.text.ReleaseStamp;
import genearcade.files.text.TextFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What was chosen for each child of a {@link HandRun}, and what came of it. Opening it breeds and plays them all again.
 *
 * @param founders the first generation
 */
public record StoredHandRun(FileHeading heading, StoredSetup setup, List<Car> founders, List<Child> children) {
    /** Its genes are an L for each left turn, and an R for each right. */
    public record Car(String genes, double fitness) {
        static Car of(Individual car) {
            return new Car(
                    IntStream.range(0, car.genome().length())
                            .mapToObj(gene -> car.genome().gene(gene) == 1 ? "L" : "R")
                            .collect(Collectors.joining()),
                    car.fitness());
        }
    }

    /**
     * Everything counts from 1, as on the screen.
     *
     * @param parents the numbers of A and B. A child that was left to chance has none, and no cut or flip
     * @param cut the gene after which the parents were cut
     * @param flip the gene that was flipped, or 0
     */
    public record Child(List<Long> parents, int cut, int flip, Car car) {
        static Child of(HandRun.Bred bred) {
            Car car = Car.of(bred.birth().child());
            return bred.choice()
                    .map(choice -> new Child(
                            bred.birth().parents().both().stream()
                                    .map(Individual::id)
                                    .toList(),
                            choice.cut(),
                            choice.flip().orElse(-1) + 1,
                            car))
                    .orElse(new Child(List.of(), 0, 0, car));
        }
    }

    public static String json(HandRun run) {
        return StoredJson.write(new StoredHandRun(
                FileHeading.now(FileKind.HAND_KIND),
                StoredSetup.of(run.setup()),
                founders(run),
                run.children().stream().map(Child::of).toList()));
    }

    public static HandRun read(Path path, Workers workers) {
        String text = TextFile.read(path).text();
        try {
            return parse(text, workers);
        } catch (Refusal refusal) {
            throw refusal.in(path);
        }
    }

    public static HandRun parse(String json, Workers workers) {
        StoredHandRun stored = FileHeading.read(json, FileKind.HAND_KIND, StoredHandRun.class);
        try {
            return stored.breedAgain(workers);
        } catch (Refusal refusal) {
            throw ReleaseStamp.blamed(stored.heading.release(), refusal);
        }
    }

    private HandRun breedAgain(Workers workers) {
        if (children.size() > HandRun.MOST_CHILDREN) {
            throw new Refusal("refusal.hand.many", children.size(), HandRun.MOST_CHILDREN);
        }
        HandRun run = HandRun.start(setup.open(), workers);
        if (!founders.equals(founders(run))) {
            throw new Refusal("refusal.hand.founders");
        }
        for (Child child : children) {
            int number = run.games() + 1;
            run = child.parents.isEmpty()
                    ? run.leaveToChance()
                    : run.breed(choice(child, number, run.parents().population()));
            Car played = Car.of(run.yours().cars().get(number - 1));
            if (!played.equals(child.car)) {
                throw new Refusal(
                        "refusal.hand.differs",
                        number,
                        played.genes,
                        Double.toString(played.fitness),
                        Refusal.quote(child.car.genes),
                        Double.toString(child.car.fitness));
            }
            run = run.replacingParents();
        }
        return run;
    }

    private static HandChoice choice(Child child, int number, List<Individual> ranked) {
        List<Long> cars = ranked.stream().map(Individual::id).toList();
        if (child.parents.size() != 2 || !cars.containsAll(child.parents)) {
            throw new Refusal("refusal.hand.parents", number, Collections.min(cars), Collections.max(cars));
        }
        if (child.cut < 1 || child.cut >= HandRun.GENES || child.flip < 0 || child.flip > HandRun.GENES) {
            throw new Refusal("refusal.hand.genes", number, HandRun.GENES - 1, HandRun.GENES);
        }
        return new HandChoice(
                cars.indexOf(child.parents.get(0)),
                cars.indexOf(child.parents.get(1)),
                child.cut,
                child.flip == 0 ? OptionalInt.empty() : OptionalInt.of(child.flip - 1));
    }

    private static List<Car> founders(HandRun run) {
        return run.yours().cars().stream().limit(HandRun.CARS).map(Car::of).toList();
    }
}
