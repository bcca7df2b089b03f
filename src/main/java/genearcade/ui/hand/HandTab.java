package genearcade.ui.hand;

import genearcade.experiment.hand.HandRun;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.hand.StoredHandRun;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.level.FileKind;
import genearcade.files.text.FileAccess;
import genearcade.lesson.LessonTopic;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.playback.view.SeedField;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.ReplayClock;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskQueue;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** You be the algorithm: the student's run, the child in the making, and the replay of its drive. {@link HandView} shows it. */
public final class HandTab implements Tab {
    /** For a game that uses every gene. It is slow enough to follow them one by one. */
    private static final double DRIVE_SECONDS = 7;

    /** A state, with its games ready to show. */
    private record Prepared(HandState state, StageReplay<?, ?> replay) {}

    final Notice notice = new Notice();
    final ObjectProperty<Optional<HandScene>> scene = new SimpleObjectProperty<>(Optional.empty());
    final IntegerProperty frame = new SimpleIntegerProperty();

    private final WindowContext context;
    private final TaskQueue tasks;
    private final ReplayClock clock;
    private boolean closed;

    /** Where the presses so far have led. Only the background thread touches it. */
    private @Nullable HandState latest;

    public HandTab(WindowContext context) {
        this.context = context;
        tasks = new TaskQueue(context.taskRunners().named("hand"), notice::fail);
        clock = new ReplayClock(context::reducedMotion, DRIVE_SECONDS);
        clock.share().subscribe(this::roll);
        submit(
                () -> HandState.of(context.userStore()
                        .handRun(tasks.workers())
                        .orElseGet(() -> HandRun.start(context.seeded(sixCars()), tasks.workers()))),
                false);
    }

    /** The very cars that "Start here" opens with. */
    private static Setup sixCars() {
        return LessonFolder.builtIn(LessonTopic.START)
                .pages()
                .get(0)
                .scene()
                .subject()
                .setups()
                .get(0);
    }

    @Override
    public TabViews views(ViewScope scope) {
        return new HandView(scope, this).views();
    }

    /** The run that was here is kept among the recent files. */
    public void open(HandRun run) {
        replace(any -> run);
    }

    /** With the next seed, so that a whole class still has the same cars. */
    void newCars() {
        replace(run -> HandRun.start(SeedField.nextSeed(run.setup()), tasks.workers()));
    }

    private void replace(UnaryOperator<HandRun> change) {
        submit(
                () -> {
                    HandRun before = Objects.requireNonNull(latest).run();
                    HandRun after = change.apply(before);
                    if (!before.children().isEmpty()) {
                        context.userStore().abandonHandRun();
                    }
                    return HandState.of(after);
                },
                true);
    }

    public void save() {
        tasks.submit(
                job -> Objects.requireNonNull(latest).run(),
                run -> context.save(
                        "menu.save-run",
                        "six-cars-by-hand-seed" + run.setup().get(SettingKeys.SEED) + "." + FileKind.HAND_EXTENSION,
                        (path, progress) -> FileAccess.write(path, StoredHandRun.json(run)),
                        context::remember));
    }

    /** A press while the child drives brings that to its end. */
    void forward() {
        if (scene.get().filter(HandScene::driving).isPresent()) {
            clock.standAt(1);
        } else {
            steer(HandState::forward);
        }
    }

    void steer(UnaryOperator<HandState> move) {
        submit(() -> move.apply(Objects.requireNonNull(latest)), false);
    }

    void replay() {
        clock.restart();
    }

    boolean reducedMotion() {
        return context.reducedMotion();
    }

    /** A run is kept as soon as it has changed, so that closing the window during a drive loses nothing. */
    private void submit(Supplier<HandState> move, boolean anew) {
        tasks.submit(
                job -> {
                    HandState before = latest;
                    HandState state = move.get();
                    latest = state;
                    if (anew
                            || (before != null
                                    && before.run().games() != state.run().games())) {
                        keep(state.run());
                    }
                    return new Prepared(state, StageReplay.of(state.run().setup(), state.lineup(), tasks.workers()));
                },
                prepared -> show(prepared, anew));
    }

    private synchronized void keep(HandRun run) {
        if (!closed) {
            context.userStore().keep(run);
        }
    }

    /** Games are replayed when they are new to the viewer. While choosing, the stage stands still at their end. */
    private void show(Prepared next, boolean anew) {
        Optional<HandState> before = scene.get().map(HandScene::state);
        if (!anew
                && before.filter(state -> state.step() == next.state.step()
                                && state.choice().equals(next.state.choice())
                                && state.run().games() == next.state.run().games())
                        .isPresent()) {
            return;
        }
        boolean born = next.state.birth().isPresent();
        boolean newCars = anew
                || before.filter(state -> state.run().parents().number()
                                == next.state.run().parents().number())
                        .isEmpty();
        clock.standAt(born || newCars ? 0 : 1);
        scene.set(Optional.of(new HandScene(next.state, next.replay, born)));
        if (born || newCars) {
            clock.restart();
        }
        roll();
    }

    private void roll() {
        double share = clock.share().get();
        scene.get().ifPresent(shown -> {
            int frames = shown.replay()
                    .arena()
                    .encoding()
                    .moves(shown.state().cars().get(0).genome());
            frame.set(Math.min(shown.replay().length(), (int) Math.round(share * frames)));
            if (shown.driving()
                    && frame.get() >= shown.replay().focusRecording().length()) {
                scene.set(Optional.of(new HandScene(shown.state(), shown.replay(), false)));
            }
        });
    }

    /** A clicker has two keys, so one moves the choice on and the other takes it. */
    @Override
    public boolean takeKey(KeyCode key) {
        switch (key) {
            case LEFT, UP -> steer(state -> state.move(-1));
            case RIGHT, DOWN, PAGE_UP -> steer(state -> state.move(1));
            case BACK_SPACE -> steer(HandState::back);
            case PAGE_DOWN -> forward();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public Optional<String> provenance() {
        return scene.get()
                .map(shown -> Words.say(
                        "hand.provenance",
                        shown.run().setup().get(SettingKeys.SEED),
                        shown.run().byHand(),
                        shown.run().children().size()));
    }

    @Override
    public boolean settled() {
        return tasks.settled();
    }

    @Override
    public synchronized void close() {
        closed = true;
        clock.standAt(1);
    }
}
