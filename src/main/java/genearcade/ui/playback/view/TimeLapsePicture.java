package genearcade.ui.playback.view;

import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A run's time-lapse. Only the best game moves, so the crowd under it is drawn once for each generation. */
public final class TimeLapsePicture {
    private TimeLapsePicture() {}

    public static SketchCanvas of(ViewScope scope, Playback playback, RunPlayer runPlayer) {
        BooleanSupplier still = playback.reducedMotion()::get;
        SketchCanvas picture = scope.canvas(
                (pen, box) -> runPlayer.timeLapse().ifPresent(frame -> {
                    if (still.getAsBoolean()) {
                        frame.paintBeforeAndAfter(pen, box);
                    } else {
                        frame.paintStill(pen, track(runPlayer, box));
                        champion(runPlayer, box)
                                .ifPresent(car -> CarSheet.paint(
                                        pen,
                                        box.withoutLeft(track(runPlayer, box).width() + 12),
                                        car.body(),
                                        Ink.BEST));
                    }
                }),
                runPlayer.stepData());
        picture.under((pen, box) -> runPlayer
                .timeLapse()
                .filter(any -> !still.getAsBoolean())
                .ifPresent(frame -> frame.paintMoving(
                        pen, track(runPlayer, box), runPlayer.time().get())));
        scope.onChange(
                () -> runPlayer.timeLapse().filter(TimeLapseFrame::moves).ifPresent(frame -> picture.redrawOverlay()),
                runPlayer.time());
        return Controls.styled(picture, "stage", "time-lapse")
                .named(
                        Words.say("control.time-lapse"),
                        () -> runPlayer
                                .timeLapse()
                                .map(frame -> Words.say(
                                        "menu.part",
                                        Words.say("generation", frame.trails().generation()),
                                        frame.standing()))
                                .orElse(""));
    }

    /** Where the cars evolve and there is room, the fittest stands large beside its track. */
    private static Optional<BodyArt> champion(RunPlayer runPlayer, Box box) {
        return runPlayer
                .stepData()
                .get()
                .filter(stepData ->
                        !box.narrow() && stepData.viewState().run().setup().evolvesBodies())
                .map(stepData -> BodyArt.of(
                        stepData.stageReplay().lineup().focus().individual().genome()));
    }

    private static Box track(RunPlayer runPlayer, Box box) {
        return champion(runPlayer, box).isPresent() ? box.between(0, 0.66) : box;
    }
}
