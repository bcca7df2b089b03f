package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.stage.RecordedGame;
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
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** One generation's games, played off the JavaFX thread and kept small enough for a film of many to fit in memory. */
public final class GenerationTrails<G extends Game, P> {
    /** More trails than this only thicken the same lines. */
    static final int MOST_TRAILS = 100;

    /** How many states of the best game are kept, for its blocks and enemies. */
    private static final int STATES = 40;

    private final WorldPainter<G, P> painter;
    private final WholeLevelArt<G, P> art;
    private final int generation;
    private final int population;
    private final List<Trail> crowd;
    private final RecordedGame<P> bestGame;
    private final NavigableMap<Integer, G> bestStates = new TreeMap<>();
    private final Trail best;
    private final OptionalInt stillFrame;

    @SuppressWarnings("unchecked") // A game's copy is of the same class.
    private GenerationTrails(Run run, Arena<G> arena, WorldPainter<G, P> painter, Workers workers) {
        this.painter = painter;
        art = WholeLevelArt.of(arena.level(), run.setup().get(SettingKeys.WORLD));
        generation = run.number();
        List<Individual> ranked = run.generation().population();
        population = ranked.size();
        int count = Math.min(MOST_TRAILS, population);
        Individual champion = run.justWon() ? run.champion() : ranked.get(0);
        bestGame = RecordedGame.of(arena, painter, champion);
        stillFrame = art.stillFrame(bestGame.poses());
        best = Trail.of(bestGame, stillFrame, true, painter, art);
        // Evenly through the ranking, since the fittest alone would flatter the generation.
        crowd = workers.map(
                count,
                i -> Trail.of(
                        RecordedGame.of(arena, painter, ranked.get(i * population / count)),
                        stillFrame,
                        false,
                        painter,
                        art));
        int last = bestGame.until(stillFrame);
        bestStates.put(0, arena.newGame(champion.genome()));
        if (painter.changesScenery()) {
            // Poses are counted in steps, and a game may count fewer frames.
            AtomicInteger steps = new AtomicInteger();
            arena.play(champion.genome(), (game, chosen, taken) -> {
                int step = steps.incrementAndGet();
                if (step % (1 + last / STATES) == 0 || step == last) {
                    bestStates.put(step, (G) game.copy());
                }
            });
        }
    }

    /** Of several levels, it shows the first. */
    static GenerationTrails<?, ?> of(Run run, Workers workers) {
        return of(run, run.setup().arena(), workers);
    }

    private static <G extends Game> GenerationTrails<G, ?> of(Run run, Arena<G> arena, Workers workers) {
        return new GenerationTrails<>(
                run, arena, WorldPainter.of(arena.level(), run.setup().get(SettingKeys.WORLD)), workers);
    }

    public int generation() {
        return generation;
    }

    public List<Trail> crowd() {
        return crowd;
    }

    /** The generation's fittest or, where it is the first to solve the level, its winner. */
    public Trail best() {
        return best;
    }

    /** The blocks and enemies of the best game, as they are drawn at a frame. */
    G bestAt(int frame) {
        return Objects.requireNonNull(bestStates.floorEntry(frame)).getValue();
    }

    /** Such as "5 of 33 blocks". */
    public String bestMeasure() {
        return painter.measure(best.individual().evaluation());
    }

    /** The same in a few characters, to stand beside a later one. */
    String briefMeasure() {
        Evaluation evaluation = best.individual().evaluation();
        return evaluation.episodes().size() == 1
                ? painter.briefMeasure(evaluation.measure())
                : Words.say("number.large", evaluation.levelsSolved());
    }

    /** The level, with every game's trail which ends in a dot, or a cross for a crash. */
    void paintCrowd(Pen pen, Box box) {
        boolean dense = crowd.stream().map(Trail::points).distinct().count() > 30;
        for (WholeLevelArt.Strip strip : art.strips(box)) {
            art.scenery(pen, strip);
            Trail.paintAll(pen, strip, crowd, pen.veil(art.crowdInk(), dense ? 0.35 : 0.6), dense ? 1 : 1.5);
            // Who leads after a race's first lap need not have the best lap.
            if (stillFrame.isEmpty()) {
                Trail.markEnds(pen, strip, crowd, pen.color(art.crowdInk()), Trail::crashed);
            }
        }
        if (crowd.size() < population && box.width() > 300) {
            pen.tag(
                    Words.say("lapse.some", crowd.size(), population),
                    box.x() + 6,
                    box.bottom() - 14,
                    Pen.Anchor.LEFT,
                    Ink.MUTED);
        }
    }

    /** The best game, a share of the way through, beside the best of an earlier generation of the same run. */
    @SuppressWarnings("unchecked") // One run's generations are of one world.
    void paintBest(Pen pen, Box box, double share, Optional<GenerationTrails<?, ?>> earlier) {
        int last = bestGame.until(stillFrame);
        int frame = (int) Math.round(share * last);
        Trail soFar = share == 1 ? best : Trail.of(bestGame, OptionalInt.of(frame), true, painter, art);
        for (WholeLevelArt.Strip strip : art.strips(box)) {
            art.movingParts(pen, strip, bestAt(frame));
            soFar.paint(pen, strip, pen.color(Ink.BEST), 3);
            earlier.filter(any -> art.showsEarlierBest())
                    .ifPresent(first -> ((GenerationTrails<G, P>) first)
                            .paintGhost(
                                    pen, strip, stillFrame.isPresent() ? OptionalInt.of(frame) : OptionalInt.empty()));
            if (strip.holds(painter.place(bestGame.at(frame)))) {
                art.player(pen, strip, bestGame.at(frame), pen.color(Ink.BEST));
            }
        }
    }

    /** Where it stood at a frame or, with none, where its game ended. */
    private void paintGhost(Pen pen, WholeLevelArt.Strip strip, OptionalInt frame) {
        P pose = bestGame.at(bestGame.until(frame));
        // Another colour than the crowd's, and a trail of its own, or it seems to drive on one of theirs.
        if (stillFrame.isEmpty()) {
            pen.dashed(4, () -> best.paint(pen, strip, pen.color(Ink.TEXT), 1.5));
        }
        if (strip.holds(painter.place(pose))) {
            art.player(pen, strip, pose, pen.color(stillFrame.isEmpty() ? Ink.TEXT : Ink.NEUTRAL));
            Point at = strip.at(painter.place(pose));
            String name = Words.say("generation", generation);
            double half = pen.width(name, TextStyle.SMALL_BOLD) / 2 + 8;
            Box room = strip.box();
            pen.tag(
                    name,
                    Easing.clamp(at.x(), room.x() + half, room.right() - half),
                    at.y() - 36 < room.y() + 10 ? at.y() + 26 : at.y() - 36,
                    Pen.Anchor.CENTRE,
                    Ink.TEXT);
        }
    }
}
