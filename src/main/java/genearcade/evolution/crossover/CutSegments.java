package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Cuts that split both parents into parts, and the parent that gives each part. With no cuts the
 * child is a copy of one parent.
 *
 * @param cuts ascending; a cut at n falls between genes n − 1 and n
 * @param fromB for each part, one more than there are cuts, whether B gives it
 */
public record CutSegments(List<Integer> cuts, List<Boolean> fromB) implements Recombination {

    /** The record of a crossover that chance skipped. */
    public static final CutSegments COPY_OF_A = new CutSegments(List.of(), List.of(false));

    /** By the number of parts. All families' records share them. */
    private static final Map<Integer, List<List<Boolean>>> WAYS = new ConcurrentHashMap<>();

    /** The parts come from A, B, A and so on. */
    static CutSegments alternating(List<Integer> cuts) {
        Boolean[] fromB = new Boolean[cuts.size() + 1];
        Arrays.setAll(fromB, part -> part % 2 == 1);
        return new CutSegments(cuts, List.of(fromB));
    }

    /** Every way to take the parts from two parents. The first is a copy of A, and the last a copy of B. */
    public static List<Recombination> everyWay(List<Integer> cuts) {
        List<Recombination> ways = new ArrayList<>();
        for (List<Boolean> fromB : WAYS.computeIfAbsent(cuts.size() + 1, CutSegments::waysToTake)) {
            ways.add(new CutSegments(cuts, fromB));
        }
        return ways;
    }

    private static List<List<Boolean>> waysToTake(int parts) {
        return IntStream.range(0, 1 << parts)
                .mapToObj(way -> IntStream.range(0, parts)
                        .mapToObj(part -> (way >> (parts - 1 - part) & 1) == 1)
                        .toList())
                .toList();
    }

    public GeneRange part(int part, int genomeLength) {
        return new GeneRange(part == 0 ? 0 : cuts.get(part - 1), part == cuts.size() ? genomeLength : cuts.get(part));
    }

    @Override
    public Genome apply(Genome a, Genome b) {

        // Starting from the parent that gives more parts makes the fewest copies.
        boolean mostlyB = 2 * Collections.frequency(fromB, true) > fromB.size();
        Genome child = mostlyB ? b : a;
        for (int part = 0; part < fromB.size(); part++) {
            if (fromB.get(part) != mostlyB) {
                child = child.withGenesOf(mostlyB ? a : b, part(part, a.length()));
            }
        }
        return child;
    }

    @Override
    public Recombination complement() {
        return new CutSegments(cuts, fromB.stream().map(b -> !b).toList());
    }

    @Override
    public double shareOfB(int gene) {
        int part = 0;
        while (part < cuts.size() && cuts.get(part) <= gene) {
            part++;
        }
        return fromB.get(part) ? 1 : 0;
    }
}
