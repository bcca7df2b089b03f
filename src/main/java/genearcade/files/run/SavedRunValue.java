package genearcade.files.run;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.population.EntriesRead;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Diversity;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.settings.Setup;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * The values of a saved run after its first, which gives its kind, format and release. Their names and order are format 1:
 * each line of history is a {@link Line} and a {@link Bred} for each generation, with a {@link Population} at its end and at
 * the saved moment. An {@link End} comes last.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
    @JsonSubTypes.Type(value = SavedRunValue.Line.class, name = "line"),
    @JsonSubTypes.Type(value = SavedRunValue.Bred.class, name = "bred"),
    @JsonSubTypes.Type(value = SavedRunValue.Population.class, name = "population"),
    @JsonSubTypes.Type(value = SavedRunValue.End.class, name = "end")
})
sealed interface SavedRunValue {
    /** Begins a line of history. Its first {@code shared} generations are those of an earlier line, the {@code parent}.
     * It has the text of one {@code level}, or else the {@code levels} of a folder. Training levels are made again from their numbers. */
    record Line(
            String setup,
            Map<String, String> settings,
            @Nullable String level,
            @Nullable List<LevelText> levels,
            int parent,
            int shared)
            implements SavedRunValue {}

    /** One of several levels, or one that a run was moved to. */
    record LevelText(String name, String text) {}

    /** One generation's statistics and, unless it cannot be bred again, any change before it and the scores that were played. */
    record Bred(
            long games,
            List<Double> quartiles,
            double measure,
            @Nullable GeneRange window,
            @Nullable Double diversity,
            @Nullable Boolean rescored,
            @Nullable Map<String, String> retuned,
            @Nullable LevelText moved,
            @Nullable Genes inserted,
            @Nullable Long original,
            @Nullable List<Played> scores,
            @Nullable List<Integer> niches)
            implements SavedRunValue {
        GenerationSummary summary(int generation) {
            return new GenerationSummary(
                    generation,
                    games,
                    quartiles.get(0),
                    quartiles.get(1),
                    quartiles.get(2),
                    quartiles.get(3),
                    measure,
                    Optional.ofNullable(window),
                    Optional.ofNullable(diversity).map(Diversity::of));
        }
    }

    /**
     * The generation before it in full: enough to show it and go on, even if nothing earlier can be bred again.
     *
     * @param moved its level, if that is no longer the one that its line began on
     */
    record Population(
            Map<String, String> settings,
            @Nullable LevelText moved,
            double progress,
            int stuck,
            Discovery best,
            @Nullable Discovery solver,
            List<Member> members)
            implements SavedRunValue {}

    /** The moment to open at, on the first line. */
    record End(int generation, String phase, int child, int mutant) implements SavedRunValue {}

    /** An individual to remember, and its generation. */
    record Discovery(Member member, int generation) {}

    /** One individual, with its score on the first level and on any others. */
    record Member(
            long id,
            Genes genes,
            Played score,
            @Nullable List<Played> otherScores,
            @Nullable List<Integer> niches) {
        static Member of(Individual one) {
            List<Played> scores =
                    one.evaluation().episodes().stream().map(Played::of).toList();
            return new Member(
                    one.id(),
                    Genes.of(one),
                    scores.get(0),
                    scores.size() == 1 ? null : scores.subList(1, scores.size()),
                    Played.niches(one.evaluation().episodes()));
        }

        Individual individual(Setup setup) {
            List<Episode> episodes = Played.episodes(
                    Stream.concat(
                                    Stream.of(score),
                                    Stream.ofNullable(otherScores).flatMap(List::stream))
                            .toList(),
                    niches);
            if (setup.niches().isPresent() && episodes.get(0).niche() < 0) {
                throw new IllegalArgumentException("a niche is missing");
            }
            if (episodes.size() != setup.levelNames().size()) {
                throw new IllegalArgumentException("the scores do not fit the levels");
            }
            return new Individual(id, id * episodes.size(), genes.genome(setup.space(), id), Evaluation.of(episodes));
        }
    }

    /** A score, written as a list because there are so many. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Played(
            double fitness,
            int genesUsed,
            int progressGene,
            double progress,
            double measure,
            boolean solved,
            List<Integer> entries) {
        static Played of(Episode score) {
            return new Played(
                    score.fitness(),
                    score.genesUsed(),
                    score.progressGene(),
                    score.progress(),
                    score.measure(),
                    score.solved(),
                    score.entries().stream().boxed().toList());
        }

        /** They stand beside the scores, whose list has had its length since format 1. Null where a run has none. */
        static @Nullable List<Integer> niches(List<Episode> episodes) {
            return episodes.isEmpty() || episodes.get(0).niche() == Episode.NO_NICHE
                    ? null
                    : episodes.stream().map(Episode::niche).toList();
        }

        static List<Episode> episodes(List<Played> scores, @Nullable List<Integer> niches) {
            return IntStream.range(0, scores.size())
                    .mapToObj(i -> scores.get(i).episode(niches == null ? Episode.NO_NICHE : niches.get(i)))
                    .toList();
        }

        private Episode episode(int niche) {
            return new Episode(
                    fitness,
                    genesUsed,
                    progressGene,
                    progress,
                    measure,
                    solved,
                    EntriesRead.of(entries.stream().mapToInt(Integer::intValue)),
                    niche);
        }
    }

    /** Real numbers, or whole ones as Base64 bytes, or the entries of a large table that its game read. */
    record Genes(
            @Nullable List<Double> real,
            @Nullable String whole,
            @Nullable SortedMap<Integer, Integer> read) {
        /** A population of whole tables of 65,536 would take seconds to work out, for entries that no game has met. */
        private static final int LARGE_TABLE = 10_000;

        static Genes of(Genome genome) {
            if (genome instanceof RealGenome numbers) {
                return new Genes(numbers.genes(), null, null);
            }
            byte[] bytes = new byte[genome.length()];
            IntStream.range(0, bytes.length).forEach(gene -> bytes[gene] = (byte) genome.gene(gene));
            return new Genes(null, Base64.getEncoder().encodeToString(bytes), null);
        }

        static Genes of(Individual individual) {
            Genome genome = individual.genome();
            if (individual.evaluation().entries().isEmpty() || genome.length() < LARGE_TABLE) {
                return of(genome);
            }
            SortedMap<Integer, Integer> read = new TreeMap<>();
            individual.evaluation().entries().stream().forEach(gene -> read.put(gene, (int) genome.gene(gene)));
            return new Genes(null, null, read);
        }

        /** Entries that were not stored are drawn afresh from the seed. */
        Genome genome(GeneSpace space, long seed) {
            if (read != null) {
                return space.draw(new SplitMix64(seed))
                        .with(read.entrySet().stream()
                                .map(entry -> new GeneChange(
                                        entry.getKey(), 0, space.clamp(entry.getKey(), entry.getValue())))
                                .toList());
            }
            byte[] bytes = Base64.getDecoder().decode(Objects.requireNonNullElse(whole, ""));
            double[] genes = real != null
                    ? real.stream().mapToDouble(Double::doubleValue).toArray()
                    : IntStream.range(0, bytes.length)
                            .mapToDouble(gene -> bytes[gene])
                            .toArray();
            if (genes.length != space.length()
                    || IntStream.range(0, genes.length)
                            .anyMatch(gene -> space.clamp(gene, genes[gene]) != genes[gene])) {
                throw new IllegalArgumentException("a genome does not fit the setup");
            }
            return space.genome(genes);
        }
    }
}
