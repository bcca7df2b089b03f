package genearcade.ui.shell;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Keys;
import genearcade.experiment.Run;
import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
import genearcade.files.Disk;
import genearcade.files.GenomeFile;
import genearcade.files.Recipe;
import genearcade.files.Spreadsheets;
import genearcade.ui.paint.Sketch;
import genearcade.ui.panel.Shelf;
import genearcade.ui.playback.Moment;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Takes setups, numbers and pictures out of the window. */
record Exports(Shell shell) {
    void setup(LessonTab tab) {
        Supplier<Setup> drafted = tab.drafted();
        shell.save("menu.save-setup", tab.key() + "-setup.yaml", path -> Recipe.write(path, drafted.get()));
    }

    /** The command runs as far as the run on the screen has come or, before it has begun, for the setup's usual length. */
    void command(LessonTab tab, Run run) {
        Supplier<Setup> drafted = tab.drafted();
        shell.jobs()
                .run(
                        progress -> {
                            Setup setup = drafted.get();
                            return Recipe.command(setup, run.number() > 1 ? run.number() : setup.get(Keys.GENERATIONS));
                        },
                        line -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, line));
                            shell.overlay().tell(Words.say("news.copied", line));
                        });
    }

    void statistics(Position at) {
        shell.save(
                "menu.statistics",
                Documents.nameFor(at.run(), "csv"),
                path -> Spreadsheets.write(path, at.finishedPlace().run()));
    }

    void comparison(Standings standings) {
        shell.save(
                "menu.comparison",
                standings.comparison().world().name() + "-comparison.csv",
                path -> Spreadsheets.write(path, standings));
    }

    void genome(Moment moment) {
        Individual individual = moment.footage().cast().focus().individual();
        shell.save(
                "menu.genome",
                "genome-" + individual.id() + ".txt",
                path -> Disk.write(path, GenomeFile.write(individual.genome())));
    }

    /** It is drawn before the dialog opens, since the run may move on behind that. */
    void picture(Sketch sketch) {
        Optional<Run> run =
                shell.tabs().moment().map(moment -> moment.position().run());
        String source = run.map(shown -> Words.say(
                        "slide.source",
                        shown.setup().name(),
                        Shelf.levelTitle(shown.setup().get(Keys.LEVEL)),
                        shown.setup().get(Keys.SEED),
                        shown.number()))
                .orElse(Words.say("title"));
        Slide slide = Slide.of(sketch, source);
        shell.save(
                "menu.picture",
                run.map(shown -> Documents.nameFor(shown, "png"))
                        .orElse(shell.tab().key() + ".png"),
                path -> Disk.write(path, slide::write));
    }
}
