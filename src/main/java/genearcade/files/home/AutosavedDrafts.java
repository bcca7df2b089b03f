package genearcade.files.home;

import genearcade.evaluation.Workers;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.experiment.Experiment;
import genearcade.files.text.FileAccess;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * One window's view of Compare's plan, the sweep, the ablation, the cars bred by hand and the unfinished drawings. Each {@code keep} says whether another
 * window's draft had to make way, which is then among the {@link #earlier} ones.
 */
public final class AutosavedDrafts {
    private final HomeFolder home;
    private final EarlierVersions versions;

    public AutosavedDrafts(HomeFolder home) {
        this.home = home;
        versions = new EarlierVersions(
                home.folder(),
                ".properties",
                file -> FileAccess.read(file, in -> {
                    CRC32 sum = new CRC32();
                    // The comment is the date, and writing a draft again does not make it another.
                    new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1))
                            .lines()
                            .filter(line -> !line.startsWith("#"))
                            .sorted()
                            .forEach(line -> sum.update(line.getBytes(StandardCharsets.ISO_8859_1)));
                    return sum.getValue();
                }));
    }

    public Optional<StoredComparison> comparison() {
        return open(HomeFolder.COMPARISON, home::comparison);
    }

    public boolean keep(StoredComparison comparison) {
        return keep(HomeFolder.COMPARISON, () -> home.keep(comparison));
    }

    public Optional<Experiment> sweep() {
        return open(HomeFolder.SWEEP, home::sweep);
    }

    public boolean keepSweep(Experiment sweep) {
        return keep(HomeFolder.SWEEP, () -> home.keepSweep(sweep));
    }

    public Optional<Experiment> ablation() {
        return open(HomeFolder.ABLATION, home::ablation);
    }

    public boolean keepAblation(Experiment ablation) {
        return keep(HomeFolder.ABLATION, () -> home.keepAblation(ablation));
    }

    public <T> Optional<T> drawing(WorldKind world, Function<String, T> meaning) {
        return open(HomeFolder.drawingOf(world), () -> home.drawing(world, meaning));
    }

    public boolean keepDrawing(WorldKind world, String drawing) {
        return keep(HomeFolder.drawingOf(world), () -> home.keepDrawing(world, drawing));
    }

    public Optional<HandRun> handRun(Workers workers) {
        return open(HomeFolder.HAND_RUN, () -> home.handRun(workers));
    }

    public boolean keep(HandRun run) {
        return keep(HomeFolder.HAND_RUN, () -> home.keep(run));
    }

    /** Says that the next run to be kept does not go on from this one, which is then kept as an earlier one. */
    public void abandonHandRun() {
        versions.forget(HomeFolder.HAND_RUN);
    }

    public static boolean isHandRun(EarlierWork draft) {
        return draft.name().equals(HomeFolder.HAND_RUN);
    }

    public List<EarlierWork> earlier() {
        return versions.list();
    }

    public static boolean isSweep(EarlierWork draft) {
        return draft.name().equals(HomeFolder.SWEEP);
    }

    public static boolean isAblation(EarlierWork draft) {
        return draft.name().equals(HomeFolder.ABLATION);
    }

    /** Empty unless it is a drawing. */
    public static Optional<WorldKind> drawnIn(EarlierWork draft) {
        return Stream.of(WorldKind.values())
                .filter(world -> draft.name().equals(HomeFolder.drawingOf(world)))
                .findAny();
    }

    /** The earlier draft and the present one change places. */
    public void bringBack(EarlierWork draft) {
        versions.forget(draft.name());
        keep(draft.name(), () -> {
            byte[] text = FileAccess.read(draft.file(), in -> in.readAllBytes());
            FileAccess.write(home.file(draft.name()), out -> out.write(text));
        });
    }

    private <T> T open(String name, Supplier<T> reading) {
        Runnable opened = versions.opening(name, home.file(name));
        T draft = reading.get();
        opened.run();
        return draft;
    }

    private boolean keep(String name, Runnable writing) {
        return versions.replace(name, home.file(name), writing);
    }
}
