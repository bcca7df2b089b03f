package genearcade.ui.lesson;

import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.ui.controls.Controls;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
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
    private static final PseudoClass LEFT_BEHIND = PseudoClass.getPseudoClass("left-behind");

    private static final List<Double> PROJECTED_SIZES = List.of(1.25, 1.12);

    private final LessonViewModel guide;

    private final MenuButton steps = new MenuButton();
    private final ScrollPane scroller = Controls.scroller(new Region());
    private final VBox definition = new VBox();
    private final Label remark = Controls.paragraph("remark");
    private final Label place = Controls.label("", "only-projected");
    private final Button previous;
    private final Button onward;
    private final VBox root;
    private LessonPageView page;
    private boolean reminded;

    LessonPanel(LessonViewModel guide) {
        this.guide = guide;
        page = new LessonPageView(guide, this::define);
        previous = Controls.iconButton("guide.previous", Feather.CHEVRON_LEFT, this::backward);
        onward = Controls.button("guide.continue", Feather.CHEVRON_RIGHT, () -> goOn(place.isVisible()));
        onward.setContentDisplay(ContentDisplay.RIGHT);
        Button home = Controls.button("guide.home", Feather.CORNER_UP_LEFT, () -> {
            onward.requestFocus();
            guide.returnToScript();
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
        if (guide.lesson().showsLoop()) {
            root.getChildren().add(1, LoopView.of(guide.loopLine()));
        }
        Controls.watch(guide.away(), away -> Controls.show(home, away));
        guide.away().addListener((any, before, now) -> dim());
        Controls.watch(guide.remark(), said -> remark(said.map(Words::say).orElse("")));
        guide.busy().addListener((any, before, now) -> page.showChoice());
        scroller.layoutBoundsProperty().addListener((any, before, now) -> Platform.runLater(this::enlarge));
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

    /** A clicker's press. It brings the rest of a long page into sight before it goes on. Says whether it did either. */
    public boolean forward(boolean beforeAClass) {
        double hidden = scroller.getContent().getLayoutBounds().getHeight()
                - scroller.getViewportBounds().getHeight();
        if (beforeAClass && hidden * (1 - scroller.getVvalue()) > 6) {
            scroller.setVvalue(Math.min(
                    1,
                    scroller.getVvalue() + 0.85 * scroller.getViewportBounds().getHeight() / hidden));
            return true;
        }
        return goOn(beforeAClass);
    }

    /** It waits at a prediction that nobody has made. A class may answer by a show of hands, so there it waits only once. */
    private boolean goOn(boolean beforeAClass) {
        if (guide.asking() && guide.chosen().isEmpty() && !(beforeAClass && reminded)) {
            reminded = true;
            remark(Words.say(beforeAClass ? "guide.predict-first.class" : "guide.predict-first"));
            scrollToEnd();
            page.focusOptions();
            return false;
        }
        if (guide.asking()) {
            onward.requestFocus();
            guide.runAndSee();
        } else {
            guide.goOn();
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
        if (sameStep && !place.isVisible()) {
            scrollToEnd();
        }
    }

    private void turned() {
        boolean hadFocus = root.isFocusWithin();
        List<LessonPage> all = guide.lesson().steps();
        scroller.setContent(page.root());
        scroller.setVvalue(0);
        reminded = false;
        place.setText(Words.say("guide.place", guide.index() + 1, all.size()));
        dim();
        Controls.show(definition, false);
        remark(guide.remark().get().map(Words::say).orElse(""));
        previous.setDisable(guide.index() == 0);
        onward.setText(Words.say(
                guide.asking()
                        ? "guide.run"
                        : guide.index() + 1 < all.size()
                                ? "guide.continue"
                                : guide.lesson().isAssignment() ? "guide.hand-in" : "guide.finish"));
        steps.setText(Words.say("guide.step", guide.index() + 1, all.size()));
        steps.getItems()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(i -> Controls.item(
                                "step-" + (i + 1),
                                Words.say(
                                        all.get(i)
                                                        .answeredBy(guide.progress()
                                                                .get()
                                                                .answer(all.get(i)))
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
        enlarge();
    }

    /** On a projector, a short page takes the largest type in which it still fits. */
    private void enlarge() {
        Node shown = page.root();
        if (place.isVisible()) {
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
        root.pseudoClassStateChanged(
                LEFT_BEHIND,
                guide.away().get()
                        && guide.step().challenge().isEmpty()
                        && guide.step().question().isEmpty());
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
