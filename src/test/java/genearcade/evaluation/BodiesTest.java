package genearcade.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.encoding.BodyEncoding;
import genearcade.encoding.Encoding;
import genearcade.encoding.NetworkEncoding;
import genearcade.encoding.Player;
import genearcade.encoding.RuleEncoding;
import genearcade.encoding.TableEncoding;
import genearcade.encoding.TapeEncoding;
import genearcade.encoding.WeightCode;
import genearcade.evolution.GeneScope;
import genearcade.evolution.Generation;
import genearcade.evolution.GeneticAlgorithm;
import genearcade.evolution.Operators;
import genearcade.evolution.PopulationInitializer;
import genearcade.evolution.RandomStreams;
import genearcade.evolution.Scheme;
import genearcade.evolution.crossover.Crossover;
import genearcade.evolution.crossover.NoCrossover;
import genearcade.evolution.crossover.OnePointCrossover;
import genearcade.evolution.crossover.TwoPointCrossover;
import genearcade.evolution.crossover.UniformCrossover;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.mutation.RandomResetMutation;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.scheme.MinimalGenerationGap;
import genearcade.evolution.selection.TournamentSelection;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.BodyPlan;
import genearcade.world.Fitness;
import genearcade.world.race.Race;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A genome may shape a body, and no shortcut in evaluation gives it another score than playing its game in full. */
class BodiesTest {
    private static final Sledging WORLD = new Sledging();
    private static final Workers WORKERS = new Workers(2);

    static Stream<Named<BodyEncoding<Sledging.Run>>> encodings() {
        return Stream.of(
                withBody("tape", new TapeEncoding<>(WORLD, Sledging.FRAMES, 1)),
                withBody("tape that runs out", new TapeEncoding<>(WORLD, 20, 5)),
                withBody("table", new TableEncoding<>(WORLD, WORLD.situations())),
                withBody("network in bits", new NetworkEncoding<>(WORLD.senses(), 1, WeightCode.GRAY, 3, 1)),
                withBody("network", new NetworkEncoding<>(WORLD.senses(), 2, WeightCode.REAL, 3, 1)),
                withBody("rule", new RuleEncoding<>(WORLD.rule(), 2)),
                withBody("half a rule", new RuleEncoding<>(WORLD.rule(), 1)));
    }

    private static Named<BodyEncoding<Sledging.Run>> withBody(String name, Encoding<Sledging.Run> driver) {
        return Named.of(name, new BodyEncoding<>(driver, WORLD));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void everyIndividualOfAnySchemeHasTheScoreOfItsOwnGame(BodyEncoding<Sledging.Run> encoding) {
        Arena<Sledging.Run> arena = arena(encoding);
        Evaluator shortcuts = new InheritingEvaluator(WORKERS.evaluator(new Task(List.of(arena))));
        for (int seed = 1; seed <= 12; seed++) {
            RandomStreams random = new RandomStreams(seed);
            Scheme scheme = scheme(encoding.space(), random.stream(0, RandomStreams.Purpose.NEIGHBOURS, 0));
            Generation generation = new PopulationInitializer(12, encoding.space(), List.of())
                    .firstGeneration(scheme, random, shortcuts);
            while (generation.number() <= 10) {
                for (Individual individual : generation.trace().newborn()) {
                    assertThat(individual.fitness())
                            .as("seed %d, individual %d", seed, individual.id())
                            .isEqualTo(playedByHand(encoding, individual.genome()));
                    assertThat(arena.play(individual.genome()).episode())
                            .isEqualTo(individual.evaluation().episodes().get(0));
                }
                generation = scheme.breed(generation, random, shortcuts);
            }
        }
    }

    /** The race's own bodies, under drivers of the kinds that have shortcuts too, against games played with no arena. */
    @ParameterizedTest
    @ValueSource(strings = {"rule", "tape", "table"})
    void everyRaceCarHasTheScoreOfItsOwnRace(String name) {
        Race race = new Race();
        Track track = (Track) Levels.builtIn(WorldKind.RACE, "oval");
        BodyPlan<RaceGame> plan = race.bodyPlan().orElseThrow();
        Encoding<RaceGame> driver = switch (name) {
            case "rule" -> new RuleEncoding<>(race.rule(), 6);
            case "tape" -> new TapeEncoding<>(race, 200, 4);
            default -> new TableEncoding<>(race, race.situations());
        };
        BodyEncoding<RaceGame> encoding = new BodyEncoding<>(driver, plan);
        Fitness<RaceGame> fitness = race.fitnessFunctions().get(0);
        Evaluator playing = WORKERS.evaluator(
                new Task(List.of(new Arena<>(track, encoding, fitness, Optional.empty(), Optional.empty()))));
        List<Offspring> played = new ArrayList<>();
        Evaluator shortcuts = new InheritingEvaluator(offspring -> {
            played.addAll(offspring);
            return playing.evaluate(offspring);
        });
        long born = 0;
        for (int seed = 1; seed <= 3; seed++) {
            RandomStreams random = new RandomStreams(seed);
            Scheme scheme = scheme(encoding.space(), random.stream(0, RandomStreams.Purpose.NEIGHBOURS, 0));
            Generation generation = new PopulationInitializer(12, encoding.space(), List.of())
                    .firstGeneration(scheme, random, shortcuts);
            while (generation.number() < 4) {
                generation = scheme.breed(generation, random, shortcuts);
                for (Individual child : generation.trace().newborn()) {
                    RaceGame game = plan.newGame(track, encoding.body(child.genome()));
                    Player<RaceGame> player = driver.player(child.genome());
                    while (!game.over() && game.frames() < encoding.moves(child.genome())) {
                        game.step(player.choose(game));
                    }
                    assertThat(child.fitness())
                            .as("seed %d, individual %d", seed, child.id())
                            .isEqualTo(fitness.function().applyAsDouble(game));
                }
            }
            born += generation.games();
        }
        assertThat(born).as("some took a shortcut").isGreaterThan(played.size());
    }

    /** The case that a shortcut would get wrong: the same moves in another body, straight after the parent's game. */
    @ParameterizedTest
    @MethodSource("encodings")
    void aChildThatDiffersOnlyInItsBodyPlaysItsOwnGame(BodyEncoding<Sledging.Run> encoding) {
        GeneSpace space = encoding.space();
        Evaluator shortcuts = new InheritingEvaluator(WORKERS.evaluator(new Task(List.of(arena(encoding)))));
        for (long seed = 1; seed <= 20; seed++) {
            Genome genome = space.draw(new SplitMix64(seed));
            List<Individual> family = Counts.NONE.evaluate(List.of(Offspring.unrelated(genome)), shortcuts);
            for (int gene = encoding.bodyGenes(genome).start(); gene < genome.length(); gene++) {
                double other = genome.gene(gene) == space.max(gene) ? space.min(gene) : space.max(gene);
                Genome child = genome.with(List.of(new GeneChange(gene, genome.gene(gene), other)));

                assertThat(family.get(0).evaluation().read(gene)).isTrue();
                assertThat(shortcuts
                                .evaluate(List.of(new Offspring(child, family)))
                                .get(0)
                                .fitness())
                        .isEqualTo(playedByHand(encoding, child))
                        .isNotEqualTo(family.get(0).fitness());
            }
        }
    }

    @Test
    void theLastGenesAreTheBodyAndAReplayHasItFromItsFirstFrame() {
        Arena<Sledging.Run> rule = arena(new BodyEncoding<>(new RuleEncoding<>(WORLD.rule(), 2), WORLD));
        Arena<Sledging.Run> tape = arena(new BodyEncoding<>(new TapeEncoding<>(WORLD, 50, 1), WORLD));
        List<List<Double>> seen = new ArrayList<>();

        GameResult threeMoves = tape.play(IntGenome.of(0, 0, 0, 1, -1), (run, chosen, taken) -> seen.add(run.body));

        assertThat(rule.newGame(RealGenome.of(0.1, -0.5, 0.25, 0.75)).body).containsExactly(0.25, 0.75);
        assertThat(threeMoves.frames()).isEqualTo(3);
        assertThat(seen).hasSize(3).containsOnly(List.of(1.0, 0.0));
    }

    @Test
    void aTableWithABodyStillInheritsWhereNothingThatWasReadDiffers() {
        BodyEncoding<Sledging.Run> encoding = new BodyEncoding<>(new TableEncoding<>(WORLD, WORLD.situations()), WORLD);
        Genome genome = encoding.space().draw(new SplitMix64(1L));
        Individual parent = Counts.NONE
                .evaluate(List.of(Offspring.unrelated(genome)), WORKERS.evaluator(new Task(List.of(arena(encoding)))))
                .get(0);

        assertThat(parent.playsLike(
                        genome.with(List.of(new GeneChange(0, genome.gene(0), genome.gene(0) == 1 ? 0 : 1)))))
                .isTrue();
    }

    private static Arena<Sledging.Run> arena(Encoding<Sledging.Run> encoding) {
        return new Arena<>(WORLD, encoding, Sledging.DISTANCE, Optional.empty(), Optional.empty());
    }

    /** With neither the arena nor the body's encoding. */
    private static double playedByHand(BodyEncoding<Sledging.Run> encoding, Genome genome) {
        GeneSpace space = encoding.space();
        int moves = encoding.driver().space().length();
        Sledging.Run run = new Sledging.Run(IntStream.of(moves, moves + 1)
                .mapToObj(gene -> (genome.gene(gene) - space.min(gene)) / (space.max(gene) - space.min(gene)))
                .toList());
        Genome driver = encoding.driver()
                .space()
                .genome(IntStream.range(0, moves).mapToDouble(genome::gene).toArray());
        Player<Sledging.Run> player = encoding.driver().player(driver);
        while (!run.over() && run.frames < encoding.driver().moves(driver)) {
            run.step(player.choose(run));
        }
        return run.distance;
    }

    /** Few changes in each child, so that most are nearly a parent. */
    private static Scheme scheme(GeneSpace space, UniformRandomProvider random) {
        List<Crossover> crossovers =
                List.of(new OnePointCrossover(), new TwoPointCrossover(), new UniformCrossover(), new NoCrossover());
        GeneScope scope = new GeneScope(List.of(GeneScope.Kind.values()).get(random.nextInt(3)), 5);
        Operators operators = new Operators(
                space,
                new TournamentSelection(2),
                crossovers.get(random.nextInt(crossovers.size())),
                0.8,
                scope,
                new RandomResetMutation(Math.max(0.02, 1.0 / space.length())),
                0.8,
                scope);
        return random.nextInt(3) == 0 ? new MinimalGenerationGap(operators) : new GeneticAlgorithm(operators, 12, 1, 2);
    }
}
