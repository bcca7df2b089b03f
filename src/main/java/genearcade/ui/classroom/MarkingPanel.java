package genearcade.ui.classroom;

import genearcade.files.classroom.Grade;
import genearcade.files.classroom.QuestionColumn;
import genearcade.files.classroom.Votes;
import genearcade.lesson.Question;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** One question with its model answer or its votes, beside every student's answer to it. */
final class MarkingPanel {

    private static final List<Double> SHARES = List.of(31.0, 69.0);

    private final ClassTab tab;
    private final MarkingModel model;
    private final boolean severalLessons;
    private final GridPane root = Grids.of(SHARES, List.of(100.0));
    private final VBox about = Controls.styled(new VBox(), "page");
    private final VBox answers = Controls.withId("class-answers", new VBox());
    private final ScrollPane scroller = Controls.scroller(answers);
    private final List<AnswerCard> cards = new ArrayList<>();

    MarkingPanel(ViewScope scope, ClassTab tab) {
        this.tab = tab;
        model = tab.marking;
        severalLessons = tab.work.get().columns().stream()
                        .map(column -> column.question().lesson())
                        .distinct()
                        .count()
                > 1;
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<QuestionColumn> question =
                inputFilter.choice("class-question", tab.work.get().columns(), this::title, model::ask);
        question.setAccessibleText(Words.say("class.answers-to"));
        question.setMinWidth(0);
        question.setMaxWidth(Double.MAX_VALUE);
        ComboBox<Integer> batch = inputFilter.choice(
                "class-batch", List.of(), first -> Words.say("class.batch", first + 1), model::showFrom);
        batch.setAccessibleText(Words.say("class.student"));
        Label assignment = Controls.withId("class-assignment", Controls.paragraph("page-heading"));
        Label marked = scope.text(
                Controls.filling(Controls.withId("class-marked", Controls.paragraph("note"))),
                this::progress,
                model.grades,
                model.shown);
        Node everyone = Controls.card(
                "class-question-answers",
                Words.say("class.answers-to"),
                scroller,
                Controls.notProjected(Controls.row(marked, batch)),
                scroller);
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.follow(model.shown, shown -> {
            inputFilter.show(() -> {
                question.setValue(shown.question());
                Controls.setItems(
                        batch,
                        IntStream.iterate(0, first -> first < shown.rows().size(), first -> first + MarkingModel.BATCH)
                                .boxed()
                                .toList());
                batch.setValue(shown.first());
            });
            Controls.show(batch, batch.getItems().size() > 1);
            assignment.setText(shown.question().question().lessonTitle());
            describe(shown.question());
            // A class sees how it voted, and not who voted how.
            boolean votesAlone =
                    scope.projector() && shown.question().question().kind() == Question.Kind.PREDICTION;
            Controls.show(everyone, !votesAlone);
            Grids.divide(root, votesAlone ? List.of(100.0, 0.0) : SHARES, List.of(100.0));
            list(scopes.get(), shown);
        });
        if (tab.work.get().students().isEmpty()) {
            assignment.setText(Words.say("class.nobody"));
            Controls.show(question, false);
            Controls.show(batch, false);
        }
        ScrollPane asked = Controls.scroller(about);
        root.add(Controls.card("class-asked", Words.say("class.asked"), asked, assignment, question, asked), 0, 0);
        root.add(everyone, 1, 0);
    }

    Node root() {
        return root;
    }

    private String title(QuestionColumn column) {
        Question question = column.question();
        String title = Words.say("class.question", question.page(), question.title());
        String versioned = column.earlier() ? Words.say("class.earlier", title) : title;
        return severalLessons ? Words.say("compare.plan", versioned, question.lessonTitle()) : versioned;
    }

    private String progress() {
        return model.shown
                .get()
                .map(shown -> shown.question().question().kind() == Question.Kind.PREDICTION
                        ? Words.say("class.votes.note")
                        : Words.say(
                                "class.marked",
                                shown.rows().stream()
                                        .filter(row -> model.grades
                                                .get()
                                                .of(row.answer())
                                                .isMarked())
                                        .count(),
                                shown.rows().size()))
                .orElse("");
    }

    private void describe(QuestionColumn column) {
        about.getChildren()
                .setAll(Controls.withId(
                        "class-question-text",
                        Controls.paragraph(column.question().text(), "heading")));
        about.getChildren()
                .add(column.question().kind() == Question.Kind.PREDICTION ? votes(column) : modelAnswer(column));
    }

    private Node votes(QuestionColumn column) {
        List<Votes.Option> options = Votes.on(column, tab.work.get());
        int all = Math.max(
                1, options.stream().mapToInt(option -> option.voters().size()).sum());
        VBox bars = Controls.withId("class-votes", new VBox(10));
        for (Votes.Option option : options) {
            ProgressBar bar = Controls.filling(
                    Controls.named(new ProgressBar((double) option.voters().size() / all), option.words()));
            bars.getChildren()
                    .add(new VBox(
                            Controls.paragraph(
                                    option.happened() ? Words.say("hand-in.outcome", option.words()) : option.words(),
                                    option.happened() ? "best" : "student-words"),
                            Controls.row(
                                    bar,
                                    Controls.label(
                                            Words.say(
                                                    "class.votes",
                                                    option.voters().size()),
                                            "votes"))));
        }
        return bars;
    }

    private Node modelAnswer(QuestionColumn column) {
        TextArea words = Controls.textArea(
                "model-answer",
                model.grades.get().modelAnswer(column, Words.language()),
                Words.say("class.model-answer.prompt"),
                Grade.LONGEST_COMMENT);
        words.setPrefRowCount(9);
        words.textProperty().addListener((any, before, now) -> model.writeModelAnswer(column, now));
        return Controls.notProjected(
                Controls.styled(new VBox(Controls.label(Words.say("class.model-answer"), "note"), words), "inset"));
    }

    private void list(ViewScope scope, MarkingModel.Shown shown) {
        cards.clear();
        for (MarkingModel.Row row : shown.batch()) {
            int place = shown.first() + cards.size();
            AnswerCard card = new AnswerCard(scope, tab, row, step -> focus(shown, place + step));
            card.root().focusWithinProperty().addListener((any, before, within) -> {
                if (within && !card.root().isPressed()) {
                    reveal(card.root());
                }
            });
            cards.add(card);
        }
        answers.getChildren().setAll(cards.stream().map(AnswerCard::root).toList());
        scroller.setVvalue(0);
    }

    private void focus(MarkingModel.Shown shown, int place) {
        if (place >= 0 && place < shown.rows().size()) {
            int first = place - place % MarkingModel.BATCH;
            if (first != shown.first()) {
                model.showFrom(first);
                root.applyCss();
                root.layout();
            }
            cards.get(place - first).focus();
        }
    }

    /** Of a card that is taller than the room, its end, where the mark is. */
    private void reveal(Node card) {
        double room = scroller.getViewportBounds().getHeight();
        double hidden = answers.getHeight() - room;
        double top = scroller.getVvalue() * hidden;
        Bounds bounds = card.getBoundsInParent();
        double wanted = Math.max(bounds.getMaxY() - room, Math.min(top, bounds.getMinY()));
        if (hidden > 0) {
            scroller.setVvalue(wanted / hidden);
        }
    }
}
