package genearcade.ui.panel;

import genearcade.ui.breeding.Cue;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.chart.Curve;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Sketch;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Lane;
import genearcade.ui.playback.Playback;
import genearcade.ui.stage.Footage;
import genearcade.ui.words.Words;
import genearcade.world.geometry.Point;

/** The live pictures of a lane, which every tab shows. */
public final class Pictures {
    private Pictures() {}

    public static Sketch stage(Theme theme, Playback playback, Lane lane) {
        Sketch stage = new Sketch(
                theme,
                (pen, box) -> lane.moment().get().ifPresent(moment -> {
                    moment.footage().paint(pen, box, lane.frame().get());
                    double factor = moment.pace().factorAt(lane.frame().get())
                            * playback.speed().get();
                    if (factor != 1 && lane.rolling().get()) {
                        Point spot = moment.footage().clearSpot(box);
                        pen.tag(Words.say("stage.factor", factor), spot.x(), spot.y(), Pen.Anchor.RIGHT, Ink.MUTED);
                    }
                }),
                lane.moment(),
                lane.frame(),
                lane.rolling());
        stage.getStyleClass().add("stage");
        return stage.named(
                Words.say("panel.stage"),
                () -> lane.moment()
                        .get()
                        .map(moment ->
                                describeStage(moment.footage(), lane.frame().get()))
                        .orElse(""));
    }

    public static Sketch diagram(Theme theme, Playback playback, Lane lane) {
        Sketch diagram = new Sketch(
                theme,
                (pen, box) -> lane.moment()
                        .get()
                        .ifPresent(moment -> Diagram.of(moment)
                                .paint(
                                        pen,
                                        box,
                                        new Cue(
                                                lane.time().get(),
                                                lane.frame().get(),
                                                playback.moves()::look,
                                                frame -> playback.scrub(lane, frame)))),
                lane.moment());
        diagram.getStyleClass().add("diagram");
        lane.time().addListener((time, before, now) -> redrawIf(diagram, lane, false));
        lane.frame().addListener((frame, before, now) -> redrawIf(diagram, lane, true));
        return diagram.named(
                Words.say("panel.breeding"),
                () -> lane.moment()
                        .get()
                        .map(moment -> Diagram.of(moment).caption())
                        .orElse(""));
    }

    private static String describeStage(Footage<?, ?> footage, int frame) {
        return Words.sentences(
                footage.cast().title().isEmpty()
                        ? ""
                        : Words.say("describe.sentence", footage.cast().title()),
                Words.say(
                        "describe.stage",
                        Words.individual(footage.cast().focus().individual()),
                        footage.look().measure(footage.focusAt(frame).game().measure())));
    }

    static String describeCurve(Lane lane) {
        return lane.curve()
                .get()
                .map(Curve::latest)
                .map(now -> Words.say(
                        "describe.chart", now.generation(), Words.fitness(now.best()), Words.fitness(now.median())))
                .orElse("");
    }

    private static void redrawIf(Sketch diagram, Lane lane, boolean followsStage) {
        if (lane.moment()
                .get()
                .filter(moment -> moment.position().followsStage() == followsStage)
                .isPresent()) {
            diagram.redraw();
        }
    }
}
