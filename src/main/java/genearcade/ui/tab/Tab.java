package genearcade.ui.tab;

import genearcade.lesson.LessonTopic;
import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.lesson.LessonPanel;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import java.util.Optional;
import java.util.function.Consumer;

/** One tab. Its views are made when it is first opened, and again in each new language, but its runs go on. */
public abstract sealed class Tab permits LessonsTab, SideBySideTab, LessonTab, ComparisonTab, ClassTab {
    private Optional<TabViews> page = Optional.empty();
    private boolean stale;

    /** Empty where it holds no lesson. */
    public abstract Optional<LessonTopic> topic();

    public abstract String name();

    /** Given the playback of the views that the new ones replace, if there are any. */
    abstract TabViews build(Optional<Playback> earlier);

    public String key() {
        return topic().map(LessonTopic::key).orElse("side-by-side");
    }

    public final TabViews page() {
        if (page.isEmpty() || stale) {
            stale = false;
            lessonLoader().ifPresent(LessonLoader::retire);
            page = Optional.of(build(playback()));
        }
        return page.orElseThrow();
    }

    /** Empty until it has been opened. */
    public final Optional<Playback> playback() {
        return page.flatMap(built -> built.playback().getValue());
    }

    public Optional<LessonLoader> lessonLoader() {
        return Optional.empty();
    }

    /** The lesson that a clicker moves on. */
    public Optional<LessonPanel> guide() {
        return lessonLoader().flatMap(lessonLoader -> lessonLoader.panel().get());
    }

    /** What its pictures are of, for a tab that shows no single run. */
    public Optional<String> provenance() {
        return Optional.empty();
    }

    /** Is told before it is shown. */
    void opening() {
        lessonLoader().ifPresent(LessonLoader::refresh);
    }

    /** Shows its lesson, and takes the run to the page that is open. */
    void leadLesson() {
        revealLesson();
        lessonLoader().ifPresent(LessonLoader::reload);
    }

    public boolean settled() {
        return playback().filter(Playback::settled).isPresent()
                && lessonLoader().map(LessonLoader::settled).orElse(true);
    }

    public final void outdate() {
        stale = true;
    }

    /** Stops its work, and forgets its runs. */
    public void reset() {
        playback().ifPresent(Playback::interrupt);
        lessonLoader().ifPresent(LessonLoader::retire);
        page = Optional.empty();
    }

    /** Saves the playback's runs whenever they have moved, for as long as it is this tab's. */
    final void autosave(Playback playback, Consumer<TabState> save) {
        playback.tabState()
                .addListener((any, before, now) -> now.filter(
                                moved -> before.isPresent() && playback().equals(Optional.of(playback)))
                        .ifPresent(save));
    }

    /** Brings its lesson into sight, if something else has taken that place. */
    public void revealLesson() {}

    /** A number key was pressed. The first option is 0. */
    public void choose(int option) {
        guide().ifPresent(panel -> panel.guide().choose(option));
    }
}
