package genearcade.ui.guide;

import genearcade.files.Recipe;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.Prediction;
import genearcade.lesson.Progress;
import genearcade.lesson.Readings;
import genearcade.lesson.Shot;
import genearcade.lesson.Spot;
import genearcade.wording.Message;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** The view model of a lesson: where the student is in it, and what that puts on the screen. It holds no node. */
public final class Guide {
    private final Lesson lesson;
    private final Showcase showcase;
    private final ObjectProperty<Progress> progress;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper away = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Message>> remark = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Spot>> pointing = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** Counts the requests to the showcase, so that a late reply to an earlier one is not acted on. */
    private int requests;

    private int questions;
    private boolean retired;

    public Guide(Lesson lesson, Progress start, Showcase showcase) {
        this.lesson = lesson;
        this.showcase = showcase;
        progress = new SimpleObjectProperty<>(start);
        showcase.onChange(this::review);
        review();
    }

    public Lesson lesson() {
        return lesson;
    }

    public ReadOnlyObjectProperty<Progress> progress() {
        return progress;
    }

    /** Whether a step's run is on its way to the screen. */
    public ReadOnlyBooleanProperty busy() {
        return busy.getReadOnlyProperty();
    }

    /** Whether the screen shows something other than the step's run. */
    public ReadOnlyBooleanProperty away() {
        return away.getReadOnlyProperty();
    }

    /** Why a challenge is not met, or where the lesson's text and its run disagree. */
    public ReadOnlyObjectProperty<Optional<Message>> remark() {
        return remark.getReadOnlyProperty();
    }

    /** It is empty while a run is on its way, so that it fires for every step. */
    public ReadOnlyObjectProperty<Optional<Spot>> pointing() {
        return pointing.getReadOnlyProperty();
    }

    public boolean settled() {
        return !busy.get() && questions == 0;
    }

    public int index() {
        return IntStream.range(0, lesson.steps().size())
                .filter(i -> lesson.steps().get(i).id().equals(progress.get().step()))
                .findFirst()
                .orElse(0);
    }

    public LessonPage step() {
        return lesson.steps().get(index());
    }

    public Progress.Answer answer() {
        return progress.get().answer(step());
    }

    /** Whether the step has a prediction whose outcome is still to be seen. */
    public boolean asking() {
        return step().prediction().isPresent() && !answer().settled();
    }

    /** Empty, too, where a teacher has since removed the option that was chosen. */
    public OptionalInt chosen() {
        return answer().option().stream().filter(this::offers).findAny();
    }

    public void open(int index) {
        progress.set(progress.get().at(lesson.steps().get(index)));
        returnToScript();
    }

    public void returnToScript() {
        stage(shot(), () -> {});
    }

    public void choose(int option) {
        if (offers(option) && !busy.get()) {
            answer(step(), given -> given.choosing(option));
        }
    }

    public void note(String words) {
        answer(step(), given -> given.noting(words));
    }

    /** The explanation waits for the real run, and does not come if that is cancelled. */
    public void runAndSee() {
        LessonPage step = step();
        step.prediction()
                .filter(any -> chosen().isPresent() && !busy.get())
                .ifPresent(prediction -> stage(prediction.outcome(), () -> answer(step, given -> given.settledBy(""))));
    }

    /** Takes the stored answers, unless the student has moved on since they were asked for. */
    void adopt(Progress asked, Progress stored) {
        if (!retired && progress.get().equals(asked)) {
            progress.set(new Progress(asked.step(), asked.merging(asked, stored).answers()));
            review();
        }
    }

    /** For when another guide takes over the showcase. */
    void retire() {
        retired = true;
        requests++;
    }

    private boolean offers(int option) {
        return option
                < step().prediction()
                        .map(prediction -> prediction.options().size())
                        .orElse(0);
    }

    private Shot shot() {
        return step().prediction()
                .filter(any -> answer().settled())
                .map(Prediction::outcome)
                .orElse(step().shot());
    }

    private void answer(LessonPage step, UnaryOperator<Progress.Answer> change) {
        progress.set(progress.get().answering(step, change));
    }

    private void stage(Shot shot, Runnable seen) {
        int request = ++requests;
        busy.set(true);
        away.set(false);
        remark.set(Optional.empty());
        pointing.set(Optional.empty());
        showcase.show(shot.subject(), () -> {
            if (request == requests) {
                if (showcase.shows(shot.subject())) {
                    seen.run();
                    ask(
                            real -> shot.misquotes(real).stream().findFirst(),
                            misquote -> misquote.ifPresent(any -> remark.set(misquote)));
                }
                busy.set(false);
                review();
            }
        });
    }

    private void review() {
        if (busy.get() || retired) {
            return;
        }
        away.set(!showcase.shows(shot().subject()));
        pointing.set(shot().point().filter(any -> !away.get()));
        LessonPage step = step();
        step.challenge()
                .filter(any -> !answer().settled() && showcase.concluded())
                .ifPresent(challenge -> ask(real -> Map.entry(challenge.objection(real), recipe(real)), verdict -> {
                    remark.set(verdict.getKey().filter(any -> !answer().settled()));
                    if (verdict.getKey().isEmpty() && !answer().settled()) {
                        answer(step, given -> given.settledBy(verdict.getValue()));
                    }
                }));
    }

    private <T> void ask(Function<Readings, T> question, Consumer<T> reply) {
        int request = requests;
        questions++;
        showcase.read(question, result -> {
            questions--;
            result.filter(any -> request == requests).ifPresent(reply);
        });
    }

    private static String recipe(Readings real) {
        return real.setups().stream().map(Recipe::brief).collect(Collectors.joining("; "));
    }
}
