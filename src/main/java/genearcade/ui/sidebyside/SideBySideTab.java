package genearcade.ui.sidebyside;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.playback.InStepSequence;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.view.ControlBar;
import genearcade.ui.playback.view.PhaseBar;
import genearcade.ui.playback.view.RunsOverStep;
import genearcade.ui.playback.view.SeedField;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;

/** Side by side: any setups' runs, which go through their generations together under one set of controls. */
public final class SideBySideTab implements Tab {
    /**
     * One of the runs.
     *
     * @param key tells it from the others, and is its world's unless two share that
     */
    record Side(String key, Setup setup, Supplier<String> title) {}

    final List<Side> sides;
    final Playback playback;

    private final WindowContext context;
    private final Navigation navigation;
    private final String key;
    private final Subscription autosave;

    /** Its runs are kept under {@code key} from one day to the next. */
    public SideBySideTab(WindowContext context, Navigation navigation, String key, List<Setup> setups) {
        this.context = context;
        this.navigation = navigation;
        this.key = key;
        sides = IntStream.range(0, setups.size()).mapToObj(i -> side(setups, i)).toList();
        TaskRunner taskRunner = context.taskRunners().named(key);
        // A generation that was asked for is one to step through.
        boolean lapse = context.opening().generation().isEmpty();
        playback = Playback.resuming(
                new InStepSequence(),
                sides.size(),
                lapse,
                taskRunner,
                progress -> leftOrFresh(taskRunner.workers(), progress).stream()
                        .map(left -> lapse ? Bookmark.at(left.cursor().at(1)) : left)
                        .toList());
        playback.reducedMotion().set(context.reducedMotion());
        if (lapse) {
            playback.playTimeLapse();
        } else {
            playback.setPlaying(!context.reducedMotion());
        }
        // A time-lapse alone is no work to keep: it is the same whenever it is played.
        autosave = playback.onMove(at -> IntStream.range(
                        0, at.first().finished() && !playback.timeLapse().get() ? sides.size() : 0)
                .forEach(i -> context.userStore()
                        .keep(storedName(i), at.viewStates().get(i).bookmark())));
    }

    @Override
    public TabViews views(ViewScope scope) {

        StackPane panels = Controls.styled(Controls.stack(), "panels");
        StackPane controls = new StackPane();
        StackPane seed = new StackPane();
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.watch(playback.timeLapse(), lapse -> {
            ViewScope inner = scopes.get();
            seed.getChildren().setAll(lapse ? List.of() : List.of(new SeedField(inner, playback).root()));
            panels.getChildren()
                    .setAll(
                            lapse
                                    ? FirstScreen.games(inner, this)
                                    : scope.projector()
                                            ? RunsOverStep.of(
                                                    inner,
                                                    playback,
                                                    i -> "quarter-" + sides.get(i).key,
                                                    i -> sides.get(i).title.get(),
                                                    stepData ->
                                                            Diagram.of(stepData).headline())
                                            : SideBySidePanel.grid(inner, this, navigation::run));
            controls.getChildren()
                    .setAll(
                            lapse
                                    ? FirstScreen.controls(
                                            inner,
                                            playback,
                                            () -> navigation.teach(
                                                    LessonTopic.START, LessonSource.of(LessonTopic.START)))
                                    : stepControls(inner));
        });
        return new TabViews(Banners.under(panels, scope, playback.notice()), seed, Optional.of(controls));
    }

    private Node stepControls(ViewScope scope) {
        PhaseBar phases = new PhaseBar(playback);
        scope.follow(playback.tabState(), at -> phases.show(InStepSequence.PHASES, at.first()));
        return new ControlBar(
                        scope,
                        playback,
                        at -> "",
                        Controls.notProjected(Controls.row(Controls.spring(), phases.root())))
                .leading(true)
                .root();
    }

    @Override
    public ObservableValue<Optional<Playback>> playback() {
        return new SimpleObjectProperty<>(Optional.of(playback));
    }

    @Override
    public void choose(int option) {
        playback.feature(option);
    }

    @Override
    public boolean settled() {
        return playback.settled();
    }

    @Override
    public void close() {
        autosave.unsubscribe();
        playback.interrupt();
    }

    /** It goes by its world's name or, where another is of that world, by what tells them apart. */
    private Side side(List<Setup> setups, int index) {
        Setup setup = setups.get(index);
        WorldKind world = setup.get(SettingKeys.WORLD);
        List<Setup> rivals = setups.stream()
                .filter(other -> other.get(SettingKeys.WORLD) == world)
                .toList();
        return rivals.size() == 1
                ? new Side(world.key(), setup, () -> Words.name("world.", world))
                : new Side(
                        world.key() + "-" + (index + 1),
                        setup,
                        () -> Words.say(
                                "compare.plan",
                                context.builtIns().catalog(world).describe(setup, rivals),
                                SetupCatalog.levelsTitle(setup)));
    }

    /** The runs go on together or not at all, since they share a seed. */
    private List<Bookmark> leftOrFresh(Workers workers, DoubleConsumer progress) {
        boolean asked = context.opening().seed().isPresent()
                || context.opening().generation().isPresent();
        List<Bookmark> left = IntStream.range(0, asked ? 0 : sides.size())
                .boxed()
                .flatMap(i -> context
                        .userStore()
                        .run(storedName(i), workers, share -> progress.accept((i + share) / sides.size()))
                        .filter(bookmark -> bookmark.cursor()
                                .run()
                                .setup()
                                .name()
                                .equals(sides.get(i).setup.name()))
                        .stream())
                .toList();
        if (left.size() == sides.size()
                && left.stream()
                                .map(run -> run.cursor().run().setup().get(SettingKeys.SEED))
                                .distinct()
                                .count()
                        == 1) {
            return left;
        }
        IntStream.range(0, sides.size()).forEach(i -> context.userStore().abandon(storedName(i)));
        return sides.stream()
                .map(side -> Bookmark.at(context.builtIns().firstGeneration(context.seeded(side.setup), workers)))
                .toList();
    }

    private String storedName(int index) {
        return key + "-" + sides.get(index).key;
    }
}
