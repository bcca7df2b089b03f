package genearcade.experiment.settings;

import genearcade.evaluation.formula.Formula;
import genearcade.evaluation.formula.InvalidFormula;
import genearcade.evaluation.formula.ReleasedFormula;
import genearcade.world.BodyPlan;
import genearcade.world.Fitness;
import genearcade.world.Game;
import genearcade.world.Quantity;
import genearcade.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the settings {@code fitness} and {@code formula} mean in a world. */
public final class FitnessChoice {
    /** The value of {@code fitness} that asks for the formula. */
    public static final String FORMULA = "formula";

    private FitnessChoice() {}

    /** The first so many of the world's quantities. The parts of a body come last, and the usual body has none. */
    public static List<String> names(Settings settings, World<?> world) {
        List<String> absent = settings.effective(SettingKeys.BODY) == BodyKind.USUAL
                ? world.bodyPlan().map(BodyPlan::parts).orElse(List.of())
                : List.of();
        return world.quantities().stream()
                .map(Quantity::name)
                .takeWhile(name -> !absent.contains(name))
                .toList();
    }

    /** Throws an {@link InvalidFormula}, whose places are those in the text as typed. */
    public static Formula formula(Settings settings, World<?> world) {
        return new Formula(plain(settings.get(SettingKeys.FORMULA)), names(settings, world));
    }

    /** A formula that version 0.2.0 stored, as it must be written today to give the same scores. */
    public static String respelt(String stored) {
        // That version took the dot for the slash, whose key it shares on a Japanese keyboard.
        String typed = stored.replace('・', '/');
        String respelt = ReleasedFormula.respelt(plain(typed));
        return respelt.equals(plain(typed)) ? typed : respelt;
    }

    /** Character for character. Textbooks, and Japanese and Chinese keyboards, have these for the operators. */
    private static String plain(String typed) {
        return ValueDomain.ascii(typed)
                .replace("……", "^ ")
                .replaceAll("[×·⋅∗]", "*")
                .replace('÷', '/')
                .replace('《', '<')
                .replace('》', '>')
                .replace('–', '-');
    }

    /** Empty unless the settings ask for a formula that cannot be used. */
    public static Optional<InvalidFormula> fault(Settings settings, World<?> world) {
        try {
            if (isFormula(settings)) {
                formula(settings, world);
            }
            return Optional.empty();
        } catch (InvalidFormula fault) {
            return Optional.of(fault);
        }
    }

    public static boolean isFormula(Settings settings) {
        return settings.get(SettingKeys.FITNESS).equalsIgnoreCase(FORMULA);
    }

    /** Whoever writes a formula and names no fitness means the formula. */
    public static Settings usingItsFormula(Settings settings) {
        return settings.get(SettingKeys.FITNESS).isEmpty()
                        && !settings.get(SettingKeys.FORMULA).isEmpty()
                ? settings.with(SettingKeys.FITNESS, FORMULA)
                : settings;
    }

    /** The fitness that the settings ask for, built in or not, as a formula. */
    public static String spelling(Settings settings, World<?> world) {
        return isFormula(settings)
                ? settings.get(SettingKeys.FORMULA)
                : builtIn(settings, world).formula();
    }

    static List<String> options(World<?> world) {
        return Stream.concat(world.fitnessFunctions().stream().map(Fitness::name), Stream.of(FORMULA))
                .toList();
    }

    static <G extends Game> Fitness<G> create(Settings settings, World<G> world) {
        if (!isFormula(settings)) {
            return builtIn(settings, world);
        }
        String text = settings.get(SettingKeys.FORMULA);
        try {
            Formula formula = formula(settings, world);
            List<Quantity<G>> quantities = world.quantities();
            return new Fitness<>(FORMULA, text, game -> formula.score(Quantity.valuesOf(quantities, game)));
        } catch (InvalidFormula fault) {
            throw new Refusal(fault.reason(), text.isEmpty() ? SettingKeys.FITNESS : SettingKeys.FORMULA);
        }
    }

    private static <G extends Game> Fitness<G> builtIn(Settings settings, World<G> world) {
        return world.fitnessFunctions().stream()
                .filter(function -> settings.is(SettingKeys.FITNESS, function.name()))
                .findFirst()
                .orElseThrow();
    }
}
