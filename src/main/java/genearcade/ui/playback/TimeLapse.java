package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * Which generations a time-lapse shows. It is paced by games, since a generation is 8 of them in one run and 100 in another:
 * its strides grow with the games played, but it never passes a new best.
 */
public final class TimeLapse {
    private static final double GROWTH = 0.08;

    /** A stride is at most this part of its world's usual budget, so that it is bred while the last picture stays. */
    private static final int STRIDES_A_BUDGET = 25;

    /** A film with more frames than this leaves some of the uneventful ones out. */
    private static final int MOST_IN_A_FILM = 80;

    private TimeLapse() {}

    /** The generation to show after this one, and no later than {@code last}. */
    static HistoryCursor next(HistoryCursor from, int last, Workers workers) {
        long games = from.run().generation().games();
        double longest = (double) from.run().setup().world().objective().usualBudget() / STRIDES_A_BUDGET;
        // Less than half a population of new games would look no different.
        double wanted =
                games + Math.max(0.5 * from.run().generation().population().size(), Math.min(GROWTH * games, longest));
        HistoryCursor cursor = from.next(workers);
        while (cursor.run().generation().games() < wanted
                && cursor.run().number() < last
                && cursor.canGoOn()
                && TimeLapseFrame.Event.of(cursor) == TimeLapseFrame.Event.NONE) {
            cursor = cursor.next(workers);
        }
        return cursor;
    }

    /** Where one that starts now comes to rest: at its setup's usual length or, from there on, at twice that, and so on. */
    static int end(Run run) {
        int length = run.setup().get(SettingKeys.GENERATIONS);
        return Math.min(SettingKeys.MAX_GENERATIONS, (run.number() / length + 1) * length);
    }

    /** How many generations it has, or will have once it has been played. */
    static int length(HistoryCursor cursor) {
        return Math.max(
                2,
                Math.max(cursor.timeline().tip().number(), cursor.run().setup().get(SettingKeys.GENERATIONS)));
    }

    /** The frames from the run's start up to this generation. For a background thread. */
    public static List<TimeLapseFrame> film(HistoryCursor upTo, Workers workers, DoubleConsumer progress) {
        int last = upTo.run().number();
        List<Integer> generations = new ArrayList<>();
        Set<Integer> eventful = new HashSet<>(Set.of(last));
        for (HistoryCursor cursor = upTo.at(upTo.timeline().origin().number());
                ;
                cursor = next(cursor, last, workers)) {
            progress.accept(0.5 * cursor.run().number() / last);
            generations.add(cursor.run().number());
            if (TimeLapseFrame.Event.of(cursor) != TimeLapseFrame.Event.NONE) {
                eventful.add(cursor.run().number());
            }
            if (cursor.run().number() == last) {
                break;
            }
        }
        List<TimeLapseFrame> frames = new ArrayList<>();
        int stride = 1 + generations.size() / MOST_IN_A_FILM;
        for (int i = 0; i < generations.size(); i++) {
            progress.accept(0.5 + 0.5 * i / generations.size());
            if (i % stride == 0 || eventful.contains(generations.get(i))) {
                frames.add(TimeLapseFrame.of(
                        upTo.at(generations.get(i)), frames.stream().findFirst(), workers));
            }
        }
        return frames;
    }
}
