package genearcade.ui.app;

import genearcade.files.experiment.Experiment;
import genearcade.ui.compare.CompareTab;
import genearcade.ui.export.ExportCommands;
import genearcade.ui.hand.HandTab;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.TabState;
import genearcade.ui.run.RunTab;
import genearcade.ui.toolkit.paint.SketchCanvas;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The entries that save what the showing tab holds. */
record ExportMenu(MenuEntries entries, Tabs tabs, ExportCommands exports) {

    /** A run's tab saves its run, and Compare its comparison or sweep. */
    MenuItem save() {
        return entries.item(
                "menu.save-run",
                () -> viewState()
                        .<Runnable>map(at -> () -> exports.run(at))
                        .or(() -> experiment().map(shown -> () -> exports.saveExperiment(shown)))
                        .or(() -> tabs.showing(HandTab.class).map(tab -> tab::save)),
                Runnable::run);
    }

    Menu submenu(PanelMenu panels) {
        return MenuEntries.submenu(
                "menu.export",
                entries.item(
                        "menu.save-setup",
                        () -> tabs.showing(RunTab.class),
                        tab -> exports.setup(tabs.showing().get().key(), tab.drafted())),
                entries.item(
                        "menu.command",
                        this::viewState,
                        at -> exports.command(
                                tabs.showing(RunTab.class).orElseThrow().drafted(), at.run())),
                new SeparatorMenuItem(),
                csv(),
                entries.item("menu.genome", this::stepData, exports::genome),
                entries.item(
                        "menu.step-gif",
                        () -> stepData()
                                .filter(stepData ->
                                        stepData.viewState().inspection().isEmpty()),
                        exports::stepAnimation),
                replayGif(),
                entries.listing("menu.pictures", panels::pictureEntries));
    }

    void savePicture(SketchCanvas picture) {
        exports.picture(
                picture, tabs.showing().get().key(), stepData(), tabs.tab().provenance());
    }

    /** One entry saves the numbers of a run, or of Compare. */
    private MenuItem csv() {
        return entries.worded(
                () -> tabs.showing(CompareTab.class).isPresent() ? "menu.comparison" : "menu.statistics",
                entries.item(
                        "menu.statistics",
                        () -> viewState()
                                .<Runnable>map(at -> () -> exports.statistics(at))
                                .or(() -> experiment().map(shown -> () -> exports.experimentCsv(shown))),
                        Runnable::run));
    }

    /** One entry saves whatever moves on the stage. */
    private MenuItem replayGif() {
        return entries.worded(
                () -> timeLapse().isPresent() ? "menu.time-lapse-gif" : "menu.replay-gif",
                entries.item(
                        "menu.replay-gif",
                        () -> timeLapse()
                                .<Runnable>map(at -> () ->
                                        exports.timeLapse(tabs.showing().get().key(), at.viewStates()))
                                .or(() -> stepData().map(shown -> () -> exports.replayAnimation(shown))),
                        Runnable::run));
    }

    private Optional<TabState> timeLapse() {
        return tabs.playback()
                .filter(playback -> playback.timeLapse().get())
                .flatMap(playback -> playback.tabState().get());
    }

    private Optional<ViewState> viewState() {
        return stepData().map(StepViewData::viewState);
    }

    private Optional<StepViewData> stepData() {
        return tabs.showing(RunTab.class).flatMap(RunTab::stepData);
    }

    private Optional<Experiment> experiment() {
        return tabs.showing(CompareTab.class).flatMap(CompareTab::experiment);
    }
}
