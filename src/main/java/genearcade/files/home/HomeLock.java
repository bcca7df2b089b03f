package genearcade.files.home;

import genearcade.files.text.FileAccess;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Lets one window at a time read, change and write a file of the home folder. The system lifts a lock when its process dies. */
final class HomeLock {
    /** A process holds its file locks as a whole, so its threads take turns by these. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    /** Longer than a window takes to write anything but a very long run. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration PAUSE = Duration.ofMillis(20);

    /** Takes the file system's own lock, or fails where it has none. */
    @FunctionalInterface
    interface Locking {
        void lock(FileChannel channel) throws IOException;
    }

    private HomeLock() {}

    static <T> T holding(Path file, Supplier<T> work) {
        return holding(file, HomeLock::awaitLock, PATIENCE, work);
    }

    /**
     * {@link FileChannel#lock} would fail as if there were no locks whenever two windows each wait, on another thread, for
     * a file that the other holds. The system takes that for a deadlock.
     */
    private static void awaitLock(FileChannel channel) throws IOException {
        while (channel.tryLock() == null) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    static <T> T holding(Path file, Locking locking, Duration patience, Supplier<T> work) {
        Path lock = FileAccess.makeFolder(file.resolveSibling(".locks")).resolve(file.getFileName());
        synchronized (TURNS.computeIfAbsent(lock.toAbsolutePath().normalize(), any -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                try {
                    locking.lock(channel);
                } catch (IOException noLocks) {
                    return holdingMarker(lock.resolveSibling(lock.getFileName() + ".held"), patience, work);
                }
                return work.get();
            } catch (IOException failure) {
                throw FileAccess.writeRefusal(file, failure);
            }
        }
    }

    /**
     * Some network shares have no locks, but only one process can make a file. A marker that outstays the patience is a
     * dead window's. Its date would not tell, since the share has a clock of its own.
     */
    private static <T> T holdingMarker(Path marker, Duration patience, Supplier<T> work) throws IOException {
        for (long pauses = patience.dividedBy(PAUSE); pauses >= 0; pauses--) {
            try {
                Files.createFile(marker);
                break;
            } catch (FileAlreadyExistsException held) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        try {
            return work.get();
        } finally {
            Files.deleteIfExists(marker);
        }
    }
}
