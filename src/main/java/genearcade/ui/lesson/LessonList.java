package genearcade.ui.lesson;

import genearcade.experiment.settings.Refusal;
import genearcade.files.classroom.HandInPage;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonText;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.storage.UserStore;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Lessons page: a row for each lesson, read in the background whenever the page is shown. */
public final class LessonList {
    private final UserStore userStore;
    private final TaskRunner taskRunner;
    private final LessonNavigation navigation;
    private final VBox rows = new VBox();
    private final Node root;
    private int pending;

    public LessonList(
            UserStore userStore, TaskRunner taskRunner, LessonNavigation navigation, LessonListActions actions) {
        this.userStore = userStore;
        this.taskRunner = taskRunner;
        this.navigation = navigation;
        HBox header = Controls.row(
                Controls.label(Words.say("tab.lessons"), "page-heading"),
                Controls.spring(),
                Controls.shrinking(Controls.button("menu.open-lesson", Feather.FOLDER, actions::openLessonFolder)),
                Controls.shrinking(Controls.button("menu.collect", Feather.USERS, actions::collect)),
                Controls.shrinking(
                        Controls.button("menu.hand-in", Feather.SAVE, () -> actions.handIn(Optional.empty()))));
        header.getStyleClass().add("offer");
        ScrollPane scroller = Controls.scroller(rows);
        VBox card = Controls.card("lessons", Words.say("tab.lessons"), scroller, header, scroller);
        StackPane page = new StackPane(card);
        page.getStyleClass().add("panels");
        page.setMinSize(0, 0);
        root = page;
        HBox reading = Controls.row(Controls.label(Words.say("lessons.reading"), "note"));
        reading.getStyleClass().add("lesson-row");
        rows.getChildren().add(reading);
        refresh();
    }

    public Node root() {
        return root;
    }

    public boolean settled() {
        return pending == 0;
    }

    public void refresh() {
        List<LessonSource> sources = userStore.preferences().get().allLessons();
        pending++;
        taskRunner.call(
                () -> sources.stream().map(this::read).toList(),
                made -> {
                    rows.getChildren().setAll(made.stream().map(Supplier::get).toList());
                    pending--;
                },
                failure -> {
                    rows.getChildren().setAll(Controls.paragraph(Words.failure(failure), "fault"));
                    pending--;
                });
    }

    /** A lesson that cannot be read does not keep the others off the page. */
    private Supplier<Node> read(LessonSource source) {
        try {
            HandInPage.Work work = userStore.work(source);
            return () -> row(work.lesson(), work.progress());
        } catch (Refusal refusal) {
            return () -> row(
                    source,
                    new VBox(
                            Controls.paragraph(Words.say("guide.broken"), "heading"),
                            Controls.paragraph(Words.failure(refusal), "fault")));
        }
    }

    private Node row(Lesson lesson, LessonProgress progress) {
        LessonText text = lesson.script(Words.language());
        LessonPage page = lesson.pageAt(progress);
        int pages = lesson.steps().size();
        int reached = lesson.steps().indexOf(page) + 1;
        long answered = lesson.answered(progress);
        boolean begun = reached > 1 || answered > 0;
        boolean done =
                begun && reached == pages && answered == lesson.questions().size();

        String time = lesson.minutes().isPresent()
                ? Words.say("lessons.time", lesson.minutes().getAsInt(), pages)
                : Words.say("lessons.pages", pages);
        String tabs = lesson.steps().stream()
                .map(LessonPage::tab)
                .distinct()
                .flatMap(tab -> tab == LessonTopic.START
                        ? Stream.empty()
                        : Stream.of(tab == LessonTopic.COMPARE ? Words.say("tab.compare") : Words.name("world.", tab)))
                .collect(Collectors.joining(Words.say("lessons.comma")));
        String about = Stream.of(
                        lesson.source() instanceof LessonSource.Folder ? Words.say("lessons.own") : "",
                        lesson.isAssignment() ? Words.say("lessons.assignment") : "",
                        time,
                        tabs)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        ProgressBar bar = new ProgressBar(begun ? (double) reached / pages : 0);
        bar.setMaxWidth(Double.MAX_VALUE);
        VBox standing = new VBox(
                Controls.paragraph(
                        done
                                ? Words.say("lessons.done")
                                : begun
                                        ? Words.say(
                                                "lessons.progress",
                                                reached,
                                                pages,
                                                answered,
                                                lesson.questions().size())
                                        : Words.say("lessons.new"),
                        done ? "best" : "note"),
                bar);
        standing.getStyleClass().add("lesson-progress");
        Button open = Controls.button(
                begun ? "lessons.go-on" : "lessons.start",
                Feather.ARROW_RIGHT,
                () -> navigation.teach(page.tab(), lesson.source()));
        open.setId("open-lesson-" + lesson.id());
        open.setAccessibleHelp(text.title());
        open.getStyleClass().add("lesson-button");
        return row(
                lesson.source(),
                new VBox(Controls.paragraph(text.title(), "lesson-title"), Controls.paragraph(about, "note")),
                standing,
                open);
    }

    private Node row(LessonSource source, VBox words, Node... rest) {
        HBox.setHgrow(words, Priority.ALWAYS);
        words.setPrefWidth(10);
        HBox row = Controls.row(words);
        if (source instanceof LessonSource.Folder) {
            row.getChildren().add(Controls.iconButton("lessons.forget", Feather.X, () -> {
                userStore.prefer(now -> now.without(source));
                refresh();
            }));
        }
        row.getChildren().addAll(rest);
        row.getStyleClass().add("lesson-row");
        return row;
    }
}
