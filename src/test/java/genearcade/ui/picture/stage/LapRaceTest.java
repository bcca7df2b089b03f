package genearcade.ui.picture.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.wording.Message;
import genearcade.world.race.CarBody;
import genearcade.world.race.RaceGame;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LapRaceTest {
    @Test
    void eachCarReplaysTheLapThatItWasScoredBy() {
        Run run = Runs.of(Runs.small("race/bodies", 8), 1);
        LapRace race = new LapRace(
                run.setup(),
                run.generation().population().stream()
                        .map(one -> new LapRace.Entrant(one, Message.of("garage.yours"), Ink.FOCUS))
                        .toList());
        assertThat(race.laps().stream().filter(lap -> Double.isFinite(lap.seconds())))
                .hasSizeGreaterThan(1)
                .allSatisfy(lap -> {
                    assertThat(lap.seconds())
                            .isEqualTo(lap.entrant().individual().evaluation().measure());
                    assertThat(lap.poses().size() - 1.0)
                            .isCloseTo(lap.seconds() * run.setup().world().framesPerSecond(), within(1.0));
                    assertThat(Optional.of(lap.body()))
                            .isEqualTo(((RaceGame) run.setup()
                                            .arena()
                                            .newGame(lap.entrant().individual().genome()))
                                    .body());
                });
    }

    @Test
    void thePartsAreInTheOrderOfTheirGenes() {
        assertThat(CarPart.ALL)
                .map(part -> part.name().toLowerCase(Locale.ROOT))
                .isEqualTo(CarBody.PARTS);
    }
}
