package genearcade.files.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import genearcade.encoding.Encoding;
import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.EntriesRead;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.experiment.StoredJson;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A genome as a record holds it.
 *
 * @param genes all of them, the beginning of a tape, or some of a table's
 * @param at for some of a table's, the place of each, from 0. The others have the lowest value
 */
public record StoredGenome(
        List<Number> genes,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Integer> at) {
    /** A genome of so many genes is always kept whole. */
    private static final int SHORT = 500;

    public static StoredGenome whole(Genome genome, Encoding<?> encoding) {
        return new StoredGenome(values(genome, IntStream.range(0, genome.length()), encoding), List.of());
    }

    /** Of a long one, only the genes that its games read, which play those games the same. A table can have 65,536 and read a hundred. */
    public static StoredGenome asPlayed(Individual played, Encoding<?> encoding) {
        Genome genome = played.genome();
        Evaluation evaluation = played.evaluation();
        if (genome.length() > SHORT && encoding instanceof TapeEncoding<?>) {
            int read = Math.max(1, Math.min(genome.length(), evaluation.genesUsed()));
            return new StoredGenome(values(genome, IntStream.range(0, read), encoding), List.of());
        }
        EntriesRead entries = evaluation.entries();
        return genome.length() > SHORT && !entries.isEmpty()
                ? new StoredGenome(
                        values(genome, entries.stream(), encoding),
                        entries.stream().boxed().toList())
                : whole(genome, encoding);
    }

    /** Throws a {@link Refusal} unless {@code play} would take it too. */
    public Genome open(Encoding<?> encoding) {
        GeneSpace space = encoding.space();
        boolean fits = at.isEmpty()
                ? genes.size() == space.length()
                        || (encoding instanceof TapeEncoding<?>
                                && !genes.isEmpty()
                                && genes.size() <= SettingKeys.MAX_GENES)
                : space instanceof GeneSpace.Table
                        && at.size() == genes.size()
                        && at.stream().allMatch(place -> place >= 0 && place < space.length());
        if (!fits) {
            throw new Refusal("refusal.genomes.count", space.length(), genes.size());
        }
        double[] all = new double[at.isEmpty() ? genes.size() : space.length()];
        Arrays.fill(all, space.min(0));
        for (int i = 0; i < genes.size(); i++) {
            int place = at.isEmpty() ? i : at.get(i);
            all[place] = genes.get(i).doubleValue();
            if (space.clamp(place, all[place]) != all[place]
                    || (space instanceof GeneSpace.Counted && all[place] % 1 != 0)) {
                throw StoredJson.damaged("gene " + (place + 1) + ": " + genes.get(i));
            }
        }
        return space.genome(all);
    }

    private static List<Number> values(Genome genome, IntStream places, Encoding<?> encoding) {
        return encoding.space() instanceof GeneSpace.Counted
                ? places.<Number>mapToObj(place -> (int) genome.gene(place)).toList()
                : places.<Number>mapToObj(genome::gene).toList();
    }
}
