package genearcade.files;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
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
            assertThat(BuiltInContent.unseenLevel(world, levels.get(i))).isEqualTo(levels.get((i + 1) % levels.size()));
        }
        assertThat(BuiltInContent.unseenLevel(world, "my-level.txt")).isEqualTo(levels.get(0));
        assertThat(BuiltInContent.levelNames(world))
                .allSatisfy(level -> assertThat(BuiltInContent.levelNames(world))
                        .contains(BuiltInContent.unseenLevel(world, level)));
    }
}
