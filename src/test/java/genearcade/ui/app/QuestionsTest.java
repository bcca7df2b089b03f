package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.ui.compare.Question;
import genearcade.wording.Language;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compare's question about unseen levels, and how all the questions fit. */
class QuestionsTest extends WindowTestBase {
    private void ask(WorldKind world, String question) throws Exception {
        open();
        press("#tab-compare", "#question-" + question);
        if (world != WorldKind.MAZE) {
            choose("#compare-world", world);
            press("#compare-plan");
        }
        awaitWork("#answer");
    }

    /** Moving the slider stops the replay, so the picture is the same on any machine. */
    private void scrub(double share) {
        Slider slider = lookup("#replay-share").query();
        act(() -> slider.setValue(share));
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "MAZE")
    void aChampionOfOneLevelAndOneOfManyPlayAWallOfUnseenLevels(WorldKind world) throws Exception {
        ask(world, "carry_over");
        scrub(1);
        String one = text("#wall-standing");
        shoot("carry-" + world.key() + "-one");
        press("#carry-champion-many");
        scrub(1);
        resize(1260, 620);
        shoot("carry-" + world.key() + "-many");

        if (world.world().objective().wonBySolving()) {
            assertThat(text("#verdict"))
                    .contains(one.replace("solved: ", "solves "))
                    .contains(text("#wall-standing").replaceAll("solved: (\\d+) of 12", "it solves $1."));
            // There our rule does the work.
            assertThat(text("#verdict").contains("No child beat the first generation"))
                    .isEqualTo(world == WorldKind.PLATFORMER);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "MAZE", mode = EnumSource.Mode.EXCLUDE)
    void wallsInTheOtherWorlds(WorldKind world) throws Exception {
        aChampionOfOneLevelAndOneOfManyPlayAWallOfUnseenLevels(world);
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(Language.class)
    void everyQuestionFitsASmallWindowAndAProjector(Language language) throws Exception {
        open();
        useLanguage(language);
        press("#tab-compare");
        resize(1024, 700);
        for (String mode : List.of("small", "projected")) {
            for (Question question : EnumSet.complementOf(EnumSet.of(Question.RECORDS))) {
                String name = question.name().toLowerCase(Locale.ROOT);
                if (question == Question.PARTS) {
                    choose("#sweep-setting-1", Optional.empty());
                } else {
                    press("#question-" + name);
                }
                awaitWork("#answer");
                if (sees("#replay-all")) {
                    scrub(0.99);
                }
                shoot("ask-" + mode + "-" + language.code() + "-" + name);
                note(
                        mode.equals("small") || onScreen(() -> Legibility.smallestType(scene().getRoot())) >= 22,
                        name + " has small type");
            }
            project(1366, 768);
        }
    }
}
