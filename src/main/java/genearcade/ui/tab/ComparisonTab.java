package genearcade.ui.tab;

import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.experiment.Experiment;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.PanelName;
import genearcade.ui.compare.CompareChoices;
import genearcade.ui.compare.CompareContext;
import genearcade.ui.compare.CompareView;
import genearcade.ui.compare.CompareViewModel;
import genearcade.ui.controls.Controls;
import genearcade.ui.lesson.CompareLessonDisplay;
import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.lesson.LessonNavigation;
import genearcade.ui.lesson.LessonPanel;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The Compare tab, with its lesson. */
public final class ComparisonTab extends Tab {
    private final TabContext context;
    private final TaskRunner stages;
    private final TaskRunner seeds;
    private final TaskRunner surveys;
    private final CompareChoices choices;
    private final Consumer<Trial> open;
    private final LessonNavigation navigation;
    private Optional<CompareViewModel> viewModel = Optional.empty();
    private Optional<CompareView> views = Optional.empty();
    private Optional<LessonLoader> lessonLoader = Optional.empty();

    ComparisonTab(
            TabContext context,
            Function<WorldKind, Optional<Setup>> running,
            Consumer<Trial> open,
            LessonNavigation navigation) {
        choices = new CompareChoices(
                world -> context.builtIns().catalog(LessonTopic.of(world)), context::ownLevels, running);
        this.context = context;
        this.open = open;
        this.navigation = navigation;
        stages = context.taskRunners().another();
        seeds = context.taskRunners().another();
        surveys = context.taskRunners().another();
    }

    @Override
    public Optional<LessonTopic> topic() {
        return Optional.of(LessonTopic.COMPARE);
    }

    @Override
    public String name() {
        return Words.say("tab.compare");
    }

    @Override
    TabViews build(Optional<Playback> earlier) {
        CompareViewModel plans = viewModel.orElseGet(this::start);
        LessonLoader teaching = new LessonLoader(context.userStore(), LessonTopic.COMPARE, stages, navigation);
        Button start = Controls.iconButton("control.compare-lesson", Feather.BOOK_OPEN, this::leadLesson);
        Button close = Controls.iconButton(
                "control.close-lesson",
                Feather.X,
                () -> views.orElseThrow().lessonOpen().set(false));
        Node card = Controls.card(
                "guide",
                Words.say("view.lesson"),
                teaching.body(),
                Controls.notProjected(Controls.row(
                        Controls.label(Words.say("view.lesson"), "heading"),
                        Controls.spring(),
                        teaching.heading(),
                        close)),
                teaching.body());
        CompareView tab = new CompareView(
                new CompareContext(
                        context.theme(),
                        plans,
                        context.builtIns()::pairings,
                        stages,
                        surveys,
                        open,
                        context.layout(),
                        context::reducedMotion,
                        context.userStore()::sweep,
                        kept -> viewModel
                                .filter(plans::equals)
                                .ifPresent(current -> context.userStore().keepSweep(kept))),
                card,
                start,
                views);
        viewModel = Optional.of(plans);
        views = Optional.of(tab);
        lessonLoader = Optional.of(teaching);
        Controls.watch(tab.lessonOpen(), shown -> Controls.show(start, !shown));
        Controls.follow(
                teaching.panel(),
                panel -> Controls.watch(panel.guide().pointing(), spot -> {
                    spot.ifPresent(tab::discuss);
                    PanelHighlight.at(
                            spot.map(tab::partsAt).orElse(List.of()),
                            Stream.of(PanelName.STAGE, PanelName.RESULTS)
                                    .flatMap(any -> tab.partsAt(any).stream())
                                    .toList());
                }));
        teaching.load(lesson -> new CompareLessonDisplay(plans, tab));
        return new TabViews(tab.playback(), tab.root(), Controls.row(), tab.controls());
    }

    /** The room is made first, since a lesson that is broken has no step to make it, and needs it to say so. */
    @Override
    void leadLesson() {
        viewModel.orElseThrow().makeRoom(() -> {
            views.ifPresent(tab -> tab.lessonOpen().set(true));
            lessonLoader.ifPresent(LessonLoader::reload);
        });
    }

    Optional<Experiment> experiment() {
        return views.flatMap(CompareView::experiment);
    }

    /** For a tab that has been opened. */
    public void show(Experiment saved) {
        views.orElseThrow().open(saved);
    }

    @Override
    public Optional<String> provenance() {
        return views.map(CompareView::provenance);
    }

    @Override
    public Optional<LessonLoader> lessonLoader() {
        return lessonLoader;
    }

    @Override
    public Optional<LessonPanel> guide() {
        return super.guide()
                .filter(any -> views.filter(tab -> tab.lessonOpen().get()).isPresent());
    }

    @Override
    public boolean settled() {
        return viewModel.filter(CompareViewModel::settled).isPresent()
                && views.map(tab -> tab.sweeps().settled()).orElse(true)
                && playback().map(Playback::settled).orElse(true)
                && lessonLoader.map(LessonLoader::settled).orElse(true);
    }

    @Override
    public void reset() {
        super.reset();
        views.ifPresent(CompareView::cancel);
        viewModel = Optional.empty();
        views = Optional.empty();
    }

    private CompareViewModel start() {
        CompareViewModel opened = new CompareViewModel(choices, seeds);
        opened.open(
                context.userStore()::comparison,
                kept -> viewModel
                        .filter(opened::equals)
                        .ifPresent(current -> context.userStore().keep(kept)));
        return opened;
    }
}
