package genearcade.files.record;

import genearcade.encoding.Encoding;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a hand-in holds of a student's records, which are too large to go in whole: each run's champion, and its result.
 *
 * @param champions the best run's first
 */
public record StoredChampions(StoredSetup setup, List<Claim> champions) {
    /** The best run's always goes in. The others' do until they have so many numbers in all. */
    private static final int MOST_NUMBERS = 30_000;

    /** A genome, and what it is said to reach. */
    public record Claim(StoredGenome genome, double fitness, double progress, boolean solved) {
        static Claim of(StoredGenome genome, Evaluation evaluation) {
            return new Claim(genome, evaluation.fitness(), evaluation.progress(), evaluation.solved());
        }
    }

    /** Of trials that were played, and not read from a file. Only the best run's champion will play other levels, so only it is whole. */
    public static StoredChampions of(RecordedContender records, List<Trial> trials) {
        Encoding<?> encoding = records.setup().arena().encoding();
        List<Claim> claims = new ArrayList<>();
        int numbers = 0;
        for (Trial trial : trials.stream()
                .sorted(Trial.order(records.setup().world()).reversed())
                .toList()) {
            Individual champion = trial.ending().orElseThrow().champion();
            StoredGenome genome = claims.isEmpty()
                    ? StoredGenome.whole(champion.genome(), encoding)
                    : StoredGenome.asPlayed(champion, encoding);
            numbers +=
                    claims.isEmpty() ? 0 : genome.genes().size() + genome.at().size();
            if (numbers <= MOST_NUMBERS) {
                claims.add(Claim.of(genome, champion.evaluation()));
            }
        }
        return new StoredChampions(StoredSetup.of(records.setup()), claims);
    }

    /** Plays them all in their setup. Gives the first, unless any has another result than it claims. */
    public Optional<Individual> confirmed(Setup opened, Workers workers) {
        if (champions.isEmpty() || champions.size() > RecordedContender.MOST_RUNS) {
            throw StoredJson.damaged("champions");
        }
        List<Individual> played = Counts.NONE.evaluate(
                champions.stream()
                        .map(claim -> Offspring.unrelated(
                                claim.genome.open(opened.arena().encoding())))
                        .toList(),
                workers.evaluator(opened.task()));
        return Optional.of(played.get(0))
                .filter(any -> IntStream.range(0, played.size())
                        .allMatch(i -> champions
                                .get(i)
                                .equals(Claim.of(
                                        champions.get(i).genome, played.get(i).evaluation()))));
    }
}
