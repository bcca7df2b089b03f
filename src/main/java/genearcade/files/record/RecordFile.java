package genearcade.files.record;

import genearcade.evolution.genome.Genome;
import genearcade.experiment.recorded.RecordedRun;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.FileHeading;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.level.FileKind;
import genearcade.files.text.FileAccess;
import genearcade.files.text.LineReader;
import genearcade.files.text.ReleaseStamp;
import genearcade.wording.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** Reads a record: a line of JSON for its {@link Heading}, and then one for each {@link StoredGenome}. */
public final class RecordFile {
    public static final long MOST_GAMES = 1_000_000;

    /** The heading holds the text of every level. */
    static final int LONGEST_LINE = 20_000_000;

    /** The first line. */
    public record Heading(FileHeading heading, StoredSetup setup, long budget) {}

    private RecordFile() {}

    /** Checks every line, and plays none. {@code checkpoint} may throw to stop it. */
    public static RecordedRun read(Path path, Runnable checkpoint) {
        Heading heading = heading(path);
        Setup setup;
        try {
            setup = heading.setup.open();
        } catch (Refusal refusal) {
            throw ReleaseStamp.blamed(heading.heading.release(), refusal).in(path);
        }
        long most = heading.budget / setup.task().arenas().size();
        long length = feed(path, setup, most + 1, genome -> {
            checkpoint.run();
            return true;
        });
        if (length > most) {
            throw new Refusal("refusal.record.past-budget", heading.budget).in(path);
        }
        // A record that is still being written stays as long as it is now.
        return new RecordedRun(String.valueOf(path.getFileName()), setup, heading.budget, length, taker -> {
            AtomicBoolean wanted = new AtomicBoolean(true);
            boolean same = heading(path).equals(heading)
                    && (feed(path, setup, length, genome -> {
                                        wanted.set(taker.test(genome));
                                        return wanted.get();
                                    })
                                    == length
                            || !wanted.get());
            if (!same) {
                throw new Refusal("refusal.record.changed").in(path);
            }
        });
    }

    static Heading heading(Path path) {
        return FileAccess.read(path, in -> {
            try {
                String line =
                        new LineReader(in, LONGEST_LINE).next().orElseThrow(() -> new Refusal("refusal.kind.empty"));
                Heading heading = FileHeading.read(line, FileKind.RECORD_KIND, Heading.class);
                if (heading.budget < 1 || heading.budget > MOST_GAMES) {
                    throw StoredJson.damaged("budget " + heading.budget);
                }
                return heading;
            } catch (Refusal refusal) {
                throw refusal.in(path);
            }
        });
    }

    /** Returns how many genomes it handed over. */
    private static long feed(Path path, Setup setup, long most, Predicate<Genome> taker) {
        return FileAccess.read(path, in -> {
            LineReader lines = new LineReader(in, LONGEST_LINE);
            lines.next();
            long count = 0;
            for (long number = 2; count < most; number++) {
                Genome genome;
                try {
                    Optional<String> line = lines.next();
                    if (line.equals(Optional.of(""))) {
                        continue;
                    }
                    // A program that is killed may leave half of its last line, whose game it never answered.
                    if (line.isEmpty() || (!line.get().endsWith("}") && isAtEnd(lines))) {
                        break;
                    }
                    genome = StoredJson.read(line.get(), StoredGenome.class)
                            .open(setup.arena().encoding());
                } catch (Refusal refusal) {
                    throw refusal.in(Message.of("refusal.line", path, number));
                }
                count++;
                if (!taker.test(genome)) {
                    break;
                }
            }
            return count;
        });
    }

    private static boolean isAtEnd(LineReader lines) throws IOException {
        Optional<String> line = lines.next();
        while (line.equals(Optional.of(""))) {
            line = lines.next();
        }
        return line.isEmpty();
    }
}
