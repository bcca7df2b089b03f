package genearcade.ui.picture.stage;

import genearcade.encoding.NetworkEncoding;
import genearcade.encoding.RuleEncoding;
import genearcade.encoding.TableEncoding;
import genearcade.evolution.genome.RealGenome;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.Point;
import genearcade.world.race.CarBody;
import genearcade.world.race.Driver;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.paint.Color;

/** The track with all its cars, the rays of the driver in focus, and the leaderboard. */
final class RacePainter implements WorldPainter<RaceGame, RacePainter.Pose> {
    /** A smaller stage has no room for the leaderboard and the map. */
    private static final double ROOMY_WIDTH = 400;

    private static final double ROOMY_HEIGHT = 170;
    private static final double MAP_HEIGHT = 84;
    private static final double CAR_METRES = 3.2;
    private static final double SLIMNESS = 0.48;
    private static final int TRAIL = 70;

    record Pose(float x, float y, float heading, double bestLap, int laps, int wallHits, Optional<CarBody> body) {
        /** The car in this pose: drawn from its body, if it has one. The length is the usual car's. */
        void paint(Pen pen, Point at, double length, Color color) {
            if (body.isPresent()) {
                new BodyArt(body.get())
                        .paint(pen, at.x(), at.y(), heading, BodyArt.LARGER * length, BodyArt.livery(pen, color));
            } else {
                CarArt.paint(pen, at.x(), at.y(), heading, length, SLIMNESS * length, color);
            }
        }
    }

    private final TrackArt art;

    RacePainter(Track track) {
        art = new TrackArt(track);
    }

    @Override
    public Pose pose(RaceGame game) {
        return new Pose(
                (float) game.x(),
                (float) game.y(),
                (float) game.heading(),
                game.measure(),
                game.laps(),
                game.wallHits(),
                game.body());
    }

    @Override
    public void paint(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame) {
        // A stage without a heading is played by a person or compared with others, and either needs the whole track.
        paint(pen, box, stageReplay, frame, stageReplay.lineup().heading().isEmpty());
    }

    @Override
    public void paintHurried(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame) {
        paint(pen, box, stageReplay, frame, true);
    }

    private void paint(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame, boolean still) {
        boolean swarming = stageReplay.lineup().neighbourhood().isPresent();
        // A neighbourhood has its own picture of everyone's results.
        boolean boarded = !swarming && box.width() >= ROOMY_WIDTH && box.height() >= ROOMY_HEIGHT;
        Box field = boarded ? box.withoutLeft(Leaderboard.WIDTH + 8) : box;
        RaceCamera camera = new RaceCamera(art.area, stageReplay.focusRecording());
        // An original is there to be compared with its mutant, however far apart the two get.
        boolean compared = stageReplay.original().isPresent();
        double closeness = compared || ((still || swarming) && camera.fits(field)) ? 0 : camera.closeness(field, frame);
        Viewport view = camera.view(field, frame, closeness);
        pen.fill(box, pen.color(Ink.LAWN));
        if (swarming) {
            art.outline(pen, view);
        } else {
            art.paint(pen, view, box);
        }
        stageReplay.paintSwarm(pen, view, field, frame);

        double length = Math.max(Math.min(15, box.height() / 12), CAR_METRES * view.scale());
        List<RecordedGame<Pose>> racing = stageReplay.others().stream()
                .filter(car -> !car.over(frame) || car.lost(frame))
                .toList();
        Crowd<Pose> crowd = Crowd.of(racing, frame, (pose, lost) -> view.at(place(pose)), 0.16 * length);
        for (Crowd.Group<Pose> group : crowd.backToFront(box)) {
            if (group.lost()) {
                pen.cross(group.at().x(), group.at().y(), 3.5, group.livery(pen), 2.5);
            } else {
                group.first().at(frame).paint(pen, group.at(), length, group.livery(pen));
            }
        }
        double large = Math.max(1.4 * length, Math.min(26, 1.7 * length));
        highlighted(pen, view, stageReplay, frame, large);

        TagPlacement tags = new TagPlacement(pen, box);
        if (boarded) {
            panel(pen, box.inset(6, 6).left(Leaderboard.WIDTH), stageReplay, frame, closeness)
                    .forEach(tags::avoid);
        } else if (closeness == 1) {
            tags.avoid(map(pen, box.inset(5, 5).left(0.24 * box.width()).top(0.36 * box.height()), stageReplay, frame));
        }
        crowd.reserve(tags, 0.7 * length);
        stageReplay.departed(frame).ifPresent(pose -> tags.departure(view.x(pose.x), view.y(pose.y)));
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlighted()) {
            Point at = view.at(place(highlight.recording().at(frame)));
            tags.avoid(Box.around(at.x(), at.y(), 0.8 * large, 0.8 * large));
        }
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlighted()) {
            Pose pose = highlight.recording().at(frame);
            Point at = view.at(place(pose));
            // One who is out of sight is on the map.
            if (tags.shows(at)) {
                tags.pointAt(highlight.role(), at.x(), at.y(), -pose.heading - Math.PI / 2, 14 + 0.75 * large);
            }
        }
        crowd.count(tags, 0.5 * length);
    }

    private void highlighted(
            Pen pen, Viewport view, StageReplay<RaceGame, Pose> stageReplay, int frame, double length) {
        RecordedGame<Pose> focus = stageReplay.focusRecording();
        int lap = framesOfLastLap(focus, frame);
        for (StageReplay.Highlighted<Pose> car : stageReplay.highlightedBackToFront()) {
            // At the end, the one in focus shows the line that it drove.
            boolean line = car.role() == stageReplay.lineup().focus().role() && focus.over(frame);
            pen.path(
                    // A child's black would be lost on the road.
                    pen.color(car.role().ink()).interpolate(pen.color(Ink.CHALK), car.role() == Role.CHILD ? 1 : 0.4),
                    2.5,
                    car.recording().trail(frame, line ? lap : TRAIL, view, Pose::x, Pose::y));
        }
        int now = Math.min(frame, focus.length());
        for (int hit = Math.max(1, now - lap); hit <= now; hit++) {
            if (focus.at(hit).wallHits > focus.at(hit - 1).wallHits) {
                CarArt.impact(
                        pen, view.x(focus.at(hit).x), view.y(focus.at(hit).y), 0.36 * length, pen.color(Ink.FIRE));
            }
        }
        RaceGame game = stageReplay.focusAt(frame).game();
        driver(stageReplay).ifPresent(driver -> DriverArt.rays(pen, view, game, driver));
        if (stageReplay.lineup().focus().role() != Role.YOU
                && (stageReplay.arena().encoding() instanceof TableEncoding<?>
                        || stageReplay.arena().encoding() instanceof NetworkEncoding<?>)) {
            DriverArt.whiskers(pen, view, game);
        }
        for (StageReplay.Highlighted<Pose> car : stageReplay.highlightedBackToFront()) {
            Pose pose = car.recording().at(frame);
            Point at = view.at(place(pose));
            Color color = pen.color(car.role().ink());
            int covering = stageReplay.covering(car, frame, 0.25 * length / view.scale());
            if (pose.body.isEmpty()) {
                CarArt.highlighted(pen, at, pose.heading, length, SLIMNESS * length, color, covering);
            } else {
                double larger = BodyArt.LARGER * length;
                CarArt.rim(pen, at, pose.heading, 0.92 * larger, 0.42 * larger, color, covering);
                if (covering == 0) {
                    pose.paint(pen, at, length, color);
                }
            }
        }
    }

    /** About one lap's worth, however long the game is. */
    private static int framesOfLastLap(RecordedGame<Pose> game, int frame) {
        int now = Math.min(frame, game.length());
        return now / Math.max(1, game.at(now).laps);
    }

    /** The leaderboard, the map and the count of laps, as far as there is room. Returns the room that they take. */
    private List<Box> panel(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame, double closeness) {
        List<Leaderboard.Row> rows = Leaderboard.rows(stageReplay.lineup());
        Box board = box.top(Leaderboard.height(rows));
        Leaderboard.paint(pen, board, rows, stageReplay.scores());
        Role role = stageReplay.lineup().focus().role();
        Pose pose = stageReplay.focusRecording().at(frame);
        List<Box> taken = new ArrayList<>(List.of(board));
        Box rest = box.withoutTop(board.height() + 6);
        if (rest.height() >= 18) {
            taken.add(pen.tag(
                    Words.say("race.wall-hits", role.letter(), pose.wallHits, pose.laps),
                    rest.x(),
                    rest.bottom() - 9,
                    Pen.Anchor.LEFT,
                    role.ink()));
        }
        Box map = rest.withoutBottom(24).height() >= MAP_HEIGHT / 2
                ? rest.top(Math.min(MAP_HEIGHT, rest.height() - 24))
                : box.withoutLeft(box.width() + 6).left(MAP_HEIGHT).top(0.7 * MAP_HEIGHT);
        pen.faded(closeness, () -> taken.add(map(pen, map, stageReplay, frame)));
        return taken;
    }

    private Box map(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame) {
        Viewport view = art.map(pen, box);
        for (RecordedGame<Pose> car : stageReplay.others()) {
            pen.fill(Box.around(view.x(car.at(frame).x), view.y(car.at(frame).y), 3, 3), pen.color(Ink.MUTED));
        }
        for (StageReplay.Highlighted<Pose> car : stageReplay.highlightedBackToFront()) {
            Point at = view.at(place(car.recording().at(frame)));
            pen.disc(at.x(), at.y(), 4.5, pen.color(car.role().ink()));
        }
        return box;
    }

    @Override
    public Viewport miniature(Pen pen, Box box, RaceGame game) {
        Viewport view = Viewport.fitting(art.area, box.inset(5, 4));
        pen.fill(box, pen.color(Ink.LAWN));
        art.outline(pen, view);
        return view;
    }

    @Override
    public double miniatureAspect() {
        return 1.4;
    }

    @Override
    public Point place(Pose pose) {
        return new Point(pose.x, pose.y);
    }

    @Override
    public int trailFrames() {
        return 2 * TRAIL;
    }

    private static Optional<Driver> driver(StageReplay<RaceGame, Pose> stageReplay) {
        return stageReplay.focusRecording().individual().genome() instanceof RealGenome genome
                        && stageReplay.arena().encoding().driver() instanceof RuleEncoding<?> rule
                ? Optional.of(Driver.of(rule.values(genome)))
                : Optional.empty();
    }

    @Override
    public void explainRule(Pen pen, Box box, StageReplay<RaceGame, Pose> stageReplay, int frame) {
        driver(stageReplay)
                .ifPresent(driver ->
                        DriverArt.steering(pen, box, stageReplay.focusAt(frame).game(), driver));
    }

    @Override
    public String measure(double lap) {
        return Double.isNaN(lap) ? Words.say("measure.race.none") : Words.say("measure.race", lap);
    }

    @Override
    public String measureName() {
        return Words.say("measure.name.race");
    }

    @Override
    public String actionName(int action) {
        return Words.say(action == 0 ? "action.straight" : action > 0 ? "action.left" : "action.right");
    }

    @Override
    public void action(Pen pen, Box box, int action, Color color) {
        ActionArrows.turn(pen, box, -action, color);
    }

    @Override
    public List<Integer> legend() {
        return List.of(1, 0, -1);
    }

    @Override
    public double shade(int action) {
        return (action + 1) / 2.0;
    }

    @Override
    public String parameterValue(String parameter, double value) {
        return WorldPainter.super.parameterValue(
                parameter, parameter.equals("side-angle") ? Math.toDegrees(value) : value);
    }

    /** Full lock spins the car at speed, so a key gives less where it may. */
    @Override
    public double actionFor(Set<GameKey> held, int frame, boolean forTape) {
        return -GameKey.direction(held) * (forTape ? 1 : 0.4);
    }

    @Override
    public String briefMeasure(double lap) {
        return Double.isFinite(lap) ? Words.say("race.seconds", lap) : Words.say("race.none");
    }

    @Override
    public void situation(Pen pen, Box box, int situation) {
        CarArt.situation(pen, box, situation);
    }
}
