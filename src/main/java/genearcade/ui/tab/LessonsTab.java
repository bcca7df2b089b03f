package genearcade.ui.tab;

import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.lesson.LessonList;
import genearcade.ui.lesson.LessonListActions;
import genearcade.ui.lesson.LessonNavigation;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;

/** Every lesson, with its time and the student's progress. */
final class LessonsTab extends Tab {
    private final TabContext context;
    private final LessonNavigation navigation;
    private final LessonListActions actions;
    private final TaskRunner taskRunner;
    private Optional<LessonList> list = Optional.empty();

    LessonsTab(TabContext context, LessonNavigation navigation, LessonListActions actions) {
        this.context = context;
        this.navigation = navigation;
        this.actions = actions;
        taskRunner = context.taskRunners().another();
    }

    @Override
    public Optional<LessonTopic> topic() {
        return Optional.empty();
    }

    @Override
    public String key() {
        return "lessons";
    }

    @Override
    public String name() {
        return Words.say("tab.lessons");
    }

    @Override
    TabViews build(Optional<Playback> earlier) {
        LessonList built = new LessonList(context.userStore(), taskRunner, navigation, actions);
        list = Optional.of(built);
        return new TabViews(new SimpleObjectProperty<>(Optional.empty()), built.root(), Controls.row(), Controls.row());
    }

    @Override
    void opening() {
        list.ifPresent(LessonList::refresh);
    }

    @Override
    public boolean settled() {
        return list.map(LessonList::settled).orElse(true);
    }
}
