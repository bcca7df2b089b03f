package genearcade.ui.commands;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.export.CsvExport;
import genearcade.files.export.SetupExport;
import genearcade.files.level.FileKind;
import genearcade.files.setup.GenomeFile;
import genearcade.files.text.FileAccess;
import genearcade.lesson.LessonTopic;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.breeding.DiagramDrawContext;
import genearcade.ui.paint.Picture;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.panel.RunPictures;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.story.ViewState;
import genearcade.ui.tab.LessonTab;
import genearcade.ui.words.Words;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Takes setups, numbers and pictures out of the window. */
record ExportCommands(WindowContext shell) {
    private static final double STEP_SECONDS = 2.4;

    void setup(LessonTab tab) {
        Supplier<Setup> drafted = tab.drafted();
        shell.save("menu.save-setup", tab.key() + "-setup.yaml", path -> SetupExport.write(path, drafted.get()));
    }

    /** The command runs as far as the run on the screen has come or, before it has begun, for the setup's usual length. */
    void command(LessonTab tab, Run run) {
        Supplier<Setup> drafted = tab.drafted();
        shell.jobs()
                .run(
                        progress -> {
                            Setup setup = drafted.get();
                            return SetupExport.command(
                                    setup, run.number() > 1 ? run.number() : setup.get(SettingKeys.GENERATIONS));
                        },
                        line -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, line));
                            shell.overlay().tell(Words.say("news.copied", line));
                        });
    }

    void statistics(ViewState at) {
        shell.save(
                "menu.statistics",
                FileCommands.nameFor(at.run(), "csv"),
                path -> CsvExport.FOR_SPREADSHEETS.write(path, at.finishedPlace()));
    }

    void experimentCsv(Experiment experiment) {
        shell.save(
                "menu.comparison",
                nameFor(experiment, "csv"),
                path -> experiment
                        .sweep()
                        .ifPresentOrElse(
                                sweep -> CsvExport.FOR_SPREADSHEETS.write(path, sweep, experiment.results()),
                                () -> CsvExport.FOR_SPREADSHEETS.write(path, experiment.results())));
    }

    void saveExperiment(Experiment experiment) {
        shell.save(
                "menu.save-run",
                nameFor(experiment, FileKind.EXPERIMENT_EXTENSION),
                (path, progress) ->
                        FileAccess.write(path, StoredExperiment.of(experiment).json()),
                new FileCommands(shell)::remember);
    }

    /** Such as {@code maze-population.csv}. */
    private static String nameFor(Experiment experiment, String ending) {
        return experiment.comparison().world().name() + "-"
                + experiment
                        .sweep()
                        .map(sweep -> sweep.varied().stream()
                                .map(varied -> varied.setting().key())
                                .collect(Collectors.joining("-")))
                        .orElse("comparison")
                + "." + ending;
    }

    void genome(StepViewData moment) {
        Individual individual = moment.stageReplay().cast().focus().individual();
        shell.save(
                "menu.genome",
                "genome-" + individual.id() + ".txt",
                path -> FileAccess.write(path, GenomeFile.write(individual.genome())));
    }

    /** It is drawn before the dialog opens, since the run may move on behind that. */
    void picture(SketchCanvas sketch) {
        Optional<Run> run =
                shell.tabs().moment().map(moment -> moment.position().run());
        String source = shell.tabs()
                .moment()
                .map(this::source)
                .or(shell.tab()::provenance)
                .orElse(Words.say("title"));
        Picture slide = PictureExport.of(sketch, source);
        shell.save(
                "menu.picture",
                run.map(shown -> FileCommands.nameFor(shown, "png"))
                        .orElse(shell.tab().key() + ".png"),
                path -> FileAccess.write(path, slide::write));
    }

    /** The step's diagram from start to end or, where that follows a game, through its replay. */
    void stepAnimation(StepViewData moment) {
        Diagram diagram = Diagram.of(moment);
        double seconds = moment.position().followsStage() ? moment.pace().seconds() : STEP_SECONDS;
        animate(
                moment,
                "menu.step-gif",
                diagram.headline(),
                230,
                seconds,
                (pen, box, time) -> diagram.paint(pen, box, DiagramDrawContext.still(time / seconds, (int)
                        moment.pace().advance(0, time))));
    }

    void replayAnimation(StepViewData moment) {
        animate(
                moment,
                "menu.replay-gif",
                moment.stageReplay().cast().title(),
                400,
                moment.pace().seconds(),
                (pen, box, time) -> RunPictures.paintStage(
                        pen, box, moment, (int) Math.round(moment.pace().advance(0, time)), 1));
    }

    private void animate(
            StepViewData moment,
            String titleKey,
            String headline,
            double height,
            double seconds,
            GifExport.Animation animation) {
        Run run = moment.position().run();
        GifExport gif = new GifExport(shell.context().theme(), headline, source(moment), height, seconds, animation);
        shell.save(
                titleKey,
                FileCommands.nameFor(run, "gif"),
                (path, progress) -> FileAccess.write(path, out -> gif.write(out, progress)),
                saved -> {});
    }

    private String source(StepViewData moment) {
        return shell.context()
                .builtIns()
                .catalog(LessonTopic.of(moment.position().run().setup().get(SettingKeys.WORLD)))
                .provenance(moment.position().run());
    }
}
