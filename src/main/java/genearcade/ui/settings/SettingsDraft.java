package genearcade.ui.settings;

import genearcade.evaluation.formula.InvalidFormula;
import genearcade.experiment.settings.FitnessChoice;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingConflict;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingOptions;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A setup's settings while they are being edited, beside those that it came with and the article's. It holds no JavaFX node. */
public final class SettingsDraft {
    /** These have controls of their own. */
    private static final Set<Setting<?>> ELSEWHERE =
            Set.of(SettingKeys.DESCRIPTION, SettingKeys.WORLD, SettingKeys.LEVEL, SettingKeys.SEED);

    private final Settings article;
    private final ReadOnlyObjectWrapper<Settings> settings;
    private final UnaryOperator<Setup> unedited;
    private Setup running;

    /** {@code unedited} gives a setup as it was before any student changed it. */
    public SettingsDraft(Setup article, UnaryOperator<Setup> unedited, Setup running) {
        this.unedited = unedited;
        this.article = article.settings();
        this.running = running;
        settings = new ReadOnlyObjectWrapper<>(running.settings());
    }

    public static List<Setting<?>> editable() {
        return SettingKeys.all().stream()
                .filter(setting -> !ELSEWHERE.contains(setting))
                .toList();
    }

    /** The settings that have an effect in one of the two, and not the same one. */
    public static List<Setting<?>> differences(Settings one, Settings other) {
        return one.differences(other, editable());
    }

    public ReadOnlyObjectProperty<Settings> settings() {
        return settings.getReadOnlyProperty();
    }

    public Setup running() {
        return running;
    }

    /** Follows the run. Edits that are still to be applied outlast a new seed or level, but not another setup. */
    public void follow(Setup setup) {
        if (!setup.equals(running)) {
            boolean keep = pending()
                    && differences(setup.settings(), running.settings()).isEmpty();
            Settings edited = settings.get();
            running = setup;
            settings.set(keep ? taking(setup.settings(), edited) : setup.settings());
        }
    }

    /** A choice that no longer fits, such as flipping the bits of real numbers, gives way to one that does. */
    public <T> void set(Setting<T> setting, T value) {
        settings.set(new SettingOptions(
                        withFormulaBegun(settings.get().with(setting, value)),
                        running.arena().level())
                .repaired());
    }

    /** A formula begins as the fitness that it replaces, unless the student has written one already. */
    private Settings withFormulaBegun(Settings changed) {
        String written = changed.get(SettingKeys.FORMULA);
        boolean begins = FitnessChoice.isFormula(changed)
                && !FitnessChoice.isFormula(settings.get())
                && (written.isBlank()
                        || running.world().fitnessFunctions().stream()
                                .anyMatch(builtIn -> builtIn.formula().equals(written)));
        return begins
                ? changed.with(SettingKeys.FORMULA, FitnessChoice.spelling(settings.get(), running.world()))
                : changed;
    }

    public Optional<InvalidFormula> formulaFault() {
        return FitnessChoice.fault(settings.get(), running.world());
    }

    /** Those that a student asks about first, in that order. */
    static List<Setting<?>> main() {
        return List.of(
                SettingKeys.POPULATION,
                SettingKeys.MUTATION_RATE,
                SettingKeys.MUTATION_CHANCE,
                SettingKeys.MUTATION,
                SettingKeys.CROSSOVER,
                SettingKeys.CUTS,
                SettingKeys.SELECTION,
                SettingKeys.TOURNAMENT_SIZE,
                SettingKeys.FITNESS,
                SettingKeys.FORMULA);
    }

    /** A setting's place in a list that begins with those. */
    public static int order(Setting<?> setting) {
        return main().contains(setting)
                ? main().indexOf(setting)
                : main().size() + SettingKeys.all().indexOf(setting);
    }

    public void undoChanges() {
        settings.set(taking(settings.get(), original()));
    }

    private Settings original() {
        return unedited.apply(running).settings();
    }

    public <T> List<T> options(Setting<T> setting) {
        return fit().options(setting);
    }

    /** A setting with a single option is no choice, and is not offered. */
    public boolean offers(Setting<?> setting) {
        return setting.applies().test(settings.get()) && options(setting).size() != 1;
    }

    /** The value that the setup came with, if it has been changed. */
    public <T> Optional<T> changedFrom(Setting<T> setting) {
        return Optional.of(original().get(setting))
                .filter(value -> !value.equals(settings.get().get(setting)));
    }

    public boolean unchanged() {
        return differences(settings.get(), original()).isEmpty();
    }

    /** Empty where the article's method has no such setting. */
    public <T> Optional<T> articleValue(Setting<T> setting) {
        return setting.applies().test(article) ? Optional.of(article.get(setting)) : Optional.empty();
    }

    public boolean pending() {
        return !differences(settings.get(), running.settings()).isEmpty();
    }

    public Optional<SettingConflict> conflict() {
        return fit().conflict();
    }

    /** The change that gives a setup these settings, and leaves its level and seed. */
    public UnaryOperator<Setup> asChange() {
        Settings edited = settings.get();
        return setup -> setup.with(taking(setup.settings(), edited));
    }

    private SettingOptions fit() {
        return new SettingOptions(settings.get(), running.arena().level());
    }

    private static Settings taking(Settings base, Settings source) {
        Settings taken = base;
        for (Setting<?> setting : editable()) {
            taken = copy(setting, source, taken);
        }
        return taken;
    }

    private static <T> Settings copy(Setting<T> setting, Settings from, Settings to) {
        return to.with(setting, from.get(setting));
    }
}
