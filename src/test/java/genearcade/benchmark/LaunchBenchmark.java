package genearcade.benchmark;

import genearcade.Jvm;
import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Times jars and apps' launchers, given with commas between them, from the start of the process to a moving picture. They take turns. */
public final class LaunchBenchmark {
    private static final int TURNS = Integer.getInteger("turns", 11);
    private static final int MILLIS_BETWEEN_LOOKS = 80;

    private LaunchBenchmark() {}

    public static void main(String[] arguments) throws AWTException, IOException, InterruptedException {
        List<String> programs = Stream.of(arguments[0].split(",", -1))
                .filter(name -> !name.isEmpty())
                .toList();
        Path homes = Files.createTempDirectory(Path.of("target"), "homes");
        Robot robot = new Robot();
        double[][] seconds = new double[programs.size()][TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < programs.size(); i++) {
                seconds[i][turn] = launch(programs.get(i), homes.resolve(i + "-" + turn), robot);
            }
        }
        for (int i = 0; i < programs.size(); i++) {
            DoubleSummaryStatistics all = Arrays.stream(seconds[i]).summaryStatistics();
            System.out.println(Timing.row(
                    "Launch of `" + programs.get(i) + "` to a moving picture",
                    "%.2f s, from %.2f to %.2f",
                    Timing.median(seconds[i]),
                    all.getMin(),
                    all.getMax()));
        }
    }

    /** Watches the part of the screen that Breakout's stage will cover, until it has changed at four looks in a row. */
    private static double launch(String program, Path home, Robot robot) throws IOException, InterruptedException {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle area = new Rectangle(screen.width / 2 - 660, screen.height / 2 - 300, 500, 250);
        ProcessBuilder builder = new ProcessBuilder(
                        program.endsWith(".jar") ? List.of(Jvm.JAVA, "-jar", program) : List.of(program))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("GENE_ARCADE_HOME", home.toString());
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Dprism.order=sw");
        long start = System.nanoTime();
        Process process = builder.start();
        int[] seen = {};
        List<Long> changes = new ArrayList<>();
        while (changes.size() < 4 && process.isAlive()) {
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
            int[] pixels =
                    ((DataBufferInt) robot.createScreenCapture(area).getRaster().getDataBuffer()).getData();
            if (Arrays.equals(pixels, seen)) {
                changes.clear();
            } else {
                changes.add(System.nanoTime());
            }
            seen = pixels;
        }
        process.destroy();
        process.waitFor();
        Thread.sleep(500);
        // The first change may be the still picture appearing, so the second counts.
        return (changes.get(1) - start) / 1e9;
    }
}
