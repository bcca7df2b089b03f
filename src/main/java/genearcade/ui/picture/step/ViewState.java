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
import genearcade.evolution.trace.Trace;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.SummaryHistory;
import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One step of the story of how a run's latest generation was bred.
 *
 * @param child which of the generation's births is featured
 * @param mutant which of its mutants is featured, where the scheme mutates the population itself
 * @param following whether the viewer has seen the featured child made, or has asked for it. After a jump they have
 *     not, and the last step is about the whole generation
 * @param inspection the individual that the viewer has selected, and what is asked about it
 * @param passed how many generations were passed over on the way here because their crossover changed no game
 */
public record ViewState(
        HistoryCursor cursor,
        Phase phase,
        int child,
        int mutant,
        boolean following,
        Optional<Inspection> inspection,
        int passed) {

    /** The first step of a generation. */
    public static ViewState opening(HistoryCursor cursor) {
        Run run = cursor.run();
        return new ViewState(
                cursor,
                run.generation().trace().phases().get(0),
                FeaturedOffspring.child(run),
                FeaturedOffspring.mutant(run),
                false,
                Optional.empty(),
                0);
    }

    /** Its last step, featuring whoever made the generation worth stopping at. */
    public static ViewState closing(HistoryCursor cursor) {
        Run run = cursor.run();
        ViewState viewState = opening(cursor).in(Phase.PLAY);
        if (viewState.atFirstSolve()) {
            return viewState.featuring(run.solver().orElseThrow().individual());
        }
        return run.justImproved() ? viewState.featuring(run.best().individual()) : viewState;
    }

    public Run run() {
        return cursor.run();
    }

    public Optional<Individual> watched() {
        return inspection.map(Inspection::individual);
    }

    public List<Phase> phases() {
        return trace().phases();
    }

    /** What happened in this phase. */
    public Step step() {
        return trace().step(phase);
    }

    /** Whether the picture of this step moves with the stage's frame, and not with the step's own time. */
    public boolean followsStage() {
        return inspection
                .map(look -> look.view() == Inspection.View.GAME || look.view() == Inspection.View.PARENTS)
                .orElse(finished());
    }

    public ViewState in(Phase other) {
        return new ViewState(cursor, other, child, mutant, following || other != Phase.PLAY, Optional.empty(), passed);
    }

    /** With the featured child kept in focus to the generation's end. */
    public ViewState followed() {
        return new ViewState(cursor, phase, child, mutant, true, inspection, passed);
    }

    /** If that child went on to mutate as a member of the population, its mutant is featured too. */
    public ViewState withChild(int index) {
        int own = FeaturedOffspring.mutantOf(trace(), index).orElse(mutant);
        return new ViewState(cursor, phase, index, own, following, Optional.empty(), passed);
    }

    public ViewState withMutant(int index) {
        return new ViewState(cursor, phase, child, index, following, Optional.empty(), passed);
    }

    public ViewState afterPassing(int generations) {
        return new ViewState(cursor, phase, child, mutant, following, inspection, generations);
    }

    /** If the individual is new in this generation, the other phases then show how it was made. */
    public ViewState watching(Individual individual) {
        ViewState featured = featuring(individual);
        // A gene's origin takes long to trace, so it is not asked again without a word.
        Inspection.View view = inspection
                .map(Inspection::view)
                .filter(last -> last != Inspection.View.ORIGIN)
                .orElse(Inspection.View.GAME);
        return new ViewState(
                cursor,
                phase,
                featured.child,
                featured.mutant,
                following,
                Optional.of(Inspection.of(individual, cursor.timeline(), view)),
                passed);
    }

    /** A genome of the viewer's own, played as an edited copy of an individual. */
    public ViewState trying(Individual original, Genome genome) {
        return watching(original)
                .inspecting(inspection -> inspection.in(Inspection.View.EDIT).edit(genome, run()));
    }

    public ViewState inspecting(UnaryOperator<Inspection> change) {
        return new ViewState(cursor, phase, child, mutant, following, inspection.map(change), passed);
    }

    /** An ancestor, in the generation in which it was born. */
    public ViewState visiting(Individual ancestor, int generation) {
        return new ViewState(cursor.at(generation), Phase.PLAY, 0, 0, false, inspection, 0).watching(ancestor);
    }

    /** The event that made the picked gene's value: a mutation as it happened, or else the individual that first had it. */
    public ViewState atGenesOrigin() {
        return inspection
                .flatMap(look -> look.origins().map(origins -> origins.get(look.gene())))
                .map(origin -> {
                    ViewState there = visiting(origin.first(), origin.generation());
                    return origin.cause() == GeneOrigin.Cause.MUTATION ? there.in(Phase.MUTATE) : there;
                })
                .orElse(this);
    }

    /** The first step of the generation that follows a change, looking at any individual that the change put in. */
    public ViewState whatIf(Intervention change, Workers workers) {
        // A generation under way is bred anew, unless that would undo an earlier change or the birth of the edited
        // individual.
        boolean keep = cursor.timeline().changes().containsKey(run().number())
                || (change instanceof Intervention.Insert insert
                        && insert.original().filter(trace().newborn()::contains).isPresent());
        ViewState next = opening((keep ? cursor : finishedCursor()).whatIf(change, workers));
        return next.run()
                .inserted()
                .map(inserted -> next.watching(inserted.individual()))
                .orElse(next);
    }

    public HistoryCursor finishedCursor() {
        return cursor.at(finishedGeneration());
    }

    /** How far the viewer has been along this line. */
    public int knownGenerations() {
        int tip = cursor.timeline().tip().number();
        return run().number() == tip ? finishedGeneration() : tip;
    }

    /** The rules under which the games on the stage were scored. A family is replayed under those of its own time. */
    public Setup stagedSetup() {
        return inspection
                .filter(look -> look.view() == Inspection.View.PARENTS)
                .map(look -> look.parentage().born())
                .orElse(run())
                .setup();
    }

    private ViewState featuring(Individual individual) {
        int index = trace().newborn().indexOf(individual);
        int births = trace().births().size();
        if (index < 0 || !trace().bred()) {
            return this;
        }
        return index < births ? withChild(index) : withMutant(index - births);
    }

    public Trace trace() {
        return run().generation().trace();
    }

    public Optional<Birth> birth() {
        return trace().births().stream().skip(child).findFirst();
    }

    /** The birth whose child stays in focus at this step. */
    public Optional<Birth> followedBirth() {
        return birth().filter(any -> following || !finished());
    }

    /** In a generation without children, a mutant is followed instead. */
    public Optional<Mutant> followedMutant() {
        return featuredMutant().filter(any -> following && birth().isEmpty());
    }

    /** Whether the viewer looks inside the very child that is followed. */
    public boolean watchesChild() {
        return watched().isPresent() && followedBirth().map(Birth::child).equals(watched());
    }

    /** What became of the featured child, where the population is a map of niches. */
    public Optional<Placement> placement() {
        return trace().placements().stream().skip(child).findFirst();
    }

    public List<Mutant> mutants() {
        return trace().mutants();
    }

    public Optional<Mutant> featuredMutant() {
        return mutants().stream().skip(mutant).findFirst();
    }

    /** Whether the generation has been bred and scored in full. */
    public boolean finished() {
        return phase == Phase.PLAY;
    }

    /** The latest generation that the viewer has seen whole. */
    public int finishedGeneration() {
        return finished() ? run().number() : run().number() - 1;
    }

    public boolean atFirstSolve() {
        return finished() && run().justWon();
    }

    /** The population as it stands at this step, fittest first. */
    public List<Individual> population() {
        return step().population();
    }

    /** The history up to the finished generation, so that the chart does not give the outcome away. */
    public SummaryHistory history() {
        return finished() ? run().history() : run().history().earlier().orElseThrow();
    }

    /** Where the sliding window stood one generation ago. */
    public Optional<GeneRange> earlierWindow() {
        return run().history().earlier().flatMap(history -> history.latest().window());
    }

    public static ViewState at(Bookmark bookmark) {
        return new ViewState(
                bookmark.cursor(),
                bookmark.phase(),
                bookmark.child(),
                bookmark.mutant(),
                bookmark.phase() != Phase.PLAY,
                Optional.empty(),
                0);
    }

    public Bookmark bookmark() {
        return new Bookmark(cursor, phase, child, mutant);
    }
}
