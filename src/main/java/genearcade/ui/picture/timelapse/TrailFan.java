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
                    Trail.of(game, still, false, painter, art), StartsLens.Start.of(game, painter), other.verdict);
        });
        lens = Optional.of(new StartsLens(
                        StartsLens.Start.of(recording, painter),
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

    /** The paths on the original's broad band, over a square for each variant in the colour of its path. */
    public void paint(Pen pen, Box whole) {
        Box foot = whole.bottom(lens.isPresent() ? Easing.clamp(0.2 * whole.height(), 30, 64) : 30);
        Box box = whole.withoutBottom(foot.height() + 4);

        for (WholeLevelArt.Strip strip : art.strips(box)) {
            art.scenery(pen, strip);
            art.movingParts(pen, strip, scene);
            pen.fill(strip.box(), pen.veil(Ink.PAPER, art.veilUnderColours()));
            // Under the others, so that a path which is the same as the original's is seen.
            original.paint(pen, strip, pen.tint(Ink.NEUTRAL, 0.7), original.tail() ? 5 : 8);
            // Of a few, the fewer go on top and thinner, so that a shared path shows both. Of many, the colour on top
            // sets the impression.
            boolean under = (2 * worse() > size()) == lens.isPresent();
            for (boolean worse : List.of(under, !under)) {
                List<Trail> trails = variants.stream()
                        .filter(one -> one.worse() == worse)
                        .map(Played::trail)
                        .toList();
                Trail.paintAll(
                        pen, strip, trails, pen.veil(ink(worse), 0.85), worse == under && lens.isPresent() ? 3.6 : 1.3);
                if (showsEnds) {
                    Trail.markEnds(pen, art, strip, trails, pen.color(ink(worse)));
                }
            }

            if (lens.isEmpty() && showsEnds && !onOriginal().isEmpty()) {
                // As broad as they are many, or sixty equal paths would count for one.
                original.paint(
                        pen,
                        strip,
                        pen.color(ink(false)),
                        1
                                + 5.0
                                        * onOriginal().stream()
                                                .filter(one -> !one.worse())
                                                .count()
                                        / size());
            }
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
        paintFoot(pen, foot, art.strips(box).get(0).view());
    }

    private void paintFoot(Pen pen, Box foot, Viewport view) {
        Box enlarged = foot.left(0.36 * foot.width());
        lens.ifPresent(starts -> starts.paint(pen, enlarged, view));
        Box rest = lens.isPresent() ? foot.withoutLeft(enlarged.width() + 8) : foot;
        long hidden = onOriginal().size();
        pen.text(
                lens.isPresent()
                        ? Words.say("eye.starts")
                        : hidden > 1 ? Words.say(showsEnds ? "eye.hidden" : "eye.hidden.lap", hidden) : "",
                rest.withoutBottom(13).bottom(16),
                Pen.Anchor.LEFT,
                TextStyle.SMALL,
                Ink.MUTED);
        int red = worse();
        IntStream.range(0, size())
                .forEach(i ->
                        pen.fill(rest.bottom(11).column(i, size(), size() > 20 ? 0.7 : 4), pen.color(ink(i < red))));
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
