package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;

/** A race car in motion: a disc that slides, turns with some delay, and bounces off walls. */
final class Car {
    private static final double STEP = 1.0 / RaceGame.STEPS_PER_SECOND;

    private static final double YAW_PER_METRE = Math.PI / 4 / 3.75;
    private static final double YAW_RESPONSE = 7;

    /** Less than the radius, so the centre cannot pass a wall between two checks. */
    private static final double LONGEST_MOVE = 0.5;

    private final Track track;
    private final Handling handling;
    double x;
    double y;
    double heading;
    double cos;
    double sin;
    /** The gates passed forward, less those passed backward. */
    int section;

    /** That section, and the length of the laps before it. */
    Section road;

    private double lapsBehind;

    int wallHits;
    double driven;
    double topSpeed;

    /** Radians since the start, of which left and right cancel. */
    double turned;

    private double speedX;
    private double speedY;
    private double yawRate;
    private boolean onWall;

    Car(Track track, Handling handling) {
        this.handling = handling;
        this.track = track;
        road = track.section(0);
        LineSegment2D line = track.gate(0);
        Point start = track.start();
        x = start.x();
        y = start.y();
        heading = StrictMath.atan2(line.x2() - line.x1(), line.y1() - line.y2());
        cos = StrictMath.cos(heading);
        sin = StrictMath.sin(heading);
    }

    Car(Car other) {
        track = other.track;
        handling = other.handling;
        x = other.x;
        y = other.y;
        heading = other.heading;
        cos = other.cos;
        sin = other.sin;
        section = other.section;
        road = other.road;
        lapsBehind = other.lapsBehind;
        wallHits = other.wallHits;
        driven = other.driven;
        topSpeed = other.topSpeed;
        turned = other.turned;
        speedX = other.speedX;
        speedY = other.speedY;
        yawRate = other.yawRate;
        onWall = other.onWall;
    }

    double speed() {
        return Math.sqrt(speedX * speedX + speedY * speedY);
    }

    /** How far along the centre line it is from the start of the race. */
    double distanceAlong() {
        double past = road.back().side(x, y);
        double span = past - road.front().side(x, y);
        double share = span > 0 ? past / span : 0;
        return lapsBehind + road.start() + share * road.length();
    }

    void drive(double steering) {
        double forward = speedX * cos + speedY * sin;
        double sideways = speedY * cos - speedX * sin;
        sideways -= (handling.grip() + handling.downforce() * forward * forward) * sideways * STEP;
        forward +=
                (handling.acceleration() - (handling.drag() + handling.airDrag() * Math.abs(forward)) * forward) * STEP;
        speedX = forward * cos - sideways * sin;
        speedY = forward * sin + sideways * cos;

        double speed = speed();
        yawRate += (speed * steering * YAW_PER_METRE - yawRate) * YAW_RESPONSE * STEP;
        heading += yawRate * STEP;
        turned += yawRate * STEP;
        driven += speed * STEP;
        if (speed > topSpeed) {
            topSpeed = speed;
        }
        cos = StrictMath.cos(heading);
        sin = StrictMath.sin(heading);

        int moves = 1 + (int) (speed * STEP / LONGEST_MOVE);
        boolean touched = false;
        double moveX = speedX * STEP / moves;
        double moveY = speedY * STEP / moves;
        for (int i = 0; i < moves; i++) {
            x += moveX;
            y += moveY;
            if (road.front().side(x, y) >= 0 || road.back().side(x, y) < 0) {
                passGates();
            }
            if (!road.reach().clear(x, y) && bounce()) {
                touched = true;
                moveX = speedX * STEP / moves;
                moveY = speedY * STEP / moves;
            }
        }
        if (touched) {
            passGates();
            wallHits += onWall ? 0 : 1;
        }
        onWall = touched;
    }

    private void passGates() {
        int from = section;
        while (section - from < track.sections() && track.gate(section + 1).side(x, y) >= 0) {
            section++;
        }
        while (from - section < track.sections() && track.gate(section).side(x, y) < 0) {
            section--;
        }
        road = track.section(section);
        lapsBehind = Math.floorDiv(section, track.sections()) * track.length();
    }

    private boolean bounce() {
        boolean touched = false;
        NearbyWalls reach = road.reach();
        for (int i = reach.nextInReach(0, x, y); i < reach.walls.length; i = reach.nextInReach(i + 1, x, y)) {
            LineSegment2D wall = reach.walls[i];
            double share = wall.nearestShare(x, y);
            double awayX = x - wall.x1() - share * (wall.x2() - wall.x1());
            double awayY = y - wall.y1() - share * (wall.y2() - wall.y1());
            double squared = awayX * awayX + awayY * awayY;
            if (squared > 0 && squared < RaceGame.RADIUS * RaceGame.RADIUS) {
                double distance = Math.sqrt(squared);
                double normalX = awayX / distance;
                double normalY = awayY / distance;
                x += normalX * (RaceGame.RADIUS - distance);
                y += normalY * (RaceGame.RADIUS - distance);
                double into = Math.min(0, speedX * normalX + speedY * normalY);
                double along = speedY * normalX - speedX * normalY;
                double scraped = Math.copySign(Math.min(Math.abs(along), -into * handling.scrape()), along);
                speedX -= (1 + handling.restitution()) * into * normalX - scraped * normalY;
                speedY -= (1 + handling.restitution()) * into * normalY + scraped * normalX;
                touched = true;
            }
        }
        return touched;
    }
}
