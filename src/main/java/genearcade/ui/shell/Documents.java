package genearcade.ui.shell;

import genearcade.experiment.Keys;
import genearcade.experiment.Run;
import genearcade.files.Document;
import genearcade.files.Library;
import genearcade.files.SavedRun;
import genearcade.lesson.Topic;
import genearcade.ui.guide.Tutor;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** Opens whatever a user brings, each kind in its own tab, and saves runs. */
record Documents(Shell shell) {
    void chooseFile() {
        shell.picker().toOpen(Words.say("menu.open")).ifPresent(this::open);
    }

    void chooseLessonFolder() {
        shell.picker().folder(Words.say("menu.open-lesson")).ifPresent(this::open);
    }

    /** Nothing changes until the whole of it has been read. */
    void open(Path path) {
        shell.jobs()
                .run(
                        progress -> Document.open(
                                path.toAbsolutePath(), shell.jobs().workers(), progress),
                        document -> {
                            remember(path);
                            show(document);
                        });
    }

    void show(Document document) {
        Topic topic = Tabs.topicOf(document);
        if (document instanceof Document.OfLesson own) {
            teach(topic, Optional.of(own.folder()));
            return;
        }
        Playback playback = shell.tabs().run(topic.world().orElseThrow());
        if (document instanceof Document.OfSetup file) {
            playback.moves().restart(any -> file.setup());
        } else if (document instanceof Document.OfLevel file) {
            playback.moves().restart(file::under);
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
        } else if (document instanceof Document.OfRun file) {
            playback.moves().resume(file.saved().bookmark());
            file.saved()
                    .warnings()
                    .forEach(warning -> shell.overlay().say(Words.say("sheet.note"), Words.say(warning)));
        }
    }

    /** With no folder, the built-in lesson. */
    void teach(Topic topic, Optional<Path> folder) {
        shell.desk().prefer(now -> now.teaching(topic, folder));
        shell.tabs().teach(topic);
        shell.tab().tutor().filter(any -> topic != Topic.COMPARE).ifPresent(Tutor::reload);
    }

    void saveRun(Position at) {
        shell.save(
                "menu.save-run",
                nameFor(at.run(), SavedRun.EXTENSION),
                (path, progress) -> SavedRun.write(path, at.bookmark(), progress),
                this::remember);
    }

    /** Such as {@code maze-article-seed7-g42.csv}. */
    static String nameFor(Run run, String ending) {
        return "%s-%s-seed%s-g%s.%s"
                .formatted(
                        run.setup().get(Keys.WORLD).key(),
                        Library.stem(run.setup().name()),
                        run.setup().get(Keys.SEED),
                        run.number(),
                        ending);
    }

    void remember(Path path) {
        shell.desk().prefer(now -> now.having(path));
    }
}
