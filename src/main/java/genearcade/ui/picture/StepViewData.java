package genearcade.ui.picture;

import genearcade.experiment.ancestry.FamilyTree;
import genearcade.experiment.ancestry.Parentage;
import genearcade.ui.picture.chart.ChartData;
import genearcade.ui.picture.stage.LevelWall;
import genearcade.ui.picture.stage.ReplaySpeed;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import java.util.Map;
import java.util.Optional;

/**
 * All that the views need to show one step and that takes time to find, prepared off the JavaFX thread.
 *
 * @param verdicts how the generation in question came out beside its parents
 * @param familyTree present while a family tree is asked for
 * @param wall present while the stage shows many levels at once
 * @param timeLapse present while it shows the whole generation at once
 */
public record StepViewData(
        ViewState viewState,
        StageReplay<?, ?> stageReplay,
        ReplaySpeed replaySpeed,
        ChartData chartData,
        Map<Parentage.Verdict, Long> verdicts,
        Optional<FamilyTree> familyTree,
        Optional<LevelWall> wall,
        Optional<TimeLapseFrame> timeLapse) {
    public static final int TREE_DEPTH = 5;

    /** The frames of what the stage shows. */
    public int length() {
        return wall.map(LevelWall::length).orElse(stageReplay.length());
    }

    /** Where games are compared, the replay starts a second before they part. */
    public static int firstFrame(ViewState viewState, StageReplay<?, ?> stageReplay) {
        return viewState
                        .inspection()
                        .filter(look -> look.view() != Inspection.View.GAME)
                        .isPresent()
                ? Math.max(
                        0,
                        stageReplay.departure().orElse(0)
                                - viewState.run().setup().world().framesPerSecond())
                : 0;
    }
}
