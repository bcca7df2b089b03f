package genearcade.ui.tab;

import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.panel.SeedField;
import genearcade.ui.panel.SideBySidePanel;
import genearcade.ui.panel.SideBySidePhaseBar;
import genearcade.ui.panel.SideBySideProjection;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.SideBySideSequence;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;

/** Side by side: the four articles' runs, sharing one set of controls. */
final class SideBySideTab extends Tab {
    private static final List<WorldKind> WORLDS = List.of(WorldKind.values());

    private final TabContext context;
    private final TaskRunner taskRunner;
    private final Consumer<WorldKind> openLesson;
    private Optional<SideBySideProjection> projection = Optional.empty();

    SideBySideTab(TabContext context, Consumer<WorldKind> openLesson) {
        this.context = context;
        this.openLesson = openLesson;
        taskRunner = context.taskRunners().another();
    }

    @Override
    public Optional<LessonTopic> topic() {
        return Optional.empty();
    }

    @Override
    public String name() {
        return Words.say("tab.side-by-side");
    }

    @Override
    TabViews build(Optional<Playback> earlier) {
        Playback playback = earlier.map(Playback::successor).orElseGet(this::start);
        GridPane grid = Grids.of(List.of(50.0, 50.0), List.of(50.0, 50.0));
        for (int i = 0; i < WORLDS.size(); i++) {
            WorldKind world = WORLDS.get(i);
            grid.add(
                    new SideBySidePanel(
                                    context.theme(),
                                    playback,
                                    playback.runPlayers().get(i),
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
                        .forEach(i -> context.userStore()
                                .keep(
                                        nameOf(WORLDS.get(i)),
                                        at.positions().get(i).bookmark())));
        projection = Optional.empty();
        StackPane either = new StackPane();
        either.setMinSize(0, 0);
        Controls.watch(
                context.layout(),
                mode -> either.getChildren()
                        .setAll(
                                mode == LayoutMode.PROJECTOR
                                        ? projected(playback).root()
                                        : grid));
        return TabViews.of(
                playback,
                either,
                at -> "",
                Controls.row(Controls.spring(), new SideBySidePhaseBar(playback).root()),
                new SeedField(playback).root());
    }

    /** Made when first shown, since most starts never need it. */
    private SideBySideProjection projected(Playback playback) {
        if (projection.isEmpty()) {
            projection = Optional.of(new SideBySideProjection(context.theme(), playback, WORLDS));
        }
        return projection.orElseThrow();
    }

    @Override
    public void choose(int option) {
        projection.ifPresent(projected -> projected.choose(option));
    }

    private Playback start() {
        Playback playback = Playback.resuming(new SideBySideSequence(), WORLDS.size(), taskRunner, this::leftOrFresh);
        playback.setPlaying(!context.reducedMotion());
        return playback;
    }

    /** The four go on together or not at all, since they share a seed. */
    private List<Bookmark> leftOrFresh(DoubleConsumer progress) {
        boolean asked = context.opening().seed().isPresent()
                || context.opening().generation().isPresent();
        List<Bookmark> left = IntStream.range(0, asked ? 0 : WORLDS.size())
                .boxed()
                .flatMap(i -> context
                        .userStore()
                        .run(
                                nameOf(WORLDS.get(i)),
                                taskRunner.workers(),
                                share -> progress.accept((i + share) / WORLDS.size()))
                        .stream())
                .toList();
        if (left.size() == WORLDS.size()
                && left.stream()
                                .map(run -> run.place().run().setup().get(SettingKeys.SEED))
                                .distinct()
                                .count()
                        == 1) {
            return left;
        }
        WORLDS.forEach(world -> context.userStore().abandon(nameOf(world)));
        return WORLDS.stream()
                .map(context.builtIns()::article)
                .map(start -> context.opening().seed().isEmpty()
                        ? start
                        : HistoryCursor.start(context.seeded(start.run().setup()), taskRunner.workers()))
                .map(Bookmark::at)
                .toList();
    }

    private String nameOf(WorldKind world) {
        return key() + "-" + world.key();
    }
}
