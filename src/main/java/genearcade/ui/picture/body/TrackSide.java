package genearcade.ui.picture.body;

import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.LevelMove;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.picture.stage.LapRace;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import java.util.List;
import java.util.Optional;

/**
 * One of two populations that began alike, on its track.
 *
 * @param arrival the race of its old champion against this track's own, once the tracks have been swapped
 */
public record TrackSide(Setup setup, TimeLapseFrame frame, Census census, Optional<LapRace> arrival) {
    /** The share of a swap's time that its race takes. The rest is for reading the result. */
    private static final double RACING = 0.6;

    /** It plays games. The other is the population on the other track, in the same generation. */
    public static TrackSide of(HistoryCursor own, HistoryCursor other, TimeLapseFrame frame) {

        return new TrackSide(
                own.run().setup(),
                frame,
                Census.of(own.run()),
                LevelMove.latest(own)
                        .map(move -> new LapRace(
                                own.run().setup(),
                                List.of(
                                        entrant(move.movedChampion(), "tracks.newcomer", Ink.NEUTRAL),
                                        entrant(
                                                other.timeline()
                                                        .at(move.generation() - 1)
                                                        .generation()
                                                        .fittest(),
                                                "tracks.native",
                                                Ink.BEST)))));
    }

    private static LapRace.Entrant entrant(Individual champion, String name, Ink ink) {
        return new LapRace.Entrant(champion, Message.of(name), ink);
    }

    /** Present only in the generation of a swap, which shows that race in the place of its own games. */
    private Optional<LapRace> racing() {
        return arrival.filter(any -> frame.event() == TimeLapseFrame.Event.NEW_LEVEL);
    }

    public String headline() {
        return racing().map(TrackSide::verdict)
                .orElseGet(() -> Words.say("tracks.champion", frame.trails().bestMeasure()));
    }

    /** What its champion's lap is to be held against. */
    public String note() {
        return racing().isPresent()
                ? Words.say("tracks.just-swapped")
                : arrival.map(race -> Words.say(
                                "tracks.since-swap",
                                race.laps().get(0).time(),
                                race.laps().get(1).time()))
                        .orElseGet(
                                () -> Words.say("tracks.founders", frame.first().bestMeasure()));
    }

    private static String verdict(LapRace race) {
        double moved = race.laps().get(0).seconds();
        double home = race.laps().get(1).seconds();
        if (Double.isNaN(moved) || Double.isNaN(home)) {
            return Words.say(Double.isNaN(moved) ? "tracks.no-lap" : "tracks.only-lap");
        }
        double longer = moved / home - 1;
        if (longer >= 1) {
            return Words.say("tracks.far-slower", moved / home);
        }
        return Words.say(
                Math.abs(longer) < 0.01 ? "tracks.even" : longer > 0 ? "tracks.slower" : "tracks.faster",
                Math.abs(longer));
    }

    public void paintTrack(Pen pen, Box box) {
        racing().ifPresentOrElse(race -> race.paintTrack(pen, box), () -> frame.paintStill(pen, box));
    }

    /** What moves over the track. The time runs from 0 to 1 while the generation stays. */
    public void paintMoving(Pen pen, Box box, double time) {
        racing().ifPresentOrElse(
                        race -> race.paintCars(pen, box, Math.min(1, time / RACING)),
                        () -> frame.paintMoving(pen, box, time));
    }

    public void paintChampion(Pen pen, Box box) {
        racing().ifPresentOrElse(
                        race -> LapBoard.paint(
                                pen,
                                box,
                                race.laps().stream().map(LapBoard.Card::of).toList()),
                        () -> CarSheet.paint(pen, box, census.champion(), Ink.BEST));
    }
}
