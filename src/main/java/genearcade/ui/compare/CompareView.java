package genearcade.ui.compare;

import genearcade.files.experiment.Experiment;
import genearcade.lesson.PanelName;
import genearcade.ui.controls.Banners;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.controls.WorkProgress;
import genearcade.ui.paint.Picture;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The questions along the top, and under them the answer to one: a sentence over a picture. The plan unfolds on request. */
public final class CompareView {
    private final CompareViewModel viewModel;
    private final Node lesson;
    private final BooleanProperty lessonOpen = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Optional<Playback>> playback = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Map<Question, QuestionView> questions = new EnumMap<>(Question.class);
    private final Map<Question, Node> answers = new EnumMap<>(Question.class);
    private final BorderPane root = new BorderPane();
    private final GridPane grid = Grids.of(List.of(), List.of());
    private final StackPane answer = new StackPane();
    private final StackPane controls = new StackPane();
    private final Banners notices = new Banners();
    private final ObservableValue<LayoutMode> mode;
    private final ContenderSettings settings;
    private final QuickestView quickest;
    private final SweepViewModel sweeps;
    private final SweepView sweep;
    private final Theme theme;

    /**
     * Makes the tab.
     *
     * @param lesson takes the left of the tab while it is open
     * @param earlier the tab whose place this one takes
     */
    public CompareView(CompareContext context, Node lesson, Node lessonButton, Optional<CompareView> earlier) {
        this.viewModel = context.viewModel();
        this.lesson = lesson;
        this.mode = context.mode();
        earlier.ifPresent(old -> {
            lessonOpen.set(old.lessonOpen.get());
            old.questions.values().stream()
                    .filter(view -> !view.equals(old.quickest))
                    .forEach(QuestionView::cancel);
        });
        viewModel.dropViews();
        Consumer<String> complain = text -> notices.notice(Optional.of(text));
        Consumer<Throwable> failures = failure -> complain.accept(Words.failure(failure));
        viewModel.onFailure(complain);
        settings = new ContenderSettings(complain);
        quickest = new QuickestView(context, settings, notices::notice, earlier.map(old -> old.quickest));
        questions.put(Question.QUICKEST, quickest);
        questions.put(Question.MUTATION, new MutationView(context, settings, failures));
        questions.put(Question.CARRY_OVER, new CarryOverView(context, failures));
        theme = context.theme();
        sweeps = new SweepViewModel(context.surveys(), failures, context.keepSweep());
        sweep = new SweepView(
                context,
                sweeps,
                settings,
                () -> !lessonOpen.get() && viewModel.question().get() == Question.SETTING,
                () -> notices.notice(Optional.empty()));
        questions.put(Question.SETTING, sweep);
        earlier.flatMap(old -> old.sweeps.outcome().value().get())
                .ifPresent(left -> sweeps.open(() -> Optional.of(left.experiment()), () -> {}));
        PlanBar plan = new PlanBar(viewModel, lessonButton, sweeps, sweep.plan());
        grid.getStyleClass().add("panels");
        grid.getChildren().add(answer);
        answer.setMinSize(0, 0);
        root.setTop(plan.root());
        root.setCenter(grid);
        root.setBottom(notices.root());
        root.setMinSize(0, 0);
        Runnable fit = () -> {
            // A lesson runs its own comparisons, and at a projector needs the room.
            Controls.show(plan.root(), mode.getValue() != LayoutMode.PROJECTOR || !lessonOpen.get());
            arrange();
        };
        Controls.watch(mode, now -> fit.run());
        lessonOpen.addListener((any, before, now) -> fit.run());
        quickest.playback().addListener((any, before, now) -> offerPlayback());
        viewModel.question().addListener((any, before, now) -> {
            view(before).cancel();
            show(true);
        });
        viewModel.comparison().addListener((any, before, now) -> show(false));
        show(false);
    }

    public Node root() {
        return root;
    }

    public Node controls() {
        return controls;
    }

    /** Turns to the picture that a lesson's page is about. */
    public void discuss(PanelName spot) {
        quickest.results()
                .show(
                        spot == PanelName.CHART
                                ? ResultsPanel.View.CURVES
                                : spot == PanelName.RESULTS ? ResultsPanel.View.RESULTS : ResultsPanel.View.RUNS);
    }

    /** That of the contenders' stages, while those are on show. */
    public ReadOnlyObjectProperty<Optional<Playback>> playback() {
        return playback.getReadOnlyProperty();
    }

    /** It closes when a fourth contender needs the room. */
    public BooleanProperty lessonOpen() {
        return lessonOpen;
    }

    public void run() {
        if (settings.commit()) {
            view(viewModel.question().get()).run();
        }
    }

    public SweepViewModel sweeps() {
        return sweeps;
    }

    /** Shows a saved comparison or sweep, with its results. */
    public void open(Experiment saved) {
        lessonOpen.set(false);
        if (saved.sweep().isPresent()) {
            sweeps.open(() -> Optional.of(saved), () -> {});
        } else {
            viewModel.restore(saved.results());
        }
        viewModel.question().set(saved.sweep().isPresent() ? Question.SETTING : Question.QUICKEST);
    }

    /** The comparison or the sweep that is on show, once it has a result. */
    public Optional<Experiment> experiment() {
        Optional<Experiment> shown = switch (viewModel.question().get()) {
            case QUICKEST -> viewModel.standings().get().map(Experiment::of);
            case SETTING -> sweeps.outcome().value().get().map(SweepViewModel.Outcome::experiment);
            case MUTATION, CARRY_OVER -> Optional.empty();
        };
        return shown.filter(experiment -> experiment.results().done() > 0);
    }

    /** The answer on show, and what it is of. */
    public String provenance() {
        QuestionView view = view(viewModel.question().get());
        return view.unanswered().getValue()
                ? view.provenance()
                : view.sentence().getValue() + "\n" + view.provenance();
    }

    /** A comparison's or a sweep's chart by itself, and otherwise all that is on show. */
    public Picture picture(boolean chartOnly) {
        return chartOnly
                ? Picture.drawn(
                        theme,
                        720,
                        340,
                        viewModel.question().get() == Question.SETTING ? sweep::paint : quickest.results()::paintRuns)
                : Picture.of(List.of(answer));
    }

    /** Stops the work of every question. */
    public void cancel() {
        questions.values().forEach(QuestionView::cancel);
    }

    public List<Node> partsAt(PanelName spot) {
        return spot == PanelName.STAGE
                ? quickest.cards()
                : List.of(quickest.results().root(), sweep.picture());
    }

    private QuestionView view(Question question) {
        return Objects.requireNonNull(questions.get(question));
    }

    /** A new plan is run at once, except beside a lesson, where that would give a prediction away. */
    private void show(boolean asked) {
        viewModel.comparison().get().ifPresent(comparison -> {
            Question question = viewModel.question().get();
            QuestionView view = view(question);
            notices.notice(Optional.empty());
            view.show(comparison);
            Node wanted = answers.computeIfAbsent(question, any -> answer(view));
            if (!answer.getChildren().contains(wanted)) {
                answer.getChildren().setAll(wanted);
                controls.getChildren().setAll(view.controls());
            }
            lessonOpen.set(lessonOpen.get()
                    && (question == Question.SETTING || comparison.contenders().size() < ComparisonPlan.MOST));
            offerPlayback();
            boolean unprompted = switch (question) {
                case QUICKEST -> !lessonOpen.get() && viewModel.settled() && (asked || !viewModel.scripted());
                case SETTING -> !lessonOpen.get() && asked && sweeps.settled();
                case MUTATION, CARRY_OVER -> true;
            };
            if (unprompted && view.unanswered().getValue()) {
                view.run();
            }
        });
    }

    private void offerPlayback() {
        playback.set(
                quickest.playback().get().filter(any -> viewModel.question().get() == Question.QUICKEST));
    }

    private Node answer(QuestionView view) {
        Label sentence = Controls.caption();
        sentence.getStyleClass().setAll("label", "answer");
        sentence.setId("verdict");
        sentence.textProperty().bind(view.sentence());
        sentence.setPrefWidth(10);
        HBox.setHgrow(sentence, Priority.ALWAYS);
        Button start = Controls.button("control.run-comparison", Feather.PLAY, this::run);
        start.getStyleClass().add("accent");
        Button cancel = Controls.shrinking(Controls.button("control.cancel-comparison", Feather.X, view::cancel));
        return Controls.column(
                "answer",
                view.picture(),
                Controls.row(sentence, WorkProgress.of(view.progress(), view.unanswered(), start, cancel)),
                view.picture());
    }

    /** The lesson's node stays where it is, and so keeps the keyboard's focus. */
    private void arrange() {
        boolean beside = lessonOpen.get();
        if (!beside) {
            grid.getChildren().remove(lesson);
        } else if (!grid.getChildren().contains(lesson)) {
            grid.getChildren().add(0, lesson);
        }
        double side = mode.getValue() == LayoutMode.PROJECTOR ? 31 : 26;
        Grids.divide(grid, beside ? List.of(side, 100 - side) : List.of(100.0), List.of(100.0));
        GridPane.setConstraints(lesson, 0, 0, 1, 1);
        GridPane.setConstraints(answer, beside ? 1 : 0, 0, 1, 1);
    }
}
