package genearcade.ui.run.bodies;

import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.body.Census;
import genearcade.ui.picture.body.Parade;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the parade of the generations up to the one on show. */
final class ParadeSurvey {
    /** A long run is sampled, at between so many generations and twice as many. */
    private static final int SAMPLES = 50;

    final LatestTask<Parade> parade;
    private final Playback playback;
    /** Only the background thread reads or changes these two. */
    private final NavigableMap<Integer, Census> known = new TreeMap<>();

    private @Nullable Timeline surveyed;

    ParadeSurvey(Playback playback, TaskRunner taskRunner) {
        this.playback = playback;
        parade = new LatestTask<>(taskRunner, playback.notice()::fail);
    }

    void follow() {
        HistoryCursor cursor = playback.tabState().get().orElseThrow().first().cursor();
        int bred = cursor.timeline().tip().number();
        int reach = Math.max(
                bred,
                playback.timeLapseEnd().orElse(bred == 1 ? cursor.run().setup().get(SettingKeys.GENERATIONS) : bred));
        parade.start((job, publish) -> publish.accept(survey(cursor, reach, job::progress)));
    }

    private Parade survey(HistoryCursor cursor, int reach, DoubleConsumer progress) {
        Timeline line = cursor.timeline();
        known.tailMap(surveyed == null ? 0 : surveyed.sharedWith(line), false).clear();
        surveyed = line;
        int now = cursor.run().number();

        // A power of two, so that a longer run asks for generations that are known already.
        int stride = Integer.highestOneBit(Math.max(1, reach / SAMPLES));
        SortedMap<Integer, Intervention> changes = line.changes().headMap(now + 1);
        NavigableSet<Integer> wanted = new TreeSet<>(List.of(line.origin().number(), now));
        IntStream.rangeClosed(1, now / stride).forEach(sample -> wanted.add(sample * stride));
        changes.keySet().forEach(changed -> Collections.addAll(wanted, changed - 1, changed));
        List<Census> censuses = new ArrayList<>();
        for (int generation : wanted.tailSet(line.origin().number())) {
            progress.accept((double) generation / now);
            censuses.add(known.computeIfAbsent(generation, any -> Census.of(line.at(generation))));
        }
        known.headMap(now).keySet().retainAll(wanted);
        return new Parade(
                censuses,
                reach,
                changes.keySet().stream()
                        .filter(changed -> changes.get(changed) instanceof Intervention.NewLevel)
                        .collect(Collectors.toSet()));
    }
}
