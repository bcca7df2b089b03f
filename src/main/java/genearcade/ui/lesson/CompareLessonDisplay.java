package genearcade.ui.lesson;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Attachment;
import genearcade.lesson.ChampionTestLevel;
import genearcade.lesson.ComparisonFigures;
import genearcade.lesson.Figures;
import genearcade.lesson.LoopLine;
import genearcade.lesson.PageScene;
import genearcade.lesson.SweepFigures;
import genearcade.ui.compare.CompareView;
import genearcade.ui.compare.CompareViewModel;
import genearcade.ui.compare.Question;
import genearcade.ui.compare.SweepViewModel;
import genearcade.ui.paint.Picture;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.PlaybackCommands;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Shows a lesson's steps in the Compare tab. */
public record CompareLessonDisplay(CompareViewModel viewModel, CompareView tab) implements LessonDisplay {
    @Override
    public void show(PageScene.Subject subject, Runnable then) {
        if (subject instanceof PageScene.OfSweep wanted) {
            showSweep(wanted, then);
        } else {
            showComparison((PageScene.OfComparison) subject, then);
        }
    }

    private void showSweep(PageScene.OfSweep wanted, Runnable then) {
        SweepViewModel sweeps = tab.sweeps();
        boolean begun = sweeps.outcome().progress().get().isPresent()
                || sweeps.outcome()
                        .value()
                        .get()
                        .filter(now -> now.experiment().results().done() > 0)
                        .isPresent();
        // Results that are already in would give a prediction away.
        if (!sweeps.settled() || !planned(wanted) || (!wanted.finished() && begun)) {
            sweeps.adopt(wanted.sweep());
        }
        viewModel.question().set(Question.SETTING);
        tab.lessonOpen().set(true);
        sweeps.afterwards(() -> wanted, ready -> {
            if (wanted.finished() && planned(wanted) && !concluded()) {
                sweeps.run();
            }
            sweeps.afterwards(() -> wanted, done -> then.run());
        });
    }

    private void showComparison(PageScene.OfComparison wanted, Runnable then) {
        boolean begun = viewModel.running().get()
                || viewModel.standings().get().filter(soFar -> soFar.done() > 0).isPresent();
        boolean fresh = !viewModel.settled() || !planned(wanted) || (!wanted.finished() && begun);
        if (fresh) {
            viewModel.adopt(wanted.comparison());
        }
        viewModel.question().set(Question.QUICKEST);
        viewModel.afterwards(() -> wanted, ready -> tab.lessonOpen().set(planned(wanted)));
        if (wanted.finished() && (fresh || !concluded())) {
            tab.run();
        }
        viewModel.afterwards(() -> wanted, done -> {
            if (shows(wanted)) {
                viewModel.ground().set(wanted.ground());
                // Only a champion is worth testing on other ground.
                tab.playback()
                        .get()
                        .filter(any -> wanted.ground() != ChampionTestLevel.HOME)
                        .map(Playback::commands)
                        .ifPresent(PlaybackCommands::untilSolved);
            }
            then.run();
        });
    }

    @Override
    public boolean shows(PageScene.Subject subject) {
        if (subject instanceof PageScene.OfSweep wanted) {
            return viewModel.question().get() == Question.SETTING
                    && planned(wanted)
                    && (!wanted.finished() || concluded());
        }
        PageScene.OfComparison wanted = (PageScene.OfComparison) subject;
        return viewModel.question().get() == Question.QUICKEST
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
                        seen -> viewModel.afterwards(
                                () -> Optional.of(question.apply(seen.sweep()
                                        .<Figures>map(sweep -> new SweepFigures(sweep, seen.results()))
                                        .orElse(new ComparisonFigures(seen.results())))),
                                answer),
                        () -> answer.accept(Optional.empty()));
    }

    @Override
    public void onChange(Runnable listener) {
        Stream.<ObservableValue<?>>of(
                        viewModel.standings(),
                        viewModel.comparison(),
                        viewModel.question(),
                        tab.sweeps().planned(),
                        tab.sweeps().outcome().value())
                .forEach(watched -> watched.addListener((any, before, now) -> listener.run()));
    }

    @Override
    public void attach(Attachment.Kind kind, Consumer<Optional<Attachment>> answer) {
        boolean plain = kind == Attachment.Kind.PICTURE;
        Optional<Experiment> experiment =
                finished().filter(seen -> !plain && seen.sweep().isPresent() == (kind == Attachment.Kind.SWEEP));
        if (!plain && experiment.isEmpty()) {
            answer.accept(Optional.empty());
            return;
        }
        Picture picture = tab.picture(!plain);
        String caption = tab.provenance();
        viewModel.afterwards(
                () -> Optional.of(new Attachment(
                        kind,
                        caption,
                        picture.base64(),
                        experiment.map(seen -> StoredExperiment.of(seen).json()).orElse(""))),
                answer);
    }

    private Optional<Experiment> finished() {
        return tab.experiment().filter(experiment -> experiment.results().complete());
    }

    private boolean planned(PageScene.OfSweep wanted) {
        return tab.sweeps()
                .planned()
                .get()
                .filter(now -> same(now.sweep().comparison(), wanted.sweep().comparison()))
                .isPresent();
    }

    private boolean planned(PageScene.OfComparison wanted) {
        return viewModel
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
