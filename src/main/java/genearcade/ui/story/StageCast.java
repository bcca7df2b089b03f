package genearcade.ui.story;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Placement;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.WindowPosition;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.landscape.Neighbourhood;
import genearcade.ui.words.Words;
import genearcade.world.StyleNiches;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who is on the stage.
 *
 * @param subjects the first is in focus: the camera follows it, and the blocks and enemies are those of its game
 * @param crowd the ghosts behind them
 * @param window the frames that the sliding window leaves open to change
 * @param neighbourhood mutants or children of the one in focus, who all play with it
 */
public record StageCast(
        String title,
        List<Subject> subjects,
        List<Individual> crowd,
        Optional<GeneRange> window,
        Optional<Neighbourhood> neighbourhood) {
    public StageCast(String title, List<Subject> subjects, List<Individual> crowd, Optional<GeneRange> window) {
        this(title, subjects, crowd, window, Optional.empty());
    }

    /** An individual that stands out, and why. */
    public record Subject(Individual individual, Role role) {}

    public Subject focus() {
        return subjects.get(0);
    }

    public List<Role> rolesOf(Individual individual) {
        return subjects.stream()
                .filter(subject -> subject.individual.id() == individual.id()
                        && subject.individual.evaluation().equals(individual.evaluation()))
                .map(Subject::role)
                .toList();
    }

    /** A lone original has the role that is given, and parents are A and B. */
    public static StageCast around(Neighbourhood neighbourhood, Role role) {
        Individual original = neighbourhood.original();
        return new StageCast(
                Words.say(
                        neighbourhood.mate().isPresent() ? "stage.children" : "stage.mutants",
                        Words.individual(original),
                        Neighbourhood.SIZE),
                neighbourhood
                        .mate()
                        .map(mate -> List.of(new Subject(original, Role.A), new Subject(mate, Role.B)))
                        .orElse(List.of(new Subject(original, role))),
                List.of(),
                Optional.empty(),
                Optional.of(neighbourhood));
    }

    public static StageCast at(ViewState position) {
        Optional<Inspection> look = position.inspection();
        if (look.isPresent() && look.get().view() == Inspection.View.MUTANTS) {
            return around(
                    Neighbourhood.ofMutants(position.run().setup(), look.get().individual()), Role.WATCHED);
        }
        if (look.isPresent() && look.get().view() == Inspection.View.CHILDREN) {
            return around(
                    Neighbourhood.ofChildren(position.run().setup(), look.get().individual(), position.population()),
                    Role.A);
        }
        if (look.isPresent() && look.get().view().onManyLevels()) {
            return new StageCast(
                    Words.say(
                            look.get().view() == Inspection.View.UNSEEN ? "stage.unseen" : "stage.training",
                            Words.individual(look.get().individual())),
                    List.of(new Subject(look.get().individual(), Role.WATCHED)),
                    List.of(),
                    Optional.empty());
        }
        if (look.isPresent() && look.get().view() == Inspection.View.PARENTS) {
            return family(look.get().descent());
        }
        if (look.isPresent()
                && look.get().view() == Inspection.View.EDIT
                && look.get().edited().isPresent()) {
            return together(
                    "stage.edited",
                    List.of(
                            new Subject(look.get().subject(), Role.MUTANT),
                            new Subject(look.get().individual(), Role.ORIGINAL)));
        }
        StageCast cast = forPhase(position);
        return position.watched()
                .map(watched -> new StageCast(
                        Words.say("stage.watched", Words.individual(watched)),
                        Stream.concat(
                                        Stream.of(new Subject(watched, Role.WATCHED)),
                                        cast.subjects.stream()
                                                .filter(subject -> subject.individual.id() != watched.id()))
                                .toList(),
                        cast.crowd,
                        cast.window))
                .orElse(cast);
    }

    /** Whom a step is about: the child while it is being made, and otherwise whoever is in focus. */
    public static Individual subjectOf(ViewState position) {
        boolean making = position.step() instanceof Step.Crossed || position.step() instanceof Step.ChildrenMutated;
        return making && position.birth().isPresent()
                ? position.birth().get().child()
                : forPhase(position).focus().individual();
    }

    private static StageCast family(Parentage descent) {
        Role role = descent.sources().isEmpty()
                ? Role.WATCHED
                : descent.kind() == Parentage.Kind.CHILD ? Role.CHILD : Role.MUTANT;
        return together(
                "stage.descent",
                Stream.concat(
                                Stream.of(new Subject(descent.individual(), role)),
                                descent.sources().stream()
                                        .map(source -> new Subject(source.individual(), Role.of(source.relation()))))
                        .toList());
    }

    /** With no one else on the stage. */
    private static StageCast together(String title, List<Subject> subjects) {
        return new StageCast(
                Words.say(title),
                subjects,
                subjects.stream().map(Subject::individual).distinct().toList(),
                Optional.empty());
    }

    private static StageCast forPhase(ViewState position) {
        Optional<Birth> birth = position.birth();
        Optional<Mutant> mutant = position.featuredMutant();
        Phase phase = position.phase();
        if (phase == Phase.MUTATE && mutant.isPresent()) {
            return of(
                    position,
                    "stage.mutant",
                    new Subject(mutant.get().after(), Role.MUTANT),
                    new Subject(mutant.get().before(), Role.ORIGINAL));
        }
        if (phase == Phase.WINDOW) {
            return of(
                    position, "stage.leader", new Subject(position.population().get(0), Role.BEST));
        }
        if (position.finished() || position.step().births().isEmpty()) {
            return wholePopulation(position);
        }
        Subject a = new Subject(birth.get().parents().a(), Role.A);
        Subject b = new Subject(birth.get().parents().b(), Role.B);
        if ((phase == Phase.EVALUATE || phase == Phase.REPLACE)
                && position.placement().isPresent()) {
            Subject child = new Subject(birth.get().child(), Role.CHILD);
            return position.placement()
                    .flatMap(Placement::holder)
                    .filter(any -> phase == Phase.REPLACE)
                    .map(holder -> together("stage.holder", List.of(child, new Subject(holder, Role.HOLDER))))
                    .orElseGet(() -> together("stage.child-alone", List.of(child)));
        }
        if (phase == Phase.EVALUATE || phase == Phase.REPLACE) {
            List<Individual> family =
                    position.trace().births().stream().map(Birth::child).toList();
            return new StageCast(
                    Words.say("stage.family"),
                    List.of(new Subject(birth.get().child(), Role.CHILD), a, b),
                    family,
                    Optional.empty());
        }
        if (phase == Phase.SELECT) {
            return position.phases().contains(Phase.CROSS)
                    ? of(position, "stage.parents", a, b)
                    : of(position, "stage.parent", a);
        }
        Individual child = birth.get().child();
        if (!birth.get().mutation().changesAnything()) {
            return phase == Phase.CROSS
                    ? of(position, "stage.child", new Subject(child, Role.CHILD), a, b)
                    : of(position, "stage.unchanged", new Subject(child, Role.CHILD));
        }
        // The run never played this genome, so the title says what it is.
        Genome crossed = birth.get().unmutated();
        Individual unmutated = new Individual(
                child.id(),
                child.games(),
                crossed,
                position.run().setup().task().evaluate(crossed));
        return phase == Phase.CROSS
                ? of(position, "stage.child.unmutated", new Subject(unmutated, Role.CHILD), a, b)
                : of(position, "stage.mutated", new Subject(child, Role.CHILD), new Subject(unmutated, Role.ORIGINAL));
    }

    private static StageCast wholePopulation(ViewState position) {
        if (position.atFirstSolve()) {
            return of(
                    position,
                    "stage.winner",
                    new Subject(position.run().solver().orElseThrow().individual(), Role.WINNER));
        }
        Subject best = new Subject(position.population().get(0), Role.BEST);
        if (position.run().setup().niches().orElse(null) instanceof StyleNiches<?> styles) {
            Individual contrast = Collections.min(
                    position.population(), Comparator.comparingInt(one -> one.niche() % styles.columns()));
            if (contrast.id() != best.individual.id()) {
                return of(
                        position, "stage.styles." + styles.across().name(), best, new Subject(contrast, Role.CONTRAST));
            }
        }
        return position.birth()
                .filter(any -> !position.step().births().isEmpty())
                .map(birth -> of(
                        position,
                        birth.child().id() == best.individual.id() ? "stage.best-is-child" : "stage.best-and-child",
                        best,
                        new Subject(birth.child(), Role.CHILD)))
                .orElseGet(() -> of(position, "stage.best", best));
    }

    private static StageCast of(ViewState position, String title, Subject... subjects) {
        Optional<GeneRange> window = position.phase().compareTo(Phase.WINDOW) < 0
                ? position.earlierWindow()
                : position.trace().window().map(WindowPosition::open);
        return new StageCast(Words.say(title), List.of(subjects), position.population(), window);
    }
}
