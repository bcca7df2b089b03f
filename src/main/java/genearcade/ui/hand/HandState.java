package genearcade.ui.hand;

import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Lineup.Subject;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a student stands in making one child. Each move gives a new state.
 *
 * @param choice what has been chosen in the steps so far, and what is on offer in this one
 */
record HandState(HandRun run, Step step, HandChoice choice) {
    enum Step {
        PARENT_A,
        PARENT_B,
        CUT,
        FLIP,
        /** The child has played, and is the last of the run. */
        DRIVE
    }

    /** About to make the next child, for which a complete brood first replaces its parents. */
    static HandState of(HandRun run) {
        return new HandState(
                run.replacingParents(), Step.PARENT_A, new HandChoice(0, 1, HandRun.GENES / 2, OptionalInt.empty()));
    }

    /** Fittest first. */
    List<Individual> cars() {
        return run.parents().population();
    }

    /** Whether the steps before this one are done. */
    boolean reached(Step other) {
        return step.compareTo(other) >= 0;
    }

    /** Present once the child has played. */
    Optional<Birth> birth() {
        return step == Step.DRIVE
                ? Optional.of(run.children().get(run.children().size() - 1).birth())
                : Optional.empty();
    }

    /** Whether all that is left is to look. */
    boolean ended() {
        return run.over() && step != Step.DRIVE;
    }

    /** Takes what is on offer. */
    HandState forward() {
        return switch (step) {
            case PARENT_A -> pick(choice.a());
            case PARENT_B -> pick(choice.b());
            case CUT -> cutAfter(choice.cut());
            case FLIP -> new HandState(run.breed(choice), Step.DRIVE, choice);
            case DRIVE -> of(run);
        };
    }

    /** A game that has been played cannot be taken back. */
    boolean canGoBack() {
        return step != Step.PARENT_A && step != Step.DRIVE;
    }

    HandState back() {
        Step before = switch (step) {
            case PARENT_A, DRIVE -> step;
            case PARENT_B -> Step.PARENT_A;
            case CUT -> Step.PARENT_B;
            case FLIP -> Step.CUT;
        };
        return canGoBack() ? at(before, choice.a(), choice.b(), choice.cut(), OptionalInt.empty()) : this;
    }

    /** Offers the next car, cut or gene, or the one before. Between the last gene and the first, no flip is on offer. */
    HandState move(int by) {
        int a = choice.a();
        int b = choice.b();
        int cut = choice.cut();
        int flip = Math.floorMod(choice.flip().orElse(HandRun.GENES) + by, HandRun.GENES + 1);
        return switch (step) {
            case PARENT_A -> at(step, Math.floorMod(a + by, HandRun.CARS), b, cut, choice.flip());
            case PARENT_B -> at(step, a, Math.floorMod(b + by, HandRun.CARS), cut, choice.flip());
            case CUT -> at(step, a, b, 1 + Math.floorMod(cut - 1 + by, HandRun.GENES - 1), choice.flip());
            case FLIP -> at(step, a, b, cut, flip == HandRun.GENES ? OptionalInt.empty() : OptionalInt.of(flip));
            case DRIVE -> this;
        };
    }

    /** Makes a car parent B if that is asked for, and otherwise parent A of a new pair. */
    HandState pick(int place) {
        if (step == Step.PARENT_B) {
            return at(Step.CUT, choice.a(), place, choice.cut(), OptionalInt.empty());
        }
        return canPick() ? at(Step.PARENT_B, place, place == 0 ? 1 : 0, HandRun.GENES / 2, OptionalInt.empty()) : this;
    }

    boolean canPick() {
        return !run.broodComplete() && !run.over();
    }

    /** Whether there are parents to cut, and a child that has not played yet. */
    boolean canEdit() {
        return step == Step.CUT || step == Step.FLIP;
    }

    HandState cutAfter(int genes) {
        return canEdit() ? at(Step.FLIP, choice.a(), choice.b(), genes, choice.flip()) : this;
    }

    /** Flipping the same gene again puts it back. */
    HandState flip(int gene) {
        OptionalInt wanted = OptionalInt.of(gene);
        return canEdit()
                ? at(
                        Step.FLIP,
                        choice.a(),
                        choice.b(),
                        choice.cut(),
                        choice.flip().equals(wanted) ? OptionalInt.empty() : wanted)
                : this;
    }

    /** The algorithm breeds the children that this generation still lacks. */
    HandState leaveRestToChance() {
        HandRun whole = run;
        while (!whole.broodComplete() && !whole.over()) {
            whole = whole.leaveToChance();
        }
        return of(whole);
    }

    /** Only games that count are shown, so a child is not on the stage until it has been let drive. */
    Lineup lineup() {
        Subject a = new Subject(cars().get(choice.a()), Role.A);
        Subject b = new Subject(cars().get(choice.b()), Role.B);
        return switch (step) {
            case PARENT_A ->
                lineup(
                        Message.of("hand.stage.all", run.parents().number(), Words.individual(a.individual())),
                        cars(),
                        new Subject(a.individual(), Role.WATCHED));
            case PARENT_B ->
                lineup(
                        Message.of("hand.stage.all", run.parents().number(), Words.individual(a.individual())),
                        cars(),
                        a);
            case CUT, FLIP -> lineup(Message.of("stage.parents"), List.of(), a, b);
            case DRIVE -> lineup(Message.of("stage.tested"), List.of(), Subject.childOf(birth().orElseThrow()), a, b);
        };
    }

    private static Lineup lineup(Message title, List<Individual> crowd, Subject... subjects) {
        return new Lineup(Optional.of(title), List.of(subjects), crowd, Optional.empty(), Optional.empty());
    }

    private HandState at(Step next, int a, int b, int cut, OptionalInt flip) {
        return new HandState(run, next, new HandChoice(a, b, cut, flip));
    }
}
