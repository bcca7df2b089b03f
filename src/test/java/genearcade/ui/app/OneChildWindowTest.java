package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.step.Role;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One generation of each world, step by step as a student sees it. */
class OneChildWindowTest extends WindowTestBase {
    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "breakout/article, 1",
        "platformer/article, 3",
        "maze/article, 2",
        "race/article, 1",
        "maze/six-cars, 2",
        "race/styles, 2"
    })
    void lookingInsideKeepsToTheChild(String setup, int generation) throws Exception {
        open(Optional.of(SetupLoader.open(setup)), generation);
        if (sees("#close-lesson")) {
            press("#close-lesson");
        }
        String name = "one-child-" + setup.replace('/', '-') + "-";
        int step = 0;
        do {
            press("#next-step");
            pass(60);
            shoot(name + ++step);
        } while (!viewState().finished());
        Individual child = viewState().birth().orElseThrow().child();
        press("#look-inside");
        pass(60);
        shoot(name + ++step);
        assertThat(viewState().watched()).contains(child);
        assertThat(stepData().stageReplay().lineup().focus().role()).isEqualTo(Role.CHILD);
        press("#close", "#next-generation");
        assertThat(stepData().stageReplay().lineup().focus().role()).isIn(Role.BEST, Role.WINNER);
    }
}
