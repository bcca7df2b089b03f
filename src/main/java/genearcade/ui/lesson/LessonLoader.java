package genearcade.ui.lesson;

import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.storage.UserStore;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The place of a tab's lesson: it fetches the lesson in the background, and shows it or what is wrong with it. */
public final class LessonLoader {
    private final UserStore userStore;
    private final LessonTopic topic;
    private final TaskRunner taskRunner;
    private final LessonNavigation navigation;
    private final StackPane heading = new StackPane();
    private final StackPane body = new StackPane();
    private final ReadOnlyObjectWrapper<Optional<LessonPanel>> panel = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Function<Lesson, LessonDisplay> displays = lesson -> {
        throw new IllegalStateException("no lesson has been asked for");
    };
    private int loading;
    private Optional<LessonSource> asked = Optional.empty();

    public LessonLoader(UserStore userStore, LessonTopic topic, TaskRunner taskRunner, LessonNavigation navigation) {
        this.userStore = userStore;
        this.topic = topic;
        this.taskRunner = taskRunner;
        this.navigation = navigation;
        body.setMinSize(0, 0);
        body.setAlignment(Pos.TOP_LEFT);
    }

    public Node heading() {
        return heading;
    }

    public Node body() {
        return body;
    }

    public ReadOnlyObjectProperty<Optional<LessonPanel>> panel() {
        return panel.getReadOnlyProperty();
    }

    public boolean loading() {
        return loading > 0;
    }

    /** Takes up the tab's lesson if that has become another, and leaves the run as it is. */
    public void refresh() {
        if (!asked.equals(Optional.of(userStore.preferences().get().lessonIn(topic)))) {
            load(false);
        }
    }

    public boolean settled() {
        return loading == 0 && panel.get().map(shown -> shown.guide().settled()).orElse(true);
    }

    /** It leaves the run on the screen as it is. */
    public void load(Function<Lesson, LessonDisplay> display) {
        displays = display;
        load(false);
    }

    /** Reads the lesson again, which a teacher may have edited or exchanged, and shows its step. */
    public void reload() {
        load(true);
    }

    /** Takes in what another window has answered meanwhile. */
    public void catchUp() {
        panel.get().map(LessonPanel::guide).ifPresent(guide -> {
            LessonProgress asked = guide.progress().get();
            taskRunner.call(
                    () -> userStore.progress(guide.lesson()), stored -> guide.adopt(asked, stored), failure -> {});
        });
    }

    public void retire() {
        panel.get().ifPresent(old -> old.guide().retire());
    }

    private void load(boolean lead) {
        loading++;
        LessonSource source = userStore.preferences().get().lessonIn(topic);
        asked = Optional.of(source);
        taskRunner.call(
                () -> userStore.work(source),
                work -> {
                    retire();
                    LessonDisplay display = displays.apply(work.lesson());
                    LessonViewModel guide =
                            new LessonViewModel(work.lesson(), work.progress(), display, topic, navigation);
                    guide.progress().addListener((any, before, now) -> userStore.keep(work.lesson(), before, now));
                    LessonPanel shown = new LessonPanel(guide);
                    heading.getChildren().setAll(shown.heading());
                    body.getChildren().setAll(shown.root());
                    panel.set(Optional.of(shown));
                    if (lead) {
                        guide.returnToScript();
                    }
                    loading--;
                },
                failure -> {
                    complain(failure, !source.equals(LessonSource.of(topic)));
                    loading--;
                });
    }

    private void complain(Throwable failure, boolean own) {
        retire();
        panel.set(Optional.empty());
        Label fault = Controls.paragraph(Words.failure(failure), "fault");
        fault.setId("lesson-fault");
        VBox page = new VBox(
                Controls.paragraph(Words.say("guide.broken"), "heading"),
                fault,
                Controls.button("menu.reload-lesson", Feather.REFRESH_CW, this::reload));
        if (own) {
            page.getChildren().add(Controls.button("menu.built-in-lesson", Feather.BOOK, () -> {
                userStore.prefer(now -> now.teaching(topic, LessonSource.of(topic)));
                reload();
            }));
        }
        page.getStyleClass().add("page");
        heading.getChildren().clear();
        body.getChildren().setAll(Controls.scroller(page));
    }
}
