package genearcade.lesson;

import genearcade.evaluation.Workers;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Setup;
import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/** Runs every step of a lesson, and finds what the lesson says that its runs do not. */
public final class LessonCheck {
    private final Workers workers;
    private final Map<Line, HistoryCursor> runs = new HashMap<>();
    private final Map<NamedLevel, TwinRun> twins = new HashMap<>();
    private final Map<Comparison, ComparisonResults> comparisons = new HashMap<>();
    private final List<Message> faults = new ArrayList<>();

    /** What decides a scene's run. */
    private record Line(Setup setup, Optional<PageScene.SecondLevel> swapped) {}

    private LessonCheck(Workers workers) {
        this.workers = workers;
    }

    /** The observer is told how many steps are done. */
    public static List<Message> faults(Lesson lesson, Workers workers, IntConsumer observer) {
        LessonCheck check = new LessonCheck(workers);
        check.faults.addAll(lesson.flaws());
        for (int i = 0; i < lesson.pages().size(); i++) {
            check.step(lesson.pages().get(i));
            observer.accept(i + 1);
        }
        return check.faults;
    }

    private void step(LessonPage page) {
        Optional<Figures> start = play(page.scene());
        page.prediction()
                .ifPresent(prediction -> play(prediction.outcome()).ifPresent(real -> {
                    if (prediction.isKnown()
                            && !prediction
                                    .optionFor(real.of(prediction.figure()))
                                    .equals(OptionalInt.of(prediction.rightOption()))) {
                        blame(prediction.outcome(), Message.of("refusal.lesson.wrong-answer"));
                    }
                }));
        page.challenge().ifPresent(challenge -> {
            if (start.filter(real -> challenge.objection(real).isEmpty()).isPresent()) {
                blame(page.scene(), Message.of("refusal.lesson.already-met"));
            }
            if (play(challenge.solution()).flatMap(challenge::objection).isPresent()) {
                blame(challenge.solution(), Message.of("refusal.lesson.no-solution"));
            }
        });
    }

    private Optional<Figures> play(PageScene scene) {
        Optional<Figures> figures;
        if (scene.subject() instanceof PageScene.OfRun run) {
            figures = Optional.of(play(scene, run));
        } else if (scene.subject() instanceof PageScene.OfSweep planned) {
            figures = planned.finished()
                    ? Optional.of(new SweepFigures(
                            planned.sweep(), results(planned.sweep().comparison())))
                    : Optional.empty();
        } else {
            PageScene.OfComparison planned = (PageScene.OfComparison) scene.subject();
            figures = planned.finished()
                    ? Optional.of(new ComparisonFigures(results(planned.comparison())))
                    : Optional.empty();
        }
        figures.ifPresent(real -> faults.addAll(scene.misquotes(real)));
        return figures;
    }

    private Figures play(PageScene scene, PageScene.OfRun wanted) {
        Line line = new Line(
                wanted.setup(), wanted.beside().filter(any -> wanted.swap().isPresent()));
        HistoryCursor cursor = runs.computeIfAbsent(line, any -> HistoryCursor.start(wanted.setup(), workers))
                .at(wanted.generation());
        while (cursor.run().number() < wanted.generation() && cursor.canGoOn()) {
            cursor = wanted.next(cursor, workers);
        }
        runs.put(line, cursor);
        Run run = cursor.run();
        if (run.number() < wanted.generation()
                || !run.generation().trace().phases().contains(wanted.phase())
                || wanted.child().orElse(-1)
                        >= run.generation().trace().births().size()) {
            blame(scene, Message.of("refusal.lesson.no-moment"));
        }
        return new RunFigures(
                cursor,
                wanted.child().orElseGet(() -> FeaturedOffspring.child(run)),
                wanted.beside()
                        .map(second -> twins.computeIfAbsent(second.level(), level -> new TwinRun(level, workers))));
    }

    private ComparisonResults results(Comparison comparison) {
        return comparisons.computeIfAbsent(
                comparison, any -> comparison.run(workers.threads(), () -> false, soFar -> {}));
    }

    private void blame(PageScene scene, Message fault) {
        faults.add(Message.of("refusal.in", scene.source(), fault));
    }
}
