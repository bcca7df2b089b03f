package genearcade.ui.playback.view;

import genearcade.evaluation.Arena;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.picture.breeding.DiagramDrawContext;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.Point;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The live pictures of a run, which every tab shows. */
public final class RunPictures {
    private RunPictures() {}

    /** A replay's frame, with how much faster than life it runs. A {@code speed} of 0 is a replay that stands still. */
    public static void paintStage(Pen pen, Box box, StepViewData stepData, int frame, double speed) {
        paintStage(pen, box, stepData, stepData.stageReplay(), frame, speed, "");
    }

    private static void paintStage(
            Pen pen,
            Box box,
            StepViewData stepData,
            StageReplay<?, ?> replay,
            int frame,
            double speed,
            String counter) {
        if (stepData.wall().isPresent()) {
            stepData.wall().get().paint(pen, box, frame);
            return;
        }
        Runnable game =
                () -> replay.paint(pen, box, frame, stepData.replaySpeed().hurried());
        double factor = stepData.replaySpeed().factorAt(frame) * speed;
        String note = Stream.of(
                        replay.levels() > 1 ? Words.say("stage.first-level", replay.levels()) : "",
                        factor == 1 || factor == 0 ? "" : Words.say("stage.factor", factor),
                        counter)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        if (note.isEmpty()) {
            game.run();
        } else {
            Point spot = stepData.stageReplay().clearSpot(box);
            pen.note(note, spot.x(), spot.y(), game);
        }
    }

    /** Where the diagrams speak of frames, the stage is {@code counted} in them. A rule's never do. */
    public static SketchCanvas stage(ViewScope scope, Playback playback, RunPlayer runPlayer, boolean counted) {
        SketchCanvas stage = scope.canvas(
                (pen, box) -> runPlayer
                        .stepData()
                        .get()
                        .ifPresent(stepData -> paintStage(
                                pen,
                                box,
                                stepData,
                                stepData.stageReplay()
                                        .pointing(runPlayer.pointed().get(), runPlayer::pointAt),
                                runPlayer.frame().get(),
                                runPlayer.rolling().get() ? playback.speed().get() : 0,
                                counted
                                                && stepData.viewState()
                                                                .run()
                                                                .setup()
                                                                .get(SettingKeys.ENCODING)
                                                        != EncodingKind.RULE
                                        ? counter(
                                                stepData.stageReplay(),
                                                runPlayer.frame().get())
                                        : "")),
                runPlayer.stepData(),
                runPlayer.frame(),
                runPlayer.rolling(),
                runPlayer.pointed());
        stage.getStyleClass().add("stage");
        return stage.named(
                Words.say("panel.stage"),
                () -> runPlayer
                        .stepData()
                        .get()
                        .map(stepData -> stepData.wall()
                                .map(wall -> wall.standingAt(runPlayer.frame().get()))
                                .orElseGet(() -> describeStage(
                                        stepData.stageReplay(),
                                        runPlayer.frame().get())))
                        .orElse(""));
    }

    public static SketchCanvas diagram(ViewScope scope, Playback playback, RunPlayer runPlayer) {
        // The art is kept from step to step, since it remembers which neuron was clicked.
        Map<Arena<?>, GenomeArt> arts = new WeakHashMap<>();
        SketchCanvas diagram = scope.canvas(
                (pen, box) -> runPlayer
                        .stepData()
                        .get()
                        .ifPresent(stepData -> Diagram.of(
                                        stepData,
                                        arts.computeIfAbsent(
                                                stepData.stageReplay().arena(),
                                                any -> GenomeArt.of(stepData.stageReplay())))
                                .paint(
                                        pen,
                                        box,
                                        new DiagramDrawContext(
                                                runPlayer.time().get(),
                                                runPlayer.frame().get(),
                                                playback.commands()::look,
                                                frame -> playback.scrub(runPlayer, frame),
                                                runPlayer.pointed().get(),
                                                runPlayer::pointAt))),
                runPlayer.stepData(),
                runPlayer.pointed());
        diagram.getStyleClass().add("diagram");
        scope.onChange(() -> redrawIf(diagram, runPlayer, false), runPlayer.time());
        scope.onChange(() -> redrawIf(diagram, runPlayer, true), runPlayer.frame());
        return diagram.named(
                Words.say("panel.breeding"),
                () -> runPlayer
                        .stepData()
                        .get()
                        .map(stepData -> Diagram.of(stepData).description())
                        .orElse(""));
    }

    /** The replay goes on for the others after the game in focus has ended. */
    private static String counter(StageReplay<?, ?> stageReplay, int frame) {
        int ended = stageReplay.focusRecording().length();
        return frame > ended
                ? Words.say(
                        "stage.frame.after",
                        frame,
                        stageReplay.lineup().focus().role().letter(),
                        ended)
                : Words.say("stage.frame", frame);
    }

    private static String describeStage(StageReplay<?, ?> stageReplay, int frame) {
        return Words.sentences(
                stageReplay.lineup().title().isEmpty()
                        ? ""
                        : Words.say("describe.sentence", stageReplay.lineup().title()),
                Words.say(
                        "describe.stage",
                        Words.individual(stageReplay.lineup().focus().individual()),
                        stageReplay
                                .look()
                                .measure(stageReplay.focusAt(frame).game().measure())));
    }

    public static String describeCurve(RunPlayer runPlayer) {
        return runPlayer
                .chartData()
                .get()
                .map(chart -> Words.say(
                        "describe.chart",
                        chart.latest().generation(),
                        chart.scores().brief(chart.latest().best()),
                        chart.scores().brief(chart.latest().median())))
                .orElse("");
    }

    private static void redrawIf(SketchCanvas diagram, RunPlayer runPlayer, boolean followsStage) {
        if (runPlayer
                .stepData()
                .get()
                .filter(stepData -> stepData.viewState().followsStage() == followsStage)
                .isPresent()) {
            diagram.redraw();
        }
    }
}
