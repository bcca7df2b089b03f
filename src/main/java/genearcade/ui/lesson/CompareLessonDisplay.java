package genearcade.ui.lesson;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.ChampionTestLevel;
import genearcade.lesson.ComparisonFigures;
import genearcade.lesson.Figures;
import genearcade.lesson.PageScene;
import genearcade.ui.compare.CompareView;
import genearcade.ui.compare.CompareViewModel;
import genearcade.ui.compare.Question;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.PlaybackCommands;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Shows a lesson's steps in the Compare tab. */
public record CompareLessonDisplay(CompareViewModel viewModel, CompareView tab) implements LessonDisplay {
    @Override
    public void show(PageScene.Subject subject, Runnable then) {
        PageScene.OfComparison wanted = (PageScene.OfComparison) subject;
        // Results that are already in would give a prediction away.
        boolean fresh = !viewModel.settled()
                || !planned(wanted)
                || (!wanted.finished()
                        && (viewModel.running().get()
                                || viewModel
                                        .standings()
                                        .get()
                                        .filter(soFar -> soFar.done() > 0)
                                        .isPresent()));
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
        PageScene.OfComparison wanted = (PageScene.OfComparison) subject;
        return viewModel.question().get() == Question.QUICKEST
                && planned(wanted)
                && (!wanted.finished() || concluded());
    }

    @Override
    public boolean concluded() {
        return results().isPresent();
    }

    @Override
    public <T> void read(Function<Figures, T> question, Consumer<Optional<T>> answer) {
        results()
                .ifPresentOrElse(
                        seen -> viewModel.afterwards(
                                () -> Optional.of(question.apply(new ComparisonFigures(seen))), answer),
                        () -> answer.accept(Optional.empty()));
    }

    @Override
    public void onChange(Runnable listener) {
        viewModel.standings().addListener((any, before, now) -> listener.run());
        viewModel.comparison().addListener((any, before, now) -> listener.run());
        viewModel.question().addListener((any, before, now) -> listener.run());
    }

    private Optional<ComparisonResults> results() {
        return viewModel.standings().get().filter(soFar -> soFar.done() == soFar.total());
    }

    private boolean planned(PageScene.OfComparison wanted) {
        List<Setup> setups = wanted.setups();
        return viewModel
                .comparison()
                .get()
                .filter(now -> now.seeds() == wanted.comparison().seeds()
                        && now.budget() == wanted.comparison().budget()
                        && now.contenders().size() == setups.size()
                        && IntStream.range(0, setups.size())
                                .allMatch(i -> SetupLoader.same(now.contenders().get(i), setups.get(i))))
                .isPresent();
    }
}
