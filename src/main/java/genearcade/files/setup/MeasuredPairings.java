package genearcade.files.setup;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The measured result of every world with every encoding, which the {@code overview} command writes.
 *
 * @param cells on each world's usual level and budget
 * @param oneLevel on each world's {@link BuiltInContent#task}, with its budget
 */
public record MeasuredPairings(List<Cell> cells, List<Cell> oneLevel, List<ManyLevels> manyLevels) {

    /**
     * One pairing on one level. A measure is a median, and null where it is "no lap".
     *
     * @param firstMedian the measure of the first generation's median individual
     * @param firstBest that of its best
     * @param beatsRandom whether it is ahead of random search with its own kind of genome, by more than luck
     */
    public record Cell(
            String setup,
            @Nullable Double firstMedian,
            @Nullable Double firstBest,
            @Nullable Double measure,
            int solved,
            @Nullable Double gamesToSolve,
            @Nullable Double randomMeasure,
            int randomSolved,
            boolean beatsRandom,
            int movedStart,
            int unseenLevel) {}

    /**
     * One pairing evolved on generated levels, and its champions tried on unseen ones. A champion's result is the share
     * of them that it solves, from 0 to 1, or in the race its median lap.
     *
     * @param unseen the median champion's result, and null where it is "no lap"
     * @param randomUnseen the same for random search with its own kind of genome
     * @param beatsRandom whether its champions are ahead of those, by more than luck
     */
    public record ManyLevels(
            String setup, @Nullable Double unseen, @Nullable Double randomUnseen, boolean beatsRandom) {}

    public static MeasuredPairings builtIn() {
        try {
            return new ObjectMapper().readValue(BuiltInContent.text("overview.json"), MeasuredPairings.class);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    public Cell of(WorldKind world, EncodingKind encoding) {
        return find(cells, Cell::setup, world, encoding);
    }

    public Cell oneLevel(WorldKind world, EncodingKind encoding) {
        return find(oneLevel, Cell::setup, world, encoding);
    }

    public ManyLevels manyLevels(WorldKind world, EncodingKind encoding) {
        return find(manyLevels, ManyLevels::setup, world, encoding);
    }

    private static <T> T find(List<T> results, Function<T, String> setup, WorldKind world, EncodingKind encoding) {
        return results.stream()
                .filter(result -> setup.apply(result).equals(BuiltInContent.pairing(world, encoding)))
                .findFirst()
                .orElseThrow();
    }
}
