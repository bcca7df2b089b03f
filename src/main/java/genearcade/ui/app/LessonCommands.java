package genearcade.ui.app;

import genearcade.files.home.Preferences;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Clears the computer for the next student, and copies and reloads a lesson that a teacher edits. */
record LessonCommands(WindowContext context, Tabs tabs, Runnable reopen) {

    void confirmClearing() {
        Button clear = Controls.button("sheet.clear-answers", Feather.TRASH_2, () -> {
            context.overlay().close();
            clear();
        });
        clear.getStyleClass().add("danger");
        context.overlay()
                .show(Words.say("sheet.next-student"), Controls.paragraph(Words.say("sheet.clear"), "message"), clear);
    }

    void copyLesson(LessonTopic topic) {
        LessonSource lesson = context.preferences().lessonIn(topic);
        context.dialogs()
                .folder(Words.say("menu.copy-lesson"))
                .ifPresent(parent -> context.fileJobs().submit(job -> LessonFolder.copy(lesson, parent), copy -> {
                    tabs.open(copy);
                    context.overlay().tell(Words.say("news.lesson-copied", copy));
                }));
    }

    void reload(LessonTopic topic) {
        LessonSource lesson = context.preferences().lessonIn(topic);
        tabs.teach(topic, lesson);
        new FileWarnings(context).ofLesson(lesson);
    }

    /** The tabs are stopped first, so that none saves anything more, and are made anew once the files are gone. */
    private void clear() {
        tabs.close();
        context.fileJobs()
                .submit(
                        job -> {
                            context.userStore().clear();
                            return context;
                        },
                        cleared -> {
                            // They would lead the next student to a class's hand-ins and marks.
                            context.userStore().prefer(Preferences::withoutRecent);
                            tabs.startAfresh();
                            reopen.run();
                            context.overlay().tell(Words.say("news.cleared"));
                        });
    }
}
