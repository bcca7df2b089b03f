package genearcade.ui.lesson;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.lesson.AnswerSheet;
import genearcade.lesson.AnsweredQuestion;
import genearcade.lesson.Attachment;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.lesson.OpenQuestion;
import genearcade.lesson.PageScene;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The words of the step that is open, with its question or, once that is settled, its outcome. */
final class LessonPageView {
    private final LessonModel lessonModel;
    private final LessonText.Page words;
    private final VBox root = new VBox();
    private final Label attached = Controls.paragraph("note");
    private final TextArea field;
    private final List<RadioButton> options = new ArrayList<>();

    LessonPageView(LessonModel lessonModel, Consumer<String> define, Supplier<Picture> screenshot) {
        this.lessonModel = lessonModel;
        LessonText lessonText = lessonModel.lesson().text(Words.language());
        LessonPage page = lessonModel.page();
        words = lessonText.page(page.id());
        field = Controls.textArea(
                "why",
                lessonModel.answer().note(),
                Words.say(page.question().isPresent() ? "guide.your-answer" : "guide.why"),
                LessonProgress.Answer.LONGEST_NOTE);
        root.getStyleClass().add("page");
        Label title = Controls.paragraph(words.title(), "page-heading");
        title.setId("step-title");
        Node body = RichTextView.of(words.body(), define);
        VBox text = new VBox(
                new VBox(Controls.notProjected(Controls.paragraph(lessonText.title(), "note")), title),
                lessonModel.answer().settled() && page.prediction().isPresent() ? folded(body) : body);
        text.getStyleClass().addAll("passage", "about-the-run");
        root.getChildren().add(text);
        if (page.ownSeed()) {
            text.getChildren()
                    .add(Controls.withId(
                            "own-seed", Controls.paragraph(ownSeeds(page.scene().subject()), "note")));
        }
        if (page.asksConclusion() && lessonModel.answer().settled()) {
            root.getChildren().add(conclusion());
        } else if (page.question().isPresent()) {
            root.getChildren().add(openQuestion(page.question().get(), screenshot));
        } else if (lessonModel.asking()) {
            root.getChildren().add(question());
        } else if (lessonModel.answer().settled()) {
            root.getChildren().add(outcome(page, define));
        }
        AnswerSheet.earlierAt(lessonModel.lesson(), page, lessonModel.progress().get())
                .forEach(given -> root.getChildren().add(Controls.notProjected(earlier(given))));
        if (lessonModel.index() == 0) {
            root.getChildren().add(RichTextView.of(lessonText.credit(), define));
        }
    }

    Node root() {
        return root;
    }

    /** Whatever of the answer can change while the page stays as it is. */
    void showChoice() {
        attached.setText(lessonModel
                .answer()
                .attachment()
                .map(made -> Words.say(
                        "guide.attached", made.caption().lines().findFirst().orElse("")))
                .orElse(Words.say("guide.unattached")));
        // The same page may be open beside a run in another tab.
        if (!field.getText().equals(lessonModel.answer().note())) {
            field.setText(lessonModel.answer().note());
        }
        IntStream.range(0, options.size())
                .forEach(i -> options.get(i).setSelected(lessonModel.chosen().equals(OptionalInt.of(i))));
    }

    boolean predictedRightly() {
        return lessonModel
                .page()
                .prediction()
                .filter(prediction ->
                        prediction.isKnown() && lessonModel.chosen().equals(OptionalInt.of(prediction.rightOption())))
                .isPresent();
    }

    void focusAnswer() {
        (options.isEmpty() ? field : options.get(0)).requestFocus();
    }

    /** The introduction is about the moment before the run, and would contradict the picture after it. */
    private static Node folded(Node introduction) {
        VBox place = new VBox();
        Hyperlink unfold = new Hyperlink(Words.say("guide.reread"));
        unfold.setId("reread");
        unfold.setWrapText(true);
        unfold.setOnAction(pressed -> place.getChildren().setAll(introduction));
        place.getChildren().add(unfold);
        return Controls.notProjected(place);
    }

    private Node question() {
        VBox box = box("question", Controls.paragraph(words.question(), "heading"));
        ToggleGroup group = new ToggleGroup();
        for (String text : words.options()) {
            int index = options.size();
            RadioButton option = new RadioButton(Words.say("guide.option", index + 1, text)) {
                /** JavaFX rounds the circle's width up only when it lays the text out, and would then cut one that barely fitted. */
                @Override
                protected double computePrefHeight(double width) {
                    return super.computePrefHeight(width > 1 ? width - 1 : width);
                }
            };
            option.setId("option-" + (index + 1));
            option.setMnemonicParsing(false);
            option.setWrapText(true);
            option.setMinHeight(Region.USE_PREF_SIZE);
            option.setMaxWidth(Double.MAX_VALUE);
            option.setToggleGroup(group);
            // The arrow keys select without an action, and a choice made during a run is not taken.
            option.selectedProperty().addListener((any, before, selected) -> {
                if (selected) {
                    lessonModel.choose(index);
                }
            });
            options.add(option);
        }
        box.getChildren().addAll(options);
        box.getChildren().add(note(2));
        showChoice();
        return box;
    }

    private Node openQuestion(OpenQuestion question, Supplier<Picture> screenshot) {
        VBox box = box("question", Controls.paragraph(words.question(), "heading"), note(5));
        question.attach().filter(any -> !question.conclusion()).ifPresent(kind -> {
            Button attach = Controls.button(
                    "guide.attach." + kind.name().toLowerCase(Locale.ROOT),
                    Feather.PAPERCLIP,
                    () -> lessonModel.attach(screenshot));
            attach.setId("attach");
            attach.setMaxWidth(Double.MAX_VALUE);
            attached.setId("attached");
            if (kind == Attachment.Kind.RECORDS) {
                box.getChildren()
                        .add(
                                0,
                                Controls.notProjected(new FlowPane(
                                        4,
                                        4,
                                        Controls.button(
                                                "starter.write", Feather.CODE, lessonModel.navigation()::writeStarter),
                                        Controls.withId(
                                                "lesson-open-records",
                                                Controls.button(
                                                        "record.open-records",
                                                        Feather.FOLDER,
                                                        lessonModel.navigation()::chooseRecords)))));
            }
            box.getChildren().add(Controls.notProjected(new VBox(4, attach, attached)));
        });
        showChoice();
        return box;
    }

    private static String ownSeeds(PageScene.Subject subject) {
        if (subject instanceof PageScene.OfRun run) {
            return Words.say(Message.of("guide.own-seed", run.setup().get(SettingKeys.SEED)));
        }
        Comparison runs = subject instanceof PageScene.OfSweep planned
                ? planned.sweep().comparison()
                : ((PageScene.OfComparison) subject).comparison();
        return Words.say(Message.of("guide.own-seeds", runs.firstSeed(), runs.lastSeed()));
    }

    /** The student's own words, over the app's for the same result. */
    private Node conclusion() {
        LessonProgress.Answer answer = lessonModel.answer();
        return box(
                "outcome",
                Controls.paragraph(words.question(), "note"),
                Controls.withId(
                        "conclusion", Controls.paragraph(Words.say("guide.your-conclusion", answer.note()), "heading")),
                Controls.withId(
                        "app-conclusion",
                        Controls.paragraph(
                                Words.say(
                                        "guide.app-conclusion",
                                        answer.attachment()
                                                .flatMap(result ->
                                                        result.caption().lines().findFirst())
                                                .orElse("")),
                                "predicted")));
    }

    private Node outcome(LessonPage page, Consumer<String> define) {
        VBox box = box("outcome");
        box.getStyleClass().add("about-the-run");
        page.prediction().ifPresent(prediction -> {
            box.getChildren().add(Controls.notProjected(Controls.paragraph(words.question(), "note")));
            lessonModel
                    .chosen()
                    .ifPresent(chosen -> box.getChildren()
                            .add(
                                    predictedRightly()
                                            ? Controls.withId(
                                                    "called-it", Controls.label(Words.say("guide.called-it"), "badge"))
                                            : Controls.paragraph(
                                                    Words.say(
                                                            "hand-in.predicted",
                                                            words.options().get(chosen)),
                                                    "predicted")));
            box.getChildren()
                    .add(Controls.paragraph(
                            prediction.isKnown()
                                    ? Words.say(
                                            "hand-in.outcome", words.options().get(prediction.rightOption()))
                                    : Words.say("guide.own-outcome"),
                            predictedRightly() ? "best" : "heading"));
        });
        page.challenge()
                .ifPresent(any -> box.getChildren().add(Controls.paragraph(Words.say("challenge.met"), "best")));
        box.getChildren().add(RichTextView.of(words.explanation(), define));
        if (!lessonModel.noteIsFixed()) {
            box.getChildren().add(note(2));
        } else if (!lessonModel.answer().note().isBlank()) {
            Label reason = Controls.paragraph(
                    Words.say("guide.your-reason", lessonModel.answer().note()), "note");
            reason.setId("reason");
            box.getChildren().add(Controls.notProjected(reason));
        }
        return box;
    }

    /** What the student answered before the page was changed. */
    private Node earlier(AnsweredQuestion given) {
        VBox box = box(
                "earlier-answer",
                Controls.paragraph(Words.say("guide.earlier"), "note"),
                Controls.paragraph(given.question().text(), "note"));
        String note = given.answer().note();
        Stream.of(given.chosen().isEmpty() ? "" : Words.say("hand-in.predicted", given.chosen()), note)
                .filter(line -> !line.isBlank())
                .forEach(line -> box.getChildren().add(Controls.paragraph(line, "predicted")));
        if (lessonModel.page().question().isPresent()
                && lessonModel.answer().note().isEmpty()
                && !note.isBlank()) {
            Button reuse = Controls.button("guide.reuse", Feather.COPY, () -> field.setText(note));
            reuse.visibleProperty().bind(field.textProperty().isEmpty());
            reuse.managedProperty().bind(reuse.visibleProperty());
            box.getChildren().add(reuse);
        }
        return box;
    }

    private Node note(int rows) {
        field.setPrefRowCount(rows);
        field.textProperty().addListener((any, before, now) -> lessonModel.note(now));
        return Controls.notProjected(field);
    }

    private static VBox box(String id, Node... parts) {
        VBox box = new VBox(parts);
        box.setId(id);
        box.getStyleClass().add("inset");
        return box;
    }
}
