package genearcade.ui.hand;

import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.hand.HandState.Step;
import genearcade.ui.picture.genome.GeneArt;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.paint.Color;

/** Parents A and B over their child, with the places to cut and the genes to flip. */
record ChildDiagram(HandScene scene, int frame, Consumer<UnaryOperator<HandState>> steer) {
    private static final double LABELS = 74;
    private static final double SCORES = 56;
    private static final double NUMBERS = 20;
    private static final double CUTS = 24;
    private static final double WIDEST = 1_050;

    void paint(Pen pen, Box whole) {
        HandState state = scene.state();
        Box box = whole.inset(Math.max(0, whole.width() - WIDEST) / 2, 4).atMostTall(230);
        double height = (box.height() - NUMBERS - CUTS - 3) / 3;
        Box genes = box.withoutLeft(LABELS).withoutRight(SCORES);
        Box rowA = genes.withoutTop(NUMBERS).top(height);
        Box rowB = rowA.below(3, height);
        Box rowChild = rowB.below(CUTS, height);
        for (int gene = 0; gene < HandRun.GENES; gene++) {
            pen.text(
                    Words.say("number.large", gene + 1),
                    cell(genes.top(NUMBERS), gene),
                    Anchor.CENTRE,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        pen.text(Words.say("hand.gene"), box.top(NUMBERS), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        parent(
                pen,
                box.on(rowA),
                rowA,
                Role.A,
                state.reached(Step.PARENT_B),
                state.choice().a());
        parent(
                pen,
                box.on(rowB),
                rowB,
                Role.B,
                state.reached(Step.CUT),
                state.choice().b());
        Role.CHILD.tag(pen, box.x() + 9, rowChild.centreY());
        if (state.reached(Step.CUT)) {
            child(pen, box.on(rowChild), rowChild);
            cuts(pen, rowA, rowB.below(0, CUTS), rowChild);
        } else {
            empty(pen, rowChild, Words.say("hand.row.child"));
        }
    }

    private void parent(Pen pen, Box line, Box row, Role role, boolean chosen, int place) {
        HandState state = scene.state();
        role.tag(pen, line.x() + 9, row.centreY());
        if (!chosen) {
            empty(pen, row, Words.say("hand.row.parent", role.letter()));
            return;
        }
        Individual parent = state.cars().get(place);
        label(pen, line, parent, role);
        for (int gene = 0; gene < HandRun.GENES; gene++) {
            boolean given = !state.reached(Step.CUT) || (gene < state.choice().cut()) == (role == Role.A);
            art().gene(
                            pen,
                            cell(row, gene),
                            gene,
                            parent.genome().gene(gene),
                            given ? role.ink() : Ink.NEUTRAL,
                            parent.evaluation().read(gene));
        }
        crash(pen, row, parent);
    }

    private void child(Pen pen, Box line, Box row) {
        HandState state = scene.state();
        Genome genome = state.choice().genome(state.cars());
        Optional<Individual> played = state.birth().map(Birth::child).filter(any -> !scene.driving());
        played.ifPresent(child -> label(pen, line, child, Role.CHILD));
        for (int gene = 0; gene < HandRun.GENES; gene++) {
            int index = gene;
            boolean flipped = state.choice().flip().equals(OptionalInt.of(gene));
            Ink ink = flipped ? Ink.MUTATION : gene < state.choice().cut() ? Ink.PARENT_A : Ink.PARENT_B;
            art().gene(
                            pen,
                            cell(row, gene),
                            gene,
                            genome.gene(gene),
                            ink,
                            played.map(child -> child.evaluation().read(index)).orElse(true));
            if (flipped) {
                pen.outline(cell(row, gene).inset(-1, -1), 5, pen.color(Ink.MUTATION), 2.5);
            }
            if (state.step() == Step.FLIP) {
                pen.onClick(cell(row, gene), () -> steer.accept(now -> now.flip(index)));
            }
        }
        played.ifPresent(child -> crash(pen, row, child));
        if (scene.driving() && scene.replay().arena().encoding() instanceof TapeEncoding<?> tape) {
            int playing = tape.geneAt(
                    Math.max(0, Math.min(frame, scene.replay().focusRecording().length()) - 1));
            pen.outline(cell(row, playing).inset(-2, -2), 5, pen.color(Ink.TEXT), 3);
        }
    }

    /** A click anywhere on the parents, or between them and the child, cuts at the nearest gap. */
    private void cuts(Pen pen, Box rowA, Box handles, Box rowChild) {
        HandState state = scene.state();
        double width = rowA.width() / HandRun.GENES;
        for (int gap = 1; gap < HandRun.GENES && state.canEdit(); gap++) {
            int cut = gap;
            double x = rowA.x() + gap * width;
            if (gap != state.choice().cut() && state.step() == Step.CUT) {
                scissors(pen, x, handles.centreY(), pen.color(Ink.NEUTRAL));
            }
            double bottom = state.step() == Step.CUT ? rowChild.bottom() : handles.bottom();
            pen.onClick(
                    new Box(x - width / 2, rowA.y(), width, bottom - rowA.y()),
                    () -> steer.accept(now -> now.cutAfter(cut)));
        }
        double x = rowA.x() + state.choice().cut() * width;
        pen.dashed(4, () -> pen.line(x, rowA.y() - 4, x, rowChild.bottom() + 2, pen.color(Ink.TEXT), 2));
        pen.disc(x, handles.centreY(), 11, pen.color(Ink.TEXT));
        scissors(pen, x, handles.centreY(), pen.color(Ink.PAPER));
    }

    private static void scissors(Pen pen, double x, double y, Color color) {
        for (int side : List.of(-1, 1)) {
            pen.line(x + 2.5 * side, y + 2.5, x - 4 * side, y - 7, color, 1.4);
            pen.ring(x + 3.6 * side, y + 4.6, 2.3, color, 1.2);
        }
    }

    /** Marks the gene that a car was following when it hit the wall. */
    private void crash(Pen pen, Box row, Individual car) {
        boolean crashed = scene.replay().highlighted().stream()
                .map(StageReplay.Highlighted::recording)
                .anyMatch(game ->
                        game.individual().id() == car.id() && game.result().outcome() == Outcome.FAILED);
        if (crashed) {
            Box cell = cell(row, car.evaluation().genesUsed() - 1);
            double arm = Math.min(4, cell.width() / 14);
            pen.cross(cell.right() - 2 * arm, cell.centreY() - 1, arm, pen.color(Ink.DANGER), 0.6 * arm);
        }
    }

    private void label(Pen pen, Box line, Individual car, Role role) {
        pen.text(Words.individual(car), line.withoutLeft(24), Anchor.LEFT, TextStyle.BOLD, role.ink());
        pen.text(
                scene.score(car),
                line,
                Anchor.RIGHT,
                line.height() < 24 ? TextStyle.BOLD : TextStyle.LARGE,
                role.ink());
    }

    private static void empty(Pen pen, Box row, String text) {
        pen.dashed(4, () -> pen.outline(row.inset(2, 1), 5, pen.color(Ink.LINE), 1.2));
        pen.text(text, row, Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
    }

    private static Box cell(Box row, int gene) {
        return row.column(gene, HandRun.GENES, 0).inset(2.5, 0);
    }

    private GeneArt art() {
        return GenomeArt.of(scene.replay());
    }
}
