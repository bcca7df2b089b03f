package genearcade.ui.picture.timelapse;

import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.recorded.RecordSummary;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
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
import java.util.stream.IntStream;

/** One generation's games, played off the JavaFX thread and kept small enough for a film of many to fit in memory. */
public final class GenerationTrails<G extends Game, P> {
    /** More trails than this only thicken the same lines. */
    static final int MOST_TRAILS = 100;

    /** How many states of the best game are kept, for its blocks and enemies. */
    private static final int STATES = 40;

    /**
     * Whose games they are.
     *
     * @param number the generation's or, in a record, which has none, how many games had been played
     * @param size how many the crowd stands for
     * @param fallenBack whether an earlier generation's fittest got further
     */
    private record Cast(
            int number, boolean ofRecord, int size, List<Individual> crowd, Individual champion, boolean fallenBack) {}

    private final WorldPainter<G, P> painter;
    private final WholeLevelArt<G, P> art;
    private final Cast cast;
    private final List<Trail> crowd;
    private final RecordedGame<P> bestGame;
    private final NavigableMap<Integer, G> bestStates = new TreeMap<>();
    private final Trail best;
    private final OptionalInt stillFrame;
    private final boolean traded;

    @SuppressWarnings("unchecked") // A game's copy is of the same class.
    private GenerationTrails(Cast cast, WorldKind world, Arena<G> arena, WorldPainter<G, P> painter, Workers workers) {
        this.cast = cast;
        traded = cast.fallenBack && painter.pointsForEach(arena.fitness()).isPresent();
        this.painter = painter;
        art = WholeLevelArt.of(arena.level(), world);
        Individual champion = cast.champion;
        bestGame = RecordedGame.of(arena, painter, champion);
        stillFrame = art.stillFrame(bestGame.poses());
        best = Trail.of(bestGame, stillFrame, true, painter, art);
        crowd = workers.map(
                cast.crowd, one -> Trail.of(RecordedGame.of(arena, painter, one), stillFrame, false, painter, art));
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
        List<Individual> ranked = run.generation().population();
        int count = Math.min(MOST_TRAILS, ranked.size());
        // Evenly through the ranking, since the fittest alone would flatter the generation.
        List<Individual> some = IntStream.range(0, count)
                .mapToObj(i -> ranked.get(i * ranked.size() / count))
                .toList();
        return of(
                new Cast(
                        run.number(),
                        false,
                        ranked.size(),
                        some,
                        run.justWon() ? run.champion() : ranked.get(0),
                        run.history().summaries().stream()
                                .anyMatch(earlier -> earlier.measure()
                                        > run.history().latest().measure())),
                run.setup(),
                run.setup().arena(),
                workers);
    }

    static GenerationTrails<?, ?> of(Setup setup, RecordSummary.Stretch stretch, Workers workers) {
        return of(
                new Cast((int) stretch.games(), true, stretch.size(), stretch.crowd(), stretch.champion(), false),
                setup,
                setup.arena(),
                workers);
    }

    private static <G extends Game> GenerationTrails<G, ?> of(Cast cast, Setup setup, Arena<G> arena, Workers workers) {
        WorldKind world = setup.get(SettingKeys.WORLD);
        return new GenerationTrails<>(cast, world, arena, WorldPainter.of(arena.level(), world), workers);
    }

    /** In a record, how many games had been played. */
    public int generation() {
        return cast.number;
    }

    /** Such as "Generation 5". */
    String name() {
        return Words.say(cast.ofRecord ? "record.after" : "generation", cast.number);
    }

    /** For when these are the first to solve the level. */
    String cheer() {
        return Words.say(cast.ofRecord ? "record.solved" : "lapse.solved", cast.number);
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

    /** Whether an earlier fittest got further, under a fitness that pays for something else too. */
    boolean traded() {
        return traded;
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
                Trail.markEnds(pen, art, strip, crowd, pen.color(art.crowdInk()));
            }
        }
        if (crowd.size() < cast.size && box.width() > 300) {
            pen.tag(
                    Words.say("lapse.some", crowd.size(), cast.size),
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
            if (share < 1 && !best.tail()) {
                // The crowd's trails are whole, and would seem to be ahead of it.
                best.paint(pen, strip, pen.color(Ink.BEST), 2);
                if (stillFrame.isEmpty() && strip.holds(best.end())) {
                    pen.disc(strip.at(best.end()).x(), strip.at(best.end()).y(), 5, pen.color(Ink.BEST));
                }
            }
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
            pen.dashed(4, () -> best.paint(pen, strip, pen.veil(Ink.TEXT, 0.55), 1.2));
        }
        if (strip.holds(painter.place(pose))) {
            art.player(pen, strip, pose, pen.color(stillFrame.isEmpty() ? Ink.TEXT : Ink.NEUTRAL));
            Point at = strip.at(painter.place(pose));
            String name = frame.isPresent() ? Words.say("lapse.meanwhile", name()) : name();
            double half = pen.width(name, TextStyle.SMALL_BOLD) / 2 + 8;
            Box room = strip.box();
            pen.tag(
                    name,
                    Easing.clamp(at.x(), room.x() + half, room.right() - half),
                    at.y() - 28 < room.y() + 10 ? at.y() + 24 : at.y() - 28,
                    Pen.Anchor.CENTRE,
                    Ink.TEXT);
        }
    }
}
