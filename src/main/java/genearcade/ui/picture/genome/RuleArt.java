package genearcade.ui.picture.genome;

import genearcade.evolution.crossover.BlendShares;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Rule.Parameter;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rule's genes are labelled sliders. */
record RuleArt(List<Parameter> parameters, WorldLook look) implements GenomeArt {
    private static final double VALUE = SliderMarks.LEGEND_COLUMN;
    private static final double TEST_HEIGHT = 52;

    /** Below this width, several values to a gene would leave its slider no room. */
    private static final double NARROWEST_FOR_COLUMNS = 340;

    /** One gene's slider, and the room to the right of it. */
    private record Row(int gene, Parameter parameter, Box track, Box values) {
        double x(double value) {
            return track.across((value - parameter.min()) / (parameter.max() - parameter.min()));
        }

        Point at(double value) {
            return new Point(x(value), y());
        }

        double y() {
            return track.centreY();
        }
    }

    @Override
    public void thumbnail(Pen pen, Box box, Individual individual) {
        for (int gene = 0; gene < parameters.size(); gene++) {
            Row row = new Row(gene, parameters.get(gene), box.column(gene, parameters.size(), 3), box);
            pen.fill(row.track, pen.tint(Ink.GENE_LIGHT, 0.6));
            pen.fill(
                    row.track.left(Math.max(1, row.x(individual.genome().gene(gene)) - row.track.x())),
                    pen.color(Ink.GENE_DARK));
        }
    }

    @Override
    public void live(Pen pen, Box box, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek) {
        Optional<Birth> birth = stageReplay.lineup().focus().birth();
        if (birth.isPresent()) {
            besideParents(pen, box, birth.get(), stageReplay, frame);
            return;
        }
        Individual individual = stageReplay.focusRecording().individual();
        Ink ink = stageReplay.lineup().focus().role().ink();
        // The explanation has sentences that cannot be shortened, and the sliders have names that can.
        Box explanation = box.right(Math.max(375, 0.42 * box.width()));
        Box sliders = box.compact() ? box : box.withoutRight(explanation.width() + 0.04 * box.width());
        Optional<Boolean> answer = stageReplay.ruleTest(frame);
        if (box.compact() && answer.isPresent() && box.height() >= TEST_HEIGHT + 17 * parameters.size()) {
            test(pen, box.top(TEST_HEIGHT), stageReplay.arena().level().world().name(), answer.get(), ink);
            sliders = sliders.withoutTop(TEST_HEIGHT);
        } else if (!box.low()) {
            Box title = pen.text(
                    Words.say("rule.title", Words.individual(individual)),
                    sliders.top(18),
                    Anchor.LEFT,
                    TextStyle.SMALL_BOLD,
                    Ink.TEXT);
            if (!box.compact()) {
                pen.aside(Words.say("rule.lit"), sliders.top(18), title);
            }
            sliders = sliders.withoutTop(19);
        }
        for (Row row : sliders(pen, sliders, 1, labels(pen, false) > 0.42 * sliders.width())) {
            double value = individual.genome().gene(row.gene);
            // In a low panel the games run too fast for that to be more than a flicker.
            boolean lit = box.low() || stageReplay.uses(row.gene, frame);
            pen.line(row.track.x(), row.y(), row.x(value), row.y(), pen.tint(lit ? ink : Ink.NEUTRAL, 0.5), 4);
            pen.disc(row.x(value), row.y(), lit ? 6.5 : 4.5, pen.color(lit ? ink : Ink.NEUTRAL));
            value(pen, row, 0, 1, value, lit ? Ink.TEXT : Ink.MUTED);
        }
        if (!box.compact()) {

            stageReplay.explainRule(pen, explanation, frame);
        }
    }

    /** A finished child's values beside its parents', with the rule at work where there is room for both. */
    private void besideParents(Pen pen, Box box, Birth birth, StageReplay<?, ?> stageReplay, int frame) {
        boolean explained = box.width() >= 375 + 500 && !box.compact();
        family(
                pen,
                explained ? box.withoutRight(375 + 24) : box,
                birth,
                birth.child().genome(),
                1);
        if (explained) {
            stageReplay.explainRule(pen, box.right(375), frame);
        }
    }

    /** The rule's question over its two answers, of which the one that holds now is lit. */
    private static void test(Pen pen, Box box, String world, boolean answer, Ink ink) {
        List<String> lines = Words.say("rule.test." + world).lines().toList();
        pen.text(lines.get(0), box.top(18), Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
        for (int side = 0; side < 2; side++) {
            boolean taken = answer == (side == 0);
            Box branch = box.withoutTop(23).top(24).column(side, 2, 8);
            pen.fill(branch, 12, pen.color(taken ? ink : Ink.PANEL));
            pen.text(lines.get(1 + side), branch, Anchor.CENTRE, TextStyle.SMALL_BOLD, taken ? Ink.PAPER : Ink.MUTED);
        }
    }

    @Override
    public void crossover(Pen pen, Box box, Birth birth, double time) {
        family(pen, box, birth, birth.unmutated(), time);
    }

    private void family(Pen pen, Box box, Birth birth, Genome child, double time) {
        int columns = box.width() < NARROWEST_FOR_COLUMNS ? 1 : 3;
        Genome unmutated = birth.unmutated();
        SliderMarks.legend(pen, box.top(18), birth);
        for (Row row : sliders(pen, box.withoutTop(19), columns, box.narrow())) {
            Ink ink = child.gene(row.gene) == unmutated.gene(row.gene) ? Ink.TEXT : Ink.MUTATION;
            double a = birth.parents().a().genome().gene(row.gene);
            double b = birth.parents().b().genome().gene(row.gene);
            double middle = (row.x(a) + row.x(b)) / 2;
            double spread = Easing.during(time, 0, 0.25);
            double landed = Easing.inTurn(time, 0.25, 0.95, row.gene, parameters.size());
            double beyond = birth.recombination() instanceof BlendShares blend ? blend.alpha() * (b - a) * spread : 0;
            pen.line(
                    Easing.clamp(row.x(a - beyond), row.track.x(), row.track.right()),
                    row.y(),
                    Easing.clamp(row.x(b + beyond), row.track.x(), row.track.right()),
                    row.y(),
                    pen.veil(Ink.NEUTRAL, 0.45 * spread),
                    7);
            pen.line(
                    Easing.mix(middle, row.x(a), spread),
                    row.y(),
                    Easing.mix(middle, row.x(b), spread),
                    row.y(),
                    pen.color(Ink.NEUTRAL),
                    7);
            SliderMarks.parents(pen, row.at(a), row.at(b), 1);
            pen.faded(landed, () -> {
                SliderMarks.child(pen, row.x(child.gene(row.gene)), row.y() - 22 * (1 - landed), 1, ink);
                value(pen, row, columns - 1, columns, child.gene(row.gene), ink);
            });
            if (columns > 1) {
                value(pen, row, 0, columns, a, Ink.PARENT_A);
                value(pen, row, 1, columns, b, Ink.PARENT_B);
            }
        }
    }

    @Override
    public void mutation(Pen pen, Box box, MutationEvent mutation, double time) {
        int columns = box.width() < NARROWEST_FOR_COLUMNS ? 1 : 2;
        Box heads = box.top(18).right(2 * (box.narrow() ? VALUE - 16 : VALUE));
        pen.text(
                Words.say("rule.title", Words.individual(mutation.after())),
                box.top(18),
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        if (columns > 1) {
            Role.ORIGINAL.tag(pen, heads.centreX() - 10, heads.centreY());
            mutation.role().tag(pen, heads.right() - 10, heads.centreY());
        }

        for (Row row : sliders(pen, box.withoutTop(19), columns, box.narrow())) {
            double old = mutation.before().gene(row.gene);
            double now = mutation.after().genome().gene(row.gene);
            boolean moved = mutation.changed(row.gene) && time > 0.65;
            SliderMarks.mutation(pen, row.at(old), row.at(now), 1, time);
            value(pen, row, columns - 1, columns, moved ? now : old, moved ? Ink.MUTATION : Ink.TEXT);
            if (columns > 1) {
                value(pen, row, 0, columns, old, Ink.MUTED);
            }
        }
    }

    private double labels(Pen pen, boolean brief) {
        return parameters.stream()
                .mapToDouble(parameter -> pen.width(look.parameterName(parameter.name(), brief), TextStyle.SMALL))
                .max()
                .orElse(0);
    }

    /** Draws the labels and the empty tracks. */
    private List<Row> sliders(Pen pen, Box box, int valueColumns, boolean brief) {
        double labels = labels(pen, brief);
        List<Row> rows = new ArrayList<>();
        for (int gene = 0; gene < parameters.size(); gene++) {
            Box line = box.top(Math.min(box.height(), 40.0 * parameters.size())).row(gene, parameters.size());
            double values = valueColumns * (brief ? VALUE - 16 : VALUE);
            Row row = new Row(
                    gene,
                    parameters.get(gene),
                    line.withoutLeft(labels + 14).withoutRight(values + 10),
                    line.right(values));
            pen.text(look.parameterName(row.parameter.name(), brief), line, Anchor.LEFT, TextStyle.SMALL, Ink.TEXT);
            pen.line(row.track.x(), row.y(), row.track.right(), row.y(), pen.color(Ink.LINE), 3);
            rows.add(row);
        }
        return rows;
    }

    private void value(Pen pen, Row row, int column, int columns, double value, Ink ink) {
        pen.text(
                look.parameterValue(row.parameter.name(), value),
                row.values.column(column, columns, 0),
                Anchor.RIGHT,
                TextStyle.SMALL_BOLD,
                ink);
    }

    @Override
    public String describe(GeneChange change) {
        String name = parameters.get(change.gene()).name();
        return Words.say(
                "change.rule",
                look.parameterName(name, false),
                look.parameterValue(name, change.before()),
                look.parameterValue(name, change.after()));
    }

    @Override
    public String hint() {
        return Words.say("hint.rule");
    }

    @Override
    public List<String> geneNames(int length) {
        return parameters.stream()
                .map(parameter -> look.parameterName(parameter.name(), true))
                .toList();
    }

    @Override
    public double geneWidth() {
        return 125;
    }

    @Override
    public void gene(Pen pen, Box cell, int gene, double value, Ink ink, boolean played) {
        boolean brief = pen.width(geneName(gene), TextStyle.SMALL) > cell.width() - 4;
        labelled(
                pen, cell, look.parameterName(parameters.get(gene).name(), brief), valueName(gene, value), ink, played);
    }

    /** A gene as its name over its value. */
    static void labelled(Pen pen, Box cell, String name, String value, Ink ink, boolean played) {
        StripArt.backing(pen, cell, ink, played);
        Box lines = cell.withoutBottom(3).atMostTall(40);
        pen.text(name, lines.row(0, 2), Anchor.CENTRE, TextStyle.SMALL, Ink.TEXT);
        pen.text(value, lines.row(1, 2), Anchor.CENTRE, TextStyle.BOLD, Ink.TEXT);
    }

    @Override
    public String geneName(int gene) {
        return look.parameterName(parameters.get(gene).name(), false);
    }

    @Override
    public String valueName(int gene, double value) {
        return look.parameterValue(parameters.get(gene).name(), value);
    }
}
