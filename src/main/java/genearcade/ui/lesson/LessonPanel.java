package genearcade.ui.lesson;

import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A lesson's page, over the buttons that turn it. */
public final class LessonPanel {
    private static final PseudoClass LEFT_BEHIND = PseudoClass.getPseudoClass("left-behind");

    private static final List<Double> PROJECTED_SIZES = List.of(1.25, 1.12);

    private final LessonModel lessonModel;
    private final Supplier<Picture> screenshot;
    private final Runnable celebrate;
    private final Optional<Runnable> back;
    private final boolean projector;

    private final MenuButton steps = new MenuButton();
    private final ScrollPane scroller = Controls.scroller(new Region());
    private final VBox definition = new VBox();
    private final Label remark = Controls.paragraph("remark");
    private final Label outdated =
            Controls.withId("outdated", Controls.paragraph(Words.say("guide.outdated"), "heading"));
    private final Label place = Controls.label("", "only-projected");
    private final Button previous;
    private final Button onward;
    private final VBox root;
    private LessonPageView pageView;
    private boolean reminded;

    /** With a way {@code back}, the page stands beside a run that was opened from it, and is not turned there. */
    LessonPanel(
            ViewScope scope,
            LessonModel lessonModel,
            Supplier<Picture> screenshot,
            Runnable celebrate,
            Optional<Runnable> back) {
        this.back = back;
        this.celebrate = celebrate;
        this.screenshot = screenshot;
        projector = scope.projector();
        this.lessonModel = lessonModel;
        pageView = new LessonPageView(lessonModel, this::define, screenshot);
        previous = Controls.iconButton("guide.previous", Feather.CHEVRON_LEFT, this::backward);
        onward = Controls.button("guide.continue", Feather.CHEVRON_RIGHT, this::goOn);
        onward.setContentDisplay(ContentDisplay.RIGHT);
        Button home = Controls.button("guide.home", Feather.CORNER_UP_LEFT, () -> {
            onward.requestFocus();
            lessonModel.returnToScript();
        });
        home.setMaxWidth(Double.MAX_VALUE);
        home.setMinWidth(0);
        steps.setId("steps");
        steps.setMinWidth(Region.USE_PREF_SIZE);
        definition.setId("definition");
        definition.getStyleClass().add("inset");
        definition.setMinHeight(Region.USE_PREF_SIZE);
        remark.setId("remark");
        Controls.show(definition, false);
        root = new VBox(scroller, definition, remark, home, Controls.row(previous, place, Controls.spring(), onward));
        root.getStyleClass().addAll("sheet", "offer");
        if (lessonModel.lesson().showsLoop()) {
            root.getChildren().add(1, LoopView.of(scope, lessonModel.loopLine()));
        }
        root.getChildren().add(0, outdated);
        Controls.show(previous, back.isEmpty());
        Controls.show(steps, back.isEmpty());
        Controls.show(outdated, false);
        scope.watch(lessonModel.away(), away -> {
            Controls.show(home, away && back.isEmpty());
            onward.getStyleClass().remove("accent");
            if (!away && back.isEmpty()) {
                onward.getStyleClass().add("accent");
            }
        });
        scope.onChange(this::dim, lessonModel.away());
        scope.watch(lessonModel.remark(), said -> remark(said.map(Words::say).orElse("")));
        scope.onChange(
                () -> {
                    pageView.showChoice();
                    onward.setText(Words.say(onwardKey()));
                },
                lessonModel.busy());
        scroller.layoutBoundsProperty().addListener((any, before, now) -> Platform.runLater(this::enlarge));
        scope.onClose(lessonModel.progress().subscribe(this::follow));
        turned();
    }

    Node root() {
        return root;
    }

    /** The menu of steps. */
    Node heading() {
        return steps;
    }

    /** A clicker's press. It brings the rest of a long page into sight before it goes on. Says whether it did either. */
    public boolean forward() {
        double hidden = scroller.getContent().getLayoutBounds().getHeight()
                - scroller.getViewportBounds().getHeight();
        if (projector && hidden * (1 - scroller.getVvalue()) > 6) {
            scroller.setVvalue(Math.min(
                    1,
                    scroller.getVvalue() + 0.85 * scroller.getViewportBounds().getHeight() / hidden));
            return true;
        }
        return goOn();
    }

    /** It waits at a prediction or a conclusion that nobody has made. A class may answer aloud, so there it waits only once. */
    private boolean goOn() {
        if (back.isPresent()) {
            back.get().run();
            return true;
        }
        if (lessonModel.concluding() && !(projector && reminded)) {
            return conclude();
        }
        if (lessonModel.asking() && lessonModel.chosen().isEmpty() && !(projector && reminded)) {
            reminded = true;
            remark(Words.say(projector ? "guide.predict-first.class" : "guide.predict-first"));
            scrollToEnd();
            pageView.focusAnswer();
            return false;
        }
        if (lessonModel.asking()) {
            runAndSee();
        } else {
            lessonModel.goOn();
        }
        return true;
    }

    /** The button keeps the focus for the next page, so it says that it is waiting and is not greyed. */
    private void runAndSee() {
        if (lessonModel.busy().get()) {
            return;
        }
        onward.requestFocus();
        remark("");
        lessonModel.runAndSee();
        if (lessonModel.asking() && lessonModel.busy().get()) {
            onward.setText(Words.say("guide.running"));
        }
    }

    private boolean conclude() {
        boolean written = lessonModel.conclude();
        if (!written) {
            reminded = true;
            remark(Words.say(projector ? "guide.conclude-first.class" : "guide.conclude-first"));
            scrollToEnd();
            pageView.focusAnswer();
        }
        return written;
    }

    public void backward() {
        back.orElse(() -> lessonModel.open(Math.max(0, lessonModel.index() - 1)))
                .run();
    }

    private void follow(LessonProgress before, LessonProgress now) {
        LessonPage page = lessonModel.page();
        boolean samePage = before.step().equals(now.step());
        if (samePage && before.answer(page).settled() == now.answer(page).settled()) {
            pageView.showChoice();
            remark(lessonModel.remark().get().map(Words::say).orElse(""));
            return;
        }
        pageView = new LessonPageView(lessonModel, this::define, screenshot);
        turned();
        if (samePage && now.answer(page).settled() && (page.challenge().isPresent() || pageView.predictedRightly())) {
            celebrate.run();
        }
        if (samePage && !projector) {
            scrollToEnd();
        }
    }

    private void turned() {
        boolean hadFocus = root.isFocusWithin();
        List<LessonPage> all = lessonModel.lesson().pages();
        scroller.setContent(pageView.root());
        scroller.setVvalue(0);
        reminded = false;
        place.setText(Words.say("guide.place", lessonModel.index() + 1, all.size()));
        dim();
        Controls.show(definition, false);
        remark(lessonModel.remark().get().map(Words::say).orElse(""));
        previous.setDisable(lessonModel.index() == 0);
        onward.setText(Words.say(onwardKey()));
        steps.setText(Words.say("guide.step", lessonModel.index() + 1, all.size()));
        steps.getItems()
                .setAll(IntStream.range(0, all.size()).mapToObj(this::entry).toList());
        if (hadFocus && !previous.isFocused()) {
            onward.requestFocus();
        }
        enlarge();
    }

    private String onwardKey() {
        if (back.isPresent()) {
            return "guide.back-to-results";
        }
        if (lessonModel.asking() || lessonModel.concluding()) {
            return lessonModel.asking() ? "guide.run" : "guide.conclude";
        }
        return lessonModel.index() + 1 < lessonModel.lesson().pages().size()
                ? "guide.continue"
                : lessonModel.lesson().isAssignment() ? "guide.hand-in" : "guide.finish";
    }

    private MenuItem entry(int index) {
        LessonPage page = lessonModel.lesson().pages().get(index);
        MenuItem entry = Controls.item(
                "step-" + (index + 1),
                Words.say(
                        page.answeredBy(lessonModel.progress().get().answer(page)) ? "guide.entry.done" : "guide.entry",
                        index + 1,
                        lessonModel
                                .lesson()
                                .text(Words.language())
                                .page(page.id())
                                .title()),
                () -> lessonModel.open(index));
        entry.setDisable(!lessonModel.reaches(index));
        return entry;
    }

    /** On a projector, a short page takes the largest type in which it still fits. */
    private void enlarge() {
        Node shown = pageView.root();
        if (projector) {
            for (double size : PROJECTED_SIZES) {
                shown.setStyle("-fx-font-size: " + size + "em;");
                shown.applyCss();
                if (shown.prefHeight(scroller.getWidth() - 4) <= scroller.getHeight() - 4) {
                    return;
                }
            }
        }
        shown.setStyle("");
    }

    /** A challenge or an open question is about whatever run the student makes, so it is never left behind. */
    private void dim() {
        boolean behind = lessonModel.away().get()
                && lessonModel.page().challenge().isEmpty()
                && lessonModel.page().question().isEmpty();
        root.pseudoClassStateChanged(LEFT_BEHIND, behind);
        Controls.show(outdated, behind && !projector);
    }

    private void scrollToEnd() {
        root.applyCss();
        root.layout();
        scroller.setVvalue(1);
    }

    private void remark(String text) {
        remark.setText(text);
        Controls.show(remark, !text.isEmpty());
    }

    private void define(String term) {
        LessonText.Page entry = lessonModel.lesson().glossary(Words.language()).page(term);
        Button close = Controls.iconButton("guide.close-term", Feather.X, () -> {
            onward.requestFocus();
            Controls.show(definition, false);
        });
        definition
                .getChildren()
                .setAll(
                        Controls.row(Controls.paragraph(entry.title(), "heading"), Controls.spring(), close),
                        RichTextView.of(entry.body(), this::define));
        Controls.show(definition, true);
        close.requestFocus();
    }
}
