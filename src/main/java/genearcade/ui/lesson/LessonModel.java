package genearcade.ui.lesson;

import genearcade.experiment.settings.SettingKeys;
import genearcade.files.export.SetupExport;
import genearcade.lesson.Attachment;
import genearcade.lesson.Figures;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.LoopLine;
import genearcade.lesson.OpenQuestion;
import genearcade.lesson.PageScene;
import genearcade.lesson.PanelName;
import genearcade.lesson.Prediction;
import genearcade.lesson.RunFigures;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.wording.Message;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;

/** The model of a lesson: where the student is in it, and what that puts on the screen. It holds no node. */
public final class LessonModel {
    private final Lesson lesson;
    private final LessonDisplay display;
    private final LessonTopic tab;
    private final LessonNavigation navigation;
    private final ObjectProperty<LessonProgress> progress;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper away = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Message>> remark = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<PanelName>> pointing = new ReadOnlyObjectWrapper<>(Optional.empty());

    private final ReadOnlyObjectWrapper<Optional<LoopLine>> loopLine = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** Counts the requests to the display, so that a late reply to an earlier one is not acted on. */
    private int requests;

    private int questions;
    private final ReadOnlyBooleanWrapper retired = new ReadOnlyBooleanWrapper();
    private final Subscription watching;

    public LessonModel(
            Lesson lesson, LessonProgress start, LessonDisplay display, LessonTopic tab, LessonNavigation navigation) {
        this.lesson = lesson;
        this.tab = tab;
        this.navigation = navigation;
        this.display = display;
        progress = new SimpleObjectProperty<>(start);
        watching = display.onChange(this::review);
        review();
    }

    public Lesson lesson() {
        return lesson;
    }

    public ReadOnlyObjectProperty<LessonProgress> progress() {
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
    public ReadOnlyObjectProperty<Optional<PanelName>> pointing() {
        return pointing.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<LoopLine>> loopLine() {
        return loopLine.getReadOnlyProperty();
    }

    /** Whether another lesson has taken over its display. */
    ReadOnlyBooleanProperty retired() {
        return retired.getReadOnlyProperty();
    }

    /** Whether an assignment's run stands just before the outcome that the student has yet to predict. */
    boolean awaitsPrediction() {
        return lesson.isAssignment() && asking() && !busy.get() && !away.get();
    }

    /** Whether the page asks for a conclusion that has not been fixed. */
    boolean concluding() {
        return page().asksConclusion() && !answer().settled();
    }

    /** Whether the screen has a result whose conclusion is still to be written. While its page is in sight, any result may be that. */
    public boolean withholdsVerdict(boolean inSight) {
        return (inSight && concluding())
                || lesson.pages().stream()
                        .anyMatch(page -> page.asksConclusion()
                                && !progress.get().answer(page).settled()
                                && display.shows(page.scene().subject()));
    }

    /** Whether that page can be opened. */
    boolean reaches(int index) {
        return index <= Math.max(index(), lesson.furthest(progress.get()));
    }

    public boolean settled() {
        return !busy.get() && questions == 0;
    }

    public int index() {
        return lesson.pages().indexOf(page());
    }

    public LessonPage page() {
        return lesson.pageAt(progress.get());
    }

    /** To the next page or, from the last, to whatever follows the lesson. */
    public void goOn() {
        if (index() + 1 < lesson.pages().size()) {
            open(index() + 1);
        } else if (lesson.isAssignment()) {
            navigation.handIn(Optional.of(lesson.source()));
        } else {
            navigation.finish(lesson);
        }
    }

    public LessonProgress.Answer answer() {
        return progress.get().answer(page());
    }

    /** Whether the step has a prediction whose outcome is still to be seen. */
    public boolean asking() {
        return page().prediction().isPresent() && !answer().settled();
    }

    /** Empty, too, where a teacher has since removed the option that was chosen. */
    public OptionalInt chosen() {
        return answer().option().stream().filter(this::offers).findAny();
    }

    public void open(int index) {
        progress.set(progress.get().at(lesson.pages().get(reaches(index) ? index : lesson.furthest(progress.get()))));
        returnToScript();
    }

    public void returnToScript() {
        stage(scene(), () -> {});
    }

    public void choose(int option) {
        if (offers(option) && !busy.get()) {
            answer(page(), given -> given.choosing(option));
        }
    }

    /** The reason for a prediction is fixed once its outcome has been seen, and a conclusion once the app's has. */
    public boolean noteIsFixed() {
        return (page().prediction().isPresent() || page().asksConclusion()) && answer().settled();
    }

    public void note(String words) {
        if (!noteIsFixed()) {
            answer(page(), given -> given.noting(words));
        }
    }

    /** Attaches what is on the screen to the open question, in the place of anything earlier. */
    public void attach(Supplier<Picture> screenshot) {
        LessonPage page = page();
        page.question()
                .flatMap(OpenQuestion::attach)
                .ifPresent(kind -> attach(
                        page,
                        kind,
                        kind == Attachment.Kind.PICTURE ? Optional.of(screenshot.get()) : Optional.empty()));
    }

    private void attach(LessonPage page, Attachment.Kind kind, Optional<Picture> screenshot) {
        questions++;
        display.attach(kind, screenshot, made -> {
            questions--;
            remark.set(
                    made.isPresent()
                            ? Optional.empty()
                            : Optional.of(
                                    Message.of("guide.nothing." + kind.name().toLowerCase(Locale.ROOT))));
            made.ifPresent(attached -> answer(
                    page,
                    given -> page.asksConclusion()
                            ? given.attaching(attached).settledBy("")
                            : given.attaching(attached)));
        });
    }

    /** Fixes the student's conclusion, with the result that it is about. Says whether there were any words to fix. */
    boolean conclude() {
        if (answer().note().isBlank()) {
            return false;
        }
        attach(page(), Attachment.Kind.of(page().scene().subject()), Optional.empty());
        return true;
    }

    LessonNavigation navigation() {
        return navigation;
    }

    /** The explanation waits for the real run, and does not come if that is cancelled. */
    public void runAndSee() {
        LessonPage page = page();
        page.prediction()
                .filter(any -> !busy.get())
                .ifPresent(prediction -> stage(prediction.outcome(), () -> answer(page, given -> given.settledBy(""))));
    }

    /** Takes the stored answers, unless the student has moved on since they were asked for. */
    void adopt(LessonProgress asked, LessonProgress stored) {
        if (!retired.get() && progress.get().equals(asked)) {
            progress.set(new LessonProgress(
                    asked.step(), asked.merging(asked, stored).answers(), stored.earlier()));
            review();
        }
    }

    /** For when another lesson takes over the display. */
    void retire() {
        retired.set(true);
        watching.unsubscribe();
        requests++;
    }

    private boolean offers(int option) {
        return option
                < page().prediction()
                        .map(prediction -> prediction.options().size())
                        .orElse(0);
    }

    private PageScene scene() {
        return page().prediction()
                .filter(any -> answer().settled())
                .map(Prediction::outcome)
                .orElse(page().scene());
    }

    private void answer(LessonPage page, UnaryOperator<LessonProgress.Answer> change) {
        progress.set(progress.get().answering(page, change));
    }

    private void stage(PageScene scene, Runnable seen) {
        if (page().tab() != tab) {
            navigation.teach(page().tab(), lesson.source());
            return;
        }
        int request = ++requests;
        busy.set(true);
        away.set(false);
        remark.set(Optional.empty());
        pointing.set(Optional.empty());
        display.show(scene.subject(), () -> {
            if (request == requests) {
                if (display.shows(scene.subject())) {
                    seen.run();
                    ask(
                            real -> scene.misquotes(real).stream().findFirst(),
                            misquote -> misquote.ifPresent(any -> remark.set(misquote)));
                }
                busy.set(false);
                review();
            }
        });
    }

    private void review() {
        if (busy.get() || retired.get()) {
            return;
        }
        loopLine.set(display.loopLine());
        // There may be something to attach by now.
        remark.set(remark.get().filter(said -> !said.key().startsWith("guide.nothing.")));
        away.set(page().tab() != tab || !display.shows(scene().subject()));
        pointing.set(scene().point().filter(any -> !away.get()));
        LessonPage page = page();
        // What the page itself puts on the screen is no attempt.
        boolean tried = away.get();
        page.challenge()
                .filter(any -> !answer().settled() && page.tab() == tab && display.concluded())
                .ifPresent(challenge -> ask(real -> Map.entry(challenge.objection(real), recipe(real)), verdict -> {
                    remark.set(verdict.getKey().filter(any -> !answer().settled()));
                    if (verdict.getKey().isEmpty() && !answer().settled()) {
                        answer(page, given -> given.settledBy(verdict.getValue()));
                        attach(page, Attachment.Kind.of(page.scene().subject()), Optional.empty());
                    } else if (verdict.getKey().isPresent() && tried) {
                        answer(page, given -> given.failingWith(verdict.getValue()));
                    }
                }));
    }

    private <T> void ask(Function<Figures, T> question, Consumer<T> reply) {
        int request = requests;
        questions++;
        display.read(question, result -> {
            questions--;
            result.filter(any -> request == requests).ifPresent(reply);
        });
    }

    private static String recipe(Figures real) {
        return real.setups().stream()
                .map(setup -> SetupExport.brief(setup)
                        + (real instanceof RunFigures ? " seed=" + setup.get(SettingKeys.SEED) : ""))
                .distinct()
                .collect(Collectors.joining("; "));
    }
}
