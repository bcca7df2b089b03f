package genearcade.ui.hand;

import genearcade.evolution.population.Individual;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.hand.HandState.Step;
import genearcade.ui.picture.genome.GeneArt;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The six cars to pick parents from, over the places that their children fill. */
record CarList(HandScene scene, Consumer<UnaryOperator<HandState>> steer) {
    private static final double TITLE = 22;
    private static final double TALLEST_ROW = 44;

    void paint(Pen pen, Box box) {
        double rowHeight = Math.min(TALLEST_ROW, (box.height() - 2 * TITLE - 8) / (HandRun.CARS + 1));
        int generation = scene.run().parents().number();
        Box title =
                pen.text(Words.say("generation", generation), box.top(TITLE), Anchor.LEFT, TextStyle.BOLD, Ink.TEXT);
        pen.aside(Words.say("hand.how-far"), box.top(TITLE), title);
        Box rows = box.withoutTop(TITLE).top(HandRun.CARS * rowHeight);
        for (int place = 0; place < HandRun.CARS; place++) {
            car(pen, rows.row(place, HandRun.CARS).inset(2, 1), place);
        }
        if (!scene.state().ended()) {
            Box next = rows.below(6, TITLE);
            Box heading =
                    pen.text(Words.say("hand.brood", generation + 1), next, Anchor.LEFT, TextStyle.BOLD, Ink.TEXT);
            pen.aside(Words.say("hand.brood.count", scene.run().brood().size(), HandRun.CARS), next, heading);
            for (int place = 0; place < HandRun.CARS; place++) {
                slot(pen, next.below(0, rowHeight).inset(2, 1).column(place, HandRun.CARS, 3), place);
            }
        }
    }

    private void car(Pen pen, Box row, int place) {
        HandState state = scene.state();
        Individual car = state.cars().get(place);
        boolean a = state.reached(Step.PARENT_B) && state.choice().a() == place;
        boolean b = state.reached(Step.CUT) && state.choice().b() == place;
        Ink ink = a ? Ink.PARENT_A : b ? Ink.PARENT_B : Ink.NEUTRAL;
        if (a || b) {
            pen.fill(row, 5, pen.tint(ink, 0.12));
        }
        if (!state.ended()
                && !state.reached(Step.CUT)
                && place
                        == (state.step() == Step.PARENT_A
                                ? state.choice().a()
                                : state.choice().b())) {
            pen.dashed(
                    3,
                    () -> pen.outline(
                            row, 5, pen.color(state.step() == Step.PARENT_A ? Ink.PARENT_A : Ink.PARENT_B), 2));
        }
        Box name = row.withoutLeft(4)
                .left(pen.width(Words.say("individual", scene.run().parents().games()), TextStyle.SMALL_BOLD) + 4);
        pen.text(
                Words.individual(car),
                name,
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                scene.run().bredByHand(car) ? Ink.FOCUS : Ink.TEXT);
        double tagX = name.right() + 9;
        if (b) {
            Role.B.tag(pen, tagX + (a ? 18 : 0), row.centreY());
        }
        if (a) {
            Role.A.tag(pen, tagX, row.centreY());
        }
        Box score = row.right(pen.width(Words.say("number.percent", 1), TextStyle.BOLD) + 8)
                .withoutRight(4);
        pen.text(scene.score(car), score, Anchor.RIGHT, TextStyle.BOLD, Ink.TEXT);
        boolean twice =
                state.reached(Step.CUT) && state.choice().a() == state.choice().b();
        Box genes = row.withoutLeft(tagX + (twice ? 30 : 12) - row.x())
                .withoutRight(score.width() + 4)
                .inset(0, 2)
                .atMostTall(28);
        GeneArt art = GenomeArt.of(scene.replay());
        for (int gene = 0; gene < HandRun.GENES; gene++) {
            art.gene(
                    pen,
                    genes.column(gene, HandRun.GENES, 1),
                    gene,
                    car.genome().gene(gene),
                    ink,
                    car.evaluation().read(gene));
        }
        if (state.canPick()) {
            pen.onClick(row, () -> steer.accept(now -> now.pick(place)));
        }
    }

    private void slot(Pen pen, Box slot, int place) {
        List<HandRun.Bred> brood = scene.run().brood();
        boolean latest = scene.state().birth().isPresent() ? place == brood.size() - 1 : place == brood.size();
        if (place < brood.size() && !(latest && scene.driving())) {
            pen.fill(slot, 5, pen.tint(Ink.FOCUS, 0.14));
            pen.text(
                    scene.score(brood.get(place).birth().child()), slot, Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
        } else {
            pen.dashed(3, () -> pen.outline(slot, 5, pen.color(latest ? Ink.TEXT : Ink.LINE), 1.2));
            if (latest) {
                Role.CHILD.tag(pen, slot.centreX(), slot.centreY());
            }
        }
    }
}
