package genearcade.ui.compare;

import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import genearcade.experiment.sweep.Variation;
import genearcade.files.experiment.Experiment;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.PanelName;
import genearcade.ui.lesson.LessonHost;
import genearcade.ui.playback.Playback;
import genearcade.ui.store.BuiltInCache;
import genearcade.ui.store.UserStore;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Compare: which question is asked of which plan, with a model for each question, and its lesson. {@link CompareView} shows it. */
public final class CompareTab implements Tab {
    /** A question whose model has taken the plan. */
    record Shown(Question question, ContenderLabels plan) {}

    final ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.ENCODINGS);
    final BooleanProperty planUnfolded = new SimpleBooleanProperty();

    /** It closes when a fourth contender needs the room. */
    final BooleanProperty lessonOpen = new SimpleBooleanProperty();

    final Notice notice = new Notice();
    final BuiltInCache builtIns;
    final Navigation navigation;
    final ComparisonModel comparisonModel;
    final QuickestModel quickest;
    final EncodingsModel encodings;
    final CarryOverModel carryOver;
    final ExperimentModel sweep;
    final ExperimentModel ablation;
    final RecordsModel records;
    final LessonHost lessonHost;
    private final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());
    /** Whether the app keeps its verdict back, until the student has written theirs. */
    final BooleanProperty verdictWithheld = new SimpleBooleanProperty();

    private boolean closed;

    public CompareTab(WindowContext context, Navigation navigation) {
        this.navigation = navigation;
        builtIns = context.builtIns();
        UserStore userStore = context.userStore();
        TaskRunner stages = context.taskRunners().named("compare");
        TaskRunner surveys = context.taskRunners().named("compare-surveys");
        CompareChoices choices = new CompareChoices(builtIns::catalog, context::ownLevels, navigation::running);
        comparisonModel = new ComparisonModel(choices, context.taskRunners().named("compare-seeds"), notice);
        quickest = new QuickestModel(comparisonModel);
        encodings = new EncodingsModel(stages, surveys, notice);
        carryOver = new CarryOverModel(surveys, notice, context::reducedMotion, builtIns::pairings);
        sweep = new ExperimentModel(
                choices,
                surveys,
                notice,
                () -> userStore.sweep().orElseGet(ExperimentPlan.exampleSweep()::experiment),
                whileOpen(userStore::keepSweep),
                () -> !lessonOpen.get() && question.get() == Question.SETTING);
        ablation = new ExperimentModel(
                choices,
                surveys,
                notice,
                () -> userStore.ablation().orElseGet(ExperimentPlan.exampleAblation()::experiment),
                whileOpen(userStore::keepAblation),
                () -> !lessonOpen.get() && question.get() == Question.PARTS);
        records = new RecordsModel(surveys, stages, notice, context::reducedMotion, comparisonModel::labels);
        TaskQueue reading = new TaskQueue(stages, notice::fail);
        lessonHost = new LessonHost(
                userStore,
                LessonTopic.COMPARE,
                stages,
                navigation,
                lesson -> new CompareLessonDisplay(this, context.theme(), reading));
        lessonHost.pointing().addListener((any, before, now) -> now.ifPresent(this::turnTo));
        question.addListener((any, before, now) -> {
            model(before).answer().cancel();
            show(true);
        });
        comparisonModel.comparison().addListener((any, before, now) -> show(false));
        lessonHost.current().subscribe(lesson -> {
            lesson.ifPresent(model -> model.progress().addListener((any, before, now) -> withhold()));
            withhold();
        });
        Stream.of(
                        lessonOpen,
                        question,
                        sweep.planned(),
                        sweep.answer().value(),
                        comparisonModel.comparison(),
                        comparisonModel.results().value())
                .forEach(state -> state.addListener((any, before, now) -> withhold()));
        comparisonModel.open(userStore::comparison, whileOpen(userStore::keep));
    }

    @Override
    public TabViews views(ViewScope scope) {
        return new CompareView(scope, this).views();
    }

    /** That of the contenders' stages, while those are on show. */
    @Override
    public ObservableValue<Optional<Playback>> playback() {
        return shown.map(now ->
                now.filter(asked -> asked.question == Question.ENCODINGS).flatMap(asked -> encodings.playback()));
    }

    @Override
    public Optional<LessonHost> lessonHost() {
        return Optional.of(lessonHost);
    }

    @Override
    public ObservableValue<Boolean> lessonOpen() {
        return lessonOpen;
    }

    /** The room is made first, since a lesson that is broken has no page to make it, and needs it to say so. */
    @Override
    public void leadLesson() {
        comparisonModel.makeRoom(() -> {
            lessonOpen.set(true);
            lessonHost.reload();
        });
    }

    @Override
    public void choose(int option) {
        if (lessonOpen.get()) {
            Tab.super.choose(option);
        } else {
            playback().getValue().ifPresent(runs -> runs.feature(option));
        }
    }

    /** The answer on show, and what it is of. */
    @Override
    public Optional<String> provenance() {
        return Optional.of(verdictWithheld.get() ? model(question.get()).provenance() : caption());
    }

    /** With the verdict, even while that is withheld. */
    String caption() {
        QuestionModel model = model(question.get());
        return (model.answer().complete().get() ? model.sentence() + "\n" : "") + model.provenance();
    }

    /** What stands over the answer's picture. */
    String headline() {
        QuestionModel model = model(question.get());
        if (locked().getValue()) {
            return Words.say("compare.predict-first");
        }
        return verdictWithheld.get()
                        && experiment()
                                .filter(shown -> shown.results().complete())
                                .isPresent()
                ? Words.say("compare.conclude-first")
                : model.sentence();
    }

    private void withhold() {
        verdictWithheld.set(List.of(Question.QUICKEST, Question.SETTING).contains(question.get())
                && lessonHost
                        .current()
                        .get()
                        .filter(lesson -> lesson.withholdsVerdict(lessonOpen.get()))
                        .isPresent());
    }

    @Override
    public boolean settled() {
        return comparisonModel.settled()
                && sweep.settled()
                && ablation.settled()
                && records.settled()
                && playback().getValue().map(Playback::settled).orElse(true)
                && !encodings.answer().running()
                && lessonHost.settled();
    }

    @Override
    public void close() {
        closed = true;
        Stream.of(Question.values()).forEach(asked -> model(asked).answer().cancel());
        encodings.playback().ifPresent(Playback::cancel);
        records.close();
        lessonHost.close();
    }

    /** Shows a saved experiment, with its results. */
    public void open(Experiment saved) {
        lessonOpen.set(false);
        Question asked = saved.sweep().isPresent()
                ? Question.SETTING
                : saved.ablation().isPresent() ? Question.PARTS : Question.QUICKEST;
        if (asked == Question.QUICKEST) {
            comparisonModel.adopt(saved.results());
        } else {
            experimentModel(asked).adopt(saved);
        }
        question.set(asked);
    }

    /** Shows records of someone's own algorithm, or the one of them that is named. An assignment that asks for them stays open. */
    public void open(RecordedContender opened, Optional<String> file) {
        records.open(opened, file, () -> {
            lessonOpen.set(lessonOpen.get()
                    && lessonHost
                            .current()
                            .get()
                            .filter(lesson -> lesson.lesson().isAssignment())
                            .isPresent());
            question.set(Question.RECORDS);
        });
    }

    /** The experiment that is on show, once it has a result. */
    public Optional<Experiment> experiment() {
        Optional<Experiment> asked = switch (question.get()) {
            case ENCODINGS, QUICKEST -> comparisonModel.results().value().get().map(Experiment::of);
            case SETTING, PARTS -> experimentModel(question.get()).experiment();
            case CARRY_OVER, RECORDS -> Optional.empty();
        };
        return asked.filter(experiment -> experiment.results().done() > 0);
    }

    ReadOnlyObjectProperty<Optional<Shown>> shown() {
        return shown;
    }

    QuestionModel model(Question asked) {
        return switch (asked) {
            case QUICKEST -> quickest;
            case ENCODINGS -> encodings;
            case CARRY_OVER -> carryOver;
            case RECORDS -> records;
            case SETTING, PARTS -> experimentModel(asked);
        };
    }

    /** For a question of one setup. */
    ExperimentModel experimentModel(Question asked) {
        return asked == Question.PARTS ? ablation : sweep;
    }

    /** Asks what one setting matters or, with none, which part does the work. */
    void vary(Optional<Variation> setting) {
        // Coming back to the same sweep keeps its results.
        if (setting.isPresent()
                && !setting.equals(sweep.planned()
                        .get()
                        .map(planned -> planned.plan().varied().get(0)))) {
            sweep.change(plan -> plan.varying(0, setting));
        }
        question.set(setting.isPresent() ? Question.SETTING : Question.PARTS);
    }

    void chooseWorld(WorldKind world) {
        carryOver.prefer(Optional.empty());
        comparisonModel.chooseWorld(
                world, question.get() == Question.ENCODINGS ? BuiltInContent.byEye(world) : BuiltInContent.task(world));
    }

    /** For a cell of the overview. */
    void ask(WorldKind world, EncodingKind encoding, Question asked) {
        comparisonModel.chooseWorld(world, BuiltInContent.task(world));
        carryOver.prefer(Optional.of(encoding));
        question.set(asked);
        quickest.leaveOverview();
    }

    /** To the picture that a lesson's page is about. */
    private void turnTo(PanelName panel) {
        if (panel == PanelName.STAGE && question.get() == Question.QUICKEST) {
            question.set(Question.ENCODINGS);
        }
        quickest.view.set(
                panel == PanelName.CHART
                        ? ResultsPanel.View.CURVES
                        : panel == PanelName.RESULTS ? ResultsPanel.View.RESULTS : ResultsPanel.View.RUNS);
    }

    /** A new plan is run at once, except beside a lesson, where that would give a prediction away. */
    private void show(boolean newlyAsked) {
        comparisonModel
                .comparison()
                .get()
                .filter(any -> !closed)
                .map(comparisonModel::labels)
                .ifPresent(plan -> {
                    QuestionModel model = model(question.get());
                    notice.clear();
                    model.take(plan);
                    if (question.get() == Question.PARTS) {
                        // The way back to the sweep is the list of its settings.
                        sweep.take(plan);
                    }
                    shown.set(Optional.of(new Shown(question.get(), plan)));
                    lessonOpen.set(lessonOpen.get()
                            && (Question.OF_ONE_SETUP.contains(question.get())
                                    || question.get() == Question.RECORDS
                                    || plan.comparison().contenders().size() < ComparisonPlan.MOST));
                    boolean unprompted = switch (question.get()) {
                        case QUICKEST ->
                            !lessonOpen.get()
                                    && comparisonModel.settled()
                                    && (newlyAsked || !comparisonModel.scripted());
                        case SETTING, PARTS ->
                            !lessonOpen.get()
                                    && newlyAsked
                                    && experimentModel(question.get()).settled();
                        case ENCODINGS ->
                            !lessonOpen.get()
                                    || comparisonModel.results().complete().get();
                        case CARRY_OVER, RECORDS -> true;
                    };
                    if (unprompted && !model.answer().complete().get()) {
                        model.run();
                    }
                });
    }

    private <T> Consumer<T> whileOpen(Consumer<T> keep) {
        return kept -> Optional.of(kept).filter(any -> !closed).ifPresent(keep);
    }
}
