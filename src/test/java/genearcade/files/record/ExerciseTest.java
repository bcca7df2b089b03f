package genearcade.files.record;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.files.setup.SetupLoader;
import genearcade.world.Objective;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the exercise's three programs in Python, and holds the teacher's guide to what they do. */
@Tag("long")
class ExerciseTest {
    private static final List<String> PROGRAMS = List.of("random search", "hill_climber", "genetic_algorithm");
    private static final List<String> NAMES = List.of("Random search", "Hill climber", "Genetic algorithm");

    @ParameterizedTest
    @CsvSource({
        "maze/table, s-bend, 2000",
        "maze/table, narrows, 2000",
        "maze/rule, narrows, 2000",
        "race/rule, twisty, 1000"
    })
    void theGuideHasEachGamesAnswer(String setup, String level, int budget, @TempDir Path folder) throws IOException {
        Comparison comparison = null;
        for (int i = 0; i < PROGRAMS.size(); i++) {
            StudentProgram program = new StudentProgram(folder.resolve(i + ".py"));
            Starter.PYTHON.write(program.file());
            program.playing(setup + " --level " + level + " --budget " + budget, 20);
            assertThat((i == 0 ? program : program.searching(PROGRAMS.get(i))).run())
                    .endsWith("exit 0");
            RecordedContender records = RecordFolder.read(program.records(i + 1), NAMES.get(i), share -> {});
            comparison = (i == 0
                            ? Comparison.of(
                                    List.of(records.setup()),
                                    20,
                                    budget,
                                    SetupLoader.unseenLevel(records.setup()),
                                    true)
                            : comparison)
                    .beside(records);
        }
        ComparisonResults results = comparison.run(1, () -> false, soFar -> {});
        assertThat(results.recordNotes()).isEmpty();
        String row = "| `" + setup + "` on `" + level + "` | "
                + Stream.of(1, 2, 3, 0).map(i -> cell(results, i)).collect(Collectors.joining(" | ")) + " | "
                + clearWins(results) + " |";
        System.out.println(row);
        assertThat(Files.readString(Path.of("docs", "homework.md")).lines())
                .as("the guide's table")
                .anyMatch(row::equals);
    }

    private static String cell(ComparisonResults results, int entrant) {
        ContenderResults sample = results.samples().get(entrant);
        Objective objective = results.comparison().world().objective();
        double games = sample.spread(Trial::solvedAfter).median();
        return objective.wonBySolving()
                ? sample.count(Trial::solved) + (Double.isFinite(games) ? " (" + Math.round(games) + ")" : "")
                : String.format(
                        Locale.ROOT,
                        "%.2f s",
                        objective.measureOf(sample.spread(Trial::finalMerit).median()));
    }

    /** Among the three programs, corrected for their three pairs. */
    private static String clearWins(ComparisonResults results) {
        List<String> wins = new ArrayList<>();
        for (int one = 3; one >= 1; one--) {
            for (int other = 1; other <= 3; other++) {
                if (one != other && results.between(one, other, 3).clearlyFavours(0)) {
                    wins.add(NAMES.get(one - 1).charAt(0) + " > "
                            + NAMES.get(other - 1).charAt(0));
                }
            }
        }
        return wins.isEmpty() ? "None" : String.join(", ", wins);
    }
}
