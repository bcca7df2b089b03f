package genearcade.ui.editor;

import genearcade.experiment.settings.WorldKind;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import genearcade.wording.Message;
import genearcade.world.InvalidLevel;
import genearcade.world.Level;
import genearcade.world.geometry.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The view model of the editor: a drawing, its past, and whether it can be played. It outlasts the editor, so closing that loses nothing. */
public final class EditorViewModel {
    private final WorldKind world;
    private final TaskRunner taskRunner;
    private final Consumer<Supplier<String>> keep;
    private final StringProperty name;
    private final Deque<Drawing> past = new ArrayDeque<>();
    private final Deque<Drawing> undone = new ArrayDeque<>();
    private final AtomicInteger checks = new AtomicInteger();
    private Drawing drawing;
    private Optional<Verdict> verdict = Optional.empty();
    private Runnable listener = () -> {};
    private int selected;

    /** The level if the drawing makes one, and what is wrong with it if anything is. */
    record Verdict(Optional<Level<?>> level, Message reason, boolean good) {
        static Verdict on(Level<?> level) {
            Optional<Message> warning = level.warning();
            return new Verdict(
                    Optional.of(level),
                    warning.map(what -> Message.of("editor.warning", what)).orElse(Message.of("editor.good")),
                    warning.isEmpty());
        }
    }

    /** For the maze or the race. {@code keep} is given each change, to write down. */
    public EditorViewModel(
            WorldKind world, TaskRunner taskRunner, Optional<Drawing> left, Consumer<Supplier<String>> keep) {
        this.world = world;
        this.taskRunner = taskRunner;
        this.keep = keep;
        name = new SimpleStringProperty(Words.name("editor.my.", world));
        drawing = left.orElseGet(this::plain);
        check();
    }

    /** What the level is to be kept under. */
    public StringProperty name() {
        return name;
    }

    /** Whether the drawing as it is has been checked. */
    public boolean settled() {
        return verdict.isPresent();
    }

    WorldKind world() {
        return world;
    }

    Drawing drawing() {
        return drawing;
    }

    Optional<Verdict> verdict() {
        return verdict;
    }

    int selected() {
        return selected;
    }

    /** There is one view at a time. */
    void onChange(Runnable view) {
        listener = view;
    }

    Drawing plain() {
        return world == WorldKind.MAZE ? MazeDrawing.PLAIN : TrackDrawing.PLAIN;
    }

    void select(int handle) {
        selected = Math.floorMod(handle, drawing.handles().size());
        listener.run();
    }

    /** One step to undo. */
    void change(Drawing next) {
        if (!next.equals(drawing)) {
            past.push(drawing);
            undone.clear();
            amend(next);
        }
    }

    /** Goes on with the latest step, as in a drag. */
    void amend(Drawing next) {
        drawing = next;
        keep.accept(() -> DrawingText.write(next));
        selected = Math.min(selected, next.handles().size() - 1);
        check();
        listener.run();
    }

    void nudge(int right, int up) {
        Point at = drawing.handles().get(selected).at();
        change(drawing.moving(selected, new Point(at.x() + right * drawing.stride(), at.y() + up * drawing.stride())));
    }

    /** The new point is selected, ready to be moved. */
    void addPoint() {
        List<Point> before = drawing.handles().stream().map(Drawing.Handle::at).toList();
        drawing.splitting(selected).ifPresent(more -> {
            change(more);
            int added = more.handles().size() - before.size();
            select(selected - selected % added + added);
        });
    }

    void removePoint() {
        drawing.without(selected).ifPresent(this::change);
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        travel(past, undone);
    }

    void redo() {
        travel(undone, past);
    }

    private void travel(Deque<Drawing> from, Deque<Drawing> to) {
        if (!from.isEmpty()) {
            to.push(drawing);
            amend(from.pop());
        }
    }

    /** A check that a later change has overtaken is not made. */
    private void check() {
        int ticket = checks.incrementAndGet();
        Drawing checked = drawing;
        Consumer<Optional<Verdict>> publish = found -> {
            if (ticket == checks.get()) {
                verdict = found;
                listener.run();
            }
        };
        verdict = Optional.empty();
        taskRunner.call(
                () -> ticket == checks.get() ? Optional.of(Verdict.on(checked.level())) : Optional.<Verdict>empty(),
                publish,
                failure -> publish.accept(Optional.of(new Verdict(
                        Optional.empty(),
                        failure instanceof InvalidLevel invalid
                                ? Message.of("editor.bad", invalid.reason())
                                : Message.of("notice.error", failure.toString()),
                        false))));
    }
}
