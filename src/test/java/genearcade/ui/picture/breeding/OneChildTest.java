package genearcade.ui.picture.breeding;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.RunSequence;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One child stays in focus from its crossover to the generation's end, and each step says what it did to the game. */
class OneChildTest {
    private static final TaskRunner AT_ONCE = new TaskRunner(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static Playback open(Setup setup, int generation) {
        return new Playback(new RunSequence(), List.of(setup), generation, AT_ONCE);
    }

    private static StepViewData at(Playback playback) {
        return playback.runPlayers().get(0).stepData().get().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "maze/article", "maze/six-cars", "maze/table"})
    void theChildThatWasBredIsTheOneTestedAndLookedInside(String setup) {
        follow(Runs.small(setup, 6));
    }

    @Tag("long")
    @Test
    void soItIsInEverySetup() {
        BuiltInContent.setupNames().forEach(name -> follow(Runs.small(name, 10)));
    }

    private static void follow(Setup setup) {
        Playback playback = open(setup, 1);
        playback.commands().nextStep();
        if (at(playback).viewState().birth().isEmpty()) {
            // A random search has no children to follow.
            assertThat(at(playback).viewState().trace().births()).isEmpty();
            return;
        }
        int last = at(playback).viewState().trace().births().size() - 1;
        playback.commands().look(viewState -> viewState.withChild(last));
        Birth birth = at(playback).viewState().birth().orElseThrow();
        while (!at(playback).viewState().finished()) {
            playback.commands().nextStep();
            StepViewData step = at(playback);
            Phase phase = step.viewState().phase();
            if (phase.compareTo(Phase.CROSS) >= 0
                    && step.stageReplay().lineup().focus().role() != Role.MUTANT) {
                assertThat(step.stageReplay().lineup().focus().individual().id())
                        .as(setup.name() + " " + phase)
                        .isEqualTo(birth.child().id());
            }
            if (Diagram.of(step).description().matches(".*\\bO\\b.*")) {
                assertThat(step.stageReplay().lineup().title()).contains(", and O", "before");
                Individual original =
                        step.stageReplay().original().orElseThrow().individual();
                assertThat(original.fitness())
                        .isEqualTo(setup.task().evaluate(original.genome()).fitness());
            }
        }
        playback.commands().look(viewState -> viewState.watching(Lineup.subjectOf(viewState)));
        assertThat(at(playback).stageReplay().lineup().focus()).isEqualTo(Lineup.Subject.childOf(birth));
    }

    @Test
    void afterAJumpNoChildIsSpokenOf() {
        StepViewData step = at(open(Runs.setup("maze/six-cars"), 3));
        assertThat(step.stageReplay().lineup().subjects())
                .extracting(Lineup.Subject::role)
                .containsExactly(Role.BEST);
        assertThat(Diagram.of(step).description()).doesNotContain("Child C");
    }

    @Test
    void aMutationThatWrecksAWinnerIsTheHeadline() {
        Playback playback = open(Runs.setup("maze/six-cars", "seed=697"), 17);
        Setup setup = at(playback).viewState().run().setup();
        Set<String> headlines = new HashSet<>();
        for (int generation = 18; generation <= 24; generation++) {
            playback.commands().runTo(generation);
            for (int child = 0; child < 6; child++) {
                int index = child;
                playback.commands().look(viewState -> viewState.in(Phase.MUTATE).withChild(index));
                Birth birth = at(playback).viewState().birth().orElseThrow();
                String headline = Diagram.of(at(playback)).headline();
                boolean wrecked = setup.task().evaluate(birth.unmutated()).solved()
                        && !birth.child().evaluation().solved();
                assertThat(headline.equals("Mutation wrecks a winner."))
                        .as(headline)
                        .isEqualTo(wrecked);
                headlines.add(headline);
            }
        }
        assertThat(headlines).anyMatch(headline -> headline.contains("wrecks"));
    }

    @Test
    void eachGeneHasTheColourOfTheOneWhoGaveIt() {
        for (Birth birth : Runs.of("maze/article", 2).generation().trace().births()) {
            for (int gene = 0; gene < birth.child().genome().length(); gene++) {
                double value = birth.child().genome().gene(gene);
                assertThat(
                                switch (GeneSource.of(birth, gene)) {
                                    case A ->
                                        value == birth.parents().a().genome().gene(gene);
                                    case B ->
                                        value == birth.parents().b().genome().gene(gene);
                                    case MUTATION -> value != birth.unmutated().gene(gene);
                                    case LEADER -> false;
                                })
                        .isTrue();
            }
        }
    }
}
