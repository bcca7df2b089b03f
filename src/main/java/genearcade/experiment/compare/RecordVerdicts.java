package genearcade.experiment.compare;

import genearcade.wording.Message;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a recorded contender stands against each other contender and random search. Whoever wrote it asks that, whether it leads or not.
 *
 * @param against by the other entrant. In each verdict the recorded contender is entrant 0
 */
public record RecordVerdicts(int entrant, SortedMap<Integer, ComparisonVerdict> against, int runs) {
    /** With fewer runs, even a large gap is often unclear. */
    private static final int ENOUGH_RUNS = 10;

    /** Every run must be in. */
    public static RecordVerdicts of(ComparisonResults results, int entrant) {
        int contenders = results.comparison().contenders().size();
        SortedMap<Integer, ComparisonVerdict> against = new TreeMap<>();
        IntStream.concat(
                        IntStream.range(0, contenders).filter(other -> other != entrant),
                        IntStream.of(results.comparison().baselineOf(entrant).orElse(contenders)))
                .forEach(other -> against.put(other, results.between(entrant, other, contenders)));
        return new RecordVerdicts(entrant, against, results.comparison().runsOf(entrant));
    }

    public List<Integer> beaten() {
        return others(verdict -> verdict.clearlyFavours(0));
    }

    public List<Integer> lostTo() {
        return others(verdict -> verdict.clearlyFavours(1));
    }

    public List<Message> sentences(IntFunction<String> nameOf) {
        BiFunction<String, List<Integer>, Stream<Message>> sentence = (key, others) -> others.isEmpty()
                ? Stream.empty()
                : Stream.of(Message.of(
                        key,
                        nameOf.apply(entrant),
                        Message.list(others.stream()
                                .map(other -> Message.of("compare.plain", nameOf.apply(other)))
                                .toList())));
        List<Integer> unclear = others(verdict -> !verdict.beyondLuck());
        return Stream.of(
                        sentence.apply("record.beats", beaten()),
                        sentence.apply("record.loses", lostTo()),
                        sentence.apply(
                                unclear.size() == against.size() ? "record.unclear-all" : "record.unclear", unclear),
                        Stream.of(Message.of("record.few-runs", runs, ENOUGH_RUNS))
                                .filter(any -> runs < ENOUGH_RUNS && !unclear.isEmpty()))
                .flatMap(some -> some)
                .toList();
    }

    private List<Integer> others(Predicate<ComparisonVerdict> wanted) {
        return against.entrySet().stream()
                .filter(other -> wanted.test(other.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
