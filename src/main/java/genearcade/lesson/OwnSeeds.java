package genearcade.lesson;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.sweep.Sweep;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Gives one student seeds of their own, on the pages that ask for that. */
public record OwnSeeds(int first) {

    /** The most seeds that a page runs, so that no two students' overlap. */
    private static final int EACH = 50;

    private static final int LOWEST = 1_000_000;

    /** Every first seed has seven digits, and can be read out. */
    private static final int STUDENTS = 9 * LOWEST / EACH;

    public static OwnSeeds of(String studentId) {
        long mixed = UUID.nameUUIDFromBytes(studentId.getBytes(StandardCharsets.UTF_8))
                .getMostSignificantBits();
        return new OwnSeeds(LOWEST + EACH * Math.floorMod(mixed, STUDENTS));
    }

    public Lesson in(Lesson lesson) {
        return new Lesson(
                lesson.id(),
                lesson.source(),
                lesson.minutes(),
                lesson.showsLoop(),
                lesson.pages().stream()
                        .map(page -> page.ownSeed() ? in(page) : page)
                        .toList(),
                lesson.texts(),
                lesson.glossaries(),
                lesson.flaws());
    }

    private LessonPage in(LessonPage page) {
        return new LessonPage(
                page.id(),
                page.tab(),
                in(page.scene()),
                page.prediction().map(asked -> new Prediction(asked.figure(), asked.options(), in(asked.outcome()))),
                page.challenge(),
                page.question(),
                true);
    }

    private PageScene in(PageScene scene) {
        return new PageScene(in(scene.subject()), scene.point(), scene.figures(), scene.source());
    }

    private PageScene.Subject in(PageScene.Subject subject) {
        if (subject instanceof PageScene.OfRun run) {
            return new PageScene.OfRun(
                    run.setup().with(SettingKeys.SEED, first),
                    run.generation(),
                    run.phase(),
                    run.child(),
                    run.look(),
                    run.frame(),
                    run.beside());
        }
        if (subject instanceof PageScene.OfSweep planned) {
            Sweep sweep = planned.sweep();
            return new PageScene.OfSweep(
                    new Sweep(sweep.base(), sweep.varied(), sweep.comparison().fromSeed(first)), planned.finished());
        }
        PageScene.OfComparison planned = (PageScene.OfComparison) subject;
        return new PageScene.OfComparison(
                planned.comparison().fromSeed(first), planned.finished(), planned.testLevel());
    }
}
