package genearcade.ui.picture.stage;

import genearcade.encoding.RuleEncoding;
import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import genearcade.world.Objective;
import genearcade.world.PlaceNiches;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lineup's games, played once off the JavaFX thread so that the stage can show any frame at once. */
public final class StageReplay<G extends Game, P> {
    private static final int MOST_GHOSTS = 100;
    private static final int MOST_POSES = 1_000_000;

    /** The game in focus after a frame, and the actions that led to it. */
    public record Frame<G>(G game, double chosen, double taken) {
        public boolean overruled() {
            return chosen != taken;
        }
    }

    /** A highlighted individual's game. */
    public record Highlighted<P>(RecordedGame<P> recording, Role role) {}

    private final Arena<G> arena;
    private final WorldPainter<G, P> painter;
    private final Lineup lineup;
    private final List<Frame<G>> focus;
    private final List<Highlighted<P>> highlighted;
    private final List<RecordedGame<P>> crowd;
    private final Swarm<P> swarm;
    private final IntConsumer point;
    private final int levels;
    private final int length;
    private final OptionalInt departure;

    private StageReplay(
            Arena<G> arena,
            WorldPainter<G, P> painter,
            Lineup lineup,
            List<Frame<G>> focus,
            List<Highlighted<P>> highlighted,
            List<RecordedGame<P>> crowd,
            Swarm<P> swarm,
            IntConsumer point,
            int levels) {
        this.swarm = swarm;
        this.point = point;
        this.levels = levels;
        this.arena = arena;
        this.painter = painter;
        this.lineup = lineup;
        this.focus = focus;
        this.highlighted = highlighted;
        this.crowd = crowd;
        int followed = highlighted.stream()
                .mapToInt(highlight -> highlight.recording.length())
                .max()
                .orElseThrow();
        int longest = crowd.stream().mapToInt(RecordedGame::length).max().orElse(0);
        // Ghosts would play on among the blocks and enemies of a game that has ended.
        length = Math.max(swarm.length(), painter.changesScenery() ? followed : Math.max(followed, longest));
        List<OptionalInt> partings = highlighted.stream()
                .skip(1)
                .map(highlight -> focusRecording().partsFrom(highlight.recording))
                .toList();
        boolean offspring =
                lineup.focus().role() == Role.CHILD || lineup.focus().role() == Role.MUTANT;
        departure = offspring && partings.stream().allMatch(OptionalInt::isPresent)
                ? partings.stream().mapToInt(OptionalInt::getAsInt).max()
                : OptionalInt.empty();
    }

    /** Of several levels, it shows the first. */
    public static StageReplay<?, ?> of(Setup setup, Lineup lineup, Workers workers) {
        return of(setup.arena(), setup, lineup, workers);
    }

    static <G extends Game> StageReplay<G, ?> of(Arena<G> arena, Setup setup, Lineup lineup, Workers workers) {
        return of(
                arena,
                WorldPainter.of(arena.level(), setup.get(SettingKeys.WORLD)),
                lineup,
                setup.task().arenas().size(),
                workers);
    }

    @SuppressWarnings("unchecked") // A game's copy is of the same class.
    private static <G extends Game, P> StageReplay<G, P> of(
            Arena<G> arena, WorldPainter<G, P> painter, Lineup lineup, int levels, Workers workers) {
        List<Frame<G>> focus = new ArrayList<>(
                List.of(new Frame<>(arena.newGame(lineup.focus().individual().genome()), 0, 0)));
        arena.play(
                lineup.focus().individual().genome(),
                (game, chosen, taken) -> focus.add(new Frame<>((G) game.copy(), chosen, taken)));
        List<Highlighted<P>> highlighted = lineup.subjects().stream()
                .map(subject ->
                        new Highlighted<>(RecordedGame.of(arena, painter, subject.individual()), subject.role()))
                .toList();
        int ghosts = Math.min(MOST_GHOSTS, Math.max(10, MOST_POSES / focus.size()));
        List<RecordedGame<P>> crowd = workers.map(
                lineup.crowd().subList(0, Math.min(ghosts, lineup.crowd().size())),
                ghost -> RecordedGame.of(arena, painter, ghost));
        Swarm<P> swarm = lineup.neighbourhood()
                .map(neighbourhood ->
                        Swarm.of(neighbourhood, arena, painter, highlighted.get(0).recording, ghosts, workers))
                .orElse(new Swarm<>(List.of()));
        return new StageReplay<>(arena, painter, lineup, focus, highlighted, crowd, swarm, any -> {}, levels);
    }

    /** With one of the neighbourhood standing out, and {@code pointed} told of any that the mouse comes to. */
    public StageReplay<G, P> pointing(OptionalInt neighbour, IntConsumer pointed) {
        Role role = highlighted.size() > 1 ? Role.CHILD : Role.MUTANT;
        Stream<Highlighted<P>> picked = swarm.members().stream()
                .filter(member -> neighbour.equals(OptionalInt.of(member.index())))
                .map(member -> new Highlighted<>(member.recording(), role));
        return swarm.members().isEmpty()
                ? this
                : new StageReplay<>(
                        arena,
                        painter,
                        lineup,
                        focus,
                        Stream.concat(highlighted.stream(), picked).toList(),
                        crowd,
                        swarm,
                        pointed,
                        levels);
    }

    /** A painter calls it between the scenery and the highlighted players. */
    void paintSwarm(Pen pen, Viewport view, Box box, int frame) {
        if (!swarm.members().isEmpty()) {
            swarm.paint(pen, box, frame, painter.trailFrames(), pose -> view.at(painter.place(pose)), point);
        }
    }

    /** Without their trails, for a map. */
    void markSwarm(Pen pen, Box box, int frame, Function<P, Point> place) {
        swarm.marks(pen, box, frame, place, point);
    }

    /** How many levels the individuals' evaluations are of. */
    public int levels() {
        return levels;
    }

    /** This replay behind a person's game, of which only the latest frame is known. */
    StageReplay<G, P> joinedBy(RecordedGame<P> person, Frame<G> latest) {
        List<Lineup.Subject> subjects = Stream.concat(
                        Stream.of(new Lineup.Subject(person.individual(), Role.YOU)), lineup.subjects().stream())
                .toList();
        return new StageReplay<>(
                arena,
                painter,
                new Lineup(lineup.heading(), subjects, lineup.crowd(), Optional.empty(), Optional.empty()),
                List.of(latest, latest),
                Stream.concat(Stream.of(new Highlighted<>(person, Role.YOU)), highlighted.stream())
                        .toList(),
                Stream.concat(Stream.of(person), crowd.stream()).toList(),
                swarm,
                point,
                levels);
    }

    public Arena<G> arena() {
        return arena;
    }

    public Scores scores() {
        return Scores.of(arena, levels);
    }

    public WorldLook look() {
        return painter;
    }

    WorldPainter<G, P> painter() {
        return painter;
    }

    public Lineup lineup() {
        return lineup;
    }

    /** How far the one in focus has got by a frame, and how its game ends. */
    public String standingAt(int frame) {
        String end = painter.measure(focusRecording().result().episode().measure());
        // A lap time "now" would be read as a running clock, and the leaderboard says the rest.
        boolean timed = arena.level().world().objective().unit() == Objective.Unit.SECONDS;
        return timed || focusRecording().over(frame)
                ? Words.say("stage.ended", end)
                : Words.say(
                        "stage.so-far",
                        painter.briefMeasure(focusAt(frame).game().measure()),
                        end);
    }

    /** The frames of the replay. */
    public int length() {
        return length;
    }

    /** Where a child or mutant is in focus, the first frame by which its game has differed from every other highlighted one's. */
    public OptionalInt departure() {
        return departure;
    }

    /** The pose in focus at that frame, once the replay has got there. It is marked only where the caption speaks of it. */
    Optional<P> departed(int frame) {
        return departure.isPresent()
                        && !crowd.isEmpty()
                        && crowd.size() <= highlighted.size()
                        && frame >= departure.getAsInt()
                ? Optional.of(focusRecording().at(departure.getAsInt()))
                : Optional.empty();
    }

    public RecordedGame<P> focusRecording() {
        return highlighted.get(0).recording;
    }

    public Frame<G> focusAt(int frame) {
        return focus.get(Math.min(frame, focus.size() - 1));
    }

    /** The state that the player in focus reads at this frame or, once its game is over, the last that it read. */
    public G lastSensed(int frame) {
        return focus.get(Math.min(frame, focus.size() - 2)).game;
    }

    public List<Highlighted<P>> highlighted() {
        return highlighted;
    }

    public List<RecordedGame<P>> crowd() {
        return crowd;
    }

    /** The crowd without those who are highlighted. */
    List<RecordedGame<P>> others() {
        return crowd.stream()
                .filter(game -> lineup.rolesOf(game.individual()).isEmpty())
                .toList();
    }

    /**
     * The highlighted games in the order in which to draw them, so that the one in focus ends on top. One who has two
     * roles is drawn once.
     */
    List<Highlighted<P>> highlightedBackToFront() {
        List<Highlighted<P>> reversed = new ArrayList<>();
        for (Highlighted<P> highlight : highlighted) {
            if (reversed.stream()
                    .noneMatch(front -> front.recording.individual().equals(highlight.recording.individual()))) {
                reversed.add(0, highlight);
            }
        }
        return reversed;
    }

    /** How many highlighted players are drawn over this one, and so near it in the world that they would hide it. */
    int covering(Highlighted<P> highlight, int frame, double reach) {
        Point place = painter.place(highlight.recording.at(frame));
        return (int) highlightedBackToFront().stream()
                .dropWhile(behind -> behind.role != highlight.role)
                .skip(1)
                .filter(front -> painter.place(front.recording.at(frame)).distanceTo(place) < reach)
                .count();
    }

    public void paint(Pen pen, Box box, int frame) {
        paint(pen, box, frame, false);
    }

    public void paint(Pen pen, Box box, int frame, boolean hurried) {
        if (hurried) {
            painter.paintHurried(pen, box, this, frame);
        } else {
            painter.paint(pen, box, this, frame);
        }
        int wanted = lineup.crowd().size()
                + lineup.neighbourhood()
                        .map(neighbourhood -> neighbourhood.neighbours().size())
                        .orElse(0);
        int shown = crowd.size() + swarm.members().size();
        if (shown < wanted && box.width() > 300) {
            pen.tag(
                    Words.say(swarm.members().isEmpty() ? "stage.some-ghosts" : "stage.some-neighbours", shown, wanted),
                    box.right() - 6,
                    box.bottom() - 14,
                    Pen.Anchor.RIGHT,
                    Ink.MUTED);
        }
    }

    public void explainRule(Pen pen, Box box, int frame) {
        painter.explainRule(pen, box, this, frame);
    }

    /** The answer to the rule's test at this frame, for the individual in focus. */
    public Optional<Boolean> ruleTest(int frame) {
        return arena.encoding().driver() instanceof RuleEncoding<G> encoding
                ? encoding.rule()
                        .test(encoding.values(focusRecording().individual().genome()), lastSensed(frame))
                : Optional.empty();
    }

    /** Whether one of the rule's parameters bears on the action in focus at this frame. */
    public boolean uses(int parameter, int frame) {
        return arena.encoding().driver() instanceof RuleEncoding<G> encoding
                && encoding.rule()
                        .uses(
                                parameter,
                                encoding.values(focusRecording().individual().genome()),
                                lastSensed(frame));
    }

    public Box underNiches(Pen pen, Box box, PlaceNiches<?> niches) {
        return painter.underNiches(pen, box, niches, focus.get(0).game);
    }

    public Point clearSpot(Box box) {
        return painter.clearSpot(box);
    }

    /** As {@link #standingAt}, with its letter. Once the game of a parent or an offspring is over, its relatives' results stand beside it. */
    public String labelledStandingAt(int frame) {
        Role role = lineup.focus().role();
        int count = lineup.subjects().size();
        if (count == 1
                || !focusRecording().over(frame)
                || !List.of(Role.A, Role.CHILD, Role.MUTANT).contains(role)) {
            return Words.say("stage.measure", role.letter(), standingAt(frame));
        }
        // A time or a share has its unit already. Blocks are named once, in front.
        boolean blocks = arena.level().world().objective().unit() == Objective.Unit.BLOCKS;
        return Words.say(
                blocks ? "stage.results.blocks" : "stage.results",
                IntStream.range(0, count)
                        .mapToObj(i -> {
                            double measure = highlighted
                                    .get(i)
                                    .recording
                                    .result()
                                    .episode()
                                    .measure();
                            return Words.say(
                                    blocks ? "stage.result.blocks" : "stage.measure",
                                    highlighted.get(i).role.letter(),
                                    painter.briefMeasure(measure));
                        })
                        .collect(Collectors.joining(" · ")));
    }

    /** The game of the one in focus as it was before a mutation, where the two are compared. */
    public Optional<RecordedGame<P>> original() {
        return highlighted.stream()
                .filter(one -> one.role == Role.ORIGINAL)
                .map(Highlighted::recording)
                .findFirst();
    }
}
