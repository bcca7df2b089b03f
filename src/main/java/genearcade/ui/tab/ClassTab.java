package genearcade.ui.tab;

import genearcade.experiment.compare.Trial;
import genearcade.files.classroom.ClassWork;
import genearcade.lesson.LessonTopic;
import genearcade.ui.classroom.ClassContext;
import genearcade.ui.classroom.ClassView;
import genearcade.ui.controls.Controls;
import genearcade.ui.lesson.LessonListActions;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;

/** A class's hand-ins. It has a button only once some have been opened. */
final class ClassTab extends Tab {
    private final TabContext context;
    private final Consumer<Trial> open;
    private final LessonListActions actions;
    private final TaskRunner checks;
    private final TaskRunner pictures;

    private final StackPane body = new StackPane();
    private final StackPane controls = new StackPane();
    private Optional<ClassWork> work = Optional.empty();
    private Optional<ClassView> view = Optional.empty();

    ClassTab(TabContext context, Consumer<Trial> open, LessonListActions actions) {
        this.context = context;
        this.open = open;
        this.actions = actions;
        checks = context.taskRunners().another();
        pictures = context.taskRunners().another();
        body.setMinSize(0, 0);
    }

    @Override
    public Optional<LessonTopic> topic() {
        return Optional.empty();
    }

    @Override
    public String key() {
        return "class";
    }

    @Override
    public String name() {
        return Words.say("tab.class");
    }

    boolean hasWork() {
        return work.isPresent();
    }

    void show(ClassWork handed) {
        work = Optional.of(handed);
        fill();
    }

    @Override
    TabViews build(Optional<Playback> earlier) {
        if (view.filter(shown -> shown.language() == Words.language()).isEmpty()) {
            fill();
        }
        return new TabViews(new SimpleObjectProperty<>(Optional.empty()), body, Controls.row(), controls);
    }

    private void fill() {
        view.ifPresent(ClassView::cancel);
        view = work.map(handed -> new ClassView(
                new ClassContext(
                        context.theme(),
                        handed,
                        checks,
                        pictures,
                        world -> context.builtIns().catalog(LessonTopic.of(world)),
                        open,
                        context::reducedMotion),
                found -> actions.saveGradebook(handed, found)));
        body.getChildren().setAll(view.map(ClassView::root).stream().toList());
        controls.getChildren().setAll(view.map(ClassView::controls).stream().toList());
    }

    @Override
    public Optional<String> provenance() {
        return view.map(ClassView::provenance);
    }

    @Override
    public boolean settled() {
        return true;
    }

    /** The next student at this computer is not to see the class's work. */
    @Override
    public void reset() {
        super.reset();
        work = Optional.empty();
        fill();
    }
}
