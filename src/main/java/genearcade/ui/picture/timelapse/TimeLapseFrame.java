package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.LevelMove;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Confetti;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Objective;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One picture of a time-lapse: a generation's games, beside how the run began on that level.
 *
 * @param solvedIn the generation in which the level was first solved, if that has happened
 */
public record TimeLapseFrame(
        GenerationTrails<?, ?> trails, GenerationTrails<?, ?> first, Event event, OptionalInt solvedIn) {
    /** A record that is better by less than this share would look like the one before. */
    private static final double VISIBLE_GAIN = 0.02;

    /** What a generation is worth stopping at for, and so for how many seconds it stays. */
    public enum Event {
        NONE(0.25),
        START(1.8),
        NEW_BEST(0.9),
        /** The first on another level. */
        NEW_LEVEL(7),
        FIRST_SOLVE(4);

        public final double seconds;

        Event(double seconds) {
            this.seconds = seconds;
        }

        public static Event of(HistoryCursor cursor) {
            Run run = cursor.run();
            if (run.justWon()) {
                return FIRST_SOLVE;
            }
            if (run.number() == cursor.timeline().origin().number()) {
                return START;
            }
            if (cursor.timeline().changes().get(run.number()) instanceof Intervention.NewLevel) {
                return NEW_LEVEL;
            }
            return run.justImproved()
                    ? ofGain(
                            run.setup(),
                            run.history().earlier().orElseThrow().latest().measure(),
                            run.history().latest().measure())
                    : NONE;
        }

        /** From one measure to another. */
        static Event ofGain(Setup setup, double before, double now) {
            Objective objective = setup.world().objective();
            return objective.merit(now) - objective.merit(before) >= VISIBLE_GAIN * Math.abs(objective.merit(now))
                    ? NEW_BEST
                    : NONE;
        }
    }

    /** {@code earlier} spares playing the first generation again, and must be of the same line. */
    public static TimeLapseFrame of(HistoryCursor cursor, Optional<TimeLapseFrame> earlier, Workers workers) {
        int since = LevelMove.latest(cursor)
                .map(LevelMove::generation)
                .orElse(cursor.timeline().origin().number());
        GenerationTrails<?, ?> first =
                earlier.isPresent() && earlier.get().first.generation() == since
                        ? earlier.get().first
                        : GenerationTrails.of(cursor.timeline().at(since), workers);
        return new TimeLapseFrame(
                cursor.run().number() == since ? first : GenerationTrails.of(cursor.run(), workers),
                first,
                Event.of(cursor),
                cursor.run().winner().stream()
                        .mapToInt(Run.Discovery::generation)
                        .findAny());
    }

    /** Whether the best game is played through while it stays, and not only shown. */
    public boolean moves() {
        return event != Event.NONE;
    }

    /** The best result, beside the first generation's. */
    public String standing() {
        if (trails.traded()) {
            return Words.say("lapse.traded", trails.bestMeasure());
        }
        return trails.briefMeasure().equals(first.briefMeasure())
                ? trails.bestMeasure()
                : Words.say("lapse.standing", trails.bestMeasure(), first.briefMeasure());
    }

    /** All that stands still while the frame stays. */
    public void paintStill(Pen pen, Box box) {
        trails.paintCrowd(pen, box);
    }

    /** What moves over that. The time runs from 0 to 1 while the frame stays. */
    public void paintMoving(Pen pen, Box box, double time) {
        double played = switch (event) {
            case NONE -> 1;
            case START, NEW_BEST, NEW_LEVEL -> Math.min(1, time / 0.75);
            case FIRST_SOLVE -> Math.min(1, time / 0.4);
        };
        trails.paintBest(
                pen,
                box,
                played,
                Optional.<GenerationTrails<?, ?>>of(first)
                        .filter(any ->
                                trails.generation() > first.generation() && (event != Event.FIRST_SOLVE || time == 1)));
        if (event == Event.FIRST_SOLVE && played == 1) {
            Confetti.paint(pen, box, box.centreX(), box.centreY(), (time - 0.4) / 0.6);
            String text = trails.cheer();
            Box banner = Box.around(box.centreX(), box.centreY(), pen.width(text, TextStyle.LARGE) + 32, 38);
            if (time < 1 && banner.width() < box.width()) {
                pen.fill(banner, 19, pen.color(Ink.BEST_TEXT));
                pen.text(text, banner, Pen.Anchor.CENTRE, TextStyle.LARGE, Ink.PAPER);
            }
        }
    }

    /** The generation alone, at rest. */
    public void paintThumbnail(Pen pen, Box box) {
        trails.paintCrowd(pen, box);
        trails.paintBest(pen, box, 1, Optional.empty());
    }

    /** For a viewer who wants no motion: the first generation and this one, side by side. */
    public void paintBeforeAndAfter(Pen pen, Box box) {
        List<GenerationTrails<?, ?>> both = List.of(first, trails);
        for (int i = 0; i < both.size(); i++) {
            Box half = box.column(i, 2, 8);
            pen.text(both.get(i).name(), half.top(18), Pen.Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
            both.get(i).paintCrowd(pen, half.withoutTop(20));
            both.get(i).paintBest(pen, half.withoutTop(20), 1, Optional.empty());
        }
    }
}
