package genearcade.cli;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import genearcade.files.text.ReleaseStamp;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Parses a command line, runs it, and turns a refusal into a message and exit status 2. */
@Command(
        name = "gene-arcade",
        description =
                "Watch genetic algorithms evolve game players. With no command, it opens the window, and in it any files that are named.")
public final class Commands {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Commands() {}

    /**
     * Returns the exit status.
     *
     * @param window opens the window, and returns when that has been closed
     * @param alert shows why the window did not open, to someone who double-clicked and so sees no terminal
     */
    public static int execute(
            Consumer<LaunchOptions> window,
            Consumer<Throwable> alert,
            PrintWriter out,
            PrintWriter err,
            String... arguments) {
        if (Stream.of(arguments).allMatch(Commands::isFile)
                && (arguments.length == 0
                        || commands(window, out, err).stream()
                                .noneMatch(command -> nameOf(command).equals(arguments[0])))) {
            return launch(window, alert, err, arguments);
        }
        CompletableFuture<?> loaded = loadingClasses(arguments);
        // No option is a date or a database, and their converters load a hundred classes.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine line = new CommandLine(new Commands());
        line.getCommandSpec().versionProvider(() -> new String[] {"Gene Arcade " + ReleaseStamp.VERSION});
        List<Object> commands = commands(window, out, err);
        // Reading every command's options is a good part of a short run's time.
        commands.stream()
                .filter(command -> nameOf(command).equals(arguments[0]))
                .findAny()
                .ifPresentOrElse(line::addSubcommand, () -> commands.forEach(line::addSubcommand));
        line.setExpandAtFiles(false)
                .registerConverter(Long.class, text -> whole(text, Long::valueOf))
                .registerConverter(int.class, text -> whole(text, Integer::valueOf))
                .setExecutionStrategy(parsed -> {
                    loaded.join();
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((mistake, all) -> {
                    err.println("gene-arcade: " + mistake.getMessage() + ". See '"
                            + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
        int status = withinMemory(() -> line.execute(arguments), err);
        // A PrintWriter keeps its failures to itself until it is asked. Asking also flushes it.
        if (out.checkError()) {
            err.println(complaint("standard output could not be written, so the results are missing or cut short"));
            status = status == ExitCode.OK ? ExitCode.SOFTWARE : status;
        }
        err.flush();
        return status;
    }

    /**
     * Loading the classes that read a setup takes as long as reading the command line, so where a built-in one is named, a second thread opens it
     * meanwhile. The command must wait for that, since two threads that initialise the same classes can block each other.
     */
    private static CompletableFuture<?> loadingClasses(String... arguments) {
        return arguments.length > 1 && arguments[1].contains("/")
                ? CompletableFuture.runAsync(() ->
                                BuiltInContent.setup(arguments[1]).ifPresent(any -> SetupLoader.open(arguments[1])))
                        // The command meets the same failure, and reports it.
                        .exceptionally(failure -> null)
                : CompletableFuture.completedFuture(null);
    }

    private static List<Object> commands(Consumer<LaunchOptions> window, PrintWriter out, PrintWriter err) {
        return List.of(
                new OpenCommand(window),
                new ListCommand(out),
                new RunCommand(out, err),
                new PlayCommand(out),
                new ScoreCommand(out),
                new StarterCommand(out),
                new CompareCommand(out),
                new SweepCommand(out),
                new AblateCommand(out),
                new WorksheetCommand(),
                new CollectCommand(out, err),
                new CheckCommand(out, err),
                new OverviewCommand(out));
    }

    private static String nameOf(Object command) {
        return command.getClass().getAnnotation(Command.class).name();
    }

    /** A desktop gives whole paths. One that leads nowhere is left to the window to refuse, where that can be seen. */
    private static boolean isFile(String argument) {
        File file = new File(argument);
        return !argument.isEmpty() && !argument.startsWith("-") && (file.isAbsolute() || file.exists());
    }

    private static <T> T whole(String text, Function<String, T> parser) {
        try {
            return parser.apply(ValueDomain.ascii(text).strip());
        } catch (NumberFormatException other) {
            throw new CommandLine.TypeConversionException(
                    Refusal.quote(text) + " is not a whole number, or is too large");
        }
    }

    /** With nothing to parse, the window need not wait for the parser. */
    private static int launch(
            Consumer<LaunchOptions> window, Consumer<Throwable> alert, PrintWriter err, String... files) {
        try {
            window.accept(LaunchOptions.dropping(Stream.of(files)
                    .map(name ->
                            FileAccess.path(Path.of(""), name).orElseThrow(() -> new Refusal("start.lost-name", name)))
                    .toList()));
            return ExitCode.OK;
        } catch (RuntimeException | LinkageError failure) {
            int status = report(failure, err);
            err.flush();
            alert.accept(failure);
            return status;
        }
    }

    private static int withinMemory(IntSupplier command, PrintWriter err) {
        try {
            return command.getAsInt();
        } catch (OutOfMemoryError full) {
            err.println(complaint(
                    "Java ran out of memory. Lower the population, or give it more, as in 'java -Xmx2g -jar ...'"));
            return ExitCode.SOFTWARE;
        }
    }

    private static int report(Throwable failure, PrintWriter err) {
        err.println(complaint(Objects.requireNonNullElse(failure.getMessage(), failure.toString())));
        return failure instanceof Refusal ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static String complaint(Object reason) {
        return "gene-arcade: " + reason + (reason.toString().endsWith(".") ? "" : ".");
    }
}
