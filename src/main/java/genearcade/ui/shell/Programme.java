package genearcade.ui.shell;

import genearcade.evaluation.Workers;
import genearcade.experiment.Place;
import genearcade.experiment.WorldKind;
import genearcade.files.Library;
import genearcade.files.Pairings;
import genearcade.files.Setups;
import genearcade.lesson.Topic;
import genearcade.ui.panel.Shelf;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** The built-in setups and results that the tabs offer. Each part is read when it is first needed, so that the window opens soon. */
public final class Programme {
    private final Map<Topic, Shelf> shelves = new ConcurrentHashMap<>();
    private final Map<WorldKind, Place> articles = new ConcurrentHashMap<>();
    private final FutureTask<Pairings> pairings = new FutureTask<>(Pairings::builtIn);

    Shelf shelf(Topic topic) {
        return shelves.computeIfAbsent(
                topic,
                any -> topic == Topic.START
                        ? new Shelf(List.of(Setups.tiny()), List.of())
                        : topic.world()
                                .map(world -> new Shelf(
                                        Library.setupNames(world).stream()
                                                .map(Setups::open)
                                                .toList(),
                                        Library.levelNames(world)))
                                .orElseThrow());
    }

    /** The first generation of the world's article. */
    Place article(WorldKind world) {
        return articles.computeIfAbsent(world, any -> {
            try (Workers alone = new Workers(1)) {
                return Place.start(Setups.open(world.key() + "/article"), alone);
            }
        });
    }

    /** Gets the first tab ready while JavaFX starts. For a background thread. */
    void prepare(Optional<Topic> first) {
        first.ifPresentOrElse(
                topic -> shelf(topic == Topic.COMPARE ? Topic.BREAKOUT : topic),
                () -> Stream.of(WorldKind.values()).forEach(this::article));
    }

    Pairings pairings() {
        pairings.run();
        try {
            return pairings.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Reads all the rest, so that no click has to wait for it. For a background thread. */
    void readAhead() {
        Stream.of(Topic.values()).filter(topic -> topic.world().isPresent()).forEach(this::shelf);
        pairings();
    }
}
