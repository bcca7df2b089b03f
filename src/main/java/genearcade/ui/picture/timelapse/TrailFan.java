package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.Viewport;
import genearcade.ui.picture.stage.WholeLevelArt;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One game's path, and beside it those of its variants: its mutants, or the same player from other starts. */
public final class TrailFan<G extends Game, P> {

    /** A game to draw beside the original's. */
    public record Variant(Arena<?> arena, Individual individual, Parentage.Verdict verdict) {}

    private record Played(Trail trail, StartsLens.Start start, Parentage.Verdict verdict) {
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
    /** Present where the variants start from other places. */
    private final Optional<StartsLens> lens;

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

        // Where trails show only how a game ended, so does the level.
        scene = original.tail() ? arena.finished(individual.genome()) : arena.newGame(individual.genome());
        variants = workers.map(others, other -> {
            RecordedGame<P> game = RecordedGame.of((Arena<G>) other.arena, painter, other.individual);
            return new Played(
                    Trail.of(game, still, false, painter, art),
                    StartsLens.Start.of(game, painter, ink(other.verdict == Parentage.Verdict.WORSE)),
                    other.verdict);
        });
        lens = Optional.of(new StartsLens(
                        StartsLens.Start.of(recording, painter, Ink.NEUTRAL),
                        variants.stream().map(Played::start).toList()))
                .filter(any -> others.stream().anyMatch(other -> !other.arena.equals(arena)));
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

    /** The paths on the original's broad band, over a mark for each variant in the colour of its path. */
    public void paint(Pen pen, Box whole) {
        Box foot = whole.bottom(lens.isPresent() ? Easing.clamp(0.2 * whole.height(), 24, 76) : 30);
        Box box = whole.withoutBottom(foot.height() + 4);

        for (WholeLevelArt.Strip strip : art.strips(box)) {
            art.scenery(pen, strip);
            art.movingParts(pen, strip, scene);
            pen.fill(strip.box(), pen.veil(Ink.PAPER, art.veilUnderColours()));
            // Under the others, so that a path which is the same as the original's is seen.
            original.paint(pen, strip, pen.tint(Ink.NEUTRAL, 0.7), original.tail() ? 5 : 8);
            paintVariants(pen, strip);
            Point end = strip.at(original.end());
            if (original.tail()) {
                // The original's paddle would seem to have missed the others' balls.
                pen.disc(end.x(), end.y(), 5, pen.color(Ink.MUTED));
            } else if (strip.holds(painter.place(pose))) {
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
        paintFoot(pen, foot, art.strips(box).get(0).view());
    }

    private void paintVariants(Pen pen, WholeLevelArt.Strip strip) {
        if (lens.isPresent()) {
            // The fewer go on top and thinner, so that a shared path shows both colours.
            boolean under = 2 * worse() > size();
            Trail.paintAll(pen, strip, trails(under), pen.color(ink(under)), 3.6);
            Trail.paintAll(pen, strip, trails(!under), pen.color(ink(!under)), 1.5);
        } else {
            // In no order of colour, so that what lies on top is a fair sample.
            variants.forEach(
                    one -> Trail.paintAll(pen, strip, List.of(one.trail), pen.veil(ink(one.worse()), 0.7), 1.3));
            // But a colour that is far outnumbered would be buried, so one of its paths is drawn again.
            boolean rare = 2 * worse() < size();
            Trail.paintAll(pen, strip, trails(rare).stream().limit(1).toList(), pen.color(ink(rare)), 1.6);
            long equal = onOriginal().stream().filter(one -> !one.worse()).count();
            if (showsEnds && equal > 0) {
                // As broad as they are many, or sixty equal paths would count for one.
                original.paint(pen, strip, pen.color(ink(false)), 1 + 5.0 * equal / size());
            }
        }
        if (showsEnds) {
            List.of(true, false)
                    .forEach(worse -> Trail.markEnds(pen, art, strip, trails(worse), pen.color(ink(worse))));
        }
    }

    private List<Trail> trails(boolean worse) {
        return variants.stream()
                .filter(one -> one.worse() == worse)
                .map(Played::trail)
                .toList();
    }

    private void paintFoot(Pen pen, Box foot, Viewport view) {
        if (lens.isPresent()) {
            Box enlarged = foot.left(0.45 * foot.width());
            lens.get().paint(pen, enlarged, view);
            pen.text(
                    Words.say("eye.starts"),
                    foot.withoutLeft(enlarged.width() + 8),
                    Pen.Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
            return;
        }
        int hidden = onOriginal().size();
        if (showsEnds && hidden > 1) {
            pen.text(
                    Words.say("eye.hidden", hidden),
                    foot.withoutBottom(13),
                    Pen.Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        int red = worse();
        IntStream.range(0, size())
                .forEach(i -> pen.fill(foot.bottom(11).column(i, size(), 0.7), pen.color(ink(i < red))));
    }

    private List<Played> onOriginal() {
        return variants.stream()
                .filter(one -> original.points().equals(one.trail.points())
                        || (original.tail() && original.end().equals(one.trail.end())))
                .toList();
    }

    private static Ink ink(boolean worse) {
        return worse ? Ink.DANGER : Ink.FOCUS;
    }
}
