package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.lesson.Questions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnSeedsTest {

    private static final Lesson ASSIGNMENT = LessonFolder.read(new LessonSource.BuiltIn("mutation-rate"));

    @Test
    void onlyThePagesThatAskGetAStudentsSeedsAndTheirQuestionsStayTheSame() {
        OwnSeeds seeds = OwnSeeds.of("1f");
        Lesson own = seeds.in(ASSIGNMENT);
        assertThat(own.pages().subList(0, 2)).isEqualTo(ASSIGNMENT.pages().subList(0, 2));
        assertThat(((PageScene.OfSweep) own.pages().get(2).scene().subject())
                        .sweep()
                        .effort())
                .isEqualTo(new Sweep.Effort(seeds.first(), 10, 2_000));
        assertThat(own.pages().get(3).scene().subject().setups().get(0).get(SettingKeys.SEED))
                .isEqualTo(seeds.first());
        assertThat(Questions.of(own)).isEqualTo(Questions.of(ASSIGNMENT));
    }

    @Test
    void twoStudentsSeedsDoNotOverlap() {
        assertThat(new SplittableRandom(1)
                        .longs(40)
                        .mapToObj(id -> OwnSeeds.of(Long.toHexString(id)).first()))
                .doesNotHaveDuplicates()
                .allMatch(first -> first % 50 == 0 && first.toString().length() == 7);
    }

    @Test
    void anAssignmentOpensUpToItsFirstPredictionAndALessonToItsEnd() {
        assertThat(ASSIGNMENT.furthest(LessonProgress.NONE)).isZero();
        assertThat(ASSIGNMENT.furthest(LessonProgress.NONE.answering(
                        ASSIGNMENT.pages().get(0), answer -> answer.choosing(0).settledBy(""))))
                .isEqualTo(3);
        Lesson start = LessonFolder.builtIn(LessonTopic.START);
        assertThat(start.furthest(LessonProgress.NONE)).isEqualTo(start.pages().size() - 1);
    }

    @Test
    void aPageCannotQuoteARunThatDiffersForEachStudent(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("lesson.yaml"),
                "tab: maze\nsteps:\n  one:\n    own-seed: true\n    show: {setup: table, figures: {percent: 3}}\n");
        assertThatThrownBy(() -> LessonFolder.read(folder))
                .hasMessageContaining("line 4")
                .hasMessageContaining("no 'figures'");
    }
}
