package genearcade.files.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Scoring;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.experiment.StoredJson;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.record.RecordFile;
import genearcade.files.record.RecordFolder;
import genearcade.files.record.StoredChampions;
import genearcade.files.text.FileAccess;
import genearcade.lesson.Attachment;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.wording.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a hand-in holds of records is played again too. */
class HandedInRecordsTest {
    @TempDir
    Path folder;

    private String champions(String setup, int games) {
        RecordedContender records =
                RecordFolder.read(Scoring.records(folder.resolve("records"), setup, 2, games), "mine", share -> {});
        ComparisonResults results = new Comparison(
                        List.of(records.setup().with(SettingKeys.POPULATION, 4)),
                        1,
                        1,
                        games,
                        records.setup().arena().level(),
                        true,
                        Comparison.Baselines.NONE)
                .beside(records)
                .run(1, () -> false, soFar -> {});
        return StoredJson.write(
                StoredChampions.of(records, results.samples().get(1).trials()));
    }

    private Recheck collected(String data) {
        Lesson lesson = LessonFolder.read(new LessonSource.BuiltIn("own-algorithm"));
        LessonProgress progress = LessonProgress.NONE.answering(
                lesson.pages().get(2),
                answer -> answer.noting("Yes").attaching(new Attachment(Attachment.Kind.RECORDS, "mine", "", data)));
        Path page = folder.resolve("a.html");
        FileAccess.write(
                page,
                HandInPage.page(
                        "Student A",
                        "",
                        Pages.NINE,
                        List.of(AnswerSheet.of(lesson, progress, Language.ENGLISH)),
                        Language.ENGLISH));
        ClassWork work = ClassWork.read(page, share -> {});
        Map<MarkedAnswer, Recheck> checks = Rechecker.check(work, Map.of(), 1, () -> false, (soFar, share) -> {});
        assertThat(PooledSweep.of(work, checks)).isEmpty();
        assertThat(checks).hasSize(1);
        return checks.values().iterator().next();
    }

    @Test
    void theBestRunsChampionIsRacedUnlessAResultOrAGeneWasChanged() {
        String honest = champions("maze/rule", 5);
        double best = RecordFolder.files(folder.resolve("records")).stream()
                .mapToDouble(file -> RecordFile.read(file, () -> {})
                        .play(5, any -> {})
                        .best()
                        .orElseThrow()
                        .fitness())
                .max()
                .orElseThrow();
        assertThat(collected(honest).champion().orElseThrow().individual().fitness())
                .isEqualTo(best);
        Recheck boasting = collected(honest.replaceFirst("(.*\"fitness\":)[0-9.]+", "$1101"));
        assertThat(boasting.outcome()).isEqualTo(Recheck.Outcome.DIFFERS);
        assertThat(boasting.champion()).isEmpty();
        assertThat(collected(honest.replaceFirst("(\"genes\":.)[^,]*", "$199")).outcome())
                .isEqualTo(Recheck.Outcome.NOT_RUN);
    }

    @Tag("long")
    @Test
    void theLargestTableFitsInAPage() {
        String data = champions("platformer/table", 3);
        assertThat(data).hasSizeLessThan(250_000);
        assertThat(collected(data).outcome()).isEqualTo(Recheck.Outcome.AGREES);
    }
}
