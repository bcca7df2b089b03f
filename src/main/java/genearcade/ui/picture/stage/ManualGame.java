package genearcade.ui.picture.stage;

import genearcade.encoding.TapeEncoding;
import genearcade.evaluation.Arena;
import genearcade.evaluation.GameResult;
import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.population.EntriesRead;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A person's game, recorded as it is played. It has the rules that a genome has, so as a tape it replays exactly. */
public final class ManualGame<G extends Game, P> {
    private final StageReplay<G, P> rival;
    private final WorldPainter<G, P> painter;
    private final Arena<G> arena;
    private final G game;
    private final List<P> poses = new ArrayList<>();
    private final List<GeneChange> moves = new ArrayList<>();
    private StageReplay.Frame<G> latest;

    private ManualGame(StageReplay<G, P> rival, Genome body) {
        this.rival = rival;
        painter = rival.painter();
        arena = rival.arena();
        game = arena.newGame(body);
        poses.add(painter.pose(game));
        latest = new StageReplay.Frame<>(game, 0, 0);
    }

    /** Where genes shape a body, the person plays in that of the genome given. */
    public static ManualGame<?, ?> against(Setup setup, Individual best, Genome body, Workers workers) {
        return new ManualGame<>(StageReplay.of(setup, Lineup.best(best, List.of(best)), workers), body);
    }

    public Scores scores() {
        return rival.scores();
    }

    public boolean isTape() {
        return arena.encoding() instanceof TapeEncoding<?>;
    }

    public int frames() {
        return poses.size() - 1;
    }

    public boolean over() {
        return game.over() || frames() >= arena.encoding().moves(best().genome());
    }

    public void step(Set<GameKey> held) {
        // A key counts only as a gene begins, since a tape cannot change its mind within one.
        int gene = arena.encoding() instanceof TapeEncoding<?> tape ? tape.geneAt(frames()) : frames();
        if (gene == moves.size()) {
            moves.add(new GeneChange(gene, 0, painter.actionFor(held, gene, isTape())));
        }
        double chosen = moves.get(gene).after();
        double taken = arena.reflex().map(reflex -> reflex.filter(game, chosen)).orElse(chosen);
        game.step(taken);
        poses.add(painter.pose(game));
        latest = new StageReplay.Frame<>(game, chosen, taken);
    }

    /** The moves as a tape. The genes after them, which the game never read, are the best's. */
    public Genome asTape() {
        return best().genome().with(moves);
    }

    public Individual best() {
        return rival.focusRecording().individual();
    }

    public double fitness() {
        return arena.fitness().function().applyAsDouble(game);
    }

    public String measure() {
        return painter.measure(game.measure());
    }

    public void paint(Pen pen, Box box) {
        Episode score = new Episode(
                fitness(),
                moves.size(),
                0,
                game.progress(),
                game.measure(),
                game.outcome() == Outcome.SOLVED,
                EntriesRead.NONE,
                Episode.NO_NICHE);
        RecordedGame<P> recording = new RecordedGame<>(
                new Individual(0, 0, IntGenome.of(), Evaluation.of(List.of(score))),
                poses,
                new GameResult(score, frames(), game.outcome(), List.of(), List.of()),
                over());
        rival.joinedBy(recording, latest).paint(pen, box, frames());
    }
}
