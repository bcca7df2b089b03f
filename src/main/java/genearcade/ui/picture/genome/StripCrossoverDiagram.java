package genearcade.ui.picture.genome;

import genearcade.evolution.crossover.CrossoverMask;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Crossover on a long genome: the cuts drop, and then each part slides from its parent into the child. */
record StripCrossoverDiagram(StripArt art, Birth birth, double time) {
    private static final double CUTS_DOWN = 0.25;
    private static final double BAR = 6;

    void paint(Pen pen, Box whole) {
        Genome child = birth.unmutated();
        Box box = art.portrait(
                pen,
                whole,
                Words.say("diagram.child"),
                child,
                gene -> arrived(gene) > 0.9 ? Optional.of(inkOf(gene)) : Optional.empty());
        boolean compact = whole.compact();
        Box body =
                box.withoutLeft(compact ? 22 : GenomeBar.LABELS).withoutRight(3).withoutTop(4);
        Box overview = body.top(3 * BAR + 4);
        double funnel = compact ? 8 : 14;
        double rowHeight = Math.min(44, (body.height() - overview.height() - funnel - 26) / 3);
        Box rowA = overview.below(funnel, rowHeight);
        Box rowB = rowA.below(3, rowHeight);
        Box rowChild = rowB.below(21, rowHeight);

        if (!compact) {
            pen.text(
                    Words.say("diagram.all-genes", child.length()),
                    box.on(overview),
                    Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        label(
                pen,
                box.on(rowA),
                Role.A,
                compact ? "" : Words.individual(birth.parents().a()));
        label(
                pen,
                box.on(rowB),
                Role.B,
                compact ? "" : Words.individual(birth.parents().b()));
        label(pen, box.on(rowChild), Role.CHILD, compact ? "" : Words.individual(birth.child()));
        overview(pen, overview);

        List<Integer> interest = cuts().isEmpty() ? List.of(firstDifference()) : cuts();
        for (GeneLens lens : art.lenses(interest, child.length(), body)) {
            lens.funnel(pen, overview, child.length(), rowA.y() - 1);
            parent(pen, lens, rowA, birth.parents().a(), Ink.PARENT_A);
            parent(pen, lens, rowB, birth.parents().b(), Ink.PARENT_B);
            child(pen, lens, child, rowA, rowB, rowChild);
            cutLines(pen, lens, rowA.y() - 2, rowB.below(1, 19), rowChild.bottom() + 2);
        }
    }

    static void label(Pen pen, Box row, Role role, String name) {
        role.tag(pen, row.x() + 9, row.centreY());
        pen.text(name, row.withoutLeft(24), Anchor.LEFT, TextStyle.BOLD, role.ink());
    }

    private void overview(Pen pen, Box overview) {
        int length = birth.child().genome().length();
        Box barA = overview.top(BAR);
        Box barB = barA.below(2, BAR);
        Box barChild = barB.below(2, BAR);
        GenomeBar.paint(pen, barA, birth.parents().a(), Ink.PARENT_A);
        GenomeBar.paint(pen, barB, birth.parents().b(), Ink.PARENT_B);
        pen.fill(barChild, pen.color(Ink.PANEL));
        int start = 0;
        for (int gene = 1; gene <= length; gene++) {
            if (gene == length || inkOf(gene) != inkOf(start) || turn(gene) != turn(start)) {
                Box from = inkOf(start) == Ink.PARENT_B ? barB : barA;
                if (arrived(start) > 0) {
                    GenomeBar.paint(
                            pen,
                            from.toward(barChild, arrived(start)),
                            birth.child(),
                            new GeneRange(start, gene),
                            inkOf(start));
                }
                start = gene;
            }
        }
        birth.window()
                .ifPresent(window -> GenomeBar.window(
                        pen, GenomeBar.part(overview, window.open(), length).inset(0, -3)));
    }

    private void parent(Pen pen, GeneLens lens, Box row, Individual parent, Ink ink) {
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            art.cell(
                    pen,
                    lens.cell(gene, row),
                    parent.genome().gene(gene),
                    ink,
                    gene < parent.evaluation().genesUsed());
        }
        art.meaning(pen, lens.margin().on(row), lens, parent.genome(), ink);
    }

    private void child(Pen pen, GeneLens lens, Genome child, Box rowA, Box rowB, Box rowChild) {
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            pen.outline(lens.cell(gene, rowChild).inset(0.5, 0.5), 3, pen.color(Ink.LINE), 1);
        }
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            if (arrived(gene) > 0) {
                Box row = (inkOf(gene) == Ink.PARENT_B ? rowB : rowA).toward(rowChild, arrived(gene));
                art.cell(
                        pen,
                        lens.cell(gene, row),
                        child.gene(gene),
                        inkOf(gene),
                        gene < birth.child().evaluation().genesUsed());
            }
        }
        pen.faded(
                Easing.during(time, 0.9, 1),
                () -> art.meaning(pen, lens.margin().on(rowChild), lens, child, Ink.TEXT));
    }

    private void cutLines(Pen pen, GeneLens lens, double top, Box numbers, double bottom) {
        List<Integer> seen = cuts().stream()
                .distinct()
                .filter(cut -> cut > 0
                        && cut >= lens.genes().start()
                        && cut < lens.genes().end())
                .toList();
        double drop = Easing.during(time, 0, CUTS_DOWN);
        for (int cut : seen) {
            double x = lens.edge(cut);
            pen.line(x, top, x, Easing.mix(top, bottom, drop), pen.color(Ink.PAPER), 4);
            pen.dashed(4, () -> pen.line(x, top, x, Easing.mix(top, bottom, drop), pen.color(Ink.TEXT), 2));
            pen.faded(drop, () -> numbers(pen, lens, cut, seen, numbers));
        }
        if (seen.isEmpty()) {
            pen.text(art.title(lens.genes()), lens.cells().on(numbers), Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        }
    }

    /** Names the genes on both sides of a cut, as far as there is room before the next cut and the lens's edges. */
    private static void numbers(Pen pen, GeneLens lens, int cut, List<Integer> seen, Box row) {
        int index = seen.indexOf(cut);
        double x = lens.edge(cut);
        double before = index == 0 ? x - lens.cells().x() : (x - lens.edge(seen.get(index - 1))) / 2;
        double after = index == seen.size() - 1
                ? Math.max(lens.cells().right(), lens.margin().right()) - x
                : (lens.edge(seen.get(index + 1)) - x) / 2;
        number(pen, cut, x - 5, row, before - 5, Anchor.RIGHT);
        number(pen, cut + 1, x + 5, row, after - 5, Anchor.LEFT);
    }

    private static void number(Pen pen, int gene, double x, Box row, double room, Anchor anchor) {
        Stream.of("genes.one", "number.large")
                .map(key -> Words.say(key, gene))
                .filter(text -> pen.width(text, TextStyle.SMALL) <= room)
                .findFirst()
                .ifPresent(text -> pen.text(text, x, row.centreY(), anchor, TextStyle.SMALL, Ink.TEXT));
    }

    /** With no cut to look at, the lens goes to where the parents begin to differ. */
    private int firstDifference() {
        Genome a = birth.parents().a().genome();
        int start = birth.window().map(window -> window.open().start()).orElse(0);
        return IntStream.range(start, a.length())
                .filter(gene -> a.gene(gene) != birth.parents().b().genome().gene(gene))
                .findFirst()
                .orElse(start);
    }

    private List<Integer> cuts() {
        return birth.recombination() instanceof CutSegments segments ? segments.cuts() : List.of();
    }

    private boolean copiedFromLeader(int gene) {
        return GeneSource.beforeMutation(birth, gene) == GeneSource.LEADER;
    }

    private Ink inkOf(int gene) {
        return GeneSource.beforeMutation(birth, gene).ink();
    }

    /** Which part the gene is in. Under a mask, A's genes go first and then B's. */
    private int turn(int gene) {
        if (birth.recombination() instanceof CrossoverMask mask) {
            return (int) mask.shareOfB(gene);
        }
        int part = 0;
        for (int cut : cuts()) {
            part += cut <= gene ? 1 : 0;
        }
        return part;
    }

    /** How far the gene has come on its way into the child. */
    private double arrived(int gene) {
        return copiedFromLeader(gene)
                ? 1
                : Easing.inTurn(
                        time,
                        CUTS_DOWN,
                        0.95,
                        turn(gene),
                        birth.recombination() instanceof CrossoverMask ? 2 : cuts().size() + 1);
    }
}
