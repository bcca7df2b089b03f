package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.Differences;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The names and colours of a comparison's contenders and their baselines. Each colour goes with a number. */
record ContenderLabels(Comparison comparison, SetupCatalog catalog) {
    /** A longer name would crowd a sentence or a heading. Each contender's number still tells it apart. */
    private static final int LONGEST = 36;

    private static final List<Ink> INKS = List.of(Ink.FOCUS, Ink.WOOD, Ink.DANGER, Ink.GENE_DARK);

    boolean isBaseline(int index) {
        return index >= comparison.contenders().size();
    }

    Ink ink(int index) {
        return isBaseline(index) ? Ink.MUTED : inkOf(index);
    }

    static Ink inkOf(int contender) {
        return INKS.get(contender);
    }

    String number(int index) {
        return Words.say("number.large", index + 1);
    }

    String name(int index) {
        String name = wholeName(index);
        return name.codePointCount(0, name.length()) <= LONGEST
                ? name
                : Words.say("shortened", name.substring(0, name.offsetByCodePoints(0, LONGEST - 1)));
    }

    private String wholeName(int index) {
        if (isBaseline(index)) {
            return Words.say("compare.random");
        }
        Setup setup = comparison.contenders().get(index);
        if (comparison.recordedAs(index).isPresent()) {
            return setup.name();
        }
        if (!comparison.recorded().isEmpty()) {
            return catalog.find(setup.name()).isPresent()
                            && catalog.changes(setup, List.of()).isEmpty()
                    ? Words.say("record.ours")
                    : catalog.describe(setup, List.of());
        }
        String changes = SetupCatalog.differences(setup, comparison.contenders());
        // Where they are all one setup, its name tells none from another.
        return !changes.isEmpty()
                        && comparison.contenders().stream()
                                .allMatch(other -> other.name().equals(setup.name()))
                ? changes
                : withAids(catalog.describe(setup, comparison.contenders()), index);
    }

    /** Such as "Tape + window", so that an encoding is never given the credit for its help. */
    private String withAids(String name, int index) {
        Setup setup = comparison.contenders().get(index);
        String changes = catalog.changes(setup, comparison.contenders());
        return new Differences(comparison.contenders())
                .aidsOf(index).stream()
                        .filter(any -> setup.name()
                                .equals(BuiltInContent.pairing(
                                        setup.get(SettingKeys.WORLD), setup.get(SettingKeys.ENCODING))))
                        .filter(aid -> !changes.contains(Words.say(SettingNames.name(aid))))
                        .map(aid -> Words.say("aid." + aid.key()))
                        .reduce(name, (some, aid) -> Words.say("compare.aided", some, aid));
    }

    /** Empty text where one thing differs, or none. */
    String differences() {
        return new Differences(comparison.contenders())
                .warning()
                .map(Words::say)
                .orElse("");
    }

    /** The world, the level, the seeds, the budget and who is who. */
    String provenance() {
        return Words.sentences(
                conditions(comparison),
                IntStream.range(0, comparison.contenders().size())
                        .mapToObj(i -> Words.say(
                                "tab.lesson",
                                i + 1,
                                catalog.describe(comparison.contenders().get(i), comparison.contenders())))
                        .collect(Collectors.joining(" · ")));
    }

    static String conditions(Comparison comparison) {
        Setup first = comparison.contenders().get(0);
        return Words.say(
                "source.runs",
                Words.name("world.", first.get(SettingKeys.WORLD)),
                SetupCatalog.levelsTitle(first),
                comparison.firstSeed(),
                comparison.lastSeed(),
                comparison.budget());
    }

    /** For a row of a list. Beside records, which have names of their own, a number would read as a rank. */
    String numberedName(int index) {
        return isBaseline(index) || !comparison.recorded().isEmpty()
                ? name(index)
                : Words.say("tab.lesson", index + 1, name(index));
    }

    /** For a sentence. Two contenders may have one name, and then each has its number. */
    String fullName(int index) {
        if (isBaseline(index)) {
            return comparison.recorded().isEmpty()
                    ? Words.say("compare.random.of", fullName(comparison.contenderOf(index)))
                    : name(index);
        }
        return IntStream.range(0, comparison.contenders().size())
                                .filter(i -> name(i).equals(name(index)))
                                .count()
                        > 1
                ? Words.say("compare.numbered", name(index), index + 1)
                : name(index);
    }

    WorldLook look() {
        return WorldPainter.of(
                comparison.contenders().get(0).arena().level(),
                comparison.contenders().get(0).get(SettingKeys.WORLD));
    }
}
