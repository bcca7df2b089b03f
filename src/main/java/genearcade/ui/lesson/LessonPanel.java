package genearcade.ui.lesson;

import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A lesson's page, over the buttons that turn it. */
public final class LessonPanel {
    private final LessonViewModel guide;
    private final Runnable finished;
    private final MenuButton steps = new MenuButton();
    private final ScrollPane scroller = Controls.scroller(new Region());
    private final VBox definition = new VBox();
    private final Label remark = Controls.paragraph("article-value");
    private final Button previous;
    private final Button onward;
    private final VBox root;
    private LessonPageView page;

    /** {@code finished} is called on going on from the last step. */
    LessonPanel(LessonViewModel guide, Runnable finished) {
        this.guide = guide;
        this.finished = finished;
        page = new LessonPageView(guide, this::define);
        previous = Controls.iconButton("guide.previous", Feather.CHEVRON_LEFT, this::backward);
        onward = Controls.button("guide.continue", Feather.CHEVRON_RIGHT, this::forward);
        onward.getStyleClass().add("onward");
        onward.setContentDisplay(ContentDisplay.RIGHT);
        Button home = Controls.button("guide.home", Feather.CORNER_UP_LEFT, () -> {
            onward.requestFocus();
            guide.returnToScript();
        });
        home.setMaxWidth(Double.MAX_VALUE);
        steps.setId("steps");
        steps.setMinWidth(Region.USE_PREF_SIZE);
        definition.setId("definition");
        definition.getStyleClass().add("inset");
        definition.setMinHeight(Region.USE_PREF_SIZE);
        remark.setId("remark");
        Controls.show(definition, false);
        root = new VBox(scroller, definition, remark, home, Controls.row(previous, Controls.spring(), onward));
        root.getStyleClass().addAll("sheet", "offer");
        Controls.watch(guide.away(), away -> Controls.show(home, away));
        Controls.watch(guide.remark(), said -> remark(said.map(Words::say).orElse("")));
        guide.busy().addListener((any, before, now) -> page.showChoice());
        guide.progress().addListener((any, before, now) -> follow(before, now));
        turned();
    }

    Node root() {
        return root;
    }

    /** The menu of steps. */
    Node heading() {
        return steps;
    }

    /** Goes on, but not past a prediction that nobody has made. Says whether it did. */
    public boolean forward() {
        if (guide.asking() && guide.chosen().isEmpty()) {
            remark(Words.say("guide.predict-first"));
            scrollToEnd();
            page.focusOptions();
            return false;
        }
        if (guide.asking()) {
            onward.requestFocus();
            guide.runAndSee();
        } else if (guide.index() + 1 < guide.lesson().steps().size()) {
            guide.open(guide.index() + 1);
        } else {
            finished.run();
        }
        return true;
    }

    public void backward() {
        guide.open(Math.max(0, guide.index() - 1));
    }

    public LessonViewModel guide() {
        return guide;
    }

    private void follow(LessonProgress before, LessonProgress now) {
        LessonPage step = guide.step();
        boolean sameStep = before.step().equals(now.step());
        if (sameStep && before.answer(step).settled() == now.answer(step).settled()) {
            page.showChoice();
            remark(guide.remark().get().map(Words::say).orElse(""));
            return;
        }
        page = new LessonPageView(guide, this::define);
        turned();
        if (sameStep) {
            scrollToEnd();
        }
    }

    private void turned() {
        boolean hadFocus = root.isFocusWithin();
        List<LessonPage> all = guide.lesson().steps();
        scroller.setContent(page.root());
        scroller.setVvalue(0);
        Controls.show(definition, false);
        remark(guide.remark().get().map(Words::say).orElse(""));
        previous.setDisable(guide.index() == 0);
        onward.setText(Words.say(
                guide.asking()
                        ? "guide.run"
                        : guide.index() + 1 < all.size()
                                ? "guide.continue"
                                : guide.lesson().topic() == LessonTopic.COMPARE
                                        ? "menu.hand-in"
                                        : "guide.next-lesson"));
        steps.setText(Words.say("guide.step", guide.index() + 1, all.size()));
        steps.getItems()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(i -> Controls.item(
                                "step-" + (i + 1),
                                Words.say(
                                        guide.progress()
                                                        .get()
                                                        .answer(all.get(i))
                                                        .settled()
                                                ? "guide.entry.done"
                                                : "guide.entry",
                                        i + 1,
                                        guide.lesson()
                                                .script(Words.language())
                                                .page(all.get(i).id())
                                                .title()),
                                () -> guide.open(i)))
                        .toList());
        if (hadFocus && !previous.isFocused()) {
            onward.requestFocus();
        }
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
        LessonText.Page entry = guide.lesson().glossary(Words.language()).page(term);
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
