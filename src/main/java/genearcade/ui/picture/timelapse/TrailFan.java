package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.WholeLevelArt;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One game's path, and beside it those of its variants: its mutants, or the same player from other starts. */
public final class TrailFan<G extends Game, P> {

    /** A game to draw beside the original's. */
    public record Variant(Arena<?> arena, Individual individual, Parentage.Verdict verdict) {}

    private record Played(Trail trail, Parentage.Verdict verdict) {
        boolean worse() {
            return verdict == Parentage.Verdict.WORSE;
        }
    }

    private final WorldPainter<G, P> painter;
    private final WholeLevelArt<G, P> art;
    private final Trail original;
    private final List<Played> variants;
    private final G scene;

    /** False where only a first lap is drawn, since who leads then says little of who does worse. */
    private final boolean showsEnds;

    private final P pose;
    private final boolean moved;

    @SuppressWarnings("unchecked") // The variants are of the original's world.
    private TrailFan(
            Arena<G> arena,
            WorldKind world,
            WorldPainter<G, P> painter,
            Individual individual,
            List<Variant> others,
            Workers workers) {
        this.painter = painter;
        art = WholeLevelArt.of(arena.level(), world);
        RecordedGame<P> recording = RecordedGame.of(arena, painter, individual);
        OptionalInt still = art.stillFrame(recording.poses());
        original = Trail.of(recording, still, true, painter, art);
        pose = recording.at(recording.until(still));
        showsEnds = still.isEmpty();
        moved = others.stream().anyMatch(other -> !other.arena.equals(arena));
        // Where trails show only how a game ended, so does the level.
        scene = original.tail() ? arena.finished(individual.genome()) : arena.newGame(individual.genome());
        variants = workers.map(
                others,
                other -> new Played(
                        Trail.of(
                                RecordedGame.of((Arena<G>) other.arena, painter, other.individual),
                                still,
                                false,
                                painter,
                                art),
                        other.verdict));
    }

    /** The level that is drawn is the arena's. */
    public static <G extends Game> TrailFan<G, ?> of(
            Arena<G> arena, WorldKind world, Individual original, List<Variant> variants, Workers workers) {
        return new TrailFan<>(arena, world, WorldPainter.of(arena.level(), world), original, variants, workers);
    }

    public int size() {
        return variants.size();
    }

    public int worse() {
        return count(Parentage.Verdict.WORSE);
    }

    public int count(Parentage.Verdict verdict) {
        return (int) variants.stream().filter(one -> one.verdict == verdict).count();
    }

    /** Such as "5 of 33 blocks". */
    public String originalMeasure() {
        return painter.measure(original.episode().measure());
    }

    /** The paths on the original's broad band, over a square for each variant in the colour of its path. */
    public void paint(Pen pen, Box whole) {
        Box box = whole.withoutBottom(16);
        double width = variants.size() > 20 ? 1.3 : 2.2;
        for (WholeLevelArt.Strip strip : art.strips(box)) {
            art.scenery(pen, strip);
            art.movingParts(pen, strip, scene);
            pen.fill(strip.box(), pen.veil(Ink.PAPER, art.veilUnderColours()));
            // Under the others, so that a path which is the same as the original's is seen.
            original.paint(pen, strip, pen.tint(Ink.NEUTRAL, 0.7), original.tail() ? 5 : 8);
            for (boolean worse : List.of(true, false)) {
                List<Trail> trails = variants.stream()
                        .filter(one -> one.worse() == worse)
                        .map(Played::trail)
                        .toList();
                Trail.paintAll(pen, strip, trails, pen.veil(ink(worse), 0.85), width);
                if (showsEnds) {
                    Trail.markEnds(pen, strip, trails, pen.color(ink(worse)), Trail::crashed);
                }
            }
            markStarts(pen, strip);
            if (strip.holds(painter.place(pose))) {
                art.player(pen, strip, pose, pen.color(Ink.MUTED));
            }
        }
        if (original.tail() || !showsEnds) {
            Box level = art.strips(box).get(0).box();
            pen.text(
                    Words.say(showsEnds ? "eye.tails" : "eye.first-lap"),
                    level.x() + 4,
                    Math.max(level.y() - 10, box.y() + 9),
                    Pen.Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        Box squares = whole.bottom(11);
        int red = worse();
        IntStream.range(0, size())
                .forEach(i -> pen.fill(squares.column(i, size(), size() > 20 ? 0.7 : 4), pen.color(ink(i < red))));
    }

    /** Moved starts lie too close together to be noticed by themselves. */
    private void markStarts(Pen pen, WholeLevelArt.Strip strip) {
        Point start = original.points().get(0);
        if (moved && !original.tail() && strip.holds(start)) {
            Point at = strip.at(start);
            pen.ring(at.x(), at.y(), 13, pen.color(Ink.TEXT), 1.5);
            pen.tag(
                    Words.say("eye.starts", size()),
                    Math.max(strip.box().x() + 2, at.x() - 14),
                    at.y() - 26,
                    Pen.Anchor.LEFT,
                    Ink.TEXT);
        }
    }

    private static Ink ink(boolean worse) {
        return worse ? Ink.DANGER : Ink.FOCUS;
    }
}
