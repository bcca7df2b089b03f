package genearcade.world.platformer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A runner's fireballs, of which two can burn at once. */
final class Fireballs {
    private @Nullable Fireball older;

    /** Only beside an older one. */
    private @Nullable Fireball newer;

    Fireballs() {}

    Fireballs(Fireballs other) {
        older = other.older == null ? null : new Fireball(other.older);
        newer = other.newer == null ? null : new Fireball(other.newer);
    }

    boolean haveRoom() {
        return newer == null;
    }

    void throwFrom(Runner runner) {
        if (older == null) {
            older = new Fireball(runner);
        } else {
            newer = new Fireball(runner);
        }
    }

    /** Those that end up so far from the runner go out. */
    void move(Runner runner, double reach) {
        if (newer != null && !(newer.move() && Math.abs(newer.x - runner.x) < reach)) {
            newer = null;
        }
        if (older != null && !(older.move() && Math.abs(older.x - runner.x) < reach)) {
            putOutOlder();
        }
    }

    /** Says whether one of them touches the enemy, and puts that one out. */
    boolean hit(Enemy enemy) {
        if (older != null && older.overlaps(enemy)) {
            putOutOlder();
            return true;
        }
        if (newer != null && newer.overlaps(enemy)) {
            newer = null;
            return true;
        }
        return false;
    }

    private void putOutOlder() {
        older = newer;
        newer = null;
    }

    double olderXOr(double otherwise) {
        return older == null ? otherwise : older.x;
    }

    double newerXOr(double otherwise) {
        return newer == null ? otherwise : newer.x;
    }

    List<Fireball> burning() {
        return older == null ? List.of() : newer == null ? List.of(older) : List.of(older, newer);
    }
}
