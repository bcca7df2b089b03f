package genearcade.world.platformer;

import genearcade.world.Fact;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One life. It ends at the flag, with a hit or a fall, or when the runner has got no further for a while. */
public final class PlatformerGame implements Game {
    private static final int PATIENCE = 200;

    /** Enemies further from the runner than this stand still, and fireballs go out. */
    private static final double NEARBY = 20 * PlatformerLevel.TILE;

    private static final double NEARLY = 8 * PlatformerLevel.TILE;

    /** No two bodies touch from further apart than this. */
    private static final double TOUCHING = 11;

    private final PlatformerLevel level;
    private final Runner runner;
    private final List<Enemy> enemies;

    /** The last of those that were, or nearly were, nearby when the runner was at {@code sortedAt}. No other can have woken since. */
    private @Nullable Enemy awake;

    private double sortedAt;
    private final Fireballs fireballs;
    private int lastAction;
    private int frames;
    private int progressFrame;
    private double furthest;
    private double highest;
    private double stoodX;
    private double stoodY;
    private int stoodFrame;
    private int airFrames;
    private int duckFrames;
    private int thrown;
    private int defeated;
    private Outcome outcome = Outcome.TIMEOUT;

    PlatformerGame(PlatformerLevel level) {
        this.level = level;
        runner = new Runner(level);
        fireballs = new Fireballs();
        enemies = new ArrayList<>(level.waiting);
        sortEnemies();
        furthest = runner.x;
        highest = runner.y;
        stoodX = runner.x;
        stoodY = runner.y;
    }

    private PlatformerGame(PlatformerGame other) {
        level = other.level;
        runner = new Runner(other.runner);
        enemies = new ArrayList<>(other.enemies);
        enemies.replaceAll(enemy -> enemy.shared ? enemy : new Enemy(enemy));
        sortEnemies();
        fireballs = new Fireballs(other.fireballs);
        lastAction = other.lastAction;
        frames = other.frames;
        progressFrame = other.progressFrame;
        furthest = other.furthest;
        highest = other.highest;
        stoodX = other.stoodX;
        stoodY = other.stoodY;
        stoodFrame = other.stoodFrame;
        airFrames = other.airFrames;
        duckFrames = other.duckFrames;
        thrown = other.thrown;
        defeated = other.defeated;
        outcome = other.outcome;
    }

    @Override
    public void step(double action) {
        double feetBefore = runner.y;
        runner.move((int) action);
        moveFireballs((int) action);
        boolean hit = meetEnemies(feetBefore);
        frames++;
        airFrames += runner.grounded ? 0 : 1;
        duckFrames += runner.ducking() ? 1 : 0;
        if (runner.y < highest) {
            highest = runner.y;
        }
        if (runner.x > furthest) {
            furthest = Math.min(runner.x, level.flagX());
            progressFrame = frames;
        }
        if ((runner.grounded && !hit && (runner.x != stoodX || runner.y != stoodY)) || runner.x >= level.flagX()) {
            stoodX = runner.x;
            stoodY = runner.y;
            stoodFrame = frames;
        }
        if (runner.x >= level.flagX()) {
            outcome = Outcome.SOLVED;
        } else if (hit || runner.fellOut()) {
            outcome = Outcome.FAILED;
        }
    }

    private void moveFireballs(int action) {
        if (fireballs.haveRoom() && GamepadButtons.held(action & ~lastAction, GamepadButtons.RUN)) {
            fireballs.throwFrom(runner);
            thrown++;
        }
        lastAction = action;
        fireballs.move(runner, NEARBY);
    }

    /** Says whether one of them hit the runner. */
    private boolean meetEnemies(double feetBefore) {
        if (Math.abs(runner.x - sortedAt) >= NEARLY) {
            sortEnemies();
        }
        double runnerX = runner.x;
        double oneFireball = fireballs.olderXOr(runnerX);
        double otherFireball = fireballs.newerXOr(runnerX);
        boolean hit = false;
        for (Enemy enemy = awake; enemy != null; enemy = enemy.nextAwake) {
            if (Math.abs(enemy.x - runnerX) < NEARBY) {
                boolean fellOut = enemy.move();
                if (fellOut
                        || Math.abs(enemy.x - runnerX) < TOUCHING
                        || Math.abs(enemy.x - oneFireball) < TOUCHING
                        || Math.abs(enemy.x - otherFireball) < TOUCHING) {
                    hit |= meet(enemy, feetBefore);
                }
            }
        }
        return hit;
    }

    /** Says whether it hit the runner. */
    private boolean meet(Enemy enemy, double feetBefore) {
        boolean soft = enemy.kind() != Enemy.Kind.SPIKY;
        if ((fireballs.hit(enemy) && soft) || enemy.fellOut()) {
            defeated += enemy.fellOut() ? 0 : 1;
        } else if (!runner.overlaps(enemy)) {
            return false;
        } else if (soft && runner.y > feetBefore && feetBefore <= enemy.y - enemy.height / 2) {
            runner.bounce();
            defeated++;
        } else {
            return true;
        }
        enemies.remove(enemy);
        unlink(enemy);
        return false;
    }

    /** Its own link stays, for the loop that has just met it. */
    private void unlink(Enemy gone) {
        for (Enemy enemy = awake; enemy != null; enemy = enemy.nextAwake) {
            if (gone.equals(enemy.nextAwake)) {
                enemy.nextAwake = gone.nextAwake;
            }
        }
        if (gone.equals(awake)) {
            awake = gone.nextAwake;
        }
    }

    private void sortEnemies() {
        sortedAt = runner.x;
        Enemy last = null;
        for (int i = 0; i < enemies.size(); i++) {
            Enemy enemy = enemies.get(i);
            if (Math.abs(enemy.x - sortedAt) <= NEARBY + NEARLY) {
                if (enemy.shared) {
                    enemy = new Enemy(enemy);
                    enemies.set(i, enemy);
                }
                enemy.nextAwake = last;
                last = enemy;
            }
        }
        awake = last;
    }

    public Runner runner() {
        return runner;
    }

    public List<Enemy> enemies() {
        return Collections.unmodifiableList(enemies);
    }

    /** It and those that follow it include every enemy that a player can sense. */
    @Nullable
    Enemy awake() {
        return awake;
    }

    public List<Fireball> fireballs() {
        return fireballs.burning();
    }

    double furthest() {
        return furthest;
    }

    /** How far above the start the runner's feet have been. */
    double height() {
        return level.start().floorY() - highest;
    }

    /** Where it last stood, or else reached the flag. */
    double stoodX() {
        return stoodX;
    }

    double stoodY() {
        return stoodY;
    }

    /** When it got there. */
    int stoodFrame() {
        return stoodFrame;
    }

    int airFrames() {
        return airFrames;
    }

    int duckFrames() {
        return duckFrames;
    }

    int thrown() {
        return thrown;
    }

    int defeated() {
        return defeated;
    }

    @Override
    public boolean over() {
        return outcome != Outcome.TIMEOUT || frames - progressFrame >= PATIENCE || frames >= level.frameLimit();
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int progressFrame() {
        return progressFrame;
    }

    @Override
    public double progress() {
        double startX = level.start().centreX();
        return (furthest - startX) / (level.flagX() - startX);
    }

    @Override
    public double measure() {
        return progress();
    }

    @Override
    public List<Fact> facts() {
        return List.of(new Fact("x", furthest));
    }

    @Override
    public PlatformerGame copy() {
        return new PlatformerGame(this);
    }
}
