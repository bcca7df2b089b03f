package genearcade.world.platformer;

import genearcade.world.Fact;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One life. It ends at the flag, with a hit or a fall, or when the runner has got no further for a while. */
public final class PlatformerGame implements Game {
    private static final int PATIENCE = 200;
    private static final int MOST_FIREBALLS = 2;
    /** Enemies further from the runner than this stand still, and fireballs go out. */
    private static final double NEARBY = 20 * PlatformerLevel.TILE;

    private static final double NEARLY = 4 * PlatformerLevel.TILE;

    private final PlatformerLevel level;
    private final Runner runner;
    private final List<Enemy> enemies = new ArrayList<>();

    /** Those that were, or nearly were, nearby when the runner was at {@code sortedAt}, in the same order. No other can have woken since. */
    private final List<Enemy> awake = new ArrayList<>();

    private double sortedAt = Double.POSITIVE_INFINITY;
    private final List<Fireball> fireballs = new ArrayList<>();
    private boolean runWasHeld;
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
        level.spawns().forEach(spawn -> enemies.add(new Enemy(level, spawn)));
        furthest = runner.x;
        highest = runner.y;
        stoodX = runner.x;
        stoodY = runner.y;
    }

    private PlatformerGame(PlatformerGame other) {
        level = other.level;
        runner = new Runner(other.runner);
        other.enemies.forEach(enemy -> enemies.add(new Enemy(enemy)));
        other.fireballs.forEach(fireball -> fireballs.add(new Fireball(fireball)));
        runWasHeld = other.runWasHeld;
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
        moveFireballs(GamepadButtons.held((int) action, GamepadButtons.RUN));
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

    private void moveFireballs(boolean runHeld) {
        if (runHeld && !runWasHeld && fireballs.size() < MOST_FIREBALLS) {
            fireballs.add(new Fireball(runner));
            thrown++;
        }
        runWasHeld = runHeld;
        for (int i = fireballs.size() - 1; i >= 0; i--) {
            if (!fireballs.get(i).move() || !nearby(fireballs.get(i))) {
                fireballs.remove(i);
            }
        }
    }

    /** Says whether one of them hit the runner. */
    private boolean meetEnemies(double feetBefore) {
        if (Math.abs(runner.x - sortedAt) >= NEARLY) {
            sortedAt = runner.x;
            awake.clear();
            for (Enemy enemy : enemies) {
                if (Math.abs(enemy.x - sortedAt) <= NEARBY + NEARLY) {
                    awake.add(enemy);
                }
            }
        }
        boolean hit = false;
        for (int i = awake.size() - 1; i >= 0; i--) {
            Enemy enemy = awake.get(i);
            if (!nearby(enemy)) {
                continue;
            }
            enemy.move();
            boolean soft = enemy.kind() != Enemy.Kind.SPIKY;
            if ((stopsFireball(enemy) && soft) || enemy.fellOut()) {
                defeated += enemy.fellOut() ? 0 : 1;
                enemies.remove(awake.remove(i));
            } else if (runner.overlaps(enemy)) {
                if (soft && runner.y > feetBefore && feetBefore <= enemy.y - enemy.height / 2) {
                    enemies.remove(awake.remove(i));
                    runner.bounce();
                    defeated++;
                } else {
                    hit = true;
                }
            }
        }
        return hit;
    }

    private boolean stopsFireball(Enemy enemy) {
        for (int i = 0; i < fireballs.size(); i++) {
            if (fireballs.get(i).overlaps(enemy)) {
                fireballs.remove(i);
                return true;
            }
        }
        return false;
    }

    private boolean nearby(Body body) {
        return Math.abs(body.x - runner.x) < NEARBY;
    }

    public Runner runner() {
        return runner;
    }

    public List<Enemy> enemies() {
        return Collections.unmodifiableList(enemies);
    }

    public List<Fireball> fireballs() {
        return Collections.unmodifiableList(fireballs);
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
