package genearcade.ui.app;

import genearcade.experiment.settings.SettingKeys;
import genearcade.files.OpenedFile;
import genearcade.files.classroom.ClassWork;
import genearcade.files.lesson.ReadableLessons;
import genearcade.files.record.RecordFolder;
import genearcade.files.record.Starter;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.classroom.ClassTab;
import genearcade.ui.compare.CompareTab;
import genearcade.ui.playback.Playback;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** Opens whatever a user brings, each kind in its own tab. */
record FileCommands(WindowContext context, Tabs tabs) {
    /** No system's dialog takes both a file and a folder. */
    void chooseHandIns() {
        String title = Words.say("class.collect.title");
        context.overlay()
                .show(
                        title,
                        Controls.paragraph(Words.say("class.collect.ask"), "message"),
                        Controls.button(
                                "class.collect.zip",
                                Feather.ARCHIVE,
                                () -> collect(context.dialogs().toOpen(title))),
                        Controls.button(
                                "class.collect.folder",
                                Feather.FOLDER,
                                () -> collect(context.dialogs().folder(title))));
    }

    void chooseRecords() {
        // Someone who typed "open records/mine-1" has no recent file yet.
        Stream.concat(context.preferences().recent().stream(), Stream.of(Path.of("records", "mine-1")))
                .findFirst()
                .ifPresent(context.dialogs()::suggest);
        context.dialogs()
                .folder(Words.say("record.open-records"))
                .ifPresent(folder -> context.fileJobs()
                        .submit(
                                job -> new OpenedFile.OfRecords(
                                        RecordFolder.read(folder, String.valueOf(folder.getFileName()), job::progress),
                                        Optional.empty()),
                                opened -> {
                                    context.remember(folder);
                                    show(opened);
                                }));
    }

    void writeStarter() {
        String title = Words.say("starter.title");
        context.overlay()
                .show(
                        title,
                        Controls.paragraph(Words.say("starter.ask"), "message"),
                        Controls.button("starter.in-java", Feather.SAVE, () -> writeStarter(Starter.JAVA)),
                        Controls.button("starter.in-python", Feather.SAVE, () -> writeStarter(Starter.PYTHON)));
    }

    private void writeStarter(Starter starter) {
        context.save("starter.title", "mine." + starter.extension, (path, progress) -> starter.write(path), saved -> {
            context.overlay().close();
            context.overlay().say(Words.say("starter.title"), Words.say("starter.written", starter.command(saved)));
        });
    }

    private void collect(Optional<Path> chosen) {
        chosen.ifPresent(path -> {
            context.overlay().close();
            context.fileJobs().submit(job -> ClassWork.read(path, job::progress), work -> {
                context.remember(path);
                showClass(work);
            });
        });
    }

    /** It is marked by the teacher's own lessons too, which are read first. */
    private void showClass(ClassWork work) {
        List<LessonSource.Folder> own = context.preferences().ownLessons();
        context.fileJobs()
                .submit(
                        job -> work.markedBy(ReadableLessons.among(own)),
                        marked -> tabs.add(new TabEntry(
                                "class",
                                Optional.empty(),
                                () -> Words.say("tab.class"),
                                () -> new ClassTab(context, tabs, marked))));
    }

    /** Nothing changes until the whole of it has been read. */
    void open(Path path) {
        context.fileJobs()
                .submit(
                        job -> OpenedFile.open(
                                path.toAbsolutePath(), context.fileJobs().workers(), job::progress),
                        opened -> {
                            context.remember(path);
                            show(opened);
                            if (opened instanceof OpenedFile.OfSetup) {
                                new FileWarnings(context).ofSetup(path.toAbsolutePath());
                            } else if (opened instanceof OpenedFile.OfLesson own) {
                                new FileWarnings(context).ofLesson(own.lesson().source());
                            }
                        });
    }

    void show(OpenedFile opened) {
        if (opened instanceof OpenedFile.OfExperiment saved) {
            ((CompareTab) tabs.open(tabs.of(LessonTopic.COMPARE))).open(saved.experiment());
            return;
        }
        if (opened instanceof OpenedFile.OfRecords own) {
            ((CompareTab) tabs.open(tabs.of(LessonTopic.COMPARE))).open(own.records(), own.chosen());
            return;
        }
        if (opened instanceof OpenedFile.OfHandRun bred) {
            tabs.breedByHand().open(bred.run());
            return;
        }
        if (opened instanceof OpenedFile.OfClass handed) {
            showClass(handed.work());
            return;
        }
        LessonTopic topic = topicOf(opened).orElseThrow();
        if (opened instanceof OpenedFile.OfLesson own) {
            tabs.teach(topic, own.lesson().source());
            return;
        }
        Playback playback = tabs.run(topic.world().orElseThrow());
        if (opened instanceof OpenedFile.OfSetup file) {
            playback.commands().restart(any -> file.setup());
        } else if (opened instanceof OpenedFile.OfLevel file) {
            playback.commands().restart(file::under);
            context.fileJobs()
                    .submit(
                            job -> file.level().warning(),
                            found -> found.ifPresent(warning ->
                                    context.overlay().tell(Words.say("editor.warning", Words.say(warning)))));
            if (!file.simplifications().isEmpty()) {
                context.overlay()
                        .tell(Words.say(
                                "news.simplified",
                                file.simplifications().stream()
                                        .map(Words::say)
                                        .collect(Collectors.joining(Words.say("news.separator")))));
            }
        } else if (opened instanceof OpenedFile.OfRun file) {
            playback.commands().resume(file.saved().bookmark());
            file.saved()
                    .warnings()
                    .forEach(warning -> context.overlay().say(Words.say("sheet.note"), Words.say(warning)));
        }
    }

    /** The tab that a file opens in, unless it gets one of its own. */
    static Optional<LessonTopic> topicOf(OpenedFile opened) {
        if (opened instanceof OpenedFile.OfLesson folder) {
            return Optional.of(folder.lesson().pages().get(0).tab());
        }
        if (opened instanceof OpenedFile.OfLevel level) {
            return Optional.of(LessonTopic.of(level.world()));
        }
        if (opened instanceof OpenedFile.OfSetup file) {
            return Optional.of(LessonTopic.of(file.setup().get(SettingKeys.WORLD)));
        }
        if (opened instanceof OpenedFile.OfRun run) {
            return Optional.of(
                    LessonTopic.of(run.saved().bookmark().cursor().run().setup().get(SettingKeys.WORLD)));
        }
        return opened instanceof OpenedFile.OfExperiment || opened instanceof OpenedFile.OfRecords
                ? Optional.of(LessonTopic.COMPARE)
                : Optional.empty();
    }
}
