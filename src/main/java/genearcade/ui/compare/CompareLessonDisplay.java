package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.experiment.StoredJson;
import genearcade.files.record.StoredChampions;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Attachment;
import genearcade.lesson.ComparisonFigures;
import genearcade.lesson.Figures;
import genearcade.lesson.LoopLine;
import genearcade.lesson.PageScene;
import genearcade.lesson.SweepFigures;
import genearcade.ui.lesson.LessonDisplay;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.paint.Theme;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskQueue;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Shows a lesson's pages in the Compare tab. {@code reading} works out their figures. */
record CompareLessonDisplay(CompareTab tab, Theme theme, TaskQueue reading) implements LessonDisplay {
    @Override
    public void show(PageScene.Subject subject, Runnable then) {
        if (subject instanceof PageScene.OfSweep wanted) {
            showSweep(wanted, then);
        } else {
            showComparison((PageScene.OfComparison) subject, then);
        }
    }

    private void showSweep(PageScene.OfSweep wanted, Runnable then) {
        ExperimentModel sweep = tab.sweep;
        boolean begun = sweep.answer().running()
                || sweep.experiment().filter(now -> now.results().done() > 0).isPresent();
        // Results that are already in would give a prediction away.
        if (!sweep.settled() || !planned(wanted) || (!wanted.finished() && begun)) {
            sweep.adopt(Experiment.of(
                    wanted.sweep(), ComparisonResults.none(wanted.sweep().comparison())));
        }
        tab.question.set(Question.SETTING);
        tab.lessonOpen.set(true);
        sweep.afterwards(() -> {
            if (wanted.finished() && planned(wanted)) {
                sweep.run();
            }
            sweep.afterwards(then);
        });
    }

    private void showComparison(PageScene.OfComparison wanted, Runnable then) {
        ComparisonModel comparisonModel = tab.comparisonModel;
        boolean begun = comparisonModel.results().running()
                || comparisonModel
                        .results()
                        .value()
                        .get()
                        .filter(soFar -> soFar.done() > 0)
                        .isPresent();
        boolean fresh = !comparisonModel.settled() || !planned(wanted) || (!wanted.finished() && begun);
        if (fresh) {
            comparisonModel.adopt(ComparisonResults.none(wanted.comparison()));
        }
        tab.question.set(Question.QUICKEST);
        comparisonModel.afterwards(() -> tab.lessonOpen.set(planned(wanted)));
        if (wanted.finished() && (fresh || !concluded())) {
            tab.quickest.run();
        }
        comparisonModel.afterwards(() -> {
            if (shows(wanted)) {
                tab.encodings.take(comparisonModel.labels(
                        comparisonModel.comparison().get().orElseThrow()));
                tab.encodings.choose(
                        switch (wanted.testLevel()) {
                            case HOME -> EncodingsModel.Probe.PLAY;
                            case MOVED -> EncodingsModel.Probe.MOVE;
                            case UNSEEN -> EncodingsModel.Probe.UNSEEN;
                        });
            }
            then.run();
        });
    }

    @Override
    public boolean shows(PageScene.Subject subject) {
        if (subject instanceof PageScene.OfSweep wanted) {
            return tab.question.get() == Question.SETTING && planned(wanted) && (!wanted.finished() || concluded());
        }
        PageScene.OfComparison wanted = (PageScene.OfComparison) subject;
        return List.of(Question.ENCODINGS, Question.QUICKEST).contains(tab.question.get())
                && planned(wanted)
                && (!wanted.finished() || concluded());
    }

    @Override
    public Optional<LoopLine> loopLine() {
        return Optional.empty();
    }

    @Override
    public boolean concluded() {
        return finished().isPresent();
    }

    @Override
    public <T> void read(Function<Figures, T> question, Consumer<Optional<T>> answer) {
        finished()
                .ifPresentOrElse(
                        seen -> reading.submit(
                                job -> Optional.of(question.apply(seen.sweep()
                                        .<Figures>map(sweep -> new SweepFigures(sweep, seen.results()))
                                        .orElse(new ComparisonFigures(seen.results())))),
                                answer),
                        () -> answer.accept(Optional.empty()));
    }

    @Override
    public Subscription onChange(Runnable listener) {
        return Stream.<ObservableValue<?>>of(
                        tab.comparisonModel.results().value(),
                        tab.comparisonModel.comparison(),
                        tab.question,
                        tab.sweep.planned(),
                        tab.sweep.answer().value())
                .map(watched -> watched.subscribe((before, now) -> listener.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }

    @Override
    public void attach(Attachment.Kind kind, Optional<Picture> screenshot, Consumer<Optional<Attachment>> answer) {
        if (kind == Attachment.Kind.RECORDS) {
            attachRecords(answer);
            return;
        }
        boolean plain = kind == Attachment.Kind.PICTURE;
        Optional<Experiment> experiment =
                finished().filter(seen -> !plain && seen.sweep().isPresent() == (kind == Attachment.Kind.SWEEP));
        if (!plain && experiment.isEmpty()) {
            answer.accept(Optional.empty());
            return;
        }
        Picture picture = screenshot.orElseGet(() -> Picture.drawn(theme, 720, 340, this::paintChart));
        String caption = plain ? tab.provenance().orElseThrow() : tab.caption();
        reading.submit(
                job -> Optional.of(new Attachment(
                        kind,
                        caption,
                        picture.base64(),
                        experiment.map(seen -> StoredExperiment.of(seen).json()).orElse(""))),
                answer);
    }

    /** Those that the verdict is about, while they are on show. */
    private void attachRecords(Consumer<Optional<Attachment>> answer) {
        Optional<ComparisonResults> shown = tab.records
                .answer()
                .value()
                .get()
                .filter(all -> all.complete() && tab.question.get() == Question.RECORDS);
        if (shown.isEmpty()) {
            answer.accept(Optional.empty());
            return;
        }
        int subject = tab.records.subject.get();
        RecordedContender records = shown.get().comparison().recordedAs(subject).orElseThrow();
        ContenderResults sample = shown.get().samples().get(subject);
        Picture picture = Picture.drawn(theme, 720, 340, (pen, box) -> tab.records.paintRuns(pen, box, any -> {}));
        String caption = Words.sentences(
                Words.say(
                        "attached.records",
                        records.name(),
                        sample.count(Trial::solved),
                        sample.trials().size()),
                tab.records.sentence(),
                tab.records.provenance());
        reading.submit(
                job -> Optional.of(new Attachment(
                        Attachment.Kind.RECORDS,
                        caption,
                        picture.base64(),
                        StoredJson.write(StoredChampions.of(records, sample.trials())))),
                answer);
    }

    private void paintChart(Pen pen, Box box) {
        if (Question.OF_ONE_SETUP.contains(tab.question.get())) {
            tab.experimentModel(tab.question.get()).paint(pen, box, any -> {});
        } else {
            tab.quickest.paintRuns(pen, box, any -> {});
        }
    }

    /** No page asks for an ablation. */
    private Optional<Experiment> finished() {
        return tab.experiment()
                .filter(experiment ->
                        experiment.results().complete() && experiment.ablation().isEmpty());
    }

    private boolean planned(PageScene.OfSweep wanted) {
        return tab.sweep
                .planned()
                .get()
                .filter(now ->
                        same(now.experiment().comparison(), wanted.sweep().comparison()))
                .isPresent();
    }

    private boolean planned(PageScene.OfComparison wanted) {
        return tab.comparisonModel
                .comparison()
                .get()
                .filter(now -> same(now, wanted.comparison()))
                .isPresent();
    }

    private static boolean same(Comparison now, Comparison wanted) {
        List<Setup> setups = wanted.contenders();
        return now.firstSeed() == wanted.firstSeed()
                && now.seeds() == wanted.seeds()
                && now.budget() == wanted.budget()
                && now.contenders().size() == setups.size()
                && IntStream.range(0, setups.size())
                        .allMatch(i -> SetupLoader.same(now.contenders().get(i), setups.get(i)));
    }
}
