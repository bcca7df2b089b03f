package genearcade.ui.picture.stage;

import genearcade.evaluation.Arena;
import genearcade.evaluation.GameResult;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Confetti;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import genearcade.world.Level;
import genearcade.world.Objective;
import genearcade.world.World;
import genearcade.world.geometry.Point;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;

/** Champions of any encodings, playing one level at once under their owners' names, beside a leaderboard. */
public final class ClassRace<G extends Game, P> {
    private static final double ROW = 21;
    private static final int MOST_TAGS = 6;

    /** Colours that tell neighbours apart. None of them has another meaning here. */
    private static final List<Ink> INKS =
            List.of(Ink.FOCUS, Ink.WOOD, Ink.WINDOW, Ink.RAY_AHEAD, Ink.RAY_RIGHT, Ink.GENE_DARK);

    /** A champion, and whose it is. */
    public record Entrant(String name, Setup setup, Individual individual) {}

    /**
     * One champion's game.
     *
     * @param number what it goes by when the names are hidden
     * @param progress after each frame, as are the measures
     */
    private record Runner<P>(
            String name,
            int number,
            RecordedGame<P> recording,
            IntToDoubleFunction progress,
            IntToDoubleFunction measures) {
        double progressAt(int frame) {
            return progress.applyAsDouble(Math.min(frame, recording.length()));
        }

        double measureAt(int frame) {
            return measures.applyAsDouble(Math.min(frame, recording.length()));
        }

        Optional<BodyArt> body() {
            return recording.at(0) instanceof RacePainter.Pose pose
                    ? pose.body().map(BodyArt::new)
                    : Optional.empty();
        }

        boolean finished(int frame) {
            return recording.over(frame) && !recording.lost(frame);
        }
    }

    private final World<G> world;
    private final WorldPainter<G, P> painter;
    private final List<Runner<P>> runners;

    /** Blocks and enemies are those of the longest game. */
    private final StageReplay<G, ?> scenery;

    private ClassRace(Level<G> level, WorldPainter<G, P> painter, List<Entrant> entrants, Workers workers) {
        this.world = level.world();
        this.painter = painter;
        // The class's list is in the order of the alphabet, which would give a hidden name away.
        List<Entrant> shuffled = entrants.stream()
                .sorted(Comparator.comparing(
                        entrant -> UUID.nameUUIDFromBytes(entrant.name.getBytes(StandardCharsets.UTF_8))))
                .toList();
        runners = workers.map(shuffled.size(), i -> run(level, shuffled.get(i), i + 1));
        Entrant longest = shuffled.get(
                Collections.max(runners, Comparator.comparingInt(runner -> runner.recording.length())).number - 1);
        scenery = StageReplay.of(
                arena(level, longest), longest.setup, Lineup.best(longest.individual, List.of()), workers);
    }

    /** There must be at least one entrant, and all must be of the level's world. */
    public static <G extends Game> ClassRace<G, ?> of(Level<G> level, List<Entrant> entrants, Workers workers) {
        return new ClassRace<>(
                level, WorldPainter.of(level, entrants.get(0).setup.get(SettingKeys.WORLD)), entrants, workers);
    }

    @SuppressWarnings("unchecked") // A setup on this level has an arena of its world.
    private Arena<G> arena(Level<G> level, Entrant entrant) {
        return (Arena<G>) entrant.setup.on(level).arena();
    }

    private Runner<P> run(Level<G> level, Entrant entrant, int number) {
        Arena<G> arena = arena(level, entrant);
        G start = arena.newGame(entrant.individual.genome());
        List<P> poses = new ArrayList<>(List.of(painter.pose(start)));
        DoubleStream.Builder progress = DoubleStream.builder().add(start.progress());
        DoubleStream.Builder measures = DoubleStream.builder().add(start.measure());
        GameResult result = arena.play(entrant.individual.genome(), (game, chosen, taken) -> {
            poses.add(painter.pose(game));
            progress.add(game.progress());
            measures.add(game.measure());
        });
        return new Runner<>(
                entrant.name,
                number,
                new RecordedGame<>(entrant.individual, poses, result, true),
                byFrame(progress),
                byFrame(measures));
    }

    private static IntToDoubleFunction byFrame(DoubleStream.Builder recorded) {
        double[] values = recorded.build().toArray();
        return frame -> values[frame];
    }

    public int size() {
        return runners.size();
    }

    public int length() {
        return scenery.length();
    }

    /** By the world's objective so far, and then by progress. */
    private Comparator<Runner<P>> leadersFirst(int frame) {
        return world.objective()
                .<Runner<P>>order(
                        runner -> world.objective().merit(runner.measureAt(frame)),
                        runner -> runner.finished(frame) ? runner.recording.length() : Double.POSITIVE_INFINITY)
                .thenComparingDouble(runner -> runner.progressAt(frame))
                .reversed();
    }

    public void paint(Pen pen, Box whole, int frame, boolean namesHidden) {
        Box field = field(whole);
        Box board = whole.withoutLeft(field.width() + 10);
        List<Runner<P>> order = runners.stream().sorted(leadersFirst(frame)).toList();
        Function<Runner<P>, String> name = runner -> name(runner, namesHidden);
        // The winner's banner has the last row.
        Viewport view = painter.miniature(
                pen, field.withoutBottom(48), scenery.focusAt(frame).game());
        Function<Runner<P>, Point> place = runner -> {
            Point at = view.at(painter.place(runner.recording.at(frame)));
            return new Point(at.x(), Math.min(at.y(), field.bottom() - 53));
        };
        for (int i = order.size() - 1; i >= 0; i--) {
            Runner<P> runner = order.get(i);
            Point at = place.apply(runner);
            if (runner.recording.lost(frame)) {
                pen.cross(at.x(), at.y(), 4, pen.color(ink(runner)), 2);
            } else if (runner.recording.at(frame) instanceof RacePainter.Pose pose
                    && pose.body().isPresent()) {
                pose.paint(pen, at, 30, pen.color(ink(runner)));
            } else {
                pen.disc(at.x(), at.y(), 6, pen.color(Ink.PAPER));
                pen.disc(at.x(), at.y(), 5, pen.color(ink(runner)));
            }
        }
        TagPlacement tags = new TagPlacement(pen, field.withoutBottom(48));
        order.stream()
                .filter(runner -> runner.body().isPresent())
                .map(place)
                .forEach(at -> tags.avoid(Box.around(at.x(), at.y(), 30, 30)));
        order.stream()
                .limit(Math.max(MOST_TAGS, (long) (field.width() * field.height() / 16_000)))
                .forEach(runner -> tags.name(pen.shortened(name.apply(runner), 90), place.apply(runner), ink(runner)));
        leaderboard(pen, board, order, frame, name);
    }

    /** Names whoever is first when all have ended. The time runs from 0 to 1 while the confetti falls. */
    public void paintWinners(Pen pen, Box whole, boolean namesHidden, double time) {
        Box field = field(whole);
        Comparator<Runner<P>> order = leadersFirst(length());
        Runner<P> first = Collections.min(runners, order);
        List<String> winners = runners.stream()
                .filter(runner -> order.compare(first, runner) == 0)
                .map(runner -> name(runner, namesHidden))
                .toList();
        String text = winners.size() == 1
                ? Words.say("class.race.winner", pen.shortened(winners.get(0), 0.4 * field.width()))
                : Words.say("class.race.tie", winners.size());
        Box banner = Box.around(field.centreX(), field.bottom() - 24, pen.width(text, TextStyle.LARGE) + 32, 38);
        Confetti.paint(pen, field, field.centreX(), field.centreY(), time);
        pen.fill(banner, 19, pen.color(Ink.BEST_TEXT));
        pen.text(text, banner, Anchor.CENTRE, TextStyle.LARGE, Ink.PAPER);
    }

    private static Box field(Box whole) {
        return whole.withoutRight(Math.min(270, 0.38 * whole.width()) + 10);
    }

    private static String name(Runner<?> runner, boolean hidden) {
        return hidden ? Words.say("class.race.hidden", runner.number) : runner.name.replaceAll("\\s+", " ");
    }

    private static Ink ink(Runner<?> runner) {
        return INKS.get(runner.number % INKS.size());
    }

    private void leaderboard(Pen pen, Box box, List<Runner<P>> order, int frame, Function<Runner<P>, String> name) {
        // Where cars have bodies, each stands beside its name, as large as the class's size allows.
        boolean cars = order.stream().anyMatch(runner -> runner.body().isPresent());
        double height = cars ? Easing.clamp(box.height() / order.size(), ROW, 2 * ROW) : ROW;
        double names = 30 + (cars ? height / BodyArt.SLIMNESS + 4 : 0);
        int rows = Math.max(1, (int) (box.height() / height + 1e-9));
        int shown = order.size() <= rows ? order.size() : rows - 1;
        int place = 0;
        for (int i = 0; i < shown; i++) {
            Runner<P> runner = order.get(i);
            // Equals share a place.
            place = i > 0 && leadersFirst(frame).compare(order.get(i - 1), runner) == 0 ? place : i + 1;
            Box row = box.withoutTop(i * height).top(height);
            runner.body()
                    .ifPresent(car -> car.portrait(
                            pen, row.left(names - 4).withoutLeft(28).inset(0, 1), ink(runner)));
            pen.text(Words.say("number.large", place), row.left(22), Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
            Box result = pen.text(
                    standing(runner, frame),
                    row,
                    Anchor.RIGHT,
                    TextStyle.SMALL_BOLD,
                    runner.finished(frame) ? Ink.BEST : runner.recording.lost(frame) ? Ink.MUTED : Ink.TEXT);
            pen.text(
                    pen.shortened(name.apply(runner), 0.9 * (result.x() - row.x() - names - 6)),
                    row.withoutLeft(names),
                    Anchor.LEFT,
                    TextStyle.SMALL_BOLD,
                    ink(runner));
        }
        if (shown < order.size()) {
            pen.text(
                    Words.say("class.race.more", order.size() - shown),
                    box.withoutTop(shown * height).top(height).withoutLeft(names),
                    Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
    }

    private String standing(Runner<P> runner, int frame) {
        if (world.objective().wonBySolving() && runner.finished(frame)) {
            return Words.say("class.race.finished", (double) runner.recording.length() / world.framesPerSecond());
        }
        return world.objective().unit() == Objective.Unit.SECONDS && Double.isFinite(runner.measureAt(frame))
                ? painter.briefMeasure(runner.measureAt(frame))
                : Words.say(
                        runner.recording.lost(frame) ? "class.race.out" : "number.percent",
                        Math.floor(100 * runner.progressAt(frame)) / 100);
    }
}
