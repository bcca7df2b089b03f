package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.stage.GameKey;
import genearcade.ui.picture.stage.ManualGame;
import java.util.EnumSet;
import java.util.Set;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;

/** A game played with the keyboard, beside the best individual's ghost. It waits for the first key. */
public final class ManualPlay {
    private final ManualGame<?, ?> game;
    private final Genome body;
    private final Set<GameKey> held = EnumSet.noneOf(GameKey.class);
    /** A tap shorter than a frame still counts for one. */
    private final Set<GameKey> tapped = EnumSet.noneOf(GameKey.class);

    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper();
    private final int framesPerSecond;
    private boolean started;
    private double due;

    ManualPlay(Run run, Genome body, Workers workers) {
        this.body = body;
        game = ManualGame.against(run.setup(), run.best().individual(), body, workers);
        framesPerSecond = run.setup().world().framesPerSecond();
    }

    public ManualGame<?, ?> game() {
        return game;
    }

    /** The genome whose body the viewer plays in. */
    public Genome body() {
        return body;
    }

    public ReadOnlyIntegerProperty frame() {
        return frame.getReadOnlyProperty();
    }

    public void press(GameKey key) {
        started = true;
        held.add(key);
        tapped.add(key);
    }

    public void release(GameKey key) {
        held.remove(key);
    }

    void tick(double seconds) {
        for (due += started ? seconds * framesPerSecond : 0; due >= 1 && !game.over(); due--) {
            tapped.addAll(held);
            game.step(tapped);
            tapped.clear();
        }
        frame.set(game.frames());
    }
}
