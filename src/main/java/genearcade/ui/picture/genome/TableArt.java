package genearcade.ui.picture.genome;

import genearcade.encoding.TableEncoding;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table is little pictures of the situations that a game met, each with its action. The rest never matter. */
record TableArt(WorldLook look) implements GenomeArt {
    private static final double COLUMN = 44;

    @Override
    public void thumbnail(Pen pen, Box box, Individual individual) {
        int[] met = individual.evaluation().entries().stream()
                .limit((long) (box.width() / 4))
                .toArray();
        pen.fill(box, pen.tint(Ink.GENE_LIGHT, 0.25));
        for (int i = 0; i < met.length; i++) {
            double shade = look.shade((int) individual.genome().gene(met[i]));
            pen.fill(
                    box.withoutLeft(4 * i).left(3),
                    pen.color(Ink.GENE_LIGHT).interpolate(pen.color(Ink.GENE_DARK), shade));
        }
    }

    @Override
    public void live(Pen pen, Box box, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek) {
        Individual individual = stageReplay.focusRecording().individual();
        Lineup.Subject subject = stageReplay.lineup().focus();
        Ink ink = subject.role().ink();
        List<Integer> met = individual.evaluation().entries().stream().boxed().toList();
        int now = met.indexOf(situation(stageReplay, frame));
        Box title = pen.text(
                Words.say(
                        box.compact() ? "table.title.brief" : "table.title",
                        Words.individual(individual),
                        met.size(),
                        individual.genome().length()),
                box.top(18),
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        subject.birth().ifPresent(birth -> new SourceKey(birth).aside(pen, box.top(18), title));
        boolean tall = box.height() > 260;
        if (!box.compact()) {
            Box doing = pen.text(
                    Words.say("table.now", now + 1, look.actionName((int)
                            individual.genome().gene(met.get(now)))),
                    box.bottom(20),
                    Anchor.LEFT,
                    TextStyle.SMALL_BOLD,
                    ink);
            // Where there is height to spare it has a row of its own, and so does not come and go with the action's
            // name.

            pen.aside(
                    Words.say("table.legend."
                            + stageReplay.arena().level().world().name()),
                    box.withoutBottom(tall ? 20 : 0).bottom(20),
                    tall ? box.left(0) : doing);
        }

        Box grid = box.withoutTop(22)
                .withoutBottom(box.compact() ? 2 : tall ? 42 : 22)
                .inset(3, 0);
        double side = met.size() * 70 <= grid.width() && grid.height() > 100 ? 57 : 38;
        int columns = (int) (grid.width() / (side + 12));
        int rows = Math.max(1, (int) (grid.height() / (1.7 * side + 4)));
        int room = columns * rows;
        // The last page reaches back, so that it is as full as the others.
        int first = Math.max(0, Math.min(now / room * room, met.size() - room));
        for (int i = first; i < Math.min(met.size(), first + room); i++) {
            Box entry = grid.row((i - first) / columns, rows)
                    .atMostTall(1.7 * side)
                    .column((i - first) % columns, columns, 0)
                    .inset(5, 0);
            look.situation(pen, entry.top(side), met.get(i));
            cell(
                    pen,
                    entry.withoutTop(side + 2),
                    individual.genome().gene(met.get(i)),
                    i == now || subject.birth().isPresent() ? subject.inkOf(met.get(i)) : Ink.NEUTRAL,
                    true);
            if (i == now) {
                pen.outline(entry.inset(-3, -2), 5, pen.color(ink), 3);
            }
        }
    }

    private static <G extends Game> int situation(StageReplay<G, ?> stageReplay, int frame) {
        return ((TableEncoding<G>) stageReplay.arena().encoding()).situations().of(stageReplay.lastSensed(frame));
    }

    @Override
    public void crossover(Pen pen, Box box, Birth birth, double time) {
        Individual a = birth.parents().a();
        Individual b = birth.parents().b();
        Genome child = birth.unmutated();
        Box body = box.withoutLeft(GenomeBar.LABELS).withoutRight(3);
        List<Integer> shown = Stream.of(birth.child(), a, b)
                .flatMap(one -> one.evaluation().entries().stream().boxed())
                .distinct()
                .limit((long) (body.width() / COLUMN))
                .toList();
        double height = Math.min(42, (box.height() - 62) / 3);
        Box rowA = heads(pen, box, shown).below(4, height);
        Box rowB = rowA.below(3, height);
        Box rowChild = rowB.below(14, height);
        StripCrossoverDiagram.label(pen, box.on(rowA), Role.A, Words.individual(a));
        StripCrossoverDiagram.label(pen, box.on(rowB), Role.B, Words.individual(b));
        StripCrossoverDiagram.label(pen, box.on(rowChild), Role.CHILD, Words.individual(birth.child()));
        for (int i = 0; i < shown.size(); i++) {
            int gene = shown.get(i);
            boolean fromB = birth.recombination().shareOfB(gene) == 1;
            double arrived = Easing.inTurn(time, 0.1, 0.95, i, shown.size());
            cell(
                    pen,
                    column(rowA, i),
                    a.genome().gene(gene),
                    Ink.PARENT_A,
                    a.evaluation().read(gene));
            cell(
                    pen,
                    column(rowB, i),
                    b.genome().gene(gene),
                    Ink.PARENT_B,
                    b.evaluation().read(gene));
            pen.outline(column(rowChild, i).inset(0.5, 0.5), 3, pen.color(Ink.LINE), 1);
            if (arrived > 0) {
                cell(
                        pen,
                        column((fromB ? rowB : rowA).toward(rowChild, arrived), i),
                        child.gene(gene),
                        fromB ? Ink.PARENT_B : Ink.PARENT_A,
                        birth.child().evaluation().read(gene));
            }
        }
    }

    @Override
    public void mutation(Pen pen, Box box, MutationEvent mutation, double time) {
        List<Integer> met =
                mutation.after().evaluation().entries().stream().boxed().toList();
        long changed = met.stream().filter(mutation::changed).count();
        // Where they do not all fit, the changed ones are kept.
        Set<Integer> kept = met.stream()
                .sorted(Comparator.comparing(gene -> !mutation.changed(gene)))
                .limit((long) ((box.width() - GenomeBar.LABELS - 3) / COLUMN))
                .collect(Collectors.toSet());
        List<Integer> shown = met.stream().filter(kept::contains).toList();
        double height = Math.min(46, (box.height() - 88) / 2);
        Box rowOld = heads(pen, box, shown).below(4, height);
        Box rowNew = rowOld.below(20, height);
        mutation.label(pen, box.on(rowOld), box.on(rowNew), false);
        Box foot = box.on(rowNew.below(7, 16));
        String sentence = Words.say("table.changed", changed, met.size());
        Box count = pen.text(
                pen.width(sentence, TextStyle.SMALL_BOLD) <= foot.width()
                        ? sentence
                        : Words.say("table.changed.brief", changed, met.size()),
                foot,
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                changed > 0 ? Ink.MUTATION : Ink.MUTED);
        pen.aside(Words.say("table.unused"), foot, count);
        for (int i = 0; i < shown.size(); i++) {
            int gene = shown.get(i);
            boolean turned = mutation.changed(gene) && time > 0.65;
            cell(pen, column(rowOld, i), mutation.before().gene(gene), mutation.inkBefore(gene), true);
            cell(
                    pen,
                    column(rowNew, i),
                    (turned ? mutation.after().genome() : mutation.before()).gene(gene),
                    turned ? Ink.MUTATION : mutation.inkBefore(gene),
                    true);
            if (mutation.changed(gene)) {
                StripMutationDiagram.ring(pen, column(rowNew, i), rowOld, time);
            }
        }
    }

    /** Draws the situations along the top, and returns their row. */
    private Box heads(Pen pen, Box box, List<Integer> situations) {
        Box row = box.withoutLeft(GenomeBar.LABELS).top(38);
        pen.text(Words.say("table.situations"), box.on(row), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        for (int i = 0; i < situations.size(); i++) {
            look.situation(pen, column(row, i), situations.get(i));
        }
        return row;
    }

    private static Box column(Box row, int index) {
        return row.withoutLeft(index * COLUMN).left(COLUMN).inset(3, 0);
    }

    private void cell(Pen pen, Box cell, double action, Ink ink, boolean played) {
        new TapeArt(look).cell(pen, cell, action, ink, played);
    }

    @Override
    public String describe(GeneChange change) {
        return new TapeArt(look).describe(change);
    }

    @Override
    public String hint() {
        return Words.say("hint.table");
    }

    @Override
    public List<String> geneNames(int length) {
        return List.of(Words.say("table.common"), Words.say("table.rare"));
    }

    @Override
    public double geneWidth() {
        return COLUMN;
    }

    @Override
    public void gene(Pen pen, Box cell, int gene, double value, Ink ink, boolean played) {
        look.situation(pen, cell.withoutBottom(27), gene);
        cell(pen, cell.bottom(26), value, ink, played);
    }

    @Override
    public String geneName(int gene) {
        return Words.say("gene.table", gene);
    }

    @Override
    public String valueName(int gene, double value) {
        return look.actionName((int) value);
    }
}
