package genearcade.ui.panel;

import genearcade.evaluation.Arena;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.breeding.DiagramDrawContext;
import genearcade.ui.chart.ChartData;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.words.Words;
import genearcade.world.geometry.Point;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The live pictures of a run, which every tab shows. */
public final class RunPictures {
    private RunPictures() {}

    /** A replay's frame, with how much faster than life it runs. A {@code speed} of 0 is a replay that stands still. */
    public static void paintStage(Pen pen, Box box, StepViewData moment, int frame, double speed) {
        paintStage(pen, box, moment, moment.stageReplay(), frame, speed, "");
    }

    private static void paintStage(
            Pen pen, Box box, StepViewData moment, StageReplay<?, ?> replay, int frame, double speed, String counter) {
        if (moment.wall().isPresent()) {
            moment.wall().get().paint(pen, box, frame);
            return;
        }
        Runnable game = () -> replay.paint(pen, box, frame);
        double factor = moment.pace().factorAt(frame) * speed;
        String note = Stream.of(
                        replay.levels() > 1 ? Words.say("stage.first-level", replay.levels()) : "",
                        factor == 1 || factor == 0 ? "" : Words.say("stage.factor", factor),
                        counter)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        if (note.isEmpty()) {
            game.run();
        } else {
            Point spot = moment.stageReplay().clearSpot(box);
            pen.note(note, spot.x(), spot.y(), game);
        }
    }

    /** Where the diagrams speak of frames, the stage is {@code counted} in them. */
    public static SketchCanvas stage(Theme theme, Playback playback, RunPlayer runPlayer, boolean counted) {
        SketchCanvas stage = new SketchCanvas(
                theme,
                (pen, box) -> runPlayer
                        .moment()
                        .get()
                        .ifPresent(moment -> paintStage(
                                pen,
                                box,
                                moment,
                                moment.stageReplay()
                                        .pointing(runPlayer.pointed().get(), runPlayer::pointAt),
                                runPlayer.frame().get(),
                                runPlayer.rolling().get() ? playback.speed().get() : 0,
                                counted
                                        ? Words.say(
                                                "stage.frame", runPlayer.frame().get())
                                        : "")),
                runPlayer.moment(),
                runPlayer.frame(),
                runPlayer.rolling(),
                runPlayer.pointed());
        stage.getStyleClass().add("stage");
        return stage.named(
                Words.say("panel.stage"),
                () -> runPlayer
                        .moment()
                        .get()
                        .map(moment -> moment.wall()
                                .map(wall -> wall.standingAt(runPlayer.frame().get()))
                                .orElseGet(() -> describeStage(
                                        moment.stageReplay(), runPlayer.frame().get())))
                        .orElse(""));
    }

    public static SketchCanvas diagram(Theme theme, Playback playback, RunPlayer runPlayer) {
        // The art is kept from step to step, since it remembers which neuron was clicked.
        Map<Arena<?>, GenomeArt> arts = new WeakHashMap<>();
        SketchCanvas diagram = new SketchCanvas(
                theme,
                (pen, box) -> runPlayer
                        .moment()
                        .get()
                        .ifPresent(moment -> Diagram.of(
                                        moment,
                                        arts.computeIfAbsent(
                                                moment.stageReplay().arena(),
                                                any -> GenomeArt.of(moment.stageReplay())))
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
                runPlayer.moment(),
                runPlayer.pointed());
        diagram.getStyleClass().add("diagram");
        runPlayer.time().addListener((time, before, now) -> redrawIf(diagram, runPlayer, false));
        runPlayer.frame().addListener((frame, before, now) -> redrawIf(diagram, runPlayer, true));
        return diagram.named(
                Words.say("panel.breeding"),
                () -> runPlayer
                        .moment()
                        .get()
                        .map(moment -> Diagram.of(moment).description())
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
