package genearcade.experiment.settings;

import genearcade.world.World;
import genearcade.world.breakout.Breakout;
import genearcade.world.maze.Maze;
import genearcade.world.platformer.Platformer;
import genearcade.world.race.Race;

/** The worlds that a setup can name, in the order of their lessons. */
public enum WorldKind {
    BREAKOUT,
    PLATFORMER,
    MAZE,
    RACE;

    public World<?> world() {
        return switch (this) {
            case BREAKOUT -> new Breakout();
            case PLATFORMER -> new Platformer();
            case MAZE -> new Maze();
            case RACE -> new Race();
        };
    }

    /** Its name in setups and commands, and the name of its lesson folder. */
    public String key() {
        return world().name();
    }
}
