package genearcade.ui.panel;

import genearcade.ui.breeding.Diagram;
import genearcade.ui.breeding.DiagramFrame;
import genearcade.ui.chart.ChartData;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.words.Words;
import genearcade.world.geometry.Point;

/** The live pictures of a run, which every tab shows. */
public final class RunPictures {
    private RunPictures() {}

    public static SketchCanvas stage(Theme theme, Playback playback, RunPlayer runPlayer) {
        SketchCanvas stage = new SketchCanvas(
                theme,
                (pen, box) -> runPlayer.moment().get().ifPresent(moment -> {
                    moment.stageReplay().paint(pen, box, runPlayer.frame().get());
                    double factor = moment.pace().factorAt(runPlayer.frame().get())
                            * playback.speed().get();
                    if (factor != 1 && runPlayer.rolling().get()) {
                        Point spot = moment.stageReplay().clearSpot(box);
                        pen.tag(Words.say("stage.factor", factor), spot.x(), spot.y(), Pen.Anchor.RIGHT, Ink.MUTED);
                    }
                }),
                runPlayer.moment(),
                runPlayer.frame(),
                runPlayer.rolling());
        stage.getStyleClass().add("stage");
        return stage.named(
                Words.say("panel.stage"),
                () -> runPlayer
                        .moment()
                        .get()
                        .map(moment -> describeStage(
                                moment.stageReplay(), runPlayer.frame().get()))
                        .orElse(""));
    }

    public static SketchCanvas diagram(Theme theme, Playback playback, RunPlayer runPlayer) {
        SketchCanvas diagram = new SketchCanvas(
                theme,
                (pen, box) -> runPlayer
                        .moment()
                        .get()
                        .ifPresent(moment -> Diagram.of(moment)
                                .paint(
                                        pen,
                                        box,
                                        new DiagramFrame(
                                                runPlayer.time().get(),
                                                runPlayer.frame().get(),
                                                playback.commands()::look,
                                                frame -> playback.scrub(runPlayer, frame)))),
                runPlayer.moment());
        diagram.getStyleClass().add("diagram");
        runPlayer.time().addListener((time, before, now) -> redrawIf(diagram, runPlayer, false));
        runPlayer.frame().addListener((frame, before, now) -> redrawIf(diagram, runPlayer, true));
        return diagram.named(
                Words.say("panel.breeding"),
                () -> runPlayer
                        .moment()
                        .get()
                        .map(moment -> Diagram.of(moment).caption())
                        .orElse(""));
    }

    private static String describeStage(StageReplay<?, ?> stageReplay, int frame) {
        return Words.sentences(
                stageReplay.cast().title().isEmpty()
                        ? ""
                        : Words.say("describe.sentence", stageReplay.cast().title()),
                Words.say(
                        "describe.stage",
                        Words.individual(stageReplay.cast().focus().individual()),
                        stageReplay
                                .look()
                                .measure(stageReplay.focusAt(frame).game().measure())));
    }

    static String describeCurve(RunPlayer runPlayer) {
        return runPlayer
                .curve()
                .get()
                .map(ChartData::latest)
                .map(now -> Words.say(
                        "describe.chart", now.generation(), Words.fitness(now.best()), Words.fitness(now.median())))
                .orElse("");
    }

    private static void redrawIf(SketchCanvas diagram, RunPlayer runPlayer, boolean followsStage) {
        if (runPlayer
                .moment()
                .get()
                .filter(moment -> moment.position().followsStage() == followsStage)
                .isPresent()) {
            diagram.redraw();
        }
    }
}
