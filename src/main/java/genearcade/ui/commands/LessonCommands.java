package genearcade.ui.commands;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.settings.Refusal;
import genearcade.files.export.HandInPage;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.text.FileAccess;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.tab.Tab;
import genearcade.ui.words.Words;
import genearcade.wording.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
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

    public void handIn() {
        TextField name = Controls.named(new TextField(), Words.say("sheet.student"));
        name.setId("student");
        Button save = Controls.button(
                "sheet.save-answers",
                Feather.SAVE,
                () -> saveAnswers(name.getText().strip()));
        save.getStyleClass().add("accent");
        name.setOnAction(entered -> save.fire());
        VBox form = new VBox(
                Controls.paragraph(Words.say("sheet.hand-in"), "message"),
                Controls.label(Words.say("sheet.student"), "heading"),
                name);
        form.getStyleClass().add("sheet");
        shell.overlay().show(Words.say("hand-in.title"), form, save);
        name.requestFocus();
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

    private void saveAnswers(String student) {
        List<LessonSource> lessons = shell.userStore().preferences().get().allLessons();
        Language language = Words.language();
        shell.save(
                "hand-in.title",
                "answers.html",
                (path, progress) -> FileAccess.write(
                        path,
                        HandInPage.page(
                                student, lessons.stream().flatMap(this::work).toList(), language)),
                saved -> shell.overlay().close());
    }

    /** A teacher's lesson that cannot be read does not keep the others from being handed in. */
    private Stream<HandInPage.Work> work(LessonSource lesson) {
        try {
            return Stream.of(shell.userStore().work(lesson));
        } catch (Refusal broken) {
            shell.userStore().report(broken);
            return Stream.empty();
        }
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
