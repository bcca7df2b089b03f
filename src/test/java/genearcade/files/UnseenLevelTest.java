package genearcade.files;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.WorldKind;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnseenLevelTest {
    @ParameterizedTest
    @CsvSource({
        "BREAKOUT, article pyramid towers",
        "PLATFORMER, dead-end islands meadow",
        "MAZE, corridor hairpins labyrinth room s-bend",
        "RACE, harbour oval twisty"
    })
    void eachLevelKeepsItsUnseenOneAndAnyOtherHasTheFirst(WorldKind world, String ring) {
        List<String> levels = List.of(ring.split(" ", -1));
        for (int i = 0; i < levels.size(); i++) {
            assertThat(Library.unseenLevel(world, levels.get(i))).isEqualTo(levels.get((i + 1) % levels.size()));
        }
        assertThat(Library.unseenLevel(world, "my-level.txt")).isEqualTo(levels.get(0));
        assertThat(Library.levelNames(world))
                .allSatisfy(level -> assertThat(Library.levelNames(world)).contains(Library.unseenLevel(world, level)));
    }
}
