package genearcade.ui.classroom;

import atlantafx.base.theme.Styles;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Grade;
import genearcade.files.classroom.Grades;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.QuestionColumn;
import genearcade.files.classroom.Rechecker;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** A row for each student and a column for each question, with the marks that have been given. A projector shows none. */
final class GradebookPanel {

    private GradebookPanel() {}

    static Node of(ViewScope scope, ClassTab tab) {
        ClassWork work = tab.work.get();
        Supplier<Grades> grades = () -> scope.projector() ? Grades.NONE : tab.marking.grades.get();
        TableView<ClassWork.Student> table = new TableView<>(FXCollections.observableArrayList(work.students()));
        table.setId("class-table");
        table.setAccessibleText(Words.say("class.view.gradebook"));
        table.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        table.setPlaceholder(Controls.paragraph(Words.say("class.nobody"), "note"));
        List<TableColumn<ClassWork.Student, ?>> columns = table.getColumns();
        columns.add(column(Words.say("class.student"), ClassWork.Student::label));
        columns.add(column(
                Words.say("class.date"), student -> student.latest().handIn().when()));
        columns.add(column(
                Words.say("class.results"),
                student -> Rechecker.outcome(student, tab.checks())
                        .map(outcome -> Words.say(outcome.label()))
                        .orElse("")));
        columns.get(2).setPrefWidth(130 * scope.theme().scale());
        TableColumn<ClassWork.Student, String> total = column(
                Words.say("class.total"),
                student -> grades.get()
                        .total(student)
                        .map(BigDecimal::toPlainString)
                        .orElse(""));
        total.setComparator(Comparator.comparingDouble(
                text -> text.isEmpty() ? Double.NEGATIVE_INFINITY : Double.parseDouble(text)));
        columns.add(total);
        Map<String, List<QuestionColumn>> byLesson = work.columns().stream()
                .collect(Collectors.groupingBy(
                        column -> column.question().lesson(), LinkedHashMap::new, Collectors.toList()));
        for (List<QuestionColumn> asked : byLesson.values()) {
            TableColumn<ClassWork.Student, String> lesson =
                    new TableColumn<>(asked.get(0).question().lessonTitle());
            lesson.setReorderable(false);
            for (QuestionColumn question : asked) {
                String page = Words.say("class.page", question.question().page());
                TableColumn<ClassWork.Student, String> cells = column(
                        question.earlier() ? Words.say("class.earlier", page) : page,
                        student -> student.answer(question)
                                .map(answer -> cell(answer, grades.get().of(answer), tab))
                                .orElse(""));
                cells.setPrefWidth(150 * scope.theme().scale());
                lesson.getColumns().add(cells);
            }
            columns.add(lesson);
        }
        scope.onChange(table::refresh, tab.checked.value(), tab.marking.grades);
        return Controls.card("class-students", Words.say("class.view.gradebook"), table, table);
    }

    private static String cell(MarkedAnswer answer, Grade grade, ClassTab tab) {
        String shown = grade.isMarked()
                ? grade.mark()
                : answer.isVote()
                        ? Words.say("class.predicted")
                        : Words.say(answer.status(tab.checks()).label());
        return grade.comment().isBlank() ? shown : Words.say("compare.plan", shown, grade.comment());
    }

    private static TableColumn<ClassWork.Student, String> column(
            String title, Function<ClassWork.Student, String> text) {
        TableColumn<ClassWork.Student, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setReorderable(false);
        return column;
    }
}
