package genearcade.lesson;

import genearcade.evaluation.Workers;
import genearcade.experiment.Comparison;
import genearcade.experiment.Feature;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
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
    private final Map<Setup, Place> runs = new HashMap<>();
    private final Map<Comparison, Standings> comparisons = new HashMap<>();
    private final List<Message> faults = new ArrayList<>();

    private LessonCheck(Workers workers) {
        this.workers = workers;
    }

    /** The observer is told how many steps are done. */
    public static List<Message> faults(Lesson lesson, Workers workers, IntConsumer observer) {
        LessonCheck check = new LessonCheck(workers);
check.faults.addAll(lesson.flaws());
        for (int i = 0; i < lesson.steps().size(); i++) {
            check.step(lesson.steps().get(i));
            observer.accept(i + 1);
        }
        return check.faults;
    }

    private void step(LessonPage step) {
        Optional<Readings> start = play(step.shot());
        step.prediction()
                .ifPresent(prediction -> play(prediction.outcome()).ifPresent(real -> {
                    if (!prediction
                            .optionFor(real.of(prediction.figure()))
                            .equals(OptionalInt.of(prediction.rightOption()))) {
                        blame(prediction.outcome(), Message.of("refusal.lesson.wrong-answer"));
                    }
                }));
        step.challenge().ifPresent(challenge -> {
            if (start.filter(real -> challenge.objection(real).isEmpty()).isPresent()) {
                blame(step.shot(), Message.of("refusal.lesson.already-met"));
            }
            if (play(challenge.solution()).flatMap(challenge::objection).isPresent()) {
                blame(challenge.solution(), Message.of("refusal.lesson.no-solution"));
            }
        });
    }

    private Optional<Readings> play(Shot shot) {
        Optional<Readings> readings = shot.subject() instanceof Shot.OfRun run
                ? Optional.of(play(shot, run))
                : Optional.of((Shot.OfComparison) shot.subject())
                        .filter(Shot.OfComparison::finished)
                        .map(planned -> new ComparisonReadings(comparisons.computeIfAbsent(
                                planned.comparison(),
                                comparison -> comparison.run(workers.threads(), () -> false, soFar -> {}))));
        readings.ifPresent(real -> faults.addAll(shot.misquotes(real)));
        return readings;
    }

    private Readings play(Shot shot, Shot.OfRun wanted) {
        Place place = runs.computeIfAbsent(wanted.setup(), setup -> Place.start(setup, workers))
                .at(wanted.generation());
        while (place.run().number() < wanted.generation() && place.canGoOn()) {
            place = place.next(workers);
        }
        runs.put(wanted.setup(), place);
        Run run = place.run();
        if (run.number() < wanted.generation()
                || !run.generation().trace().phases().contains(wanted.phase())
                || wanted.child().orElse(-1)
                        >= run.generation().trace().births().size()) {
            blame(shot, Message.of("refusal.lesson.no-moment"));
        }
        return new RunReadings(place, wanted.child().orElseGet(() -> Feature.child(run)));
    }

    private void blame(Shot shot, Message fault) {
        faults.add(Message.of("refusal.in", shot.source(), fault));
    }
}
