package genearcade.world;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.GeneratedLevels;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.files.level.LevelFormat;
import genearcade.files.text.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorsTest {

    @ParameterizedTest
    @CsvSource({"BREAKOUT, 904468316", "PLATFORMER, 1518473071", "MAZE, 3202299224", "RACE, 2115460150"})
    void aNumberGivesTheSameLevelForGood(WorldKind world, long checksum) {
        CRC32 sum = new CRC32();
        IntStream.of(0, 1, 2, 3, 7, 16, 500, GeneratedLevels.FIRST_UNSEEN, Integer.MAX_VALUE)
                .mapToObj(number -> LevelFormat.of(world).write(world.world().generate(number)))
                .forEach(text -> sum.update(text.getBytes(StandardCharsets.UTF_8)));

        assertThat(sum.getValue()).isEqualTo(checksum);
    }

    @ParameterizedTest
    @EnumSource
    void aLevelIsValidAndCanBeFinished(WorldKind world) {
        check(world, new SplittableRandom(1).ints(12, 0, Integer.MAX_VALUE));
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource
    void soIsEveryTrainingAndUnseenLevel(WorldKind world) {
        check(
                world,
                IntStream.range(0, GeneratedLevels.MOST)
                        .flatMap(i -> IntStream.of(1 + i, GeneratedLevels.FIRST_UNSEEN + i)));
    }

    private static void check(WorldKind world, IntStream numbers) {
        LevelFormat format = LevelFormat.of(world);
        Set<String> texts = new HashSet<>();
        numbers.forEach(number -> {
            Level<?> level = world.world().generate(number);
            String text = format.write(level);
            Level<?> read = format.read(new TextFile("generated", text));

            assertThat(texts.add(text)).as("%d is unlike the others", number).isTrue();
            assertThat(format.write(read)).isEqualTo(text);
            assertThat(level.warning()).isEmpty();
            assertThat(Finisher.finishes(read))
                    .as("%d can be finished:%n%s", number, text)
                    .isTrue();
        });
    }

    @Test
    void theSearchFindsNoWayWhereThereIsNone() {
        assertThat(Finisher.finishes(
                        Levels.platformer("-".repeat(24), "-M" + "-".repeat(21) + "F", "XXX" + "-".repeat(18) + "XXX")))
                .isFalse();
    }

    @Test
    void unseenLevelsAreNoTrainingLevels() {
        LevelFormat format = LevelFormat.of(WorldKind.BREAKOUT);
        Function<List<Level<?>>, List<String>> texts =
                levels -> levels.stream().map(format::write).toList();

        assertThat(texts.apply(GeneratedLevels.unseen(WorldKind.BREAKOUT, GeneratedLevels.MOST)))
                .hasSize(GeneratedLevels.MOST)
                .doesNotContainAnyElementsOf(
                        texts.apply(GeneratedLevels.training(WorldKind.BREAKOUT, GeneratedLevels.MOST)));
    }
}
