package genearcade.files.setup;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The measured result of every world with every encoding, which the {@code overview} command writes. */
public record MeasuredPairings(List<Cell> cells) {

    /**
     * One pairing on its world's usual level and budget. A measure is a median, and null where it is "no lap".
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

    public static MeasuredPairings builtIn() {
        try {
            return new ObjectMapper().readValue(BuiltInContent.overview(), MeasuredPairings.class);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    public Cell of(WorldKind world, EncodingKind encoding) {
        return cells.stream()
                .filter(cell -> cell.setup.equals(BuiltInContent.pairing(world, encoding)))
                .findFirst()
                .orElseThrow();
    }
}
