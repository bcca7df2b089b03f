package genearcade.ui.playback;

import genearcade.experiment.ancestry.FamilyTree;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.ui.chart.ChartData;
import genearcade.ui.stage.LevelWall;
import genearcade.ui.stage.ReplaySpeed;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the views need to show one step and that takes time to find, prepared off the JavaFX thread.
 *
 * @param verdicts how the generation in question came out beside its parents
 * @param pedigree present while a family tree is asked for
 * @param wall present while the stage shows many levels at once
 */
public record StepViewData(
        ViewState position,
        StageReplay<?, ?> stageReplay,
        ReplaySpeed pace,
        ChartData curve,
        Map<Parentage.Verdict, Long> verdicts,
        Optional<FamilyTree> pedigree,
        Optional<LevelWall> wall) {
    public static final int TREE_DEPTH = 5;
    private static final int TREE_BREADTH = 7;
    private static final double WALL_SECONDS = 12;

    /** Keeps the earlier moment's replay when the same games are on the stage, so that they play on undisturbed. */
    static StepViewData prepare(ViewState position, @Nullable StepViewData earlier, StepSequence sequence) {
        StepSequence.Staging staging = sequence.staging(position);
        Setup setup = staging.setup();
        StageCast cast = staging.cast();
        StepViewData kept = earlier != null && earlier.stageReplay.arena().equals(setup.arena()) ? earlier : null;
        boolean playsOn = kept != null
                && (!position.finished() || position.inspection().isPresent())
                && kept.stageReplay.cast().equals(cast);
        StageReplay<?, ?> stageReplay = kept != null && playsOn ? kept.stageReplay : StageReplay.of(setup, cast);
        Optional<Inspection> look = position.inspection();
        Run judged = look.filter(at -> at.view() == Inspection.View.PARENTS)
                .map(at -> at.descent().born())
                .orElse(position.run());
        Optional<LevelWall> wall = look.filter(at -> at.view().onManyLevels())
                .map(at -> at.view() == Inspection.View.UNSEEN
                        ? LevelWall.unseen(setup, at.individual())
                        : LevelWall.training(setup, at.individual()));
        return new StepViewData(
                position,
                stageReplay,
                wall.map(levels -> ReplaySpeed.fit(
                                levels.length(), setup.world().framesPerSecond(), 0, WALL_SECONDS, Integer.MAX_VALUE))
                        .orElseGet(() -> kept != null && playsOn ? kept.pace : sequence.pace(position, stageReplay)),
                ChartData.of(position.place(), position.history(), position.knownGenerations()),
                position.followsStage() ? Parentage.verdicts(judged) : Map.of(),
                look.filter(at -> at.view() == Inspection.View.TREE)
                        .map(at ->
                                FamilyTree.of(position.place().timeline(), at.individual(), TREE_DEPTH, TREE_BREADTH)),
                wall);
    }

    /** The frames of what the stage shows. */
    public int length() {
        return wall.map(LevelWall::length).orElse(stageReplay.length());
    }

    /** Where games are compared, the replay starts a second before they part. */
    static int firstFrame(ViewState position, StageReplay<?, ?> stageReplay) {
        return position.inspection().isPresent()
                ? Math.max(
                        0,
                        stageReplay.departure().orElse(0)
                                - position.run().setup().world().framesPerSecond())
                : 0;
    }
}
