package genearcade.files.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Call;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.toolkit.words.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorksheetsTest {

    @TempDir
    Path folder;

    private Call write(String setup, String options) {
        return Call.of(Stream.concat(
                        Stream.of(
                                "worksheet",
                                setup,
                                "--out",
                                folder.resolve("sheet.html"),
                                "--key",
                                folder.resolve("key.html")),
                        Stream.of(options.split(" ")))
                .toArray());
    }

    private Document read(String name) throws IOException {
        return Jsoup.parse(folder.resolve(name));
    }

    @ParameterizedTest
    @CsvSource({
        "100, en, selection=tournament",
        "100, ja, selection=roulette",
        "5, zh, selection=rank elites=1 crossover=two-point tape-length=16",
        "5, en, siblings=1 population=4 tournament-size=4 mutation-rate=0.125",
        "5, en, selection=roulette fitness=formula formula=100*progress-20",
        "5, en, selection=roulette fitness=formula formula=0-frames",
        "5, en, selection=roulette fitness=formula formula=progress/1000"
    })
    void whatASheetShowsGivesItsKeyAndTheRealRun(int copies, String language, String settings) throws IOException {
        assertThat(write(
                                "maze/six-cars",
                                "--seed 7 --copies " + copies + " --language " + language + " --set "
                                        + settings.replace(" ", " --set "))
                        .err())
                .isEmpty();
        List<Element> sides = read("sheet.html").select(".side");
        List<Element> keys = read("key.html").select(".key");
        assertThat(sides).hasSize(2 * copies);
        assertThat(keys).hasSize(copies);
        Setup setup = Runs.setup("maze/six-cars", settings.split(" "));
        for (int copy = 0; copy < copies; copy++) {
            Solver solved = new Solver(sides.get(2 * copy), sides.get(2 * copy + 1));
            Element key = keys.get(copy);
            int seed = 7 + copy;
            assertThat(List.of(sides.get(2 * copy), sides.get(2 * copy + 1), key))
                    .allMatch(part -> part.select(".seed").text().endsWith(" " + seed));
            List<Element> rows = key.select(".shares tr");
            assertThat(rows.get(1).select("td").eachText()).isEqualTo(solved.shares);
            assertThat(rows.get(2).select("td").eachText())
                    .isEqualTo(
                            sides.get(2 * copy).select(".wheel").isEmpty()
                                    ? solved.genes.keySet().stream()
                                            .map(car -> "" + Collections.frequency(solved.picks, car))
                                            .toList()
                                    : solved.runningTotals.stream()
                                            .map(BigDecimal::toPlainString)
                                            .toList());
            assertThat(solved.children)
                    .as("seed " + seed)
                    .isEqualTo(key.select(".child").stream()
                            .map(WorksheetsTest::inKey)
                            .toList())
                    .isEqualTo(
                            Runs.cursor(setup.with(SettingKeys.SEED, seed), 2)
                                    .run()
                                    .generation()
                                    .trace()
                                    .births()
                                    .stream()
                                    .map(WorksheetsTest::inRun)
                                    .toList());
        }
    }

    private static Solver.Child inKey(Element row) {
        List<Element> genes = row.select(".gene");
        return new Solver.Child(
                row.child(0).text(),
                row.select(".parent").eachText(),
                String.join("", row.select(".gene").eachText()),
                row.select(".flipped").stream()
                        .map(gene -> genes.indexOf(gene) + 1)
                        .toList());
    }

    private static Solver.Child inRun(Birth birth) {
        Genome genome = birth.child().genome();
        return new Solver.Child(
                Words.individual(birth.child()),
                birth.parents().both().stream().map(Words::individual).toList(),
                IntStream.range(0, genome.length())
                        .mapToObj(gene -> genome.gene(gene) == 1 ? "L" : "R")
                        .collect(Collectors.joining()),
                birth.mutation().changes().stream()
                        .map(change -> change.gene() + 1)
                        .toList());
    }

    @Test
    void aSheetHoldsNoAnswerNeedsNoOtherFileAndSaysHowToSeeItsRun() throws IOException {
        write("maze/six-cars", "--seed 5 --level room --set selection=roulette");
        Document sheet = read("sheet.html");
        assertThat(sheet.select(".flipped, .parent, [src], [href], script")).isEmpty();
        assertThat(sheet.select(".child .gene").text()).isBlank();
        assertThat(sheet.text()).contains("the level “Room”", "Set “Selection: Roulette”", "type the seed 5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "race/tape|--seed 1|'world' must be maze, not race",
                "maze/article|--seed 1|'encoding' must be tape, not network",
                "maze/tape|--seed 1|3 to 16 genes",
                "maze/six-cars|--set population=7|6 at most, not 7",
                "maze/six-cars|--set crossover=uniform|one-point / two-point, not uniform",
                "maze/six-cars|--set mutation-rate=0.0625|3 decimals",
                "maze/six-cars|--set fitness=formula --set formula=100000000*frames|too large or too small",
                "maze/six-cars|--copies 201|from 1 to 200",
                "maze/six-cars|--copies 2 --seed 2147483647|smaller first seed",
                "maze/six-cars|--language fr|en, ja or zh"
            })
    void whatASheetCannotHoldIsRefusedAndNothingIsWritten(String setup, String options, String cause) {
        Call call = write(setup, options);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }
}
