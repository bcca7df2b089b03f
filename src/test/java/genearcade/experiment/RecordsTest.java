package genearcade.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.FamilyContest;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.Trace;
import genearcade.evolution.trace.WindowPosition;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SchemeKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The diagrams draw these records, so each must hold all that it takes to make the individual that was scored. */
class RecordsTest {

    static Stream<Setup> setups() {
        return Stream.concat(
                BuiltInContent.setupNames().stream().map(name -> Runs.small(name, 12)),
                Stream.of(
                        Runs.setup("maze/article", "scheme=minimal-gap"),
                        Runs.setup("breakout/article", "crossover=k-point", "cuts=20", "population=6"),
                        Runs.setup("maze/table", "crossover=k-point", "cuts=5", "selection=random"),
                        Runs.setup("maze/tape", "population=30", "tournament-size=30", "mutation-rate=0.9"),
                        Runs.setup("race/article", "crossover=two-point", "population=5", "siblings=2"),
                        Runs.setup(
                                "breakout/article",
                                "scheme=generational",
                                "window=true",
                                "mutation-chance=0.5",
                                "population=11")));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyNewcomerIsRebuiltFromItsRecordAndEarnsItsScore(Setup setup) {
        check(setup, setup.get(SettingKeys.SCHEME) == SchemeKind.MINIMAL_GAP ? 60 : 6);
    }

    static void check(Setup setup, int generations) {
        List<Run> runs = Runs.each(setup, generations);
        long made = 0;
        List<Individual> before = List.of();
        for (Run run : runs) {
            Trace breeding = run.generation().trace();
            for (Birth birth : breeding.births()) {
                assertThat(before.get(birth.parents().drawOfA().place()))
                        .isEqualTo(birth.parents().a());
                assertThat(before.get(birth.parents().drawOfB().place()))
                        .isEqualTo(birth.parents().b());
                assertThat(Arrays.mismatch(
                                genes(birth.child().genome()),
                                mutated(crossed(birth, setup.space()), birth.mutation())))
                        .isEqualTo(-1);
            }
            breeding.mutants()
                    .forEach(mutant -> assertThat(genes(mutant.after().genome()))
                            .isEqualTo(mutated(genes(mutant.before().genome()), mutant.mutation())));
            assertThat(setup.phases()).containsSubsequence(breeding.phases());
            for (Individual newborn : breeding.newborn()) {
                assertThat(newborn.id()).isEqualTo(++made);
                assertThat(newborn.evaluation()).isEqualTo(setup.task().evaluate(newborn.genome()));
            }
            assertThat(run.generation().games())
                    .isEqualTo(made * setup.levelNames().size());
            if (setup.get(SettingKeys.SCHEME) == SchemeKind.MAP_ELITES) {
                assertThat(run.generation().population())
                        .hasSizeGreaterThanOrEqualTo(before.size())
                        .extracting(Individual::niche)
                        .doesNotHaveDuplicates();
            } else {
                assertThat(run.generation().population()).hasSize(setup.get(SettingKeys.POPULATION));
            }
            assertThat(run.generation().population())
                    .isSortedAccordingTo(Individual.FITTEST_FIRST)
                    .isSubsetOf(Stream.concat(before.stream(), breeding.newborn().stream())
                            .toList());
            before = run.generation().population();
        }
    }

    @Test
    void theWindowCopiesTheLeadersPrefixAndChangesNothingOutside() {
        for (Run run : Runs.each(SetupLoader.open("platformer/article"), 8).subList(1, 8)) {
            Trace turnover = run.generation().trace();
            WindowPosition window = turnover.window().orElseThrow();
            int anchor =
                    turnover.step(Phase.KEEP).population().get(0).evaluation().progressGene();
            assertThat(window.open()).isEqualTo(new GeneRange(Math.max(0, anchor - 100), anchor + 200));
            assertThat(run.generation().population())
                    .containsAll(turnover.step(Phase.KEEP).population().subList(0, 2));
            for (Birth birth : turnover.births()) {
                assertThat(birth.child().genome().sharedPrefix(window.leader().genome()))
                        .isGreaterThanOrEqualTo(window.open().start());
                assertThat(birth.mutation().changes())
                        .allMatch(change -> window.open().contains(change.gene()));
                assertThat(((CutSegments) birth.recombination()).cuts()).allMatch(window.open()::contains);
            }
        }
    }

    @Test
    void minimalGapKeepsTheFittestAndTheWheelsPickAndMutatesOnlyPlayedGenes() {
        for (Run run : Runs.each(SetupLoader.open("breakout/article"), 200).subList(1, 200)) {
            Trace succession = run.generation().trace();
            if (succession.step(Phase.REPLACE) instanceof Step.Replaced replaced) {
                FamilyContest contest = replaced.contest();
                assertThat(contest.births())
                        .hasSize(8)
                        .extracting(Birth::recombination)
                        .doesNotHaveDuplicates();
                List<Individual> expected =
                        new ArrayList<>(succession.step(Phase.SELECT).population());
                contest.parents().both().forEach(expected::remove);
                expected.add(Collections.max(contest.family(), Comparator.comparingDouble(Individual::fitness)));
                expected.add(contest.family().get(contest.spin().place()));
                assertThat(replaced.population().stream().map(Individual::id).sorted())
                        .isEqualTo(
                                expected.stream().map(Individual::id).sorted().toList());
            }
            succession
                    .mutants()
                    .forEach(mutant -> assertThat(mutant.mutation().changes())
                            .singleElement()
                            .satisfies(change -> {
                                assertThat(change.gene())
                                        .isLessThan(mutant.before().evaluation().genesUsed());
                                assertThat(change.after()).isEqualTo(change.before() == 1 ? -1 : change.before() + 1);
                            }));
        }
    }

    /** Gene by gene, from what the diagram reads, and not by the code that bred the child. */
    private static double[] crossed(Birth birth, GeneSpace space) {
        double[] a = genes(birth.parents().a().genome());
        double[] b = genes(birth.parents().b().genome());
        double[] child = new double[a.length];
        for (int gene = 0; gene < child.length; gene++) {
            double share = birth.recombination().shareOfB(gene);
            boolean copied = birth.window().isPresent()
                    && gene < birth.window().get().open().start();
            child[gene] = copied
                    ? birth.window().get().leader().genome().gene(gene)
                    : share == 1 ? b[gene] : space.clamp(gene, a[gene] + share * (b[gene] - a[gene]));
        }
        return child;
    }

    private static double[] mutated(double[] genes, GeneChanges mutation) {
        for (GeneChange change : mutation.changes()) {
            if (genes[change.gene()] != change.before() || change.before() == change.after()) {
                throw new AssertionError("no such change: " + change);
            }
            genes[change.gene()] = change.after();
        }
        return genes;
    }

    private static double[] genes(Genome genome) {
        return IntStream.range(0, genome.length()).mapToDouble(genome::gene).toArray();
    }
}
