import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Makes target/app/GeneArcade and its zip from target/gene-arcade.jar, for the system and with the JDK that it runs on.
 *
 * <p>The app is linked into its Java as a module, and is not left as a jar. Java drops its start-up cache once a jar's
 * time of change differs, and unzipping in another time zone is enough for that.
 */
public final class AppFolder {
    /** Where each system's app keeps things. JavaFX looks for its native libraries in {@code natives} of the runtime. */
    private enum Kind {
        WINDOWS("windows", ".dll", "bin/javafx", "ico"),
        MAC("mac", ".dylib", "lib", "icns"),
        LINUX("linux", ".so", "lib", "png");

        final String key;
        final String library;
        final String natives;
        final String icon;

        Kind(String key, String library, String natives, String icon) {
            this.key = key;
            this.library = library;
            this.natives = natives;
            this.icon = icon;
        }
    }

    private static final String NAME = "GeneArcade";
    private static final String SYSTEM = System.getProperty("os.name");
    private static final Kind KIND =
            SYSTEM.startsWith("Windows") ? Kind.WINDOWS : SYSTEM.startsWith("Mac") ? Kind.MAC : Kind.LINUX;

    private static final Path PACKAGING = Path.of("packaging");
    private static final Path WORK = Path.of("target", "app-work");
    private static final Path MODULE = WORK.resolve("module");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path INPUT = WORK.resolve("input");
    private static final Path CACHE = INPUT.resolve("start.aot");
    private static final Path OUT = Path.of("target", "app");
    private static final Path FOLDER = OUT.resolve(NAME);

    /** The cache is only used with the options that it was made with. */
    private static final List<String> OPTIONS = List.of(
            "--enable-native-access=genearcade",
            // Java's own warnings would otherwise land among the results.
            "-Xlog:disable",
            "-Xlog:all=error:stderr",
            // Java 25 would cache machine code too, which crashes on an older processor. Java 24 lacks the option.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-AOTAdapterCaching",
            // On two cores, optimising the code of the start delays it by a third. So the optimiser waits 30 times as
            // long as usual, which a run's inner loops reach at once.
            "-XX:-AOTReplayTraining",
            "-XX:Tier4InvocationThreshold=150000",
            "-XX:Tier4MinInvocationThreshold=18000",
            "-XX:Tier4CompileThreshold=450000",
            "-XX:Tier4BackEdgeThreshold=1200000",
            // JavaFX uses sun.misc.Unsafe, of which Java would warn at every start.
            "--sun-misc-unsafe-memory-access=allow");

    public static void main(String[] arguments) throws IOException, InterruptedException {
        require(
                Runtime.version().feature() >= 24,
                "this is JDK " + Runtime.version().feature()
                        + ", which has no start-up cache. Set JAVA_HOME to a JDK 25, or name one with -Dapp.jdk=FOLDER");
        delete(WORK);
        delete(OUT);
        link();
        train();
        Properties build = new Properties();
        try (var in = Files.newInputStream(MODULE.resolve("version.properties"))) {
            build.load(in);
        }
        String version = build.getProperty("version");
        addLaunchers(version);
        copy(MODULE.resolve("META-INF/licenses"), FOLDER.resolve("licenses"));
        copy(PACKAGING.resolve(KIND.key), FOLDER);
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        zip(OUT.resolve(String.join("-", NAME, version, KIND.key, processor) + ".zip"));
    }

    /** With the native libraries in the runtime, JavaFX need not unpack them into a home folder that may forbid programs. */
    private static void link() throws IOException {
        Path natives = Files.createDirectories(WORK.resolve("natives"));
        try (FileSystem jar = FileSystems.newFileSystem(Path.of("target", "gene-arcade.jar"))) {
            copy(jar.getPath("/"), MODULE);
        }
        delete(MODULE.resolve("META-INF/versions"));
        try (Stream<Path> files = Files.list(MODULE)) {
            for (Path file : files.toList()) {
                if (file.toString().endsWith(KIND.library)) {
                    Files.move(file, natives.resolve(file.getFileName()));
                } else if (Stream.of(Kind.values())
                        .anyMatch(other -> file.toString().endsWith(other.library))) {
                    Files.delete(file);
                }
            }
        }
        tool("javac", List.of("-d", MODULE, PACKAGING.resolve("module/module-info.java")));
        tool(
                "jlink",
                List.of(
                        "--module-path",
                        MODULE,
                        "--add-modules",
                        KIND == Kind.WINDOWS ? "genearcade,jdk.crypto.mscapi" : "genearcade",
                        "--include-locales=en,ja,zh",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        RUNTIME));
        copy(natives, RUNTIME.resolve(KIND.natives));
        if (KIND == Kind.WINDOWS) {
            // JavaFX gives each font a temporary file with a random name. Java's own generator would first list every
            // network adapter, which delays the start and crashes under Wine 8. That of Windows does not.
            Files.writeString(
                    RUNTIME.resolve("conf/security/java.security"),
                    "\nsecurity.provider.1=SunMSCAPI\nsecurity.provider.2=SUN\n",
                    StandardOpenOption.APPEND);
        }
    }

    private static void train() throws IOException, InterruptedException {
        Path notes = WORK.resolve("training.aotconf");
        Files.createDirectories(INPUT);
        java(
                "the training run, which needs a display. On a Linux server, put xvfb-run before the command",
                "-XX:AOTMode=record",
                "-XX:AOTConfiguration=" + notes);
        java(
                "making the start-up cache",
                "-XX:AOTMode=create",
                "-XX:AOTConfiguration=" + notes,
                "-XX:AOTCache=" + CACHE);
    }

    private static void java(String step, String... options) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(RUNTIME.resolve("bin/java").toString()));
        line.addAll(OPTIONS);
        line.addAll(List.of(options));
        line.addAll(List.of("--module", "genearcade/genearcade.ui.app.TrainingRun", WORK.toString()));
        ProcessBuilder builder = new ProcessBuilder(line).inheritIO();
        builder.environment().put("GENE_ARCADE_HOME", WORK.resolve("home").toString());
        Process process = builder.start();
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        require(ended && process.exitValue() == 0, "it failed in " + step);
    }

    private static void addLaunchers(String version) throws IOException {
        // Only the launcher to double-click has the icon.
        Path console = Files.writeString(WORK.resolve("console.properties"), "win-console=true\nicon=\n");
        List<Object> line = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                NAME,
                "--description",
                "Gene Arcade",
                "--vendor",
                "Gene Arcade",
                // macOS takes no version that begins with 0.
                "--app-version",
                KIND == Kind.MAC ? version.replaceFirst("^(0\\.)+", "") : version,
                "--icon",
                PACKAGING.resolve("gene-arcade." + KIND.icon),
                "--runtime-image",
                RUNTIME,
                "--input",
                INPUT,
                "--module",
                "genearcade/genearcade.GeneArcade",
                "--add-launcher",
                "gene-arcade=" + console,
                "--java-options",
                "-XX:AOTCache=$APPDIR/" + CACHE.getFileName(),
                // A Mac's app is a bundle, which gets a folder around it.
                "--dest",
                KIND == Kind.MAC ? FOLDER : OUT));
        OPTIONS.forEach(option -> line.addAll(List.of("--java-options", option)));
        tool("jpackage", line);
    }

    private static void zip(Path zip) throws IOException, InterruptedException {
        if (KIND == Kind.MAC) {
            // A signed bundle has links and attributes that only Apple's tool keeps.
            Process ditto = new ProcessBuilder("ditto", "-c", "-k", "--keepParent", FOLDER.toString(), zip.toString())
                    .inheritIO()
                    .start();
            require(ditto.waitFor() == 0, "ditto failed");
        } else {
            try (FileSystem packed =
                    FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true))) {
                copy(FOLDER, packed.getPath(NAME));
            }
        }
        System.out.println("Made " + FOLDER + " and " + zip);
    }

    private static void tool(String name, List<Object> arguments) {
        String[] words = arguments.stream().map(Object::toString).toArray(String[]::new);
        require(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) == 0, name + " failed");
    }

    /** Also into and out of a zip. A program stays a program. */
    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                if (KIND != Kind.WINDOWS) {
                    Files.setPosixFilePermissions(
                            copy,
                            PosixFilePermissions.fromString(Files.isExecutable(file) ? "rwxr-xr-x" : "rw-r--r--"));
                }
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // Windows deletes no read-only file, and the launchers and the cache are.
                file.toFile().setWritable(true);
                Files.delete(file);
            }
        }
    }

    private static void require(boolean good, String otherwise) {
        if (!good) {
            System.err.println("The app's folder could not be made: " + otherwise + ".");
            System.exit(1);
        }
    }
}
