package genearcade.ui.stage;

import genearcade.evaluation.Arena;
import genearcade.evolution.genome.RealGenome;
import genearcade.experiment.Keys;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.story.Cast;
import genearcade.ui.story.Role;
import genearcade.ui.words.Words;
import genearcade.world.Game;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** A cast's games, played once off the JavaFX thread so that the stage can show any frame at once. */
public final class Footage<G extends Game, P> {
    private static final int MOST_GHOSTS = 100;
    private static final int MOST_POSES = 1_000_000;

    /** The game in focus after a frame, and the actions that led to it. */
    public record Frame<G>(G game, double chosen, double taken) {
        public boolean overruled() {
            return chosen != taken;
        }
    }

    /** A star's game. */
    public record Lead<P>(Take<P> take, Role role) {}

    private final Arena<G> arena;
    private final Painter<G, P> painter;
    private final Cast cast;
    private final List<Frame<G>> focus;
    private final List<Lead<P>> leads;
    private final List<Take<P>> crowd;
    private final int length;
    private final OptionalInt departure;

    private Footage(
            Arena<G> arena,
            Painter<G, P> painter,
            Cast cast,
            List<Frame<G>> focus,
            List<Lead<P>> leads,
            List<Take<P>> crowd) {
        this.arena = arena;
        this.painter = painter;
        this.cast = cast;
        this.focus = focus;
        this.leads = leads;
        this.crowd = crowd;
        length = Stream.concat(leads.stream().map(Lead::take), crowd.stream())
                .mapToInt(Take::length)
                .max()
                .orElseThrow();
        List<OptionalInt> partings = leads.stream()
                .skip(1)
                .map(lead -> focusTake().partsFrom(lead.take))
                .toList();
        boolean offspring = cast.focus().role() == Role.CHILD || cast.focus().role() == Role.MUTANT;
        departure = offspring && partings.stream().allMatch(OptionalInt::isPresent)
                ? partings.stream().mapToInt(OptionalInt::getAsInt).max()
                : OptionalInt.empty();
    }

    public static Footage<?, ?> of(Setup setup, Cast cast) {
        return of(setup.arena(), setup.get(Keys.WORLD), cast);
    }

    private static <G extends Game> Footage<G, ?> of(Arena<G> arena, WorldKind world, Cast cast) {
        return film(arena, Painter.of(arena.level(), world), cast);
    }

    @SuppressWarnings("unchecked") // A game's copy is of the same class.
    private static <G extends Game, P> Footage<G, P> film(Arena<G> arena, Painter<G, P> painter, Cast cast) {
        List<Frame<G>> focus = new ArrayList<>(List.of(new Frame<>(arena.level().newGame(), 0, 0)));
        arena.play(
                cast.focus().individual().genome(),
                (game, chosen, taken) -> focus.add(new Frame<>((G) game.copy(), chosen, taken)));
        List<Lead<P>> leads = cast.stars().stream()
                .map(star -> new Lead<>(Take.film(arena, painter, star.individual()), star.role()))
                .toList();
        int ghosts = Math.min(MOST_GHOSTS, Math.max(10, MOST_POSES / focus.size()));
        List<Take<P>> crowd = cast
                .crowd()
                .subList(0, Math.min(ghosts, cast.crowd().size()))
                .parallelStream()
                .map(ghost -> Take.film(arena, painter, ghost))
                .toList();
        return new Footage<>(arena, painter, cast, focus, leads, crowd);
    }

    /** This footage behind a person's game, of which only the latest frame is known. */
    Footage<G, P> joinedBy(Take<P> person, Frame<G> latest) {
        List<Cast.Star> stars = Stream.concat(
                        Stream.of(new Cast.Star(person.individual(), Role.YOU)), cast.stars().stream())
                .toList();
        return new Footage<>(
                arena,
                painter,
                new Cast(cast.title(), stars, cast.crowd(), Optional.empty()),
                List.of(latest, latest),
                Stream.concat(Stream.of(new Lead<>(person, Role.YOU)), leads.stream())
                        .toList(),
                Stream.concat(Stream.of(person), crowd.stream()).toList());
    }

    public Arena<G> arena() {
        return arena;
    }

    public Look look() {
        return painter;
    }

    Painter<G, P> painter() {
        return painter;
    }

    public Cast cast() {
        return cast;
    }

    /** The frames of the longest game. */
    public int length() {
        return length;
    }

    /** Where a child or mutant is in focus, the first frame by which its game has differed from every other star's. */
    public OptionalInt departure() {
        return departure;
    }

    /** The pose in focus at that frame, once the replay has got there. */
    Optional<P> departed(int frame) {
        return departure.isPresent() && frame >= departure.getAsInt()
                ? Optional.of(focusTake().at(departure.getAsInt()))
                : Optional.empty();
    }

    public Take<P> focusTake() {
        return leads.get(0).take;
    }

    public Frame<G> focusAt(int frame) {
        return focus.get(Math.min(frame, focus.size() - 1));
    }

    /** The state that the player in focus reads at this frame or, once its game is over, the last that it read. */
    public G lastSensed(int frame) {
        return focus.get(Math.min(frame, focus.size() - 2)).game;
    }

    public List<Lead<P>> leads() {
        return leads;
    }

    /** The stars in the order in which to draw them, so that the one in focus ends on top. */
    List<Lead<P>> leadsBackToFront() {
        List<Lead<P>> reversed = new ArrayList<>(leads);
        Collections.reverse(reversed);
        return reversed;
    }

    public List<Take<P>> crowd() {
        return crowd;
    }

    /** The crowd at a frame, with only one of any that coincide. Many do, and would add up to a blot. */
    List<Take<P>> distinctCrowd(int frame) {
        Set<P> seen = new HashSet<>();
        return crowd.stream().filter(take -> seen.add(take.at(frame))).toList();
    }

    public void paint(Pen pen, Box box, int frame) {
        painter.paint(pen, box, this, frame);
        if (crowd.size() < cast.crowd().size()) {
            pen.tag(
                    Words.say("stage.some-ghosts", crowd.size(), cast.crowd().size()),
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
        return arena.level()
                .world()
                .rule()
                .uses(parameter, ((RealGenome) focusTake().individual().genome()).genes(), lastSensed(frame));
    }

    public Point clearSpot(Box box) {
        return painter.clearSpot(box);
    }
}
