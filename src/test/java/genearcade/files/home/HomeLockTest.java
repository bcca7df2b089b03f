package genearcade.files.home;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.Jvm;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeLockTest {
    private static final HomeLock.Locking NO_LOCKS = channel -> {
        throw new IOException("No locks available");
    };

    @TempDir
    Path home;

    private Path marker() throws IOException {
        return Files.createDirectories(home.resolve(".locks")).resolve("answers.held");
    }

    @Test
    void withNoLocksTheWorkIsDoneUnderAMarker() throws IOException {
        Path marker = marker();

        assertThat(HomeLock.holding(home.resolve("answers"), NO_LOCKS, Duration.ZERO, () -> Files.exists(marker)))
                .isTrue();
        assertThat(marker).doesNotExist();
    }

    @Test
    void withNoLocksAnotherWindowIsWaitedFor() throws Exception {
        Path marker = Files.createFile(marker());
        CountDownLatch asked = new CountDownLatch(1);
        CompletableFuture<Boolean> sawTheOthersWork = CompletableFuture.supplyAsync(() -> HomeLock.holding(
                home.resolve("answers"),
                channel -> {
                    asked.countDown();
                    NO_LOCKS.lock(channel);
                },
                Duration.ofMinutes(1),
                () -> Files.exists(home.resolve("answers"))));

        asked.await();
        Thread.sleep(100);
        Files.createFile(home.resolve("answers"));
        Files.delete(marker);

        assertThat(sawTheOthersWork.get()).isTrue();
    }

    @Test
    void aDeadWindowsMarkerIsTakenOver() throws IOException {
        Path marker = Files.createFile(marker());

        assertThat(HomeLock.holding(home.resolve("answers"), NO_LOCKS, Duration.ofMillis(40), () -> "kept"))
                .isEqualTo("kept");
        assertThat(marker).doesNotExist();
    }

    @Test
    void windowsThatEachWaitForAFileThatTheOtherHoldsStillTakeTurns() throws Exception {
        Path answers = home.resolve("answers");
        ProcessBuilder other = new ProcessBuilder(Jvm.command(List.of(), OtherWindow.class, home.toString()));

        CompletableFuture<Boolean> sawTheOthersWork = HomeLock.holding(home.resolve("run"), () -> {
            try {
                Process window = other.start();
                assertThat(window.inputReader().readLine()).isEqualTo("holding the answers");
                Thread.sleep(200);
                CompletableFuture<Boolean> waiting =
                        CompletableFuture.supplyAsync(() -> HomeLock.holding(answers, () -> Files.exists(answers)));
                Thread.sleep(200);
                window.getOutputStream().close();
                return waiting;
            } catch (IOException | InterruptedException failure) {
                throw new AssertionError(failure);
            }
        });

        assertThat(sawTheOthersWork.get()).isTrue();
    }

    /** It holds the answers while another thread waits for the run, and writes them when its input ends. */
    static final class OtherWindow {
        private OtherWindow() {}

        public static void main(String[] home) {
            Path answers = Path.of(home[0], "answers");
            HomeLock.holding(answers, () -> {
                CompletableFuture<String> unused =
                        CompletableFuture.supplyAsync(() -> HomeLock.holding(Path.of(home[0], "run"), () -> ""));
                System.out.println("holding the answers");
                try {
                    System.in.transferTo(OutputStream.nullOutputStream());
                    return Files.createFile(answers);
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
            System.exit(0);
        }
    }
}
