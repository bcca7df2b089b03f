package genearcade.world.race;

/**
 * How a car moves, in metres and seconds. Each force is already divided by the car's mass.
 *
 * @param drag the share of its forward speed that it loses in a second
 * @param airDrag what that share grows by, for each m/s
 * @param grip the share of its sideways speed that it loses in a second
 * @param downforce what that share grows by, for each (m/s)²
 * @param restitution the share of its speed into a wall that it comes back with
 * @param scrape the speed that it loses along a wall, for each m/s that it had into it
 */
record Handling(
        double acceleration,
        double drag,
        double airDrag,
        double grip,
        double downforce,

        double restitution,
        double scrape) {
    /** The article's car, whose walls have no friction. */
    static final Handling USUAL = new Handling(22.5, 0.33, 0, 2, 0, 0.8, 0);

    /** Length is nearly neutral on purpose, so that it drifts: it trades a thousandth of the air drag for about as much weight. */
    static Handling of(CarBody body) {
        double extraLength = body.length() - 0.5;
        double mass = 0.65
                + (0.34 + 0.58 * body.engine()) * body.engine()
                + 0.05 * body.tyres()
                + 0.05 * body.wing()
                + 0.04 * body.bumpers()
                + 0.0006 * extraLength;
        return new Handling(
                (20 + 34 * body.engine()) / mass,
                (0.08 + 0.1 * body.tyres() * body.tyres()) / mass,
                (0.0015 + 0.0006 * body.tyres() + 0.0052 * body.wing()) * (1 - 0.001 * extraLength) / mass,
                (1 + 3.5 * body.tyres()) / mass,
                0.0021 * body.wing() / mass,
                0.4 + 0.2 * body.bumpers(),
                2.5 - 1.6 * body.bumpers());
    }
}
