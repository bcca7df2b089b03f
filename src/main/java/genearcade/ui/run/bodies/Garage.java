package genearcade.ui.run.bodies;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.LapRace;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.ReplayClock;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import genearcade.wording.Message;
import genearcade.world.race.CarBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The car that the student is building, and its race against the run's. */
final class Garage {
    private static final double RACE_SECONDS = 6;

    /** So many of the fittest drivers try the body. */
    private static final int MOST_DRIVERS = 30;

    final ObjectProperty<CarBody> body =
            new SimpleObjectProperty<>(CarBody.of(Collections.nCopies(CarPart.ALL.size(), 0.5)));
    /** The part that was last in hand. */
    final ObjectProperty<CarPart> touched = new SimpleObjectProperty<>(CarPart.ENGINE);

    final LatestTask<Heat> heat;
    final ReplayClock clock;
    private final Playback playback;
    private final Workers workers;
    private final Runnable joined;

    /** A generation's rivals, after the student's car once that has raced. */
    record Heat(Run run, LapRace race, Optional<Individual> built) {
        List<LapRace.Lap> rivals() {
            return race.laps().subList(built.isPresent() ? 1 : 0, race.laps().size());
        }
    }

    Garage(Playback playback, TaskRunner taskRunner, Runnable joined) {
        this.playback = playback;
        this.joined = joined;
        workers = taskRunner.workers();
        heat = new LatestTask<>(taskRunner, playback.notice()::fail);
        clock = new ReplayClock(playback.reducedMotion()::get, RACE_SECONDS);
        heat.value().addListener((any, before, now) -> {
            if (raced().isPresent()) {
                clock.restart();
            } else {
                clock.standAt(0);
            }
        });
    }

    void resize(CarPart part, double size) {
        touched.set(part);
        body.set(part.resized(body.get(), size));
        clock.standAt(1);
    }

    /** The heat, if the car raced in it as it is built now. */
    Optional<Heat> raced() {
        return heat.value()
                .get()
                .filter(known -> known.built.isPresent()
                        && known.race.laps().get(0).body().equals(body.get()));
    }

    /** Empty until the race is over. */
    Optional<Heat> result() {
        return raced().filter(any -> clock.share().get() == 1);
    }

    /** Shows the rivals of the generation on show. */
    @SuppressWarnings("ReferenceEquality") // It is the very same generation, or it takes a moment to line up again.
    void lineUp() {
        if (heat.running()
                || heat.value()
                        .get()
                        .filter(known -> known.run == cursor().run())
                        .isEmpty()) {
            start(Optional.empty());
        }
    }

    void race() {
        playback.setPlaying(false);
        // A time-lapse may have a generation on its way, which would end the race.
        playback.ask(at -> at, at -> start(Optional.of(body.get())));
    }

    /** It takes the place of the least fit, and the run goes on to choose its next parents. */
    void join() {
        CarBody built = body.get();
        playback.setPlaying(false);
        playback.ask(at -> at, at -> {
            playback.commands()
                    .whatIf(viewState -> Optional.of(new Intervention.Insert(
                            driven(viewState.run(), built).genome(), Optional.empty())));
            joined.run();
        });
    }

    /** The student takes the wheel. */
    void drive() {
        CarBody built = body.get();
        playback.startManualPlay(run -> withBody(run.generation().fittest().genome(), built));
    }

    private HistoryCursor cursor() {
        return playback.tabState().get().orElseThrow().first().cursor();
    }

    private void start(Optional<CarBody> entered) {
        HistoryCursor cursor = cursor();
        heat.start((job, publish) -> {
            Run run = cursor.run();
            List<Individual> ranked = run.generation().population();
            Optional<Individual> built = entered.map(car -> driven(run, car));
            List<LapRace.Entrant> entrants = new ArrayList<>();
            built.ifPresent(own -> entrants.add(new LapRace.Entrant(own, Message.of("garage.yours"), Ink.FOCUS)));
            entrants.add(new LapRace.Entrant(ranked.get(0), Message.of("garage.champion"), Ink.BEST));
            entrants.add(new LapRace.Entrant(ranked.get(ranked.size() / 2), Message.of("garage.typical"), Ink.NEUTRAL));
            if (run.number() > 1 && cursor.timeline().origin().number() == 1) {
                entrants.add(new LapRace.Entrant(
                        cursor.timeline().origin().generation().fittest(), Message.of("garage.founder"), Ink.WOOD));
            }
            publish.accept(new Heat(run, new LapRace(run.setup(), entrants), built));
        });
    }

    /** The champion's driver suits the champion's body, so the car gets whichever of the generation's does best in it. */
    private Individual driven(Run run, CarBody car) {
        List<Individual> ranked = run.generation().population();
        return Collections.min(
                workers.map(Math.min(MOST_DRIVERS, ranked.size()), i -> {
                    Genome genome = withBody(ranked.get(i).genome(), car);
                    return new Individual(0, 0, genome, run.setup().task().evaluate(genome));
                }),
                Individual.FITTEST_FIRST);
    }

    private static Genome withBody(Genome driver, CarBody car) {
        return driver.with(CarPart.ALL.stream()
                .map(part -> new GeneChange(part.geneIn(driver), driver.gene(part.geneIn(driver)), part.sizeIn(car)))
                .toList());
    }
}
