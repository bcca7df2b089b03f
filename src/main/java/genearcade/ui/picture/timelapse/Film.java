package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.recorded.RecordSummary;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/** One run's time-lapse from its start, for a picture that is made at any moment of it. */
public record Film(List<TimeLapseFrame> frames) {
    /** Of a record. {@code progress} may throw to stop it. */
    public static Film of(RecordSummary summary, Workers workers, DoubleConsumer progress) {
        Setup setup = summary.run().setup();
        List<TimeLapseFrame> frames = new ArrayList<>();
        for (RecordSummary.Stretch stretch : summary.stretches()) {
            progress.accept((double) frames.size() / summary.stretches().size());
            GenerationTrails<?, ?> trails = GenerationTrails.of(setup, stretch, workers);
            OptionalInt wonAfter = summary.winner().stream()
                    .mapToInt(winner -> (int) winner.games())
                    .filter(games -> games <= stretch.games())
                    .findAny();
            frames.add(new TimeLapseFrame(
                    trails,
                    // A champion is no ghost of itself.
                    stretch.champion().id()
                                    == summary.stretches().get(0).champion().id()
                            ? trails
                            : frames.get(0).trails(),
                    wonAfter.equals(OptionalInt.of(trails.generation()))
                            ? TimeLapseFrame.Event.FIRST_SOLVE
                            : eventOf(summary, frames.size()),
                    wonAfter));
        }
        return new Film(List.copyOf(frames));
    }

    private static TimeLapseFrame.Event eventOf(RecordSummary summary, int stretch) {
        if (stretch == 0) {
            return TimeLapseFrame.Event.START;
        }
        Individual before = summary.stretches().get(stretch - 1).champion();
        Individual now = summary.stretches().get(stretch).champion();
        return now.id() == before.id()
                ? TimeLapseFrame.Event.NONE
                : TimeLapseFrame.Event.ofGain(
                        summary.run().setup(),
                        before.evaluation().measure(),
                        now.evaluation().measure());
    }

    public double seconds() {
        return frames.stream().mapToDouble(frame -> frame.event().seconds).sum();
    }

    /** So many seconds in. After its end it is the last. */
    public TimeLapseFrame frameAt(double seconds) {
        return momentAt(seconds).frame;
    }

    /** A frame, and for how many seconds it has stayed. */
    private record Moment(TimeLapseFrame frame, double seconds) {}

    private Moment momentAt(double seconds) {
        int index = 0;
        double left = seconds;
        while (index < frames.size() - 1 && left >= frames.get(index).event().seconds) {
            left -= frames.get(index++).event().seconds;
        }
        return new Moment(frames.get(index), left);
    }

    /** So many seconds in, with its title and its figures above it. */
    public void paint(Pen pen, Box box, String title, double seconds) {
        Moment moment = momentAt(seconds);
        TimeLapseFrame frame = moment.frame;
        Box taken = pen.text(
                title.isEmpty()
                        ? frame.trails().name()
                        : Words.say("compare.plan", title, frame.trails().name()),
                box.top(20),
                Pen.Anchor.LEFT,
                TextStyle.BOLD,
                Ink.TEXT);
        boolean roomy = pen.fitsAside(frame.standing(), box, taken);
        pen.aside(roomy ? frame.standing() : frame.trails().bestMeasure(), box.top(20), taken);
        frame.paintStill(pen, box.withoutTop(22));
        frame.paintMoving(pen, box.withoutTop(22), Math.min(1, moment.seconds / frame.event().seconds));
    }
}
