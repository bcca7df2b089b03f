package genearcade.world.race;

/**
 * How a car moves, in metres and seconds. Each force is already divided by the car's mass.
 *
 * @param drag the share of its forward speed that it loses in a second
 * @param airDrag what that share grows by, for each m/s
 * @param grip the share of its sideways speed that it loses in a second
 * @param downforce what that share grows by, for each (m/s)²
 * @param yawResponse how quickly its rate of turning follows the wheel
 * @param restitution the share of its speed into a wall that it comes back with
 * @param scrape the speed that it loses along a wall, for each m/s that it had into it
 */
record Handling(
        double acceleration,
        double drag,
        double airDrag,
        double grip,
        double downforce,
        double yawResponse,
        double restitution,
        double scrape) {
    /** The article's car, whose walls have no friction. */
    static final Handling USUAL = new Handling(22.5, 0.33, 0, 2, 0, 7, 0.8, 0);

    static Handling of(CarBody body) {
        double mass = 0.7
                + 0.4 * body.engine() * body.engine()
                + 0.1 * body.tyres()
                + 0.1 * body.wing()
                + 0.2 * body.bumpers();
        return new Handling(
                (8 + 30 * body.engine()) / mass,
                (0.1 + 0.2 * body.tyres()) / mass,
                (0.002 + 0.006 * body.wing()) * (1.03 - 0.06 * body.length()) / mass,
                (2 + 5 * body.tyres()) / mass,
                0.003 * body.wing() / mass,
                10 - 2 * body.length(),
                0.3,
                2 - body.bumpers());
    }
}
