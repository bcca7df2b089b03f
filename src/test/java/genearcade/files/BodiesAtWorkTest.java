package genearcade.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.cli.Call;
import genearcade.evaluation.Task;
import genearcade.evaluation.Workers;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.ablation.Part;
import genearcade.experiment.ancestry.Ancestry;
import genearcade.experiment.ancestry.FamilyTree;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredRun;
import genearcade.files.run.SavedRun;
import genearcade.lesson.RunFigures;
import genearcade.ui.picture.stage.ClassRace;
import genearcade.wording.Message;
import genearcade.world.geometry.Point;
import genearcade.world.race.Race;
import genearcade.world.race.Track;
import genearcade.world.race.TrackPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be done with any run can be done with one whose cars have bodies, and which changes track on its way. */
class BodiesAtWorkTest {
    private static final Workers WORKERS = Runs.ONE_THREAD;
    private static final Setup SETUP = Runs.setup("race/bodies", "population=4", "tournament-size=2", "seed=1");
    private static final NamedLevel DRAWN = new NamedLevel(
            "my ring.csv",
            new Track(IntStream.range(0, 40)
                    .mapToObj(i -> new TrackPoint(
                            new Point(40 * StrictMath.cos(i * Math.PI / 20), 25 * StrictMath.sin(i * Math.PI / 20)),
                            5,
                            5))
                    .toList()));
    private static final Genome BUILT = RealGenome.of(20, 25, 0, 0.2, 0.3, 0.3, 0.5, 0.9, 0.4, 0.1, 0.7);
    /** Generation 3 is the first on the drawn track, 4 follows the built car, and 5 has other settings. Twisty's future is kept. */
    private static final HistoryCursor EVENTFUL = eventful();

    @TempDir
    Path folder;

    private static HistoryCursor eventful() {
        HistoryCursor cursor = Runs.cursor(SETUP, 3)
                .at(2)
                .whatIf(new Intervention.NewLevel(DRAWN), WORKERS)
                .whatIf(new Intervention.Insert(BUILT, Optional.empty()), WORKERS);
        return cursor.whatIf(
                        new Intervention.NewSettings(cursor.run().setup().with(SettingKeys.NUDGE_SIZE, 0.2)), WORKERS)
                .next(WORKERS);
    }

    @Test
    void twoTracksGetTheSameFounders() {
        Function<Setup, List<Genome>> founders =
                setup -> Run.start(setup, WORKERS).generation().trace().newborn().stream()
                        .map(Individual::genome)
                        .toList();

        assertThat(founders.apply(SETUP.on(DRAWN.level()))).isEqualTo(founders.apply(SETUP));
    }

    @Test
    void aMovedPopulationIsScoredAnewAndItsOldRecordIsDropped() {
        Run before = EVENTFUL.at(2).run();
        Run after = EVENTFUL.at(3).run();
        List<Individual> parents = after.generation().trace().steps().get(0).population();
        Task there = SETUP.on(DRAWN.level()).task();

        assertThat(before.setup().levelsName()).isEqualTo("twisty");
        assertThat(after.setup().levelsName()).isEqualTo(DRAWN.name());
        assertThat(parents)
                .extracting(Individual::genome)
                .containsExactlyInAnyOrderElementsOf(before.generation().population().stream()
                        .map(Individual::genome)
                        .toList());
        assertThat(Stream.of(
                                parents,
                                after.generation().population(),
                                List.of(
                                        after.best().individual(),
                                        after.solver().orElseThrow().individual()))
                        .flatMap(List::stream))
                .allSatisfy(one -> assertThat(one.evaluation()).isEqualTo(there.evaluate(one.genome())));
    }

    @Test
    void aPopulationThatCannotMoveIsRefused() {
        Stream.of(Runs.setup("race/tape", "tape-length=0"), Runs.small("race/generalist", 8), Runs.setup("maze/rule"))
                .forEach(setup -> assertThatThrownBy(() -> new Intervention.NewLevel(DRAWN).appliedTo(setup))
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining("new first population"));
    }

    @Test
    void aBuiltCarIsMarkedAndEachRelativeKeepsTheTrackOfItsOwnTime() {
        Ancestry ancestry = new Ancestry(EVENTFUL.timeline());
        Parentage built =
                ancestry.of(EVENTFUL.at(4).run().inserted().orElseThrow().individual());

        assertThat(built.kind()).isEqualTo(Parentage.Kind.INSERTED);
        assertThat(built.individual().genome()).isEqualTo(BUILT);
        assertThat(built.sources()).isEmpty();
        assertThat(Stream.of(3, 6)
                        .flatMap(number -> FamilyTree.of(
                                EVENTFUL.timeline(),
                                EVENTFUL.at(number).run().generation().fittest(),
                                6,
                                8)
                                .rows()
                                .stream())
                        .flatMap(row -> row.shown().stream())
                        .map(relative -> relative.parentage()))
                .anyMatch(one -> one.born().number() < 3)
                .anyMatch(one -> one.kind() == Parentage.Kind.INSERTED)
                .allSatisfy(one -> assertThat(one.born().setup().levelsName())
                        .isEqualTo(one.born().number() < 3 ? "twisty" : DRAWN.name()));
    }

    @Test
    void itIsSavedCheckedAndResumedWhole() throws IOException {
        Path file = folder.resolve("run.garun");
        Path csv = folder.resolve("run.csv");
        SavedRun.write(file, Bookmark.at(EVENTFUL.at(4)), share -> {});
        SavedRun opened = SavedRunTest.read(file);
        JsonNode resumed = Call.of("run", "--resume", file, "--generations", 7, "--csv", csv, "--json")
                .json();

        assertThat(opened.warnings()).isEmpty();
        IntStream.rangeClosed(1, 6)
                .forEach(number -> assertThat(
                                opened.bookmark().cursor().at(number).run().generation())
                        .isEqualTo(EVENTFUL.at(number).run().generation()));
        assertThat(opened.bookmark().cursor().others())
                .singleElement()
                .satisfies(left -> assertThat(left.tip().setup().levelsName()).isEqualTo("twisty"));
        assertThat(opened.bookmark().keeping(EVENTFUL).cursor().others()).hasSize(1);
        assertThat(Call.of("check", file).out()).endsWith("at generation 4\n");
        assertThat(resumed.get("level").asText()).isEqualTo(DRAWN.name());
        assertThat(resumed.at("/last/fitness").asDouble())
                .isEqualTo(EVENTFUL.next(WORKERS).run().generation().fittest().fitness());
        assertThat(Files.readAllLines(csv).stream().skip(1).map(row -> row.contains("twisty")))
                .containsExactly(true, true, false, false, false, false, false);
    }

    @Test
    void aSavedPopulationThatCannotBeBredAgainStillKnowsItsTrack() throws IOException {
        Path file = folder.resolve("run.garun");
        SavedRun.write(file, Bookmark.at(EVENTFUL), share -> {});
        SavedRunTest.rewrite(file, text -> text.replaceFirst("\"seed\":\"\\d+\"", "\"seed\":\"999\""));
        SavedRun opened = SavedRunTest.read(file);

        assertThat(opened.warnings()).extracting(Message::key).containsExactly("saved.other-history");
        assertThat(opened.bookmark().cursor().next(WORKERS).run().generation().population())
                .isEqualTo(EVENTFUL.next(WORKERS).run().generation().population());
    }

    @Test
    void aHandInOfItRunsAgainAndSaysThatItWasHelped() {
        StoredRun handed = StoredJson.read(StoredJson.write(StoredRun.of(EVENTFUL)), StoredRun.class);
        Run again = handed.runAgain(WORKERS, cursor -> {});

        assertThat(again.generation()).isEqualTo(EVENTFUL.run().generation());
        assertThat(handed.agreesWith(again)).isTrue();
        assertThat(new RunFigures(EVENTFUL, 0).helped()).isTrue();
        assertThat(new RunFigures(EVENTFUL.at(3), 0).helped()).isFalse();
        assertThat(new RunFigures(EVENTFUL.at(3), 0).setups())
                .extracting(Setup::levelsName)
                .containsExactly("twisty", DRAWN.name());
    }

    @Test
    void aFormulaNamesThePartsOfACarThatHasThem() {
        String[] formula = {
            "fitness=formula", "formula=engine + 10 * tyres + 100 * wing + 1000 * bumpers + 10000 * length"
        };

        assertThat(Runs.setup("race/bodies", formula).task().evaluate(BUILT).fitness())
                .isEqualTo(7_149.5);
        assertThatThrownBy(() -> Runs.setup("race/rule", formula))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("engine");
    }

    @Test
    void itIsComparedSweptAndTakenApart() {
        Function<String, JsonNode> small =
                line -> Call.of((Object[]) (line + " --seeds 2 --budget 6 --set population=4 --json").split(" "))
                        .json();

        assertThat(small.apply("compare race/bodies race/bodies").findValuesAsText("setup"))
                .contains("race/bodies");
        assertThat(small.apply("sweep race/bodies --vary body=middling,evolved").toString())
                .contains("middling", "evolved");
        assertThat(small.apply("ablate race/bodies").get("parts").findValuesAsText("part"))
                .containsExactly("selection", "elites", "crossover", "mutation", "body", "breeding");
        assertThat(Part.of(Runs.setup("race/rule").settings())).doesNotContain(Part.BODY);
    }

    @Test
    void theClassRaceGivesEachChampionItsOwnBody() {
        Track heat = new Race().generate(2_000);
        Individual champion = EVENTFUL.run().best().individual();

        assertThat(ClassRace.of(
                                heat,
                                List.of(new ClassRace.Entrant(
                                        "Student A", EVENTFUL.run().setup(), champion)),
                                WORKERS)
                        .length())
                .isEqualTo(SETUP.on(heat).arena().play(champion.genome()).frames())
                .isNotEqualTo(Runs.setup("race/rule")
                        .on(heat)
                        .arena()
                        .play(champion.genome())
                        .frames());
    }

    @Test
    void playReportsTheBodyOnlyOfACarThatHasOne() throws IOException {
        Path whole = Files.writeString(folder.resolve("whole.txt"), "20 25 0 0.2 0.3 0.3 0.5 0.9 0.4 0.1 0.7");
        Path driver = Files.writeString(folder.resolve("driver.txt"), "20 25 0 0.2 0.3 0.3");
        Path halves = Files.writeString(folder.resolve("halves.txt"), "20 25 0 0.2 0.3 0.3 0.5 0.5 0.5 0.5 0.5");

        assertThat(Call.of("play", "race/bodies", "--genomes", whole, "--json")
                        .json()
                        .get("body"))
                .hasToString("{\"engine\":0.5,\"tyres\":0.9,\"wing\":0.4,\"bumpers\":0.1,\"length\":0.7}");
        assertThat(Call.of("play", "race/bodies", "--set", "body=middling", "--genomes", driver, "--json")
                        .json())
                .isEqualTo(Call.of("play", "race/bodies", "--genomes", halves, "--json")
                        .json());
        assertThat(Call.of("play", "race/rule", "--genomes", driver, "--json")
                        .json()
                        .has("body"))
                .isFalse();
        assertThat(Call.of("play", "race/bodies", "--genomes", driver).err()).contains("11");
    }
}
