package genearcade.ui.classroom;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.HandInFile;
import genearcade.files.classroom.Recheck;
import genearcade.ui.controls.Controls;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Everyone's answer to one question, and the picture that the selected student attached. */
final class QuestionAnswers {

    private final ObservableValue<Map<ClassWork.Given, Recheck>> checks;
    private final ComboBox<HandIn.Entry> question =
            Controls.choice(entry -> Words.say("class.question", entry.page(), entry.title()));
    private final ListView<ClassWork.Student> list = new ListView<>();
    private final LiveResult<Optional<Image>> picture;
    private final Node root;

    QuestionAnswers(
            ClassContext context, ObservableValue<Map<ClassWork.Given, Recheck>> checks, Consumer<Throwable> failures) {

        this.checks = checks;
        picture = new LiveResult<>(context.pictures(), failures);
        question.setId("class-question");
        question.setAccessibleText(Words.say("class.answers-to"));
        question.setMinWidth(0);
        question.setMaxWidth(Double.MAX_VALUE);
        question.getItems().setAll(context.work().questions());
        Label asked = Controls.paragraph("note");
        asked.setMinHeight(0);
        asked.setMaxHeight(80 * context.theme().scale());
        list.setId("class-answers");
        list.setAccessibleText(Words.say("class.answers-to"));
        list.setCellFactory(any -> new AnswerCell());
        list.getSelectionModel().selectedItemProperty().addListener((any, before, now) -> fetchPicture());
        question.valueProperty().addListener((any, before, now) -> {
            asked.setText(now.question());
            list.getItems()
                    .setAll(context.work().students().stream()
                            .filter(student -> student.answer(now).isPresent())
                            .toList());
            list.refresh();
        });
        checks.addListener((any, before, now) -> list.refresh());
        picture.value().addListener((any, before, now) -> list.refresh());
        question.getSelectionModel().selectFirst();
        root = Controls.card("class-question-answers", Words.say("class.answers-to"), list, question, asked, list);
    }

    Node root() {
        return root;
    }

    void show(HandIn.Entry wanted) {
        question.setValue(wanted);
    }

    void turnTo(ClassWork.Student student) {
        if (list.getItems().contains(student)) {
            list.getSelectionModel().select(student);
            list.scrollTo(student);
        }
    }

    /** The pictures of a whole class would not fit in memory, so only one is read at a time. */
    private void fetchPicture() {
        picture.clear();
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .flatMap(student -> student.answer(question.getValue()))
                .filter(given -> given.entry().attachment().isPresent())
                .ifPresent(given ->
                        picture.start(reporter -> reporter.publish(HandInFile.picture(given.file(), given.index())
                                .map(png -> new Image(new ByteArrayInputStream(png)))
                                .filter(image -> !image.isError()))));
    }

    private final class AnswerCell extends ListCell<ClassWork.Student> {
        AnswerCell() {
            // So that it is as wide as the list, and its text wraps.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(ClassWork.@Nullable Student student, boolean empty) {
            super.updateItem(student, empty);
            setGraphic(
                    student == null || empty
                            ? null
                            : student.answer(question.getValue())
                                    .map(given -> answer(student, given))
                                    .orElse(null));
        }

        private Node answer(ClassWork.Student student, ClassWork.Given given) {
            HandIn.Entry entry = given.entry();
            Optional<Recheck> check = Optional.ofNullable(checks.getValue().get(given));
            VBox lines = new VBox();
            BiConsumer<String, String> line = (text, style) -> {
                if (!text.isBlank()) {
                    Text words = new Text(text);
                    words.getStyleClass().addAll("prose", style);
                    words.wrappingWidthProperty().bind(list.widthProperty().subtract(44));
                    lines.getChildren().add(words);
                }
            };
            line.accept(
                    entry.status() == HandIn.Status.ANSWERED
                            ? student.name()
                            : Words.say(
                                    "compare.plan",
                                    student.name(),
                                    Words.say(entry.status().label())),
                    "strong");
            line.accept(entry.chosen().isEmpty() ? "" : Words.say("hand-in.predicted", entry.chosen()), "plain");
            line.accept(entry.words(), "plain");
            line.accept(
                    entry.failedAttempts() == 0 ? "" : Words.say("hand-in.failures", entry.failedAttempts()), "quiet");
            line.accept(entry.caption(), "quiet");
            check.ifPresent(done -> line.accept(
                    done.reason()
                            .map(reason -> Words.say(
                                    "menu.part", Words.say(done.outcome().label()), Words.say(reason)))
                            .orElse(Words.say(done.outcome().label())),
                    done.outcome() == Recheck.Outcome.AGREES ? "quiet" : "doubtful"));
            if (student.equals(list.getSelectionModel().getSelectedItem())) {
                picture.value()
                        .get()
                        .flatMap(Function.identity())
                        .map(ImageView::new)
                        .ifPresent(view -> {
                            view.setPreserveRatio(true);
                            view.setFitHeight(400);
                            view.fitWidthProperty().bind(list.widthProperty().subtract(44));
                            lines.getChildren().add(view);
                        });
            }
            return lines;
        }
    }
}
