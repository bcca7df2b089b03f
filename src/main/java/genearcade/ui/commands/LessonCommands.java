package genearcade.ui.commands;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.settings.Refusal;
import genearcade.files.export.HandInPage;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.text.FileAccess;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.tab.Tab;
import genearcade.ui.words.Words;
import genearcade.wording.Language;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What a teacher and a student do with the lessons as a whole: hand in the answers, clear them, and copy a lesson to edit. */
public record LessonCommands(WindowContext shell, Runnable reopen) {
    /** To a newcomer, unless the command line has asked for something else. */
    public void offerStart() {
        if (shell.userStore().preferences().get().welcomed()
                || !shell.context().opening().equals(LaunchOptions.USUAL)) {
            return;
        }
        HBox card = Controls.row(Controls.label(Words.say("welcome"), "heading"));
        Runnable answered = () -> {
            shell.overlay().remove(card);
            shell.userStore().prefer(now -> now.withWelcomed(true));
        };
        Button start = Controls.button(
                "tab.start", Feather.ARROW_RIGHT, () -> shell.tabs().teach(LessonTopic.START));
        start.getStyleClass().add("accent");
        card.getChildren().addAll(start, Controls.button("control.not-now", Feather.X, answered));
        card.getStyleClass().addAll("floating", "offer");
        card.setId("welcome");
        shell.overlay().add(card);
        // Whoever opens any tab has found their way.
        shell.tabs().showing().addListener(new InvalidationListener() {
            @Override
            public void invalidated(javafx.beans.Observable showing) {
                showing.removeListener(this);
                answered.run();
            }
        });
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
        shell.dialogs()
                .folder(Words.say("menu.copy-lesson"))
                .ifPresent(parent -> shell.jobs().run(progress -> LessonFolder.copy(topic, parent), copy -> {
                    new FileCommands(shell).open(copy);
                    shell.overlay().tell(Words.say("news.lesson-copied", copy));
                }));
    }

    private void saveAnswers(String student) {
        Map<LessonTopic, Path> own = shell.userStore().preferences().get().lessons();
        Language language = Words.language();
        shell.save(
                "hand-in.title",
                "answers.html",
                (path, progress) -> FileAccess.write(
                        path,
                        HandInPage.page(
                                student,
                                Stream.of(LessonTopic.values())
                                        .flatMap(topic -> works(topic, Optional.ofNullable(own.get(topic))))
                                        .toList(),
                                language)),
                saved -> shell.overlay().close());
    }

    /** A teacher's lesson that cannot be read does not keep the others from being handed in. */
    private Stream<HandInPage.Work> works(LessonTopic topic, Optional<Path> own) {
        HandInPage.Work builtIn = shell.userStore().work(topic, Optional.empty());
        try {
            return own.isEmpty()
                    ? Stream.of(builtIn)
                    : Stream.concat(
                            Stream.of(builtIn)
                                    .filter(work -> !work.progress().answers().isEmpty()),
                            Stream.of(shell.userStore().work(topic, own)));
        } catch (Refusal broken) {
            shell.userStore().report(broken);
            return Stream.of(builtIn);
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
