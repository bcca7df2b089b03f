package genearcade.ui.compare;

import genearcade.experiment.Keys;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.files.Setups;
import genearcade.ui.panel.Shelf;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What there is to compare in each world.
 *
 * @param running the setup in a world's own tab, which may be a user's or be on a user's level
 */
public record Stock(
        Function<WorldKind, Shelf> shelves,
        Function<WorldKind, List<String>> ownLevels,
        Function<WorldKind, Optional<Setup>> running) {
    Shelf shelf(WorldKind world) {
        return shelves.apply(world);
    }

    /** The built-in levels, the student's own, that of the world's tab, and the one that the contender is on. */
    List<String> levelsFor(Setup contender) {
        WorldKind world = contender.get(Keys.WORLD);
        return offered(
                contender,
                Stream.concat(shelf(world).levels().stream(), ownLevels.apply(world).stream()),
                setup -> setup.get(Keys.LEVEL));
    }

    /** The built-in setups, that of the world's tab, and the contender's. */
    List<String> setupsFor(Setup contender) {
        return offered(
                contender, shelf(contender.get(Keys.WORLD)).builtIn().stream().map(Setup::name), Setup::name);
    }

    /** The change that puts a contender on one of the levels on offer. */
    UnaryOperator<Setup> toLevel(WorldKind world, String level) {
        Optional<Setup> there =
                running.apply(world).filter(setup -> setup.get(Keys.LEVEL).equals(level));
        return setup ->
                there.map(own -> setup.on(level, own.arena().level())).orElseGet(() -> Setups.onLevel(setup, level));
    }

    /** The change that makes a contender one of the setups on offer, on the level that it is on. */
    UnaryOperator<Setup> toSetup(WorldKind world, String name) {
        Optional<Setup> chosen = shelf(world)
                .find(name)
                .or(() -> running.apply(world).filter(setup -> setup.name().equals(name)));
        return setup ->
                chosen.orElse(setup).on(setup.get(Keys.LEVEL), setup.arena().level());
    }

    private List<String> offered(Setup contender, Stream<String> builtIn, Function<Setup, String> name) {
        return Stream.of(
                        builtIn,
                        running.apply(contender.get(Keys.WORLD)).map(name).stream(),
                        Stream.of(name.apply(contender)))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }
}
