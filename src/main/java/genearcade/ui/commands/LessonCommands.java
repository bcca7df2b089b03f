package genearcade.ui.commands;

import genearcade.cli.LaunchOptions;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.tab.Tab;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** What a teacher and a student do with the lessons as a whole: hand in the answers, clear them, and copy a lesson to edit. */
public record LessonCommands(WindowContext shell, Runnable reopen) {
    private static final String WELCOME = "welcome";

    /** To a newcomer, unless the command line has asked for something else. */
    public void offerStart() {
        if (shell.userStore().preferences().get().welcomed()
                || !shell.context().opening().equals(LaunchOptions.USUAL)) {
            return;
        }
        Runnable answered = () -> {
            shell.overlay().banners().hide(WELCOME);
            shell.userStore().prefer(now -> now.withWelcomed(true));
        };
        Button start = Controls.button(
                "tab.start",
                Feather.ARROW_RIGHT,
                () -> shell.tabs().teach(LessonTopic.START, LessonSource.of(LessonTopic.START)));
        shell.overlay()
                .banners()
                .show(WELCOME, Words.say(WELCOME), start, Controls.button("control.not-now", Feather.X, answered))
                .getParent()
                .setId(WELCOME);
        // Whoever opens any tab, or turns to the class, has found their way.
        List<javafx.beans.Observable> signs =
                List.of(shell.tabs().showing(), shell.appearance().projector());
        InvalidationListener once = new InvalidationListener() {
            @Override
            public void invalidated(javafx.beans.Observable sign) {
                signs.forEach(any -> any.removeListener(this));
                answered.run();
            }
        };
        signs.forEach(sign -> sign.addListener(once));
    }

    /** With none, the student chooses the lesson. */
    public void handIn(Optional<LessonSource> lesson) {
        new HandInSheet(shell).open(lesson);
    }

    void confirmClearing() {
        Button clear = Controls.button("sheet.clear-answers", Feather.TRASH_2, () -> {
            shell.overlay().close();
            clear();
        });
        clear.getStyleClass().add("danger");
        shell.overlay()
                .show(Words.say("sheet.next-student"), Controls.paragraph(Words.say("sheet.clear"), "message"), clear);
    }

    void copyLesson(LessonTopic topic) {
        LessonSource lesson = shell.userStore().preferences().get().lessonIn(topic);
        shell.dialogs()
                .folder(Words.say("menu.copy-lesson"))
                .ifPresent(parent -> shell.jobs().run(progress -> LessonFolder.copy(lesson, parent), copy -> {
                    new FileCommands(shell).open(copy);
                    shell.overlay().tell(Words.say("news.lesson-copied", copy));
                }));
    }

    /** The tabs are stopped first, so that none saves anything more, and are made anew once the files are gone. */
    private void clear() {
        shell.tabs().all().forEach(Tab::reset);
        shell.jobs()
                .run(
                        progress -> {
                            shell.userStore().clear();
                            return shell;
                        },
                        cleared -> {
                            shell.tabs().all().forEach(Tab::reset);
                            shell.tabs().open(shell.tabs().of(Optional.of(LessonTopic.START)));
                            reopen.run();
                            shell.overlay().tell(Words.say("news.cleared"));
                        });
    }
}
