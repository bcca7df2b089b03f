package genearcade.files.text;

import genearcade.experiment.settings.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Windows lets no file be replaced while another program has it open. A virus scanner soon lets go, and Excel does not. */
final class HeldFiles {
    /** Something done to a file. */
    @FunctionalInterface
    interface Attempt {
        void run() throws IOException;
    }

    /** The pauses double from 5 ms, and come to 1.3 seconds in all. */
    private static final int PAUSES = 8;

    private HeldFiles() {}

    /** For a file that the user has the right to change, so that a denial can only mean that it is held. */
    static void patiently(Path file, Attempt attempt) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                attempt.run();
                return;
            } catch (FileSystemException failure) {
                // Java has no class for a sharing violation, and its text is in the system's language.
                if (!(failure instanceof AccessDeniedException) && failure.getClass() != FileSystemException.class) {
                    throw failure;
                }
                if (pauses == PAUSES) {
                    throw new Refusal("refusal.write.busy", FileAccess.cause(failure)).in(file);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5L << pauses));
            }
        }
    }
}
