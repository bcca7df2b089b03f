package genearcade.ui.settings;

import genearcade.experiment.run.Run;
import genearcade.experiment.settings.GeneratedLevels;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The setups and levels that a tab offers to choose from, and what they are called.
 *
 * @param builtIn its world's setups, in the order of the argument
 */
public record SetupCatalog(List<Setup> builtIn, List<String> levels) {
    private static final int LONGEST_TITLE = 14;

    /** The setup that the others are held against. "Start here" has no article, and only one setup. */
    public Setup article() {
        return builtIn.stream()
                .filter(setup -> setup.name().endsWith("/article"))
                .findFirst()
                .orElse(builtIn.get(0));
    }

    /** The one that is made for levels that it has not met. */
    public Optional<Setup> generalist() {
        return builtIn.stream()
                .filter(setup -> setup.name().endsWith("/generalist"))
                .findFirst();
    }

    /** How its world names and draws things. */
    public WorldLook look() {
        return WorldPainter.of(article().arena().level(), article().get(SettingKeys.WORLD));
    }

    public Optional<Setup> find(String name) {
        return builtIn.stream().filter(setup -> setup.name().equals(name)).findFirst();
    }

    /** A user's own setup goes by the name of its file. */
    public String title(String name) {
        return find(name).isPresent() ? Words.say("setup." + name.replace('/', '.')) : fileTitle(name);
    }

    /** One plain line on what its genes are. */
    public static String genes(Setup setup) {
        if (setup.evolvesBodies()) {
            return Words.say("genes.line.bodies");
        }
        return setup.settings().effective(SettingKeys.WINDOW)
                ? Words.say("genes.line.window")
                : Words.name("genes.line.", setup.get(SettingKeys.ENCODING));
    }

    /** Of all that a setup plays. */
    public static String levelsTitle(Setup setup) {
        return setup.get(SettingKeys.TRAINING_LEVELS) > 0
                ? Words.say("level.training", setup.get(SettingKeys.TRAINING_LEVELS))
                : levelTitle(setup.get(SettingKeys.LEVEL));
    }

    /** Its title and what was changed in it or tells it from its namesakes, such as "Tape, Population 300". */
    public String describe(Setup setup, List<Setup> others) {
        String changes = changes(setup, others);
        return changes.isEmpty() ? title(setup.name()) : Words.say("list.more", title(setup.name()), changes);
    }

    /** Empty text where there are none. */
    public String changes(Setup setup, List<Setup> others) {
        return phrases(
                setup,
                setup.settings()
                        .distinguishing(Stream.concat(
                                        Stream.of(unedited(setup)),
                                        others.stream()
                                                .filter(other -> other.name().equals(setup.name())))
                                .map(Setup::settings)
                                .toList()));
    }

    /** As {@link #changes}, but leaving out a change that all the others share, and the settings of a part that they lack. */
    public static String differences(Setup setup, List<Setup> others) {
        return phrases(
                setup,
                others.stream()
                        .map(Setup::settings)
                        .flatMap(other -> setup.settings().distinguishing(List.of(other)).stream()
                                .filter(setting -> setting.applies().test(other)))
                        .distinct()
                        .toList());
    }

    private static String phrases(Setup setup, List<Setting<?>> settings) {
        return settings.stream()
                .map(setting -> Words.say(SettingNames.phrase(setup.settings(), setting)))
                .reduce((some, next) -> Words.say("list.more", some, next))
                .orElse("");
    }

    /** All that it takes to know which run a picture is of. */
    public String provenance(Run run) {
        Setup setup = run.setup();
        return Words.say(
                "source.run",
                Words.name("world.", setup.get(SettingKeys.WORLD)),
                describe(setup, List.of()),
                levelsTitle(setup),
                setup.get(SettingKeys.SEED),
                run.number(),
                run.generation().games());
    }

    public static String levelTitle(String level) {
        if (GeneratedLevels.isName(level)) {
            return Words.say(
                    "level.generated", level.substring(ValueDomain.ascii(level).indexOf(':') + 1));
        }
        return Words.language().bundle().containsKey("level." + level) ? Words.say("level." + level) : fileTitle(level);
    }

    /** A line on what the setup changes. A user's own speaks for itself. */
    public String line(Setup setup) {
        return find(setup.name()).isPresent()
                ? Words.say("setup.line." + setup.name().replace('/', '.'))
                : Words.sentences(Words.say("setup.own"), setup.get(SettingKeys.DESCRIPTION));
    }

    /** The built-in setup that it was made from, or else itself. */
    public Setup unedited(Setup setup) {
        return find(setup.name()).orElse(setup);
    }

    /** How many of its settings differ from those of the built-in setup of its name. */
    public int edits(Setup setup) {
        return find(setup.name())
                .map(original -> SettingsDraft.differences(original.settings(), setup.settings())
                        .size())
                .orElse(0);
    }

    /** A long name is cut, since it shares a row with other controls. */
    private static String fileTitle(String path) {
        String stem = BuiltInContent.stem(path);
        int letters = stem.codePointCount(0, stem.length());
        return letters <= LONGEST_TITLE
                ? stem
                : Words.say("shortened", stem.substring(0, stem.offsetByCodePoints(0, LONGEST_TITLE - 1)));
    }
}
