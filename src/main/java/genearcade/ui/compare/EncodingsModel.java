package genearcade.ui.compare;

import genearcade.evaluation.Arena;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.MovedStarts;
import genearcade.experiment.landscape.Neighbourhood;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.picture.timelapse.TrailFan;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The encodings, by eye: each contender's run with seed 1, and what a small change does to its best. */
final class EncodingsModel implements QuestionModel {
    /** What is done to each one's best. Only a lesson's page asks for an unseen level, since another question is about those. */
    enum Probe {
        PLAY,
        MUTATE,
        MOVE,
        UNSEEN
    }

    private final ObjectProperty<Probe> probe = new SimpleObjectProperty<>(Probe.PLAY);
    private final TaskRunner stages;
    private final Workers workers;
    private final Notice notice;

    /** One for each contender, unless they only play. */
    private final LatestTask<List<TrailFan<?, ?>>> fans;

    private Optional<ContenderLabels> plan = Optional.empty();
    private Optional<Playback> playback = Optional.empty();
    private boolean evolved;

    EncodingsModel(TaskRunner stages, TaskRunner surveys, Notice notice) {
        this.stages = stages;
        this.notice = notice;
        workers = surveys.workers();
        fans = new LatestTask<>(surveys, notice::fail);
    }

    ReadOnlyObjectProperty<Probe> probe() {
        return probe;
    }

    /** The move that this makes is followed by the survey. A generation that is half bred is finished first, since it has no best yet. */
    void choose(Probe wanted) {
        probe.set(wanted);
        fans.clear();
        playback.ifPresent(runs -> runs.commands().showGenerationWhole());
    }

    Optional<Playback> playback() {
        return playback;
    }

    @Override
    public LatestTask<List<TrailFan<?, ?>>> answer() {
        return fans;
    }

    @Override
    public void take(ContenderLabels labels) {
        if (!plan.equals(Optional.of(labels))) {
            playback.ifPresent(Playback::cancel);
            playback = Optional.empty();
            plan = Optional.of(labels);
            evolved = false;
            probe.set(Probe.PLAY);
            fans.clear();
            Playback runs = new Playback(
                    new EncodingsSequence(),
                    labels.comparison().contenders().stream()
                            .map(setup -> setup.with(SettingKeys.SEED, 1))
                            .toList(),
                    1,
                    stages);
            runs.notice().message().addListener((any, before, now) -> now.ifPresentOrElse(notice::tell, notice::clear));
            runs.tabState().addListener(moved -> follow(runs));
            playback = Optional.of(runs);
        }
    }

    /** Until then, the contenders stand at their first generations, which give no prediction away. */
    @Override
    public void run() {
        if (!evolved) {
            evolved = true;
            playback.orElseThrow()
                    .commands()
                    .untilWonOr(plan.orElseThrow().comparison().budget());
        }
        survey();
    }

    @Override
    public String sentence() {
        List<TrailFan<?, ?>> all = fans.value().get().orElse(List.of());
        boolean blindAndNot = plan.orElseThrow().comparison().contenders().stream()
                        .map(setup -> setup.get(SettingKeys.ENCODING) == EncodingKind.TAPE)
                        .distinct()
                        .count()
                == 2;
        return switch (probe.get()) {
            case PLAY -> Words.say("eye.play");
            case MUTATE -> all.isEmpty() ? Words.say("eye.working") : Words.say("eye.mutate", Neighbourhood.SIZE);
            case MOVE, UNSEEN ->
                Words.sentences(
                        Words.say(probe.get() == Probe.MOVE ? "eye.move" : "eye.unseen"),
                        blindAndNot ? Words.say("eye.blind") : "");
        };
    }

    @Override
    public String provenance() {
        return plan.map(labels -> new ContenderLabels(labels.comparison().withSeeds(1), labels.catalog()).provenance())
                .orElse("");
    }

    /** Stepping on, or a time-lapse, needs the stages back. */
    private void follow(Playback runs) {
        runs.tabState().get().filter(any -> playback.equals(Optional.of(runs))).ifPresent(at -> {
            if (runs.timeLapse().get() || !at.first().finished()) {
                probe.set(Probe.PLAY);
            }
            survey();
        });
    }

    private void survey() {
        Probe wanted = probe.get();
        if (wanted == Probe.PLAY) {
            fans.set(List.of(), evolved);
            return;
        }
        Comparison comparison = plan.orElseThrow().comparison();
        List<Run> runs = playback.flatMap(shown -> shown.tabState().get()).stream()
                .flatMap(at -> at.viewStates().stream())
                .map(ViewState::run)
                .toList();
        fans.clear();
        fans.start((job, publish) -> {
            List<TrailFan<?, ?>> ready = new ArrayList<>();
            for (Run run : runs) {
                job.progress((double) ready.size() / runs.size());
                ready.add(fan(run, wanted, comparison));
                publish.accept(List.copyOf(ready));
            }
        });
    }

    private TrailFan<?, ?> fan(Run run, Probe wanted, Comparison comparison) {
        Setup setup = run.setup();
        Individual best = EncodingsSequence.best(run);
        Arena<?> arena = wanted == Probe.UNSEEN ? setup.on(comparison.unseen()).arena() : setup.arena();
        List<TrailFan.Variant> variants = List.of();
        if (wanted == Probe.MUTATE) {
            variants =
                    Neighbourhood.ofComparableMutants(setup, best, comparison.contenders(), workers)
                            .neighbours()
                            .stream()
                            .map(mutant -> new TrailFan.Variant(arena, mutant.individual(), mutant.verdict()))
                            .toList();
        } else if (wanted == Probe.MOVE) {
            MovedStarts moved = MovedStarts.of(setup, best);
            variants = IntStream.range(0, moved.games().size())
                    .mapToObj(i -> new TrailFan.Variant(
                            moved.arenas().get(i),
                            best,
                            moved.copes(moved.games().get(i)) ? Parentage.Verdict.SAME : Parentage.Verdict.WORSE))
                    .toList();
        }
        return TrailFan.of(arena, setup.get(SettingKeys.WORLD), best, variants, workers);
    }
}
