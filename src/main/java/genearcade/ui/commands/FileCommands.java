package genearcade.ui.commands;

import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.OpenedFile;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Gradebook;
import genearcade.files.classroom.Recheck;
import genearcade.files.level.FileKind;
import genearcade.files.run.SavedRun;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.LessonTopic;
import genearcade.ui.playback.Playback;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.story.ViewState;
import genearcade.ui.tab.Tabs;
import genearcade.ui.words.Words;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** Opens whatever a user brings, each kind in its own tab, and saves runs. */
public record FileCommands(WindowContext shell) {
    void chooseFile() {
        shell.dialogs().toOpen(Words.say("menu.open")).ifPresent(this::open);
    }

    public void chooseLessonFolder() {
        shell.dialogs().folder(Words.say("menu.open-lesson")).ifPresent(this::open);
    }

    public void chooseHandIns() {
        shell.dialogs()
                .folder(Words.say("menu.collect"))
                .ifPresent(folder -> shell.jobs()
                        .run(
                                progress -> {
                                    if (!ClassWork.holdsPages(folder)) {
                                        throw new Refusal("refusal.class.empty").in(folder);
                                    }
                                    return new OpenedFile.OfClass(ClassWork.read(folder, progress));
                                },
                                this::show));
    }

    /** Nothing changes until the whole of it has been read. */
    public void open(Path path) {
        shell.jobs()
                .run(
                        progress -> OpenedFile.open(
                                path.toAbsolutePath(), shell.jobs().workers(), progress),
                        document -> {
                            remember(path);
                            show(document);
                        });
    }

    public void show(OpenedFile document) {
        if (document instanceof OpenedFile.OfExperiment saved) {
            shell.tabs().open(shell.tabs().comparing());
            shell.tabs().comparing().show(saved.experiment());
            return;
        }
        if (document instanceof OpenedFile.OfClass handed) {
            shell.tabs().showClass(handed.work());
            return;
        }
        LessonTopic topic = Tabs.topicOf(document);
        if (document instanceof OpenedFile.OfLesson own) {
            shell.tabs().teach(topic, own.lesson().source());
            return;
        }
        Playback playback = shell.tabs().run(topic.world().orElseThrow());
        if (document instanceof OpenedFile.OfSetup file) {
            playback.commands().restart(any -> file.setup());
        } else if (document instanceof OpenedFile.OfLevel file) {
            playback.commands().restart(file::under);
            shell.jobs()
                    .run(
                            progress -> file.level().warning(),
                            found -> found.ifPresent(
                                    warning -> shell.overlay().tell(Words.say("editor.warning", Words.say(warning)))));
            if (!file.simplifications().isEmpty()) {
                shell.overlay()
                        .tell(Words.say(
                                "news.simplified",
                                file.simplifications().stream()
                                        .map(Words::say)
                                        .collect(Collectors.joining(Words.say("news.separator")))));
            }
        } else if (document instanceof OpenedFile.OfRun file) {
            playback.commands().resume(file.saved().bookmark());
            file.saved()
                    .warnings()
                    .forEach(warning -> shell.overlay().say(Words.say("sheet.note"), Words.say(warning)));
        }
    }

    public void saveGradebook(ClassWork work, Map<ClassWork.Given, Recheck> checks) {
        shell.save(
                "control.gradebook",
                BuiltInContent.stem(work.folder().toString()) + "-gradebook.csv",
                path -> Gradebook.write(path, work, checks));
    }

    void saveRun(ViewState at) {
        shell.save(
                "menu.save-run",
                nameFor(at.run(), FileKind.RUN_EXTENSION),
                (path, progress) -> SavedRun.write(path, at.bookmark(), progress),
                this::remember);
    }

    /** Such as {@code maze-article-seed7-g42.csv}. */
    static String nameFor(Run run, String ending) {
        return "%s-%s-seed%s-g%s.%s"
                .formatted(
                        run.setup().get(SettingKeys.WORLD).key(),
                        BuiltInContent.stem(run.setup().name()),
                        run.setup().get(SettingKeys.SEED),
                        run.number(),
                        ending);
    }

    void remember(Path path) {
        shell.userStore().prefer(now -> now.having(path));
    }
}
