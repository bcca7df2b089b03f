package genearcade.ui.classroom;

import atlantafx.base.theme.Styles;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;

/** A row for each student and a column for each question. Beside it stand all the answers to the question that is picked. */
final class AnswersPanel {
    private static final int COLUMNS_BEFORE_QUESTIONS = 3;

    private final GridPane root = Grids.of(List.of(58.0, 42.0), List.of(100.0));

    AnswersPanel(
            ClassContext context, ObservableValue<Map<ClassWork.Given, Recheck>> checks, Consumer<Throwable> failures) {
        ClassWork work = context.work();
        QuestionAnswers answers = new QuestionAnswers(context, checks, failures);
        TableView<ClassWork.Student> table = new TableView<>(FXCollections.observableArrayList(work.students()));
        table.setId("class-table");
        table.setAccessibleText(Words.say("class.view.answers"));
        table.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        table.setPlaceholder(Controls.paragraph(Words.say("class.nobody"), "note"));
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getColumns().add(column(Words.say("class.student"), student -> new SimpleStringProperty(student.name())));
        table.getColumns().add(column(Words.say("class.date"), student -> new SimpleStringProperty(student.date())));
        table.getColumns()
                .add(column(
                        Words.say("class.results"),
                        student -> checks.map(now -> Rechecker.outcome(student, now)
                                .map(outcome -> Words.say(outcome.label()))
                                .orElse(""))));
        table.getColumns().get(2).setPrefWidth(130 * context.theme().scale());
        boolean oneLesson =
                work.questions().stream().map(HandIn.Entry::lesson).distinct().count() == 1;
        for (HandIn.Entry question : work.questions()) {
            table.getColumns()
                    .add(column(
                            oneLesson
                                    ? Words.say("class.page", question.page())
                                    : Words.say("menu.part", question.lessonTitle(), question.page()),
                            student -> new SimpleStringProperty(student.answer(question)
                                    .map(given ->
                                            Words.say(given.entry().status().label()))
                                    .orElse(""))));
        }
        table.getSelectionModel().getSelectedCells().addListener((InvalidationListener) changed ->
                table.getSelectionModel().getSelectedCells().stream()
                        .findFirst()
                        .ifPresent(cell -> {
                            if (cell.getColumn() >= COLUMNS_BEFORE_QUESTIONS) {
                                answers.show(work.questions().get(cell.getColumn() - COLUMNS_BEFORE_QUESTIONS));
                            }
                            answers.turnTo(table.getItems().get(cell.getRow()));
                        }));
        root.add(Controls.card("class-students", Words.say("class.view.answers"), table, table), 0, 0);
        root.add(answers.root(), 1, 0);
    }

    Node root() {
        return root;
    }

    private static TableColumn<ClassWork.Student, String> column(
            String title, Function<ClassWork.Student, ObservableValue<String>> text) {
        TableColumn<ClassWork.Student, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> text.apply(cell.getValue()));
        column.setReorderable(false);
        return column;
    }
}
