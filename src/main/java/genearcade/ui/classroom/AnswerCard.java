package genearcade.ui.classroom;

import genearcade.files.classroom.Grade;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.Lookalikes;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.Recheck;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One student's answer beside its picture, over the teacher's mark and comment. A prediction takes no mark. */
final class AnswerCard {

    private static final double PICTURE_SHARE = 0.42;

    private final HBox root = Controls.styled(new HBox(), "answer-card");
    private final TextField first;

    /** {@code move} takes the keyboard to the next student (1) or the one before (−1). */
    AnswerCard(ViewScope scope, ClassTab tab, MarkingModel.Row row, IntConsumer move) {
        MarkedAnswer answer = row.answer();
        HandIn.Entry entry = answer.entry();
        MarkingModel model = tab.marking;
        String student = row.student().label();
        VBox words = Controls.filling(Controls.styled(new VBox(), "answer-words"));
        BiConsumer<String, String> line = (text, style) -> {
            if (!text.isBlank()) {
                words.getChildren().add(Controls.paragraph(text, style));
            }
        };
        words.getChildren()
                .add(scope.text(
                        Controls.paragraph("heading"), () -> heading(student, answer, tab), tab.checked.value()));
        line.accept(entry.chosen().isEmpty() ? "" : Words.say("hand-in.predicted", entry.chosen()), "predicted");
        line.accept(entry.words(), "student-words");
        line.accept(entry.failedAttempts() == 0 ? "" : Words.say("hand-in.failures", entry.failedAttempts()), "note");
        entry.caption()
                .lines()
                .findFirst()
                .ifPresent(caption -> line.accept(Words.say("guide.attached", caption), "note"));
        words.getChildren().add(check(scope, tab, answer));
        Lookalikes lookalikes = tab.work.get().lookalikes();
        lookalikes
                .of(answer)
                .ifPresent(same -> words.getChildren()
                        .add(Controls.notProjected(Controls.styled(
                                Controls.paragraph(
                                        Words.say(same), lookalikes.sharesOnlyItsResult(answer) ? "note" : "fault"),
                                "lookalike"))));

        Grade grade = model.grades.get().of(answer);
        TextField mark = field(
                "class.mark", student, grade.mark(), Grade.LONGEST_MARK, typed -> model.mark(answer, typed), move);
        mark.setPrefColumnCount(3);
        mark.setMinWidth(Region.USE_PREF_SIZE);
        TextField comment = field(
                "class.comment",
                student,
                grade.comment(),
                Grade.LONGEST_COMMENT,
                typed -> model.comment(answer, typed),
                move);
        Controls.styled(mark, "mark-field");
        Controls.filling(Controls.styled(comment, "comment-field"));
        first = answer.isPrediction() ? comment : mark;
        words.getChildren()
                .add(Controls.notProjected(
                        answer.isPrediction() ? Controls.row(comment) : Controls.row(mark, comment)));
        root.getChildren().add(words);
        if (entry.attachment().isPresent()) {
            root.getChildren().add(picture(scope, tab, row));
        }
    }

    Region root() {
        return root;
    }

    void focus() {
        first.requestFocus();
        first.selectAll();
    }

    private static String heading(String student, MarkedAnswer answer, ClassTab tab) {
        HandIn.Status status = answer.status(tab.checks());
        if (status == HandIn.Status.UNANSWERED) {
            return Words.say("compare.plan", student, Words.say("hand-in.open"));
        }
        return answer.isPrediction() || status == HandIn.Status.ANSWERED
                ? student
                : Words.say("compare.plan", student, Words.say(status.label()));
    }

    private static Label check(ViewScope scope, ClassTab tab, MarkedAnswer answer) {
        Label label = Controls.paragraph("note");
        scope.keep(
                () -> {
                    Recheck done = tab.checks().get(answer);
                    Controls.show(label, done != null);
                    if (done != null) {
                        String outcome = Words.say(done.outcome().label());
                        label.setText(done.reason()
                                .map(reason -> Words.say("menu.part", outcome, Words.say(reason)))
                                .orElse(outcome));
                        label.getStyleClass()
                                .setAll("label", done.outcome() == Recheck.Outcome.AGREES ? "note" : "fault");
                    }
                },
                tab.checked.value());
        return label;
    }

    private static TextField field(
            String key, String student, String text, int longest, Consumer<String> typed, IntConsumer move) {
        TextField field = Controls.named(new TextField(text), Words.say("menu.part", student, Words.say(key)));
        field.setPromptText(Words.say(key));
        field.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().length() <= longest ? change : null));
        field.textProperty().addListener((any, before, now) -> typed.accept(now));
        field.setOnAction(entered -> move.accept(1));
        field.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.UP || press.getCode() == KeyCode.DOWN) {
                press.consume();
                move.accept(press.getCode() == KeyCode.UP ? -1 : 1);
            }
        });
        return field;
    }

    /** Its room is kept from the start, so that nothing jumps while the pictures arrive. */
    private Node picture(ViewScope scope, ClassTab tab, MarkingModel.Row row) {
        ImageView view = new ImageView();
        view.setPreserveRatio(true);
        Button frame = Controls.styled(new Button("", view), "answer-picture");
        Controls.named(frame, Words.say("class.enlarge")).setTooltip(new Tooltip(frame.getAccessibleText()));
        frame.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        root.widthProperty().addListener((any, before, now) -> {
            double width = Math.floor(Math.min(560, PICTURE_SHARE * now.doubleValue()));
            view.setFitWidth(width);
            view.setFitHeight(width / 2);
            frame.setPrefSize(width + 2, width / 2 + 2);
        });
        frame.setPrefSize(10, 10);
        view.setFitWidth(8);
        scope.follow(tab.marking.pictures.thumbnails(), all -> view.setImage(all.get(row.answer())));
        frame.setOnAction(pressed -> tab.marking.pictures.fetchWhole(row.answer(), whole -> enlarge(tab, row, whole)));
        return frame;
    }

    private static void enlarge(ClassTab tab, MarkingModel.Row row, Image whole) {
        ImageView view = new ImageView(whole);
        view.setPreserveRatio(true);
        Region window = tab.context.overlay().root();
        view.setFitWidth(0.8 * window.getWidth());
        view.setFitHeight(0.55 * window.getHeight());
        tab.context
                .overlay()
                .show(
                        row.student().label(),
                        new VBox(
                                view,
                                Controls.fittedScroller(
                                        Controls.paragraph(row.answer().entry().caption(), "note"))))
                .setStyle("-fx-max-width: "
                        + Math.round(Math.max(480, view.getLayoutBounds().getWidth() + 60)) + "px;");
    }
}
