package genearcade.files.record;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.recorded.RecordedRun;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.level.FileKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.text.FileAccess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** A folder's records, as one contender. */
public final class RecordFolder {
    private RecordFolder() {}

    public static boolean holdsRecords(Path folder) {
        return !files(folder).isEmpty();
    }

    /** The folder's, in the order of their names, with 2 before 10. */
    public static List<Path> files(Path folder) {
        return FileAccess.list(folder).stream()
                .filter(file -> Files.isRegularFile(file) && !name(file).startsWith(".") && FileKind.isRecord(file))
                .sorted(Comparator.comparingInt(file -> name(file).length()))
                .toList();
    }

    /** Of a folder, whose records must all be of one game, or of one record. {@code progress} may throw to stop it. */
    public static RecordedContender read(Path path, String name, DoubleConsumer progress) {
        List<Path> files = Files.isDirectory(path) ? files(path) : List.of(path);
        if (files.isEmpty()) {
            throw new Refusal("refusal.record.none").in(path);
        }
        if (files.size() > RecordedContender.MOST_RUNS) {
            throw new Refusal("refusal.record.many", RecordedContender.MOST_RUNS, files.size()).in(path);
        }
        return read(path, files, name, progress);
    }

    /** A record, and those beside it that begin as it does. Any others are no concern of someone who opens this one. */
    public static RecordedContender around(Path file, DoubleConsumer progress) {
        RecordFile.Heading heading = RecordFile.heading(file);
        Path folder = file.toAbsolutePath().resolveSibling("");
        List<Path> alike =
                files(folder).stream().filter(other -> begins(other, heading)).toList();
        return alike.size() < 2 || alike.size() > RecordedContender.MOST_RUNS || !alike.contains(file.toAbsolutePath())
                ? read(file, BuiltInContent.stem(file.toString()), progress)
                : read(file, alike, name(folder.normalize()), progress);
    }

    /** The records on the levels of another setup, under its name for them. Throws a {@link Refusal} if theirs are others. */
    public static RecordedContender onLevelOf(Setup other, RecordedContender records) {
        Setup own = records.setup();
        Comparison.refuseOtherWorlds(List.of(other, own));
        if (!sameLevels(own, other)) {
            throw new Refusal(
                    "refusal.record.level",
                    records.name(),
                    own.name(),
                    own.get(SettingKeys.LEVEL),
                    other.name(),
                    other.get(SettingKeys.LEVEL));
        }
        Setup renamed = new Setup(
                own.name(), own.settings().with(SettingKeys.LEVEL, other.get(SettingKeys.LEVEL)), other.ownLevels());
        return new RecordedContender(
                records.name(),
                records.runs().stream()
                        .map(run -> new RecordedRun(run.name(), renamed, run.budget(), run.length(), run.genomes()))
                        .toList(),
                records.leftOut(),
                records.repeats());
    }

    /** Whether they have the same genes, levels and fitness. */
    public static boolean sameGame(Setup one, Setup other) {
        return Comparison.sameKind(one.settings(), other.settings()) && sameLevels(one, other);
    }

    private static RecordedContender read(Path given, List<Path> files, String name, DoubleConsumer progress) {
        List<RecordedRun> runs = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (Path file : files) {
            double share = (double) (runs.size() + leftOut.size()) / files.size();
            Optional<RecordedRun> run = Optional.of(file)
                    .filter(any -> FileAccess.size(file) > 0)
                    .map(any -> RecordFile.read(file, () -> progress.accept(share)))
                    .filter(read -> read.length() > 0);
            if (run.isPresent()
                    && !runs.isEmpty()
                    && !sameGame(runs.get(0).setup(), run.get().setup())) {
                throw new Refusal("refusal.record.mixed", runs.get(0).name(), name(file)).in(given);
            }
            run.ifPresentOrElse(runs::add, () -> leftOut.add(name(file)));
        }
        return new RecordedContender(
                name,
                List.copyOf(runs),
                List.copyOf(leftOut),
                repeats(files.stream()
                        .filter(file -> !leftOut.contains(name(file)))
                        .toList()));
    }

    private static int repeats(List<Path> files) {
        return (int) IntStream.range(0, files.size())
                .filter(i -> files.subList(0, i).stream()
                        .anyMatch(earlier -> FileAccess.size(earlier) == FileAccess.size(files.get(i))
                                && FileAccess.read(earlier, in -> Files.mismatch(earlier, files.get(i))) < 0))
                .count();
    }

    private static boolean begins(Path file, RecordFile.Heading heading) {
        try {
            return RecordFile.heading(file).equals(heading);
        } catch (Refusal other) {
            return false;
        }
    }

    private static boolean sameLevels(Setup one, Setup other) {
        return List.copyOf(StoredSetup.of(one).levels().values())
                .equals(List.copyOf(StoredSetup.of(other).levels().values()));
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
