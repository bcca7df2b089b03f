package genearcade.ui.story;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.WindowPosition;
import genearcade.experiment.Descent;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who is on the stage.
 *
 * @param stars the first is in focus: the camera follows it, and the blocks and enemies are those of its game
 * @param crowd the ghosts behind them
 * @param window the frames that the sliding window leaves open to change
 */
public record Cast(String title, List<Star> stars, List<Individual> crowd, Optional<GeneRange> window) {

    /** An individual that stands out, and why. */
    public record Star(Individual individual, Role role) {}

    public Star focus() {
        return stars.get(0);
    }

    public List<Role> rolesOf(Individual individual) {
        return stars.stream()
                .filter(star -> star.individual.id() == individual.id())
                .map(Star::role)
                .toList();
    }

    public static Cast at(Position position) {
        Optional<Inspection> look = position.inspection();
        if (look.isPresent() && look.get().view() == Inspection.View.PARENTS) {
            return family(look.get().descent());
        }
        if (look.isPresent()
                && look.get().view() == Inspection.View.EDIT
                && look.get().edited().isPresent()) {
            return together(
                    "stage.edited",
                    List.of(
                            new Star(look.get().subject(), Role.MUTANT),
                            new Star(look.get().individual(), Role.ORIGINAL)));
        }
        Cast cast = forPhase(position);
        return position.watched()
                .map(watched -> new Cast(
                        Words.say("stage.watched", Words.individual(watched)),
                        Stream.concat(
                                        Stream.of(new Star(watched, Role.WATCHED)),
                                        cast.stars.stream().filter(star -> star.individual.id() != watched.id()))
                                .toList(),
                        cast.crowd,
                        cast.window))
                .orElse(cast);
    }

    /** Whom a step is about: the child while it is being made, and otherwise whoever is in focus. */
    public static Individual subjectOf(Position position) {
        boolean making = position.step() instanceof Step.Crossed || position.step() instanceof Step.ChildrenMutated;
        return making && position.birth().isPresent()
                ? position.birth().get().child()
                : forPhase(position).focus().individual();
    }

    private static Cast family(Descent descent) {
        Role role = descent.sources().isEmpty()
                ? Role.WATCHED
                : descent.kind() == Descent.Kind.CHILD ? Role.CHILD : Role.MUTANT;
        return together(
                "stage.descent",
                Stream.concat(
                                Stream.of(new Star(descent.individual(), role)),
                                descent.sources().stream()
                                        .map(source -> new Star(source.individual(), Role.of(source.tie()))))
                        .toList());
    }

    /** With no one else on the stage. */
    private static Cast together(String title, List<Star> stars) {
        return new Cast(
                Words.say(title),
                stars,
                stars.stream().map(Star::individual).distinct().toList(),
                Optional.empty());
    }

    private static Cast forPhase(Position position) {
        Optional<Birth> birth = position.birth();
        Optional<Mutant> mutant = position.featuredMutant();
        Phase phase = position.phase();
        if (phase == Phase.MUTATE && mutant.isPresent()) {
            return of(
                    position,
                    "stage.mutant",
                    new Star(mutant.get().after(), Role.MUTANT),
                    new Star(mutant.get().before(), Role.ORIGINAL));
        }
        if (phase == Phase.WINDOW) {
            return of(position, "stage.leader", new Star(position.population().get(0), Role.BEST));
        }
        if (position.finished() || position.step().births().isEmpty()) {
            return wholePopulation(position);
        }
        Star a = new Star(birth.get().parents().a(), Role.A);
        Star b = new Star(birth.get().parents().b(), Role.B);
        if (phase == Phase.EVALUATE || phase == Phase.REPLACE) {
            List<Individual> family =
                    position.trace().births().stream().map(Birth::child).toList();
            return new Cast(
                    Words.say("stage.family"),
                    List.of(new Star(birth.get().child(), Role.CHILD), a, b),
                    family,
                    Optional.empty());
        }
        return of(position, "stage.parents", a, b);
    }

    private static Cast wholePopulation(Position position) {
        if (position.atFirstSolve()) {
            return of(
                    position,
                    "stage.winner",
                    new Star(position.run().solver().orElseThrow().individual(), Role.WINNER));
        }
        Star best = new Star(position.population().get(0), Role.BEST);
        return position.birth()
                .filter(any -> !position.step().births().isEmpty())
                .map(birth -> of(position, "stage.best-and-child", best, new Star(birth.child(), Role.CHILD)))
                .orElseGet(() -> of(position, "stage.best", best));
    }

    private static Cast of(Position position, String title, Star... stars) {
        Optional<GeneRange> window = position.phase().compareTo(Phase.WINDOW) < 0
                ? position.earlierWindow()
                : position.trace().window().map(WindowPosition::open);
        return new Cast(Words.say(title), List.of(stars), position.population(), window);
    }
}
