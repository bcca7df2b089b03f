package genearcade.files;

import com.fasterxml.jackson.databind.node.TextNode;
import genearcade.experiment.Domain;
import genearcade.experiment.Keys;
import genearcade.experiment.Refusal;
import genearcade.experiment.Setting;
import genearcade.experiment.Settings;
import genearcade.experiment.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A setup written down for someone else: as a YAML file, or as a command line. */
public final class Recipe {
    private static final String PROGRAM = "java -jar gene-arcade.jar ";

    private Recipe() {}

    /** A level that is not built in is written beside it, so that the two can be handed out together. */
    public static void write(Path path, Setup setup) {
        Disk.checkWritable(path);
        Settings settings = setup.settings();
        if (!Library.hasLevel(setup)) {
            LevelFormat format = LevelFormat.of(setup.get(Keys.WORLD));
            Path level = Disk.unusedName(
                    path.resolveSibling(""), Library.stem(path.toString()) + "-level", "." + format.extension());
            Disk.write(level, format.write(setup.arena().level()));
            settings = settings.with(Keys.LEVEL, level.getFileName().toString());
        }
        StringBuilder yaml = new StringBuilder(Release.stamp());
        for (Setting<?> setting : applying(settings).toList()) {
            // A name may hold anything, and a JSON string is also a YAML one.
            boolean plain = !(setting.domain() instanceof Domain.Phrase)
                    || settings.text(setting).matches("\\w[\\w.-]*");
            yaml.append(setting.key())
                    .append(": ")
                    .append(plain ? settings.text(setting) : new TextNode(settings.text(setting)).toString())
                    .append('\n');
        }
        Disk.write(path, yaml.toString());
    }

    public static String command(Setup setup, int generations) {
        if (!Library.hasLevel(setup) && Setups.levelFile(setup).isEmpty()) {
            throw new Refusal("refusal.unsaved-level");
        }
        Setup base = base(setup);
        return PROGRAM + "run " + base.name() + " --seed " + setup.get(Keys.SEED) + " --generations " + generations
                + (base.get(Keys.LEVEL).equals(setup.get(Keys.LEVEL))
                        ? ""
                        : " --level " + quoted(setup.get(Keys.LEVEL)))
                + changes(setup, base).stream()
                        .map(change -> " --set " + quoted(change))
                        .collect(Collectors.joining());
    }

    /** The built-in setup that it comes from, and what differs, such as "maze/tape crossover=none". */
    public static String brief(Setup setup) {
        Setup base = base(setup);
        return Stream.concat(Stream.of(base.name()), changes(setup, base).stream())
                .collect(Collectors.joining(" "));
    }

    private static Setup base(Setup setup) {
        return Setups.open(
                Library.setup(setup.name()).isPresent()
                        ? setup.name()
                        : setup.get(Keys.WORLD).key() + "/article");
    }

    private static List<String> changes(Setup setup, Setup base) {
        return applying(setup.settings())
                .filter(setting -> !List.of(Keys.LEVEL, Keys.SEED).contains(setting)
                        && !setup.get(setting).equals(base.get(setting)))
                .map(setting -> setting.key() + "=" + setup.settings().text(setting))
                .toList();
    }

    /** The description is left out, since it may no longer be true. */
    private static Stream<Setting<?>> applying(Settings settings) {
        return Keys.all().stream()
                .filter(setting ->
                        !setting.equals(Keys.DESCRIPTION) && setting.applies().test(settings));
    }

    /** Double quotes work in every system's shell, except around what a Unix shell expands. */
    private static String quoted(String argument) {
        return argument.matches("[\\w./=-]+")
                ? argument
                : argument.matches("[^$`\"!]*") ? '"' + argument + '"' : "'" + argument.replace("'", "'\\''") + "'";
    }
}
