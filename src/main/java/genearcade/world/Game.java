package genearcade.world;

import java.util.List;

/** One game in progress. Nothing in it is random: the same actions always lead to the same state. */
public interface Game {

    /** Plays one frame. The same method scores a genome and replays it on the stage. */
    void step(double action);

    boolean over();

    /** How the game ended or, if it could go on, how it counts when the player has no more moves. */
    Outcome outcome();

    int frames();

    /** The frame in which {@link #progress()} last rose. */
    int progressFrame();

    /** The share of the task done, from 0 to 1. */
    double progress();

    /** The world's headline figure, or NaN when there is none yet. */
    double measure();

    List<Fact> facts();

    /** The size of each part of the player's body, from 0 to 1. The world's usual body has no parts. */
    default List<Fact> bodyParts() {
        return List.of();
    }

    /** An independent game in the same state. */
    Game copy();
}
