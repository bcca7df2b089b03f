package genearcade.ui.shell;

import genearcade.experiment.Bookmark;
import genearcade.experiment.Keys;
import genearcade.experiment.Place;
import genearcade.experiment.WorldKind;
import genearcade.lesson.Topic;
import genearcade.ui.controls.Grids;
import genearcade.ui.panel.BeatBar;
import genearcade.ui.panel.RoundPanel;
import genearcade.ui.panel.SeedField;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RoundTour;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.scene.layout.GridPane;

/** Side by side: the four articles' runs, sharing one set of controls. */
final class RoundsTab extends Tab {
    private static final List<WorldKind> WORLDS = List.of(WorldKind.values());

    private final Kit kit;
    private final Crew crew;
    private final Consumer<WorldKind> openLesson;

    RoundsTab(Kit kit, Consumer<WorldKind> openLesson) {
        this.kit = kit;
        this.openLesson = openLesson;
        crew = kit.crews().another();
    }

    @Override
    Optional<Topic> topic() {
        return Optional.empty();
    }

    @Override
    String name() {
        return Words.say("tab.side-by-side");
    }

    @Override
    Page build(Optional<Playback> earlier) {
        Playback playback = earlier.map(Playback::successor).orElseGet(this::start);
        GridPane grid = Grids.of(List.of(50.0, 50.0), List.of(50.0, 50.0));
        for (int i = 0; i < WORLDS.size(); i++) {
            WorldKind world = WORLDS.get(i);
            grid.add(
                    new RoundPanel(
                                    kit.theme(),
                                    playback,
                                    playback.lanes().get(i),
                                    world,
                                    () -> openLesson.accept(world))
                            .root(),
                    i % 2,
                    i / 2);
        }
        autosave(
                playback,
                at -> IntStream.range(0, WORLDS.size())
                        .filter(i -> at.first().finished())
                        .forEach(i -> kit.desk()
                                .keep(
                                        nameOf(WORLDS.get(i)),
                                        at.positions().get(i).bookmark())));
        return Page.of(
                playback,
                grid,
                at -> Words.say("round", at.round()),
                new BeatBar(playback).root(),
                new SeedField(playback).root());
    }

    private Playback start() {
        Playback playback = Playback.resuming(new RoundTour(), WORLDS.size(), crew, this::leftOrFresh);
        playback.setPlaying(!kit.reducedMotion());
        return playback;
    }

    /** The four go on together or not at all, since they share a seed. */
    private List<Bookmark> leftOrFresh(DoubleConsumer progress) {
        boolean asked =
                kit.opening().seed().isPresent() || kit.opening().generation().isPresent();
        List<Bookmark> left = IntStream.range(0, asked ? 0 : WORLDS.size())
                .boxed()
                .flatMap(i -> kit
                        .desk()
                        .run(
                                nameOf(WORLDS.get(i)),
                                crew.workers(),
                                share -> progress.accept((i + share) / WORLDS.size()))
                        .stream())
                .toList();
        if (left.size() == WORLDS.size()
                && left.stream()
                                .map(run -> run.place().run().setup().get(Keys.SEED))
                                .distinct()
                                .count()
                        == 1) {
            return left;
        }
        WORLDS.forEach(world -> kit.desk().abandon(nameOf(world)));
        return WORLDS.stream()
                .map(kit.programme()::article)
                .map(start -> kit.opening().seed().isEmpty()
                        ? start
                        : Place.start(kit.seeded(start.run().setup()), crew.workers()))
                .map(Bookmark::at)
                .toList();
    }

    private String nameOf(WorldKind world) {
        return key() + "-" + world.key();
    }
}
