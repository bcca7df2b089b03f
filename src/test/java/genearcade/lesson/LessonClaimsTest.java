package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.lesson.LessonFolder;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A lesson shows one seed, and its explanation says something general. This plays each prediction with seeds 1 to 20.
 * The pages in Compare are such runs already.
 */
@Tag("long")
class LessonClaimsTest {
    private static final int SEEDS = 20;
    private static final int MOST = 15;

    /** What a page claims of the run before and after, and in how many seeds that must hold. */
    private record Claim(BiPredicate<RunFigures, RunFigures> holds, int least, int most) {}

    private static final Claim GETS_OUT = usually((before, after) -> after.of("solved-generation") > 0);

    private static final Claim NOBODY_LEARNS = new Claim(
            (before, after) -> after.place()
                            .run()
                            .setup()
                            .task()
                            .evaluate(
                                    before.place().run().generation().fittest().genome())
                            .fitness()
                    == before.of("fitness"),
            SEEDS,
            SEEDS);

    /** Without an entry, the claim is that most seeds give the page's answer. */
    private static final Map<String, Claim> CLAIMS = Map.ofEntries(
            Map.entry("start/mutation", usually((before, after) -> after.of("better") <= after.of("children") / 2)),
            Map.entry("start/getting-out", GETS_OUT),
            Map.entry("tour/generations", GETS_OUT),
            Map.entry("maze/way-out", GETS_OUT),
            Map.entry("breakout/tape", NOBODY_LEARNS),
            Map.entry("tour/practice", NOBODY_LEARNS),
            Map.entry(
                    "breakout/family",
                    usually((before, after) -> after.of("children") == 0 || after.of("copies") >= 2)),
            Map.entry("breakout/rate", new Claim((before, after) -> after.of("mutated") == 1, 2, 12)),
            Map.entry("maze/rate", usually((before, after) -> after.of("strikes") != 66)),
            Map.entry("platformer/harder", usually((before, after) -> after.of("percent") < 100)),
            Map.entry(
                    "platformer/window",
                    usually((before, after) -> after.of("stuck") < before.of("stuck") + 20
                            || after.of("window-start") < before.of("window-start"))),
            Map.entry(
                    "race/luck", new Claim((before, after) -> Math.abs(after.of("measure") - 7.24) > 0.06, 10, SEEDS)),
            Map.entry("landscape/two-hills", new Claim((before, after) -> after.of("percent") < 100, 7, 13)),
            Map.entry("variety/too-soon", new Claim((before, after) -> after.of("measure") > 7.5, 3, 5)));

    private static Claim usually(BiPredicate<RunFigures, RunFigures> holds) {
        return new Claim(holds, MOST, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("predictions")
    void theClaimHoldsOverTwentySeeds(String name, LessonPage page) {
        Prediction prediction = page.prediction().orElseThrow();
        Claim claim = CLAIMS.getOrDefault(
                name,
                usually((before, after) ->
                        prediction.options().get(prediction.rightOption()).contains(after.of(prediction.figure()))));

        int agreeing = (int) IntStream.rangeClosed(1, SEEDS)
                .parallel()
                .filter(seed -> claim.holds.test(
                        played(page.scene(), seed, false),
                        played(prediction.outcome(), seed, prediction.figure().startsWith("solved-"))))
                .count();

        System.out.println(name + ": " + agreeing + " of " + SEEDS);
        assertThat(agreeing).isBetween(claim.least, claim.most);
    }

    /** A question about the first solve is played on until there is one, or until that is long overdue. */
    private static RunFigures played(PageScene scene, int seed, boolean untilSolved) {
        PageScene.OfRun shown = (PageScene.OfRun) scene.subject();
        HistoryCursor place =
                Runs.place(shown.setup().with(SettingKeys.SEED, seed), untilSolved ? 1 : shown.generation());
        while (untilSolved
                && place.run().solver().isEmpty()
                && place.run().number() < Math.max(100, 10 * shown.generation())) {
            place = place.next(Runs.ONE_THREAD);
        }
        return new RunFigures(place, FeaturedOffspring.child(place.run()));
    }

    static Stream<Arguments> predictions() {
        return LessonSource.builtIn().stream()
                .map(LessonFolder::read)
                .flatMap(lesson -> lesson.steps().stream()
                        .filter(page -> page.prediction().isPresent() && page.tab() != LessonTopic.COMPARE)
                        .map(page -> Arguments.of(lesson.id() + "/" + page.id(), Named.of("page", page))));
    }
}
