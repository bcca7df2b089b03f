package genearcade.world.platformer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * How a jump or a fall would end if the runner kept to one way of steering, and held jump for as long as it rose.
 *
 * @param fromEnemy the least room to an enemy at its height on the way, in pixels; negative for a hit
 * @param fromPit the room to the next pit where it lands; negative if it lands nowhere
 */
record Flight(double fromEnemy, double fromPit) {
    /** No enemy further away can cross a flight. */
    private static final double REACH = 14 * PlatformerLevel.TILE;

    private static final double WORST = -1_000;

    /** A runner on the ground jumps first. */
    static Flight of(PlatformerGame game, ToIntFunction<Runner> steering) {
        Runner runner = new Runner(game.runner());
        List<Enemy> enemies = new ArrayList<>();
        for (Enemy enemy = game.awake(); enemy != null; enemy = enemy.nextAwake) {
            if (Math.abs(enemy.x - runner.x) < REACH) {
                enemies.add(new Enemy(enemy));
            }
        }
        double fromEnemy = PlatformerSenses.SIGHT;
        do {
            runner.move(steering.applyAsInt(runner) | jumpButton(runner));
            for (Enemy enemy : enemies) {
                enemy.move();
                if (runner.y > enemy.y - enemy.height && runner.y - runner.height < enemy.y) {
                    double room = Math.abs(enemy.x - runner.x) - enemy.halfWidth - runner.halfWidth;
                    fromEnemy = Math.min(fromEnemy, room < 0 ? WORST + room : room);
                }
            }
        } while (!runner.grounded && !runner.fellOut());
        return new Flight(fromEnemy, runner.grounded ? PlatformerSenses.pit(runner) : 2 * WORST);
    }

    static int jumpButton(Runner runner) {
        return runner.grounded || runner.fallSpeed < 0 ? GamepadButtons.JUMP : 0;
    }

    /** By how many pixels it misses the room that is asked for. */
    double shortfall(double enemyRoom, double pitRoom) {
        return Math.max(0, enemyRoom - fromEnemy) + Math.max(0, pitRoom - fromPit);
    }
}
