package genearcade.benchmark;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.home.HomeFolder;
import genearcade.ui.app.ArcadeApplication;
import genearcade.ui.app.MainWindow;
import genearcade.ui.app.SystemFileDialogs;
import genearcade.ui.playback.Playback;
import genearcade.ui.store.BuiltInCache;
import genearcade.ui.store.UserStore;
import genearcade.ui.toolkit.words.Words;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Opens the real window on a real display, and prints its rows of the table. With a number of minutes, it plays that long and prints the memory in use. */
public final class WindowBenchmark {
    private static final List<String> TABS = List.of("side-by-side", "breakout", "platformer", "maze", "race");

    private static final List<String> ROUND = List.of(
            "tab-side-by-side",
            "tab-lessons open-lesson-start",
            "tab-breakout",
            "tab-platformer",
            "tab-maze",
            "tab-race",
            "tab-lessons open-lesson-adaptation",
            "tab-lessons open-by-hand",
            "tab-compare question-quickest run-comparison",
            "tab-compare question-encodings probe-mutate",
            "tab-compare question-carry_over",
            "tab-compare question-setting run-comparison");

    /** When each frame began. JavaFX begins none until the one before it has been drawn. */
    private final List<Long> frames = Collections.synchronizedList(new ArrayList<>());

    private final AtomicInteger pulses = new AtomicInteger();
    private final Stage stage = new Stage();
    private final MainWindow window;

    private final AnimationTimer counter = new AnimationTimer() {
        @Override
        public void handle(long now) {
            frames.add(System.nanoTime());
        }
    };

    private WindowBenchmark(Path home) {
        window = new MainWindow(
                stage,
                new BuiltInCache(),
                new UserStore(new HomeFolder(home)),
                LaunchOptions.USUAL,
                new SystemFileDialogs(stage));
        stage.getScene().addPostLayoutPulseListener(pulses::incrementAndGet);
    }

    public static void main(String[] minutes) throws IOException, InterruptedException {
        Path homes = Files.createTempDirectory(Path.of("target"), "homes");
        ArcadeApplication.configureJavaFx();
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});

        WindowBenchmark benchmark = onScreen(() -> new WindowBenchmark(homes.resolve("played")));
        if (minutes.length == 0) {
            benchmark.frames();
            benchmark.timeLapseFrames();
            benchmark.projectedFrames();
            benchmark.timeLapseFrames();
            benchmark.idle();
        } else {
            benchmark.endure(Integer.parseInt(minutes[0]));
        }
        System.exit(0);
    }

    private void frames() throws InterruptedException {
        Thread.sleep(10_000);
        for (String tab : TABS) {
            play(tab);
            Thread.sleep(3_000);
            double[] playing = gaps(() -> {}, Duration.ofSeconds(20));
            double[] sprinting =
                    gaps(() -> window.playback().orElseThrow().commands().runTo(100_000), Duration.ofSeconds(8));
            act(() -> window.playback().orElseThrow().cancel());
            act(() -> window.playback().orElseThrow().commands().restart(setup -> setup));
            row(
                    "Playing: " + tab,
                    "%.0f frames a second, slowest %.0f ms; in fast-forward %.0f ms",
                    1e3 / DoubleStream.of(playing).average().orElseThrow(),
                    DoubleStream.of(playing).max().orElseThrow(),
                    DoubleStream.of(sprinting).max().orElseThrow());
        }
    }

    /** The display must be 1920 by 1080. Without a window manager, full screen alone would not resize the window. */
    private void projectedFrames() throws InterruptedException {
        act(() -> {
            Event.fireEvent(
                    stage.getScene().getRoot(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.F5, false, false, false, false));
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1920);
            stage.setHeight(1080);
        });
        for (String tab : TABS) {
            play(tab);
            Thread.sleep(3_000);
            double[] playing = gaps(() -> {}, Duration.ofSeconds(20));
            row(
                    "On a projector of %.0f×%.0f: %s"
                            .formatted(
                                    stage.getScene().getWidth(),
                                    stage.getScene().getHeight(),
                                    tab),
                    "%.0f frames a second, slowest %.0f ms",
                    1e3 / DoubleStream.of(playing).average().orElseThrow(),
                    DoubleStream.of(playing).max().orElseThrow());
        }
    }

    /** From generation 1, where there is most to see, and on past any solve. */
    private void timeLapseFrames() throws InterruptedException {
        for (String tab : TABS) {
            play(tab);
            act(() -> window.playback().orElseThrow().commands().restart(setup -> setup));
            Thread.sleep(2_000);
            double[] playing = gaps(() -> window.playback().orElseThrow().playTimeLapse(), Duration.ofSeconds(20));
            row(
                    "Time-lapse at %.0f×%.0f: %s"
                            .formatted(
                                    stage.getScene().getWidth(),
                                    stage.getScene().getHeight(),
                                    tab),
                    "%.0f frames a second, slowest %.0f ms",
                    1e3 / DoubleStream.of(playing).average().orElseThrow(),
                    DoubleStream.of(playing).max().orElseThrow());
        }
    }

    /** The milliseconds between frames. A tab that stops at a solve is played on. */
    private double[] gaps(Runnable first, Duration length) throws InterruptedException {
        frames.clear();
        act(counter::start);
        act(first);
        for (long second = 0; second < length.toSeconds(); second++) {
            Thread.sleep(1_000);
            act(() -> {
                if (!window.playback().orElseThrow().playing().get()) {
                    window.playback().orElseThrow().togglePlaying();
                }
            });
        }
        act(counter::stop);
        return IntStream.range(1, frames.size())
                .mapToDouble(i -> (frames.get(i) - frames.get(i - 1)) / 1e6)
                .toArray();
    }

    /** The other tabs are left playing, but hidden. */
    private void idle() throws InterruptedException {
        act(() -> window.playback().orElseThrow().setPlaying(false));
        Thread.sleep(15_000);
        Supplier<Duration> used =
                () -> ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        Duration before = used.get();
        pulses.set(0);
        Thread.sleep(10_000);
        row(
                "A paused window, with four hidden tabs",
                "%d frames, %.1f%% of a core",
                pulses.get(),
                used.get().minus(before).toMillis() / 100.0);
    }

    /** A minute at a time on each screen in turn. Each visit starts its run anew, and sends it as far ahead as the bound allows. */
    private void endure(int minutes) throws InterruptedException {
        for (int minute = 0; minute < minutes; minute++) {
            String route = ROUND.get(minute % ROUND.size());
            for (String control : route.split(" ", -1)) {
                awaitControl(control);
                act(() -> ((ButtonBase) stage.getScene().lookup("#" + control)).fire());
                Thread.sleep(2_000);
            }
            boolean again = minute >= ROUND.size();
            act(() -> window.playback().ifPresent(playback -> {
                if (again) {
                    playback.commands().restart(setup -> setup);
                }
                playback.speed().set(16);
                playback.commands().runTo(SettingKeys.MAX_GENERATIONS);
            }));
            for (int second = 0; second < 58; second++) {
                Thread.sleep(1_000);
                act(this::keepEvolving);
            }
            String notice = onScreen(() -> window.playback()
                    .flatMap(playback -> playback.notice().message().get().map(Words::say))
                    .orElse(""));
            act(() -> window.playback().ifPresent(Playback::cancel));
            System.gc();
            row(
                    "Minute " + (minute + 1) + ": " + route,
                    "%d MB. %s",
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1_000_000,
                    notice);
        }
    }

    private void awaitControl(String id) throws InterruptedException {
        for (int tries = 0; tries < 60 && onScreen(() -> stage.getScene().lookup("#" + id) == null); tries++) {
            Thread.sleep(500);
        }
    }

    /** A run stops at its first solve. */
    private void keepEvolving() {
        window.playback()
                .filter(playback -> window.settled()
                        && playback.notice().message().get().map(Words::say).isEmpty())
                .ifPresent(playback -> playback.commands().runTo(SettingKeys.MAX_GENERATIONS));
    }

    private void play(String tab) {
        act(() -> {
            if (stage.getScene().lookup("#tab-" + tab) instanceof ButtonBase button) {
                button.fire();
            } else {
                // A projector folds the tabs into a menu.
                ((MenuButton) stage.getScene().lookup("#tabs"))
                        .getItems().stream()
                                .filter(item -> item.getId().equals("folded-" + tab))
                                .findFirst()
                                .orElseThrow()
                                .fire();
            }
            window.playback().orElseThrow().commands().playSteps();
        });
    }

    private static void row(String work, String measured, Object... figures) {
        System.out.println(Timing.row(work, measured, figures));
    }

    private static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static <T> T onScreen(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
