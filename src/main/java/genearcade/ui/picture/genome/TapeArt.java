package genearcade.ui.picture.genome;

import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** A tape is a film strip of actions, with a playhead. */
record TapeArt(WorldLook look) implements GenomeArt, StripArt {

    @Override
    public void thumbnail(Pen pen, Box box, Individual individual) {
        Genome genome = individual.genome();
        if (box.width() >= 12 * genome.length()) {
            for (int gene = 0; gene < genome.length(); gene++) {
                cell(
                        pen,
                        box.column(gene, genome.length(), 0).inset(0, -2),
                        genome.gene(gene),
                        Ink.NEUTRAL,
                        gene < individual.evaluation().genesUsed());
            }
            return;
        }
        int slices = (int) Math.min(genome.length(), box.width() / 2);
        for (int slice = 0; slice < slices; slice++) {
            int gene = (int) ((long) slice * genome.length() / slices);
            Color color = pen.color(Ink.GENE_LIGHT)
                    .interpolate(pen.color(Ink.GENE_DARK), look.shade((int) genome.gene(gene)));
            boolean played = gene < individual.evaluation().genesUsed();
            pen.fill(
                    box.column(slice, slices, 0).inset(-0.2, 0),
                    played ? color : pen.color(Ink.PAPER).interpolate(color, 0.14));
        }
    }

    @Override
    public void live(Pen pen, Box whole, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek) {
        Individual individual = stageReplay.focusRecording().individual();
        Lineup.Subject subject = stageReplay.lineup().focus();
        Ink ink = subject.role().ink();
        int length = individual.genome().length();
        TapeEncoding<?> tape = (TapeEncoding<?>) stageReplay.arena().encoding();
        int playedFrames =
                Math.max(1, Math.min(frame, stageReplay.focusRecording().length()));
        int playing = tape.geneAt(playedFrames - 1);
        boolean compact = whole.compact();
        Box box = whole.inset(3, 0).atMostTall(230);

        Box title = pen.text(
                Words.say(
                        whole.narrow() ? "tape.title.brief" : compact ? "tape.title.short" : "tape.title",
                        Words.individual(individual),
                        length,
                        individual.evaluation().genesUsed(),
                        tape.framesPerGene()),
                box.top(18),
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        subject.birth().ifPresent(birth -> new SourceKey(birth).aside(pen, box.top(18), title));
        Box overview = box.top(18).below(whole.low() ? 2 : 8, compact ? 12 : 18);
        subject.birth()
                .ifPresentOrElse(
                        birth -> GenomeBar.bySource(pen, overview, birth), () -> thumbnail(pen, overview, individual));
        stageReplay
                .lineup()
                .window()
                .ifPresent(window -> GenomeBar.window(
                        pen, GenomeBar.part(overview, window, length).inset(0, -4)));

        Box film = overview.below(
                whole.low() ? 7 : 12, Math.min(64, box.height() - (whole.low() ? 42 : compact ? 74 : 80)));
        int count = (int) Math.min(length, film.width() / (compact ? 27 : 36));
        // The strip turns a page at a time, so that genes hold still to be read and pointed at.
        int page = Math.min(playing / count * count, length - count);
        GeneLens lens = new GeneLens(new GeneRange(page, page + count), film.inset(3, 0), film.right(0));
        seek.over(pen, overview, GeneRange.first(length), tape);
        seek.over(pen, lens.cells(), lens.genes(), tape);
        lens.funnel(pen, overview, length, film.y());
        pen.fill(film, 4, pen.color(Ink.GENE_DARK));
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            Box cell = lens.cell(gene, film.inset(0, 10));
            boolean played = gene < individual.evaluation().genesUsed();
            boolean overruled = played
                    && IntStream.rangeClosed(tape.firstFrameOf(gene) + 1, tape.firstFrameOf(gene + 1))
                            .anyMatch(at -> stageReplay.focusAt(at).overruled());
            cell(
                    pen,
                    cell,
                    individual.genome().gene(gene),
                    overruled
                            ? Ink.REFLEX
                            : gene <= playing || subject.birth().isPresent() ? subject.inkOf(gene) : Ink.NEUTRAL,
                    played);
            if (overruled) {
                pen.line(cell.x() + 3, cell.y() + 4, cell.right() - 3, cell.bottom() - 6, pen.color(Ink.REFLEX), 1.5);
            }
            pen.fill(Box.around(cell.centreX(), film.y() + 5, 7, 4), pen.color(Ink.PAPER));
            pen.fill(Box.around(cell.centreX(), film.bottom() - 5, 7, 4), pen.color(Ink.PAPER));
        }
        playhead(
                pen,
                lens.cell(playing, film),
                box,
                ink,
                stageReplay.focusAt(playedFrames).overruled()
                        ? Words.say("tape.overruled")
                        : compact
                                ? Words.say("tape.playhead.brief", playing + 1)
                                : Words.say("tape.playhead", playing + 1, look.actionName((int)
                                        individual.genome().gene(playing))));
    }

    private static void playhead(Pen pen, Box cell, Box box, Ink ink, String text) {
        pen.outline(cell.inset(-1, -2), 4, pen.color(Ink.PAPER), 5);
        pen.outline(cell.inset(-1, -2), 4, pen.color(ink), 3);
        if (!box.low()) {
            pen.textWithin(text, cell.centreX(), box.on(cell.below(5, 18)), TextStyle.SMALL_BOLD, ink);
        }
    }

    @Override
    public double key(Pen pen, Box row) {
        double x = row.x();
        for (int action : look.legend()) {
            String name = look.actionName(action);
            if (x + 23 + pen.width(name, TextStyle.SMALL) <= row.right()) {
                cell(pen, new Box(x, row.y(), 20, row.height()), action, Ink.NEUTRAL, true);
                x = pen.text(name, x + 23, row.centreY(), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED)
                                .right()
                        + 10;
            }
        }
        String pale = Words.say("hint.tape");
        if (x + pen.width(pale, TextStyle.SMALL) <= row.right()) {
            x = pen.text(pale, x, row.centreY(), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED)
                    .right();
        }
        return x - row.x();
    }

    @Override
    public List<GeneLens> lenses(List<Integer> genes, int length, Box box) {
        return GeneLens.over(genes, length, box, box.narrow() ? 23 : 27, box.narrow() ? 2 : 3);
    }

    /** The middle of each run of changed genes. The earliest matter most, since a game may end before the rest. */
    @Override
    public List<Integer> spots(MutationEvent mutation, Box box) {
        List<Integer> spots = new ArrayList<>();
        List<GeneChange> changes = mutation.changes();
        int first = 0;
        for (int i = 1; i <= changes.size(); i++) {
            if (i == changes.size()
                    || changes.get(i).gene() > changes.get(i - 1).gene() + 1) {
                spots.add((changes.get(first).gene() + changes.get(i - 1).gene() + 1) / 2);
                first = i;
            }
        }
        return box.narrow() ? spots.subList(0, 1) : spots;
    }

    @Override
    public void sign(Pen pen, Box cell, double value, Ink ink) {
        look.action(pen, cell, (int) value, pen.color(ink));
    }

    @Override
    public String describe(GeneChange change) {
        return Words.say("change.tape", change.gene() + 1, look.actionName((int) change.before()), look.actionName((int)
                change.after()));
    }

    @Override
    public String hint() {
        return Words.say("hint.tape");
    }

    @Override
    public double geneWidth() {
        return 30;
    }

    @Override
    public void gene(Pen pen, Box cell, int gene, double value, Ink ink, boolean played) {
        cell(pen, cell, value, ink, played);
    }

    @Override
    public String geneName(int gene) {
        return Words.say("gene.tape", gene + 1);
    }

    @Override
    public String valueName(int gene, double value) {
        return look.actionName((int) value);
    }
}
