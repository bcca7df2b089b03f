package genearcade.cli;

import genearcade.evaluation.Workers;
import genearcade.experiment.settings.Refusal;
import picocli.CommandLine.Option;

/** The options of every command that plays games and prints the results. */
final class WorkOptions {
    static final long MOST_GAMES = 1_000_000_000;

    private static final int MOST_THREADS = 1_024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    int threads() {
        return (int) inRange("--threads", threads, MOST_THREADS);
    }

    Workers workers() {
        return new Workers(threads());
    }

    static long inRange(String option, long value, long most) {
        if (value < 1 || value > most) {
            throw Refusal.because(option + " must be from 1 to " + most + ", not " + value);
        }
        return value;
    }
}
