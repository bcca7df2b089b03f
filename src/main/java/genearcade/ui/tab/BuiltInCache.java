package genearcade.ui.tab;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.MeasuredPairings;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.LessonTopic;
import genearcade.ui.panel.SetupAndLevelChoices;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** The built-in setups and results that the tabs offer. Each part is read when it is first needed, so that the window opens soon. */
public final class BuiltInCache {
    private final Map<LessonTopic, SetupAndLevelChoices> catalogs = new ConcurrentHashMap<>();
    private final Map<WorldKind, HistoryCursor> articles = new ConcurrentHashMap<>();
    private final FutureTask<MeasuredPairings> pairings = new FutureTask<>(MeasuredPairings::builtIn);

    public SetupAndLevelChoices catalog(LessonTopic topic) {
        return catalogs.computeIfAbsent(
                topic,
                any -> topic == LessonTopic.START
                        ? new SetupAndLevelChoices(List.of(SetupLoader.tiny()), List.of())
                        : topic.world()
                                .map(world -> new SetupAndLevelChoices(
                                        BuiltInContent.setupNames(world).stream()
                                                .map(SetupLoader::open)
                                                .toList(),
                                        BuiltInContent.levelNames(world)))
                                .orElseThrow());
    }

    /** The first generation of the world's article. */
    public HistoryCursor article(WorldKind world) {
        return articles.computeIfAbsent(world, any -> {
            try (Workers alone = new Workers(1)) {
                return HistoryCursor.start(SetupLoader.open(world.key() + "/article"), alone);
            }
        });
    }

    /** Gets the first tab ready while JavaFX starts. For a background thread. */
    public void prepare(Optional<LessonTopic> first) {
        first.ifPresentOrElse(
                topic -> catalog(topic == LessonTopic.COMPARE ? LessonTopic.BREAKOUT : topic),
                () -> Stream.of(WorldKind.values()).forEach(this::article));
    }

    MeasuredPairings pairings() {
        pairings.run();
        try {
            return pairings.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Reads all the rest, so that no click has to wait for it. For a background thread. */
    public void readAhead() {
        Stream.of(LessonTopic.values())
                .filter(topic -> topic.world().isPresent())
                .forEach(this::catalog);
        pairings();
    }
}
