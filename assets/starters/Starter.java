import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

/** Your own algorithm against a game of Gene Arcade. Change search(), and run "java" with this file's name in its folder. */
class Starter {
    static final String NAME = "mine"; // Its records go to records/mine-1, and the next time to records/mine-2.
    static final List<String> GAME = List.of("maze/table", "--level", "narrows", "--budget", "2000");
    static final int RUNS = 10; // Each has its own seed.
    static final List<String> APP = List.of("gene-arcade");

    /**
     * YOUR ALGORITHM GOES HERE. This one is random search.
     *
     * game.randomGenome()  an array of game.genes random genes
     * game.randomGene(i)   a random value for gene i, from game.lowest[i] to game.highest[i]
     * game.play(genome)    plays one game, and returns its fitness: higher is better
     * game.random          for your own chances, such as game.random.nextInt(10)
     *
     * The loop needs no end: play() ends the run when the budget is spent, or a level
     * other than a race track is solved.
     */
    static void search(Game game) {
        while (true) {
            game.play(game.randomGenome());
        }
    }

    // Nothing below needs changing.

    static class RunOver extends RuntimeException {}

    /** Talks to the command "score": a line with a genome out, and a line of JSON back. */
    static class Game {
        final Random random;
        final int genes;
        final boolean whole;
        final double[] lowest, highest;
        String result = "{\"games\":0}"; // All that is known of the latest game.
        double best = Double.NEGATIVE_INFINITY;
        private final BufferedReader in;
        private final PrintStream out;
        private final String about;

        Game(Process process, int seed) {
            random = new Random(new SplittableRandom(seed).nextLong());
            in = new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8));
            out = new PrintStream(process.getOutputStream(), true);
            about = read();
            genes = (int) number(about, "genes");
            whole = about.contains("\"whole\":true");
            lowest = bounds("lowest");
            highest = bounds("highest");
        }

        double randomGene(int i) {
            double span = highest[i] - lowest[i];
            return lowest[i] + (whole ? random.nextInt((int) span + 1) : random.nextDouble() * span);
        }

        double[] randomGenome() {
            double[] genome = new double[genes];
            Arrays.setAll(genome, this::randomGene);
            return genome;
        }

        double play(double[] genome) {
            StringJoiner line = new StringJoiner(",");
            Arrays.stream(genome).forEach(gene -> line.add(gene == (long) gene ? "" + (long) gene : "" + gene));
            out.println(line);
            String answer = read();
            if (answer.startsWith("{\"error\"")) throw new IllegalArgumentException(answer + " (gene 1 is genome[0])");
            result = answer;
            double fitness = number(answer, "fitness");
            best = Math.max(best, fitness);
            boolean won = about.contains("\"wonBySolving\":true") && solved();
            if (won || number(answer, "games") + number(about, "gamesPerGenome") > number(about, "budget")) throw new RunOver();
            return fitness;
        }

        boolean solved() {
            return field(result, "outcome").equals("\"solved\"");
        }

        private String read() {
            return in.lines().findFirst().orElseThrow(() -> new IllegalStateException("Gene Arcade has stopped"));
        }

        private double[] bounds(String name) {
            String[] values = field(about, name).replace("[", "").split(",");
            double[] bounds = new double[genes];
            Arrays.setAll(bounds, i -> Double.parseDouble(values[i % values.length]));
            return bounds;
        }
    }

    static String field(String json, String name) {
        Matcher found = Pattern.compile("\"" + name + "\":(\\[[^\\]]*|[^,}]*)").matcher(json);
        return found.find() ? found.group(1) : "null";
    }

    static double number(String json, String name) {
        return Double.parseDouble(field(json, name).replace("null", "-Infinity"));
    }

    public static void main(String[] arguments) throws Exception {
        int n = 1;
        while (Objects.requireNonNullElse(new File("records", NAME + "-" + n).list(), new String[0]).length > 0) n++;
        File folder = new File("records", NAME + "-" + n);
        folder.mkdirs();
        for (int seed = 1; seed <= RUNS; seed++) {
            List<String> command = new ArrayList<>(APP);
            command.add("score");
            command.addAll(GAME);
            command.addAll(List.of("--record", new File(folder, seed + ".garec").toString()));
            Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
            Game game = new Game(process, seed);
            try {
                search(game);
            } catch (RunOver over) {
                // The usual way for a run to end.
            }
            process.getOutputStream().close();
            process.waitFor();
            System.out.printf("Run %d: best fitness %g in %s games%s%n",
                    seed, game.best, field(game.result, "games"), game.solved() ? ", solved" : "");
        }
        System.out.println("To compare, drop the folder " + folder + " on the window of Gene Arcade, or run: gene-arcade open " + folder);
    }
}
