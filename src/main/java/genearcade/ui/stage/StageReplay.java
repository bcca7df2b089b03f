package genearcade.ui.stage;

import genearcade.encoding.RuleEncoding;
import genearcade.evaluation.Arena;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.story.Role;
import genearcade.ui.story.StageCast;
import genearcade.ui.words.Words;
import genearcade.world.Game;
import genearcade.world.PlaceNiches;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** A cast's games, played once off the JavaFX thread so that the stage can show any frame at once. */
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
    public record Highlighted<P>(RecordedGame<P> take, Role role) {}

    private final Arena<G> arena;
    private final WorldPainter<G, P> painter;
    private final StageCast cast;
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
            StageCast cast,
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
        this.cast = cast;
        this.focus = focus;
        this.highlighted = highlighted;
        this.crowd = crowd;
        int followed =
                highlighted.stream().mapToInt(lead -> lead.take.length()).max().orElseThrow();
        int longest = crowd.stream().mapToInt(RecordedGame::length).max().orElse(0);
        // Ghosts would play on among the blocks and enemies of a game that has ended.
        length = Math.max(swarm.length(), painter.changesScenery() ? followed : Math.max(followed, longest));
        List<OptionalInt> partings = highlighted.stream()
                .skip(1)
                .map(lead -> focusTake().partsFrom(lead.take))
                .toList();
        boolean offspring = cast.focus().role() == Role.CHILD || cast.focus().role() == Role.MUTANT;
        departure = offspring && partings.stream().allMatch(OptionalInt::isPresent)
                ? partings.stream().mapToInt(OptionalInt::getAsInt).max()
                : OptionalInt.empty();
    }

    /** Of several levels, it shows the first. */
    public static StageReplay<?, ?> of(Setup setup, StageCast cast) {
        return of(setup.arena(), setup, cast);
    }

    static <G extends Game> StageReplay<G, ?> of(Arena<G> arena, Setup setup, StageCast cast) {
        return of(
                arena,
                WorldPainter.of(arena.level(), setup.get(SettingKeys.WORLD)),
                cast,
                setup.task().arenas().size());
    }

    @SuppressWarnings("unchecked") // A game's copy is of the same class.
    private static <G extends Game, P> StageReplay<G, P> of(
            Arena<G> arena, WorldPainter<G, P> painter, StageCast cast, int levels) {
        List<Frame<G>> focus = new ArrayList<>(List.of(new Frame<>(arena.level().newGame(), 0, 0)));
        arena.play(
                cast.focus().individual().genome(),
                (game, chosen, taken) -> focus.add(new Frame<>((G) game.copy(), chosen, taken)));
        List<Highlighted<P>> highlighted = cast.subjects().stream()
                .map(subject ->
                        new Highlighted<>(RecordedGame.of(arena, painter, subject.individual()), subject.role()))
                .toList();
        int ghosts = Math.min(MOST_GHOSTS, Math.max(10, MOST_POSES / focus.size()));
        List<RecordedGame<P>> crowd = cast
                .crowd()
                .subList(0, Math.min(ghosts, cast.crowd().size()))
                .parallelStream()
                .map(ghost -> RecordedGame.of(arena, painter, ghost))
                .toList();
        Swarm<P> swarm = cast.neighbourhood()
                .map(around -> Swarm.of(around, arena, painter, highlighted.get(0).take, ghosts))
                .orElse(new Swarm<>(List.of()));
        return new StageReplay<>(arena, painter, cast, focus, highlighted, crowd, swarm, any -> {}, levels);
    }

    /** With one of the neighbourhood standing out, and {@code pointed} told of any that the mouse comes to. */
    public StageReplay<G, P> pointing(OptionalInt neighbour, IntConsumer pointed) {
        Role role = highlighted.size() > 1 ? Role.CHILD : Role.MUTANT;
        Stream<Highlighted<P>> picked = swarm.members().stream()
                .filter(member -> neighbour.equals(OptionalInt.of(member.index())))
                .map(member -> new Highlighted<>(member.take(), role));
        return swarm.members().isEmpty()
                ? this
                : new StageReplay<>(
                        arena,
                        painter,
                        cast,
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
        List<StageCast.Subject> subjects = Stream.concat(
                        Stream.of(new StageCast.Subject(person.individual(), Role.YOU)), cast.subjects().stream())
                .toList();
        return new StageReplay<>(
                arena,
                painter,
                new StageCast(cast.title(), subjects, cast.crowd(), Optional.empty()),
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

    public WorldLook look() {
        return painter;
    }

    WorldPainter<G, P> painter() {
        return painter;
    }

    public StageCast cast() {
        return cast;
    }

    /** How far the one in focus has got by a frame, and how its game ends. */
    public String standingAt(int frame) {
        String end = painter.measure(focusTake().result().episode().measure());
        return focusTake().over(frame)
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
        return departure.isPresent() && crowd.size() <= highlighted.size() && frame >= departure.getAsInt()
                ? Optional.of(focusTake().at(departure.getAsInt()))
                : Optional.empty();
    }

    public RecordedGame<P> focusTake() {
        return highlighted.get(0).take;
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

    /** The highlighted games in the order in which to draw them, so that the one in focus ends on top. */
    List<Highlighted<P>> highlightedBackToFront() {
        List<Highlighted<P>> reversed = new ArrayList<>(highlighted);
        Collections.reverse(reversed);
        return reversed;
    }

    /** The highlighted games, and then the others. */
    List<RecordedGame<P>> everyone() {
        return Stream.concat(highlighted.stream().map(Highlighted::take), crowd.stream())
                .toList();
    }

    public List<RecordedGame<P>> crowd() {
        return crowd;
    }

    /** The crowd at a frame, with only one of any that coincide. Many do, and would add up to a blot. */
    List<RecordedGame<P>> distinctCrowd(int frame) {
        Set<P> seen = new HashSet<>();
        return crowd.stream().filter(take -> seen.add(take.at(frame))).toList();
    }

    public void paint(Pen pen, Box box, int frame) {
        painter.paint(pen, box, this, frame);
        int wanted = cast.crowd().size()
                + cast.neighbourhood().map(around -> around.neighbours().size()).orElse(0);
        int shown = crowd.size() + swarm.members().size();
        if (shown < wanted && box.width() > 300) {
            pen.tag(
                    Words.say(swarm.members().isEmpty() ? "stage.some-ghosts" : "stage.some-neighbours", shown, wanted),
                    box.x() + 6,
                    box.bottom() - 14,
                    Pen.Anchor.LEFT,
                    Ink.MUTED);
        }
    }

    public void explainRule(Pen pen, Box box, int frame) {
        painter.explainRule(pen, box, this, frame);
    }

    /** Whether one of the rule's parameters bears on the action in focus at this frame. */
    public boolean uses(int parameter, int frame) {
        return arena.encoding() instanceof RuleEncoding<G> encoding
                && encoding.rule()
                        .uses(
                                parameter,
                                encoding.values(focusTake().individual().genome()),
                                lastSensed(frame));
    }

    public Box underNiches(Pen pen, Box box, PlaceNiches<?> niches) {
        return painter.underNiches(pen, box, niches, focus.get(0).game);
    }

    public Point clearSpot(Box box) {
        return painter.clearSpot(box);
    }

    /** As {@link #standingAt}, with its letter. Once a mutant's game is over, its original's result stands beside it. */
    public String labelledStandingAt(int frame) {
        Highlighted<P> last = highlighted.get(highlighted.size() - 1);
        String letter = cast.focus().role().letter();
        return last.role == Role.ORIGINAL && focusTake().over(frame)
                ? Words.say(
                        "stage.pair",
                        letter,
                        painter.briefMeasure(focusTake().result().episode().measure()),
                        last.role.letter(),
                        painter.measure(last.take.result().episode().measure()))
                : Words.say("stage.measure", letter, standingAt(frame));
    }
}
