package genearcade.files;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.level.LevelFormat;
import genearcade.files.level.PlatformerFormat;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.text.TextFile;
import genearcade.world.Level;
import genearcade.world.platformer.PlatformerLevel;

/** Levels from text, for tests. */
public final class Levels {
    private Levels() {}

    public static PlatformerLevel platformer(String... rows) {
        return new PlatformerFormat().parse(new TextFile("test", String.join("\n", rows)));
    }

    public static Level<?> builtIn(WorldKind world, String name) {
        return LevelFormat.of(world).read(BuiltInContent.level(world, name).orElseThrow());
    }
}
