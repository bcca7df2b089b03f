package genearcade.ui.picture.stage;

import static genearcade.world.platformer.PlatformerLevel.TILE;

import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.GeneRange;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Outcome;
import genearcade.world.PlaceNiches;
import genearcade.world.geometry.Point;
import genearcade.world.platformer.GamepadButtons;
import genearcade.world.platformer.PlatformerGame;
import genearcade.world.platformer.PlatformerLevel;
import genearcade.world.platformer.Runner;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Follows the runner in focus through the level, under a map on which the sliding window creeps along. */
final class PlatformerPainter implements WorldPainter<PlatformerGame, PlatformerPainter.Pose> {
    private static final double MAP_HEIGHT = 24;
    private static final int ROWS_IN_SIGHT = 11;
    private static final int MOST_COLUMNS_IN_SIGHT = 28;

    private static final int TRAIL = 40;
    /** One frame is too short to read, so the pit rule's label stays for this many. */
    private static final int REFLEX_LINGERS = 6;

    record Pose(float x, float y, int facing, boolean grounded, boolean ducking) {}

    private final PlatformerLevel level;
    private final LevelArt art;

    PlatformerPainter(PlatformerLevel level) {
        this.level = level;
        art = new LevelArt(level);
    }

    @Override
    public Pose pose(PlatformerGame game) {
        Runner runner = game.runner();
        return new Pose((float) runner.x(), (float) runner.y(), runner.facing(), runner.grounded(), runner.ducking());
    }

    @Override
    public void paint(Pen pen, Box box, StageReplay<PlatformerGame, Pose> stageReplay, int frame) {
        Box scene = box.withoutTop(MAP_HEIGHT);
        Viewport view = camera(scene, stageReplay, frame);
        Optional<Box> ground =
                stageReplay.lineup().window().map(window -> groundCovered(stageReplay, framesOf(window, stageReplay)));
        art.background(pen, view, scene);
        ground.ifPresent(
                span -> band(pen, new Box(view.x(span.x()), scene.y(), span.width() * view.scale(), scene.height())));
        art.tiles(pen, view, scene);

        PlatformerGame game = stageReplay.focusAt(frame).game();
        game.enemies()
                .forEach(enemy ->
                        at(pen, view, scene, enemy.x(), enemy.y(), enemy.facing(), () -> Sprites.enemy(pen, enemy)));
        game.fireballs()
                .forEach(ball -> at(pen, view, scene, ball.x(), ball.y(), ball.facing(), () -> Sprites.fireball(pen)));
        stageReplay.paintSwarm(pen, view, scene, frame);
        Crowd<Pose> crowd = Crowd.of(
                stageReplay.others(),
                frame,
                (pose, lost) -> new Point(view.x(pose.x), Math.min(scene.bottom() - 8, view.y(pose.y - 8))),
                9 * view.scale());
        for (Crowd.Group<Pose> group : crowd.backToFront(scene)) {
            Pose pose = group.first().at(frame);
            if (group.lost()) {
                fallen(pen, view, scene, pose, pen.color(Ink.GHOST), 3.3);
            } else {
                at(pen, view, scene, pose.x, pose.y, pose.facing, () -> Sprites.extra(pen, pose, group.livery(pen)));
            }
        }
        stageReplay
                .highlightedBackToFront()
                .forEach(highlight ->
                        subject(pen, view, scene, highlight, frame, stageReplay.covering(highlight, frame, 4)));
        TagPlacement tags = labels(
                pen,
                view,
                scene,
                stageReplay,
                frame,
                ground.filter(span -> view.x(span.right()) > scene.x() && view.x(span.x()) < scene.right())
                        .isPresent());
        crowd.reserve(tags, 8 * view.scale());
        crowd.count(tags, 9 * view.scale());
        map(pen, box.top(MAP_HEIGHT), stageReplay, frame, ground);
    }

    @Override
    public Point clearSpot(Box box) {
        return WorldPainter.super.clearSpot(box.withoutTop(MAP_HEIGHT));
    }

    @Override
    public Viewport miniature(Pen pen, Box box, PlatformerGame game) {
        double scale = Math.min(box.width() / level.columns(), box.height() / level.rows()) / TILE;
        Box map = box.left(scale * TILE * level.columns()).bottom(scale * TILE * level.rows());
        pen.fill(box.left(map.width()), pen.color(Ink.SKY));
        art.map(pen, map);
        Viewport view = new Viewport(map.x(), map.y(), scale, false);
        game.enemies()
                .forEach(enemy ->
                        pen.fill(Box.around(view.x(enemy.x()), view.y(enemy.y()) - 1.5, 3, 3), pen.color(Ink.ENEMY)));
        return view;
    }

    /** A level is so long that its squares would be specks, so they are drawn tall. */
    @Override
    public Box underNiches(Pen pen, Box box, PlaceNiches<?> niches, PlatformerGame game) {
        Box grid = box.atMostTall(Math.max(80, 3.0 * box.width() * niches.rows() / niches.columns()));
        pen.fill(grid, pen.color(Ink.PANEL));
        art.map(
                pen,
                grid.between(0, level.columns() / (2.0 * niches.columns()))
                        .top(grid.height() * level.rows() / (2 * niches.rows())));
        return grid;
    }

    @Override
    public double miniatureAspect() {
        return 9;
    }

    @Override
    public Point place(Pose pose) {
        return new Point(pose.x, pose.y - 10);
    }

    @Override
    public int trailFrames() {
        return TRAIL;
    }

    /** It draws back to keep a mutant's original in sight, since the two are there to be compared. */
    Viewport camera(Box scene, StageReplay<PlatformerGame, Pose> stageReplay, int frame) {
        RecordedGame<Pose> focus = stageReplay.focusRecording();
        RecordedGame<Pose> original = stageReplay.original().orElse(focus);
        double gap = original.at(frame).x - focus.at(frame).x;
        double drop = height(original, frame) - height(focus, frame);
        double scale = Math.min(
                Math.max(scene.height() / ROWS_IN_SIGHT, scene.width() / MOST_COLUMNS_IN_SIGHT) / TILE,
                Math.min(
                        scene.width() / (Math.abs(gap) + 10 * TILE),
                        drop == 0 ? Double.MAX_VALUE : scene.height() / (Math.abs(drop) + 8 * TILE)));
        double width = scene.width() / scale;
        double height = scene.height() / scale;
        double left = Math.max(0, Math.min(level.columns() * TILE - width, focus.at(frame).x + gap / 2 - 0.5 * width));
        double feet = height(focus, frame) + drop / 2;
        double top = Math.min(level.rows() * TILE - height, feet - 0.5 * height);
        return new Viewport(scene.x() - left * scale, scene.y() - top * scale, scale, false);
    }

    /** The mean over a second, so that the view does not jump with the runner. */
    private static double height(RecordedGame<Pose> runner, int frame) {
        return IntStream.rangeClosed(frame - 12, frame + 12)
                .mapToDouble(i -> runner.at(Math.max(0, i)).y)
                .average()
                .orElseThrow();
    }

    /** Only a tape has a window. */
    private static GeneRange framesOf(GeneRange window, StageReplay<?, ?> stageReplay) {
        TapeEncoding<?> tape = (TapeEncoding<?>) stageReplay.arena().encoding();
        return new GeneRange(tape.firstFrameOf(window.start()), tape.firstFrameOf(window.end()));
    }

    /** The stretch of the level, as x and width, from where the fittest enters the window to the furthest that anyone gets in it. */
    private static Box groundCovered(StageReplay<PlatformerGame, Pose> stageReplay, GeneRange window) {
        double from = stageReplay.crowd().get(0).at(window.start()).x;
        double to = from;
        for (RecordedGame<Pose> recording : stageReplay.crowd()) {
            for (int frame = window.start(); frame <= Math.min(window.end(), recording.length()); frame++) {
                to = Math.max(to, recording.at(frame).x);
            }
        }
        return new Box(from, 0, to - from, 0);
    }

    private static void band(Pen pen, Box band) {
        pen.fill(band, pen.veil(Ink.WINDOW, 0.14));
        pen.line(band.x(), band.y(), band.x(), band.bottom(), pen.color(Ink.WINDOW), 2);
        pen.line(band.right(), band.y(), band.right(), band.bottom(), pen.color(Ink.WINDOW), 2);
    }

    /** Units for a game pixel of a highlighted runner, which stays large when the camera draws back. */
    private static double size(Viewport view) {
        return Math.max(1.15 * view.scale(), Math.min(1.4, 2 * view.scale()));
    }

    /** A runner that others would hide peers out from behind them. */
    private static void subject(
            Pen pen, Viewport view, Box scene, StageReplay.Highlighted<Pose> highlight, int frame, int covering) {
        RecordedGame<Pose> recording = highlight.recording();
        Pose pose = recording.at(frame);
        Color color = pen.color(highlight.role().ink());
        pen.dashed(
                2, () -> pen.path(color, 2, recording.trail(frame, TRAIL, view, Pose::x, earlier -> earlier.y - 10)));
        pen.placed(
                view.x(pose.x) - 5 * covering * pose.facing * size(view),
                view.y(pose.y),
                0,
                pose.facing * size(view),
                size(view),
                () -> Sprites.runner(pen, pose, color));
        if (recording.over(frame) && recording.result().outcome() == Outcome.FAILED) {
            fallen(pen, view, scene, pose, pen.color(Ink.CHALK), 7);
            fallen(pen, view, scene, pose, pen.color(Ink.DANGER), 5);
        }
    }

    private static void fallen(Pen pen, Viewport view, Box scene, Pose pose, Color color, double size) {
        pen.cross(
                view.x(pose.x),
                Math.min(scene.bottom() - 8, view.y(pose.y - 8)),
                Math.min(size, 5.5),
                color,
                size * size / 8);
    }

    private static TagPlacement labels(
            Pen pen,
            Viewport view,
            Box scene,
            StageReplay<PlatformerGame, Pose> stageReplay,
            int frame,
            boolean bandInSight) {
        TagPlacement tags = new TagPlacement(pen, scene);
        stageReplay.departed(frame).ifPresent(pose -> tags.departure(view.x(pose.x), view.y(pose.y - 12)));
        stageReplay.lineup().window().ifPresent(window -> {
            boolean before = Math.min(frame, stageReplay.focusRecording().length())
                    < framesOf(window, stageReplay).start();
            String text = before ? Words.say("stage.before-window", window.start() + 1) : Words.say("stage.window");
            double room = pen.notes().stream().mapToDouble(Box::x).min().orElse(scene.right()) - scene.x();
            if ((before || bandInSight) && pen.width(text, TextStyle.SMALL_BOLD) + 20 < room) {
                tags.avoid(pen.tag(text, scene.x() + 6, scene.y() + 14, Anchor.LEFT, before ? Ink.MUTED : Ink.WINDOW));
            }
        });
        String pitRule = Words.say("stage.pit-rule");
        if (IntStream.rangeClosed(Math.max(0, frame - REFLEX_LINGERS), frame)
                        .anyMatch(i -> stageReplay.focusAt(i).overruled())
                && !stageReplay.focusRecording().over(frame)
                && pen.width(pitRule, TextStyle.SMALL_BOLD) + 12 <= scene.width()) {
            tags.avoid(pen.tag(pitRule, scene.centreX(), scene.y() + 36, Anchor.CENTRE, Ink.REFLEX));
        }
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlighted()) {
            Pose pose = highlight.recording().at(frame);
            double x = view.x(pose.x);
            if (x < scene.x() + 8 || x > scene.right() - 8) {
                tags.offStage(highlight.role(), x > scene.centreX());
            } else {
                tags.place(highlight.role(), x, Math.min(scene.bottom() - 32, view.y(pose.y) - 28 * size(view) - 9));
                tags.avoid(Box.around(x, view.y(pose.y) - 12 * size(view), 14 * size(view), 24 * size(view)));
            }
        }
        return tags;
    }

    private void map(Pen pen, Box box, StageReplay<PlatformerGame, Pose> stageReplay, int frame, Optional<Box> ground) {
        double pixels = level.columns() * TILE;
        pen.fill(box, pen.color(Ink.PAPER));
        Box map = box.inset(4, 0).withoutBottom(3);
        pen.fill(map, pen.color(Ink.PANEL));
        art.map(pen, map);
        ground.ifPresent(span -> band(pen, map.between(span.x() / pixels, span.right() / pixels)));
        stageReplay.markSwarm(pen, map, frame, pose -> new Point(map.across(pose.x / pixels), map.centreY()));
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlightedBackToFront()) {
            pen.disc(
                    map.across(highlight.recording().at(frame).x / pixels),
                    map.centreY(),
                    4,
                    pen.color(highlight.role().ink()));
        }
    }

    private static void at(Pen pen, Viewport view, Box scene, double x, double y, int facing, Runnable sprite) {
        if (Math.abs(view.x(x) - scene.centreX()) < scene.width() / 2 + TILE * view.scale()) {
            pen.placed(view.x(x), view.y(y), 0, facing * view.scale(), view.scale(), sprite);
        }
    }

    @Override
    public String measure(double share) {
        return Words.say("measure.platformer", Math.floor(100 * share));
    }

    @Override
    public String measureName() {
        return Words.say("measure.name.platformer");
    }

    @Override
    public double measureScale() {
        return 100;
    }

    @Override
    public String actionName(int action) {
        List<String> names =
                List.of("action.left", "action.right", "action.duck", "action.jump", "action.run", "action.up");
        return action == 0
                ? Words.say("action.none")
                : IntStream.range(0, names.size())
                        .filter(bit -> GamepadButtons.held(action, 1 << bit))
                        .mapToObj(bit -> Words.say(names.get(bit)))
                        .collect(Collectors.joining(Words.say("action.and")));
    }

    @Override
    public void action(Pen pen, Box box, int action, Color color) {
        boolean jump = GamepadButtons.held(action, GamepadButtons.JUMP);
        ActionArrows.arrow(
                pen,
                box,
                GamepadButtons.direction(action),
                jump ? -1 : 0,
                GamepadButtons.held(action, GamepadButtons.RUN),
                color);
        if (GamepadButtons.held(action, GamepadButtons.DUCK)) {
            pen.line(
                    box.across(0.3),
                    box.bottom() - 0.14 * box.height(),
                    box.across(0.7),
                    box.bottom() - 0.14 * box.height(),
                    color,
                    2);
        }
    }

    @Override
    public List<Integer> legend() {
        return List.of(
                GamepadButtons.LEFT,
                GamepadButtons.RIGHT,
                GamepadButtons.JUMP,
                GamepadButtons.RIGHT | GamepadButtons.JUMP,
                GamepadButtons.RUN,
                GamepadButtons.RIGHT | GamepadButtons.RUN,
                GamepadButtons.DUCK);
    }

    @Override
    public double shade(int action) {
        return (GamepadButtons.held(action, GamepadButtons.JUMP) ? 0.5 : 0)
                + (GamepadButtons.direction(action) + 1) / 4.0;
    }

    @Override
    public void situation(Pen pen, Box box, int situation) {
        Sprites.situation(pen, box, situation);
    }

    @Override
    public double actionFor(Set<GameKey> held, int frame, boolean forTape) {
        return held.stream()
                .mapToInt(key -> switch (key) {
                    case LEFT -> GamepadButtons.LEFT;
                    case RIGHT -> GamepadButtons.RIGHT;
                    case UP -> GamepadButtons.JUMP;
                    case DOWN -> GamepadButtons.DUCK;
                    case RUN -> GamepadButtons.RUN;
                })
                .sum();
    }

    @Override
    public boolean changesScenery() {
        return true;
    }
}
