package genearcade.ui.playback;

import genearcade.experiment.Descent;
import genearcade.experiment.Pedigree;
import genearcade.experiment.Run;
import genearcade.experiment.Setup;
import genearcade.ui.chart.Curve;
import genearcade.ui.stage.Footage;
import genearcade.ui.stage.Pace;
import genearcade.ui.story.Cast;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.Position;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the views need to show one step and that takes time to find, prepared off the JavaFX thread.
 *
 * @param verdicts how the generation in question came out beside its parents
 * @param pedigree present while a family tree is asked for
 */
public record Moment(
        Position position,
        Footage<?, ?> footage,
        Pace pace,
        Curve curve,
        Map<Descent.Verdict, Long> verdicts,
        Optional<Pedigree> pedigree) {
    public static final int TREE_DEPTH = 5;
    private static final int TREE_BREADTH = 7;

    /** Keeps the earlier moment's footage when the same games are on the stage, so that they play on undisturbed. */
    static Moment prepare(Position position, @Nullable Moment earlier, Tour tour) {
        Tour.Staging staging = tour.staging(position);
        Setup setup = staging.setup();
        Cast cast = staging.cast();
        Moment kept = earlier != null && earlier.footage.arena().equals(setup.arena()) ? earlier : null;
        boolean playsOn = kept != null
                && (!position.finished() || position.inspection().isPresent())
                && kept.footage.cast().equals(cast);
        Footage<?, ?> footage = kept != null && playsOn ? kept.footage : Footage.of(setup, cast);
        Optional<Inspection> look = position.inspection();
        Run judged = look.filter(at -> at.view() == Inspection.View.PARENTS)
                .map(at -> at.descent().born())
                .orElse(position.run());
        return new Moment(
                position,
                footage,
                kept != null && playsOn ? kept.pace : tour.pace(position, footage),
                Curve.of(position.place(), position.history(), position.knownGenerations()),
                position.followsStage() ? Descent.verdicts(judged) : Map.of(),
                look.filter(at -> at.view() == Inspection.View.TREE)
                        .map(at ->
                                Pedigree.of(position.place().timeline(), at.individual(), TREE_DEPTH, TREE_BREADTH)));
    }

    /** Where games are compared, the replay starts a second before they part. */
    static int firstFrame(Position position, Footage<?, ?> footage) {
        return position.inspection().isPresent()
                ? Math.max(
                        0,
                        footage.departure().orElse(0)
                                - position.run().setup().world().framesPerSecond())
                : 0;
    }
}
