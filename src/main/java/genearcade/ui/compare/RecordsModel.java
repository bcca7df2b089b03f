package genearcade.ui.compare;

import genearcade.evaluation.Workers;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.RecordVerdicts;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.recorded.RecordSummary;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.recorded.RecordedRun;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.record.RecordFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.timelapse.Film;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.ReplayClock;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How good is a student's own algorithm? Its records are played again, beside runs of their setup and of random search. */
final class RecordsModel implements QuestionModel {
    /** What it can show. The last two are of one record. */
    enum View {
        RUNS,
        CURVES,
        RESULTS,
        TIME_LAPSE,
        BEST_GAME;

        boolean ofOneRecord() {
            return this == TIME_LAPSE || this == BEST_GAME;
        }
    }

    /** One of an entrant's records. */
    record Choice(int entrant, String contender, RecordedRun run) {}

    /** All that is shown of one record. */
    record Replay(Choice choice, RecordSummary summary, Film film, StageReplay<?, ?> best) {}

    /** The setup itself takes one of the places. */
    private static final int MOST = ComparisonPlan.MOST - 1;

    final ObjectProperty<View> view = new SimpleObjectProperty<>(View.RUNS);
    final ObjectProperty<Optional<Comparison>> comparison = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Choice>> chosen = new SimpleObjectProperty<>(Optional.empty());

    /** The entrant that the verdict is about, and that an assignment attaches. */
    final IntegerProperty subject = new SimpleIntegerProperty();

    final LatestTask<Replay> replay;
    final ReplayClock filmClock;
    final ReplayClock gameClock;

    private final LatestTask<ComparisonResults> results;
    private final TaskQueue planning;
    private final Function<Comparison, ContenderLabels> labels;

    /** Read and written only on the background thread. */
    private List<RecordedContender> opened = List.of();

    /** The comparison holds its runner for long, so the pictures have another. */
    RecordsModel(
            TaskRunner runs,
            TaskRunner pictures,
            Notice notice,
            BooleanSupplier reducedMotion,
            Function<Comparison, ContenderLabels> labels) {
        this.labels = labels;
        results = new LatestTask<>(runs, notice::fail);
        planning = new TaskQueue(pictures, notice::fail);
        replay = new LatestTask<>(pictures, notice::fail);
        filmClock = new ReplayClock(reducedMotion, 20);
        gameClock = new ReplayClock(reducedMotion, 10);
        view.addListener((any, before, now) -> play());
        replay.value().addListener((any, before, now) -> now.ifPresent(ready -> play()));
    }

    /**
     * Sets them beside the latest others of the same game, and then calls back.
     *
     * @param file the name of one to show by itself
     */
    void open(RecordedContender records, Optional<String> file, Runnable then) {
        planning.submit(job -> plan(joinedBy(records)), planned -> {
            take(planned);
            then.run();
            file.flatMap(name -> choices().stream()
                            .filter(choice -> choice.entrant == subject.get()
                                    && choice.run.name().equals(name))
                            .findAny())
                    .ifPresent(this::watch);
        });
    }

    /** Takes the subject out of the comparison, unless it is the only one. Its files stay. */
    void removeSubject() {
        comparison
                .get()
                .flatMap(planned -> planned.recordedAs(subject.get()))
                .ifPresent(unwanted -> planning.submit(
                        job -> plan(
                                opened.size() == 1
                                        ? opened
                                        : opened.stream()
                                                .filter(own -> !own.equals(unwanted))
                                                .toList()),
                        this::take));
    }

    void judge(int entrant) {
        subject.set(entrant);
        // The tab's headline follows the results alone.
        results.value().get().filter(any -> results.complete().get()).ifPresent(all -> results.set(all, true));
        if (chosen.get().filter(choice -> choice.entrant != entrant).isPresent()) {
            chosen.set(Optional.empty());
        }
    }

    private void take(Comparison planned) {
        view.set(View.RUNS);
        chosen.set(Optional.empty());
        replay.clear();
        subject.set(planned.contenders().size() - 1);
        results.set(ComparisonResults.none(planned), false);
        comparison.set(Optional.of(planned));
        run();
    }

    @Override
    public LatestTask<ComparisonResults> answer() {
        return results;
    }

    @Override
    public String sentence() {
        return results.value()
                .get()
                .map(all -> all.complete()
                        ? Words.sentences(verdicts(all).sentences(labels(all)::name).stream()
                                .map(Words::say)
                                .toArray(String[]::new))
                        : QuickestVerdict.waiting(all, results.running()))
                .orElse("");
    }

    /** Whose curve has which number. */
    String legend() {
        return results.value()
                .get()
                .map(all -> IntStream.range(0, all.comparison().contenders().size())
                        .mapToObj(i ->
                                Words.say("record.curve", i + 1, labels(all).name(i)))
                        .collect(Collectors.joining(" · ", "", " · " + Words.say("compare.chart.note"))))
                .orElse("");
    }

    /** The tests behind the sentence. */
    String detail() {
        return results.value()
                .get()
                .filter(ComparisonResults::complete)
                .map(all -> Words.say(
                        "record.p-values",
                        Words.list(verdicts(all).against().entrySet().stream()
                                .map(other -> Words.say(
                                        "record.p",
                                        labels(all).name(other.getKey()),
                                        other.getValue().chance()))
                                .toList()),
                        all.comparison().contenders().size()))
                .orElse("");
    }

    private RecordVerdicts verdicts(ComparisonResults all) {
        return RecordVerdicts.of(all, subject.get());
    }

    @Override
    public String provenance() {
        return results.value()
                .get()
                .map(all -> Words.sentences(
                        Words.say(
                                "record.conditions",
                                Words.name(
                                        "world.",
                                        all.comparison().contenders().get(0).get(SettingKeys.WORLD)),
                                SetupCatalog.levelsTitle(
                                        all.comparison().contenders().get(0)),
                                labels(all)
                                        .catalog()
                                        .describe(all.comparison().contenders().get(0), List.of()),
                                all.comparison().budget()),
                        Words.sentences(
                                all.recordNotes().stream().map(Words::say).toArray(String[]::new))))
                .orElse("");
    }

    /** One that is running goes on. */
    @Override
    public void run() {
        comparison
                .get()
                .filter(any -> !results.running())
                .ifPresent(planned -> results.start((job, publish) -> ComparisonModel.run(planned, job, publish)));
    }

    ContenderLabels labels(ComparisonResults of) {
        return labels.apply(of.comparison());
    }

    List<Choice> choices() {
        return comparison.get().stream()
                .flatMap(planned -> IntStream.range(0, planned.contenders().size())
                        .boxed()
                        .flatMap(i -> planned.recordedAs(i).stream()
                                .flatMap(own -> own.runs().stream().map(run -> new Choice(i, own.name(), run)))))
                .toList();
    }

    /** Empty for a run that is no record's. */
    Optional<Choice> choiceOf(Trial trial) {
        return results.value()
                .get()
                .flatMap(all -> choices().stream()
                        .filter(choice ->
                                all.samples().get(choice.entrant).trials().contains(trial))
                        .skip(trial.seed() - 1L)
                        .findFirst());
    }

    void watch(Choice choice) {
        chosen.set(Optional.of(choice));
        judge(choice.entrant);
        replay.clear();
        load();
        view.set(view.get().ofOneRecord() ? view.get() : View.TIME_LAPSE);
    }

    /** Plays the chosen record again. */
    void load() {
        Workers workers = planning.workers();
        chosen.get()
                .ifPresent(choice -> replay.start((job, publish) -> {
                    RecordSummary summary = RecordSummary.of(choice.run, share -> job.progress(0.7 * share));
                    publish.accept(new Replay(
                            choice,
                            summary,
                            Film.of(summary, workers, share -> job.progress(0.7 + 0.3 * share)),
                            StageReplay.of(choice.run.setup(), Lineup.best(summary.champion(), List.of()), workers)));
                }));
    }

    /** At its end it is past it, so that no rounding leaves a last banner standing. */
    double filmSeconds(Replay of) {
        double share = filmClock.share().get();
        return share < 1 ? share * of.film.seconds() : Double.POSITIVE_INFINITY;
    }

    void paintRuns(Pen pen, Box box, Consumer<Trial> open) {
        results.value()
                .get()
                .ifPresent(all -> ResultsPanel.paint(pen, box, ResultsPanel.View.RUNS, all, labels(all), open));
    }

    boolean settled() {
        return planning.settled() && !replay.running();
    }

    void close() {
        planning.cancel();
        replay.cancel();
        Stream.of(filmClock, gameClock).forEach(clock -> clock.standAt(1));
    }

    private void play() {
        Stream.of(filmClock, gameClock).forEach(clock -> clock.standAt(1));
        if (view.get().ofOneRecord() && chosen.get().isEmpty()) {
            choices().stream()
                    .filter(choice -> choice.entrant == subject.get())
                    .findFirst()
                    .ifPresent(this::watch);
        } else if (view.get().ofOneRecord() && replay.value().get().isPresent()) {
            (view.get() == View.TIME_LAPSE ? filmClock : gameClock).restart();
        }
    }

    private List<RecordedContender> joinedBy(RecordedContender latest) {
        Setup setup = latest.setup();
        List<RecordedContender> all = Stream.concat(
                        opened.stream()
                                .filter(earlier -> !earlier.name().equals(latest.name())
                                        && earlier.budget() == latest.budget()
                                        && RecordFolder.sameGame(earlier.setup(), setup)),
                        Stream.of(latest))
                .toList();
        return all.subList(Math.max(0, all.size() - MOST), all.size());
    }

    private Comparison plan(List<RecordedContender> kept) {
        RecordedContender latest = kept.get(kept.size() - 1);
        Setup setup = latest.setup();
        int seeds = kept.stream().mapToInt(own -> own.runs().size()).reduce(Comparison.USUAL_SEEDS, Math::max);
        Comparison planned =
                Comparison.of(List.of(setup), seeds, latest.budget(), SetupLoader.unseenLevel(setup), true);
        for (RecordedContender own : kept) {
            planned = planned.beside(own);
        }
        opened = kept;
        return planned;
    }
}
