package genearcade.ui.picture.step;

import genearcade.evaluation.Workers;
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
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import genearcade.world.StyleNiches;
import java.util.ArrayList;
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
public record Lineup(
        Optional<Message> heading,
        List<Subject> subjects,
        List<Individual> crowd,
        Optional<GeneRange> window,
        Optional<Neighbourhood> neighbourhood) {

    private Lineup(Message heading, List<Subject> subjects, List<Individual> crowd, Optional<GeneRange> window) {
        this(Optional.of(heading), subjects, crowd, window, Optional.empty());
    }

    /** One individual in front of a crowd, with no heading. */
    public static Lineup best(Individual best, List<Individual> crowd) {
        return new Lineup(
                Optional.empty(), List.of(new Subject(best, Role.BEST)), crowd, Optional.empty(), Optional.empty());
    }

    /** Its heading in the present language, or empty text. */
    public String title() {
        return heading.map(Words::say).orElse("");
    }

    /**
     * An individual that stands out, and why.
     *
     * @param birth how it was made, where its genes are to have their parents' colours
     */
    public record Subject(Individual individual, Role role, Optional<Birth> birth) {
        public Subject(Individual individual, Role role) {
            this(individual, role, Optional.empty());
        }

        public static Subject childOf(Birth birth) {
            return new Subject(birth.child(), Role.CHILD, Optional.of(birth));
        }

        /** The colour of one of its genes. */
        public Ink inkOf(int gene) {
            return birth.map(made -> GeneSource.of(made, gene).ink()).orElse(role.ink());
        }
    }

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
    public static Lineup around(Neighbourhood neighbourhood, Role role) {
        Individual original = neighbourhood.original();
        return new Lineup(
                Optional.of(Message.of(
                        neighbourhood.mate().isPresent() ? "stage.children" : "stage.mutants",
                        Words.individual(original),
                        Neighbourhood.SIZE)),
                neighbourhood
                        .mate()
                        .map(mate -> List.of(new Subject(original, Role.A), new Subject(mate, Role.B)))
                        .orElse(List.of(new Subject(original, role))),
                List.of(),
                Optional.empty(),
                Optional.of(neighbourhood));
    }

    public static Lineup at(ViewState viewState, Workers workers) {
        Optional<Inspection> inspection = viewState.inspection();
        if (inspection.isPresent() && inspection.get().view() == Inspection.View.MUTANTS) {
            return around(
                    Neighbourhood.ofMutants(
                            viewState.run().setup(), inspection.get().individual(), workers),
                    Role.WATCHED);
        }
        if (inspection.isPresent() && inspection.get().view() == Inspection.View.CHILDREN) {
            return around(
                    Neighbourhood.ofChildren(
                            viewState.run().setup(), inspection.get().individual(), viewState.population(), workers),
                    Role.A);
        }
        if (inspection.isPresent() && inspection.get().view().onManyLevels()) {
            return new Lineup(
                    Message.of(
                            inspection.get().view() == Inspection.View.UNSEEN ? "stage.unseen" : "stage.training",
                            Words.individual(inspection.get().individual())),
                    List.of(new Subject(inspection.get().individual(), Role.WATCHED)),
                    List.of(),
                    Optional.empty());
        }
        if (inspection.isPresent() && inspection.get().view() == Inspection.View.PARENTS) {
            return family(inspection.get().parentage());
        }
        if (inspection.isPresent()
                && inspection.get().view() == Inspection.View.EDIT
                && inspection.get().edited().isPresent()) {
            return together(
                    "stage.edited",
                    List.of(
                            new Subject(inspection.get().subject(), Role.MUTANT),
                            new Subject(inspection.get().individual(), Role.ORIGINAL)));
        }
        if (viewState.watchesChild()) {
            return tested(viewState, viewState.birth().orElseThrow(), List.of());
        }
        Lineup lineup = forPhase(viewState);
        return viewState
                .watched()
                .map(watched -> new Lineup(
                        Message.of("stage.watched", Words.individual(watched)),
                        Stream.concat(
                                        Stream.of(new Subject(watched, Role.WATCHED)),
                                        lineup.subjects.stream()
                                                .filter(subject -> subject.individual.id() != watched.id()))
                                .toList(),
                        lineup.crowd,
                        lineup.window))
                .orElse(lineup);
    }

    /** Whom a step is about: the child while it is being made, and otherwise whoever is in focus. */
    public static Individual subjectOf(ViewState viewState) {
        boolean making = viewState.step() instanceof Step.Crossed || viewState.step() instanceof Step.ChildrenMutated;
        return making && viewState.birth().isPresent()
                ? viewState.birth().get().child()
                : forPhase(viewState).focus().individual();
    }

    /** A child that has its score, beside the parents whom it is measured against. */
    private static Lineup tested(ViewState viewState, Birth birth, List<Subject> others) {
        boolean couple = viewState.phases().contains(Phase.CROSS);
        List<Subject> subjects = new ArrayList<>(
                List.of(Subject.childOf(birth), new Subject(birth.parents().a(), Role.A)));
        if (couple) {
            subjects.add(new Subject(birth.parents().b(), Role.B));
        }
        subjects.addAll(others);
        return of(
                viewState,
                !couple
                        ? "stage.tested.one-parent"
                        : others.isEmpty()
                                ? "stage.tested"
                                : others.get(0).individual.id() == birth.child().id()
                                        ? "stage.tested.itself"
                                        : others.get(0).role == Role.WINNER
                                                ? "stage.tested.winner"
                                                : "stage.tested.best",
                subjects.toArray(Subject[]::new));
    }

    /** The generation's last step, for a viewer who has followed someone to it. */
    private static Optional<Lineup> followedToTheEnd(ViewState viewState) {
        Subject best = viewState.atFirstSolve()
                ? new Subject(viewState.run().solver().orElseThrow().individual(), Role.WINNER)
                : new Subject(viewState.population().get(0), Role.BEST);
        return viewState
                .followedBirth()
                .map(birth -> tested(viewState, birth, List.of(best)))
                .or(() -> viewState
                        .followedMutant()
                        .map(mutant ->
                                of(viewState, "stage.tested.mutant", new Subject(mutant.after(), Role.MUTANT), best)));
    }

    private static Lineup family(Parentage parentage) {
        Role role = parentage.sources().isEmpty()
                ? Role.WATCHED
                : parentage.kind() == Parentage.Kind.CHILD ? Role.CHILD : Role.MUTANT;
        return together(
                "stage.descent",
                Stream.concat(
                                Stream.of(new Subject(parentage.individual(), role)),
                                parentage.sources().stream()
                                        .map(source -> new Subject(source.individual(), Role.of(source.relation()))))
                        .toList());
    }

    /** With no one else on the stage. */
    private static Lineup together(String title, List<Subject> subjects) {
        return new Lineup(
                Message.of(title),
                subjects,
                subjects.stream().map(Subject::individual).distinct().toList(),
                Optional.empty());
    }

    private static Lineup forPhase(ViewState viewState) {
        Optional<Birth> birth = viewState.birth();
        Optional<Mutant> mutant = viewState.featuredMutant();
        Phase phase = viewState.phase();
        if (phase == Phase.MUTATE && mutant.isPresent()) {
            return of(
                    viewState,
                    "stage.mutant",
                    new Subject(mutant.get().after(), Role.MUTANT),
                    new Subject(mutant.get().before(), Role.ORIGINAL));
        }
        if (phase == Phase.WINDOW) {
            return of(
                    viewState,
                    "stage.leader",
                    new Subject(viewState.population().get(0), Role.BEST));
        }
        if (viewState.finished()) {
            return followedToTheEnd(viewState).orElseGet(() -> wholePopulation(viewState));
        }
        if (viewState.step().births().isEmpty()) {
            return phase == Phase.MUTATE && birth.isPresent()
                    ? tested(viewState, birth.get(), List.of())
                    : wholePopulation(viewState);
        }
        Subject a = new Subject(birth.get().parents().a(), Role.A);
        Subject b = new Subject(birth.get().parents().b(), Role.B);
        if ((phase == Phase.EVALUATE || phase == Phase.REPLACE)
                && viewState.placement().isPresent()) {
            Subject child = Subject.childOf(birth.get());
            return viewState
                    .placement()
                    .flatMap(Placement::holder)
                    .filter(any -> phase == Phase.REPLACE)
                    .map(holder -> together("stage.holder", List.of(child, new Subject(holder, Role.HOLDER))))
                    .orElseGet(() -> together("stage.child-alone", List.of(child)));
        }
        if (phase == Phase.EVALUATE || phase == Phase.REPLACE) {
            List<Individual> family =
                    viewState.trace().births().stream().map(Birth::child).toList();
            return new Lineup(
                    Message.of("stage.tested"), List.of(Subject.childOf(birth.get()), a, b), family, Optional.empty());
        }
        if (phase == Phase.SELECT) {
            return viewState.phases().contains(Phase.CROSS)
                    ? of(viewState, a.individual.id() == b.individual.id() ? "stage.one-parent" : "stage.parents", a, b)
                    : of(viewState, "stage.parent", a);
        }
        Individual child = birth.get().child();
        if (!birth.get().mutation().changesAnything()) {
            return phase == Phase.CROSS
                    ? of(viewState, "stage.child", Subject.childOf(birth.get()), a, b)
                    : of(viewState, "stage.unchanged", Subject.childOf(birth.get()));
        }
        // The run never played this genome, so the title says what it is.
        Genome crossed = birth.get().unmutated();
        Individual unmutated = new Individual(
                child.id(),
                child.games(),
                crossed,
                viewState.run().setup().task().evaluate(crossed));
        return phase == Phase.CROSS
                ? of(
                        viewState,
                        "stage.child.unmutated",
                        Subject.childOf(birth.get().beforeMutation(unmutated)),
                        a,
                        b)
                : of(viewState, "stage.mutated", Subject.childOf(birth.get()), new Subject(unmutated, Role.ORIGINAL));
    }

    private static Lineup wholePopulation(ViewState viewState) {
        if (viewState.atFirstSolve()) {
            return of(
                    viewState,
                    "stage.winner",
                    new Subject(viewState.run().solver().orElseThrow().individual(), Role.WINNER));
        }
        Subject best = new Subject(viewState.population().get(0), Role.BEST);
        if (viewState.run().setup().niches().orElse(null) instanceof StyleNiches<?> styles) {
            Individual contrast = Collections.min(
                    viewState.population(), Comparator.comparingInt(one -> one.niche() % styles.columns()));
            if (contrast.id() != best.individual.id()) {
                return of(
                        viewState,
                        "stage.styles." + styles.across().name(),
                        best,
                        new Subject(contrast, Role.CONTRAST));
            }
        }
        return of(viewState, "stage.best", best);
    }

    private static Lineup of(ViewState viewState, String title, Subject... subjects) {
        Optional<GeneRange> window = viewState.phase().compareTo(Phase.WINDOW) < 0
                ? Optional.empty()
                : viewState.trace().window().map(WindowPosition::open);
        return new Lineup(Message.of(title), List.of(subjects), viewState.population(), window);
    }
}
