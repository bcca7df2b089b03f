package genearcade.ui.stage;

import genearcade.evolution.population.Individual;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.story.Role;
import genearcade.ui.words.Words;
import genearcade.world.race.RaceGame;
import java.util.Comparator;
import java.util.List;

/** The cars by their best lap so far. Those without one follow, by how far they have got. */
final class Leaderboard {
    static final double ROW = 19;

    private Leaderboard() {}

    static List<RecordedGame<RacePainter.Pose>> standings(List<RecordedGame<RacePainter.Pose>> cars, int frame) {
        // NaN, which is no lap, sorts after every time.
        return cars.stream()
                .sorted(Comparator.comparingDouble((RecordedGame<RacePainter.Pose> car) ->
                                car.at(frame).bestLap())
                        .thenComparingDouble(car -> -car.at(frame).progress()))
                .toList();
    }

    /** A name to follow a car by. It comes from the car's number alone, and says nothing of its genes. */
    static String name(Individual driver) {
        List<String> first = List.of(Words.say("race.names.first").split(",", -1));
        List<String> second = List.of(Words.say("race.names.second").split(",", -1));
        return Words.say("race.name", first.get((int) (driver.id() % first.size())), second.get((int)
                (driver.id() % second.size())));
    }

    static void paint(
            Pen pen, Box box, StageReplay<RaceGame, RacePainter.Pose> stageReplay, int frame, boolean titled) {
        pen.fill(box, 6, pen.veil(Ink.PAPER, 0.92));
        Box row = box.inset(7, 3).top(ROW);
        if (titled) {
            pen.text(Words.say("race.leaderboard"), row, Anchor.LEFT, TextStyle.SMALL_BOLD, Ink.TEXT);
            pen.text(Words.say("race.best-lap"), row, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
            row = row.below(1, ROW);
        }
        List<RecordedGame<RacePainter.Pose>> standings = standings(stageReplay.crowd(), frame);
        for (int place = 0; place < standings.size() && row.bottom() <= box.bottom(); place++) {
            RecordedGame<RacePainter.Pose> car = standings.get(place);
            List<Role> roles = stageReplay.cast().rolesOf(car.individual());
            Ink ink = roles.isEmpty() ? Ink.TEXT : roles.get(0).ink();
            TextStyle type = roles.isEmpty() ? TextStyle.SMALL : TextStyle.SMALL_BOLD;
            double lap = car.at(frame).bestLap();
            pen.text(Words.say("number.large", place + 1), row.left(16), Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
            Box name = pen.text(
                    roles.contains(Role.YOU) ? Words.say("race.you") : name(car.individual()),
                    row.withoutLeft(22),
                    Anchor.LEFT,
                    type,
                    ink);
            if (!roles.isEmpty() && !roles.contains(Role.YOU)) {
                pen.text(roles.get(0).letter(), name.right() + 4, row.centreY(), Anchor.LEFT, type, ink);
            }
            pen.text(
                    Double.isNaN(lap) ? Words.say("race.no-lap") : Words.say("race.seconds", lap),
                    row,
                    Anchor.RIGHT,
                    type,
                    ink);
            row = row.below(0, ROW);
        }
    }
}
