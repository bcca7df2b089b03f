package genearcade.files.home;

import genearcade.files.text.FileAccess;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Lets one window at a time read, change and write a file of the home folder. The system lifts a lock when its process dies. */
final class HomeLock {
    /** A process holds its file locks as a whole, so its threads take turns by these. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    private HomeLock() {}

    static <T> T holding(Path file, Supplier<T> work) {
        Path lock = FileAccess.makeFolder(file.resolveSibling(".locks")).resolve(file.getFileName());
        synchronized (TURNS.computeIfAbsent(lock.toAbsolutePath().normalize(), any -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.get();
            } catch (IOException failure) {
                throw FileAccess.writeRefusal(file, failure);
            }
        }
    }
}
