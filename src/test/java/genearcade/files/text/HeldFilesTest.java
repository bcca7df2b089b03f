package genearcade.files.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.experiment.settings.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldFilesTest {
    private static final Path FILE = Path.of("marks.csv");
    private final AtomicInteger attempts = new AtomicInteger();

    @Test
    void aFileThatAScannerHoldsForAMomentIsWritten() throws IOException {
        HeldFiles.patiently(FILE, () -> {
            if (attempts.incrementAndGet() < 3) {
                throw new AccessDeniedException("marks.csv");
            }
        });
        assertThat(attempts).hasValue(3);
    }

    @Test
    void aFileThatStaysOpenIsNotCalledReadOnly() {
        assertThatThrownBy(() -> HeldFiles.patiently(FILE, () -> {
                    throw new FileSystemException("marks.csv", null, "Sharing violation");
                }))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("marks.csv", "another program", "Sharing violation")
                .hasMessageNotContaining("read-only");
    }

    @Test
    void otherFailuresAreNotWaitedFor() {
        assertThatThrownBy(() -> HeldFiles.patiently(FILE, () -> {
                    attempts.incrementAndGet();
                    throw new NoSuchFileException("marks.csv");
                }))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(attempts).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
    @DisabledOnOs(OS.WINDOWS)
    void overwritingKeepsThePermissions(String permissions, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(FILE), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        FileAccess.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
    }
}
