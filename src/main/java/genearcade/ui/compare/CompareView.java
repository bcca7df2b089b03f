package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.setup.MeasuredPairings;
import genearcade.lesson.ChampionTestLevel;
import genearcade.lesson.PanelName;
import genearcade.ui.controls.Banners;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.ControlBar;
import genearcade.ui.playback.CompareSequence;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The plan along the top, the contenders evolving with seed 1, and under them the results of all the seeds. */
public final class CompareView {
    /** What is on the stages, which outlasts the views. */
    private record Staged(Comparison comparison, CompareSequence sequence, Playback playback) {}

    private final Theme theme;
    private final CompareViewModel viewModel;
    private final TaskRunner taskRunner;
    private final Node lesson;
    private final ReadOnlyObjectWrapper<Optional<Playback>> playback = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final BooleanProperty lessonOpen = new SimpleBooleanProperty();
    private final GridPane cards = Grids.of(List.of(), List.of());
    private final BorderPane root = new BorderPane();
    private final GridPane grid = Grids.of(List.of(), List.of());
    private final StackPane controls = new StackPane();
    private final Banners notices = new Banners();
    private final ObservableValue<LayoutMode> mode;
    private PanelName discussed = PanelName.RESULTS;
    private final ContenderSettings settings;
    private final ResultsPanel results;
    private final ComboBox<ChampionTestLevel> grounds = Controls.choice(ground -> Words.name("ground.", ground));
    private final List<Node> contenders = new ArrayList<>();
    private Optional<Staged> staged = Optional.empty();

    /**
     * Makes the tab.
     *
     * @param taskRunner for the contenders on the stages
     * @param open is given a run that is clicked
     * @param lesson takes the left of the tab while it is open
     * @param earlier the tab whose place this one takes
     */
    public CompareView(
            Theme theme,
            CompareViewModel viewModel,
            Supplier<MeasuredPairings> pairings,
            TaskRunner taskRunner,
            Consumer<Trial> open,
            Node lesson,
            Node lessonButton,
            ObservableValue<LayoutMode> mode,
            Optional<CompareView> earlier) {
        this.theme = theme;
        this.viewModel = viewModel;
        this.taskRunner = taskRunner;
        this.lesson = lesson;
        this.mode = mode;
        viewModel.dropViews();
        earlier.ifPresent(old -> {
            lessonOpen.set(old.lessonOpen.get());
            staged = old.staged.map(was -> new Staged(was.comparison, was.sequence, was.playback.successor()));
        });
        results = new ResultsPanel(theme, viewModel, pairings, open);
        grounds.setId("ground");
        grounds.setAccessibleText(Words.say("control.ground"));
        grounds.getItems().setAll(ChampionTestLevel.values());
        grounds.valueProperty().bindBidirectional(viewModel.ground());
        grid.getStyleClass().add("panels");
        grid.getChildren().add(cards);
        Consumer<String> complain = text -> notices.notice(Optional.of(text));
        viewModel.onFailure(complain);
        settings = new ContenderSettings(complain);
        PlanBar plan = new PlanBar(viewModel, lessonButton, this::run);
        root.setTop(plan.root());
        root.setCenter(grid);
        root.setBottom(notices.root());
        Runnable fit = () -> {
            // A lesson runs its own comparisons, and at a projector needs the room.
            Controls.show(plan.root(), mode.getValue() != LayoutMode.PROJECTOR || !lessonOpen.get());
            arrange();
        };
        Controls.watch(mode, now -> fit.run());
        root.setMinSize(0, 0);
        Controls.follow(viewModel.comparison(), this::stage);
        lessonOpen.addListener((any, before, now) -> fit.run());
        viewModel.ground().addListener((any, before, now) -> moveTo(now));
    }

    public Node root() {
        return root;
    }

    public Node controls() {
        return controls;
    }

    /** At a projector there is room for the chart or the table, and this says which. */
    public void discuss(PanelName spot) {
        discussed = spot;
        arrange();
    }

    /** Each plan has its own. */
    public ReadOnlyObjectProperty<Optional<Playback>> playback() {
        return playback.getReadOnlyProperty();
    }

    /** It closes when a fourth contender needs the room. */
    public BooleanProperty lessonOpen() {
        return lessonOpen;
    }

    public void run() {
        if (!settings.commit()) {
            return;
        }
        viewModel.run();
        results.showResults();
        playback.get().ifPresent(live -> live.setPlaying(true));
    }

    public List<Node> partsAt(PanelName spot) {
        return spot == PanelName.STAGE
                ? List.copyOf(contenders)
                : List.of(spot == PanelName.CHART ? results.chart() : results.table());
    }

    private void stage(Comparison comparison) {
        Staged now = staged.filter(kept -> playback.get().isEmpty() && kept.comparison.equals(comparison))
                .orElseGet(() -> fresh(comparison));
        staged = Optional.of(now);
        ContenderLabels entrants = new ContenderLabels(
                comparison,
                viewModel.choices().catalog(comparison.contenders().get(0).get(SettingKeys.WORLD)));
        contenders.clear();
        IntStream.range(0, comparison.contenders().size())
                .forEach(i -> contenders.add(
                        new ContenderCard(theme, viewModel, entrants, i, now.playback, settings).root()));
        lessonOpen.set(lessonOpen.get() && contenders.size() < ComparisonPlan.MOST);
        arrange();
        notices.notice(Optional.empty());
        now.playback.notice().addListener((notice, before, text) -> notices.notice(text));
        HBox where = Controls.row(
                Controls.spring(), Controls.notProjected(Controls.label(Words.say("control.ground"), "note")), grounds);
        where.setMinWidth(Region.USE_PREF_SIZE);
        controls.getChildren()
                .setAll(new ControlBar(
                                now.playback, at -> Words.say("compare.reached", now.sequence.reached(at)), where)
                        .root());
        playback.set(Optional.of(now.playback));
    }

    private Staged fresh(Comparison comparison) {
        staged.ifPresent(old -> old.playback.cancel());
        CompareSequence sequence = new CompareSequence(comparison.budget());
        Playback live = new Playback(
                sequence,
                comparison.contenders().stream()
                        .map(setup -> setup.with(SettingKeys.SEED, 1))
                        .toList(),
                1,
                taskRunner);
        live.setPlaying(viewModel.running().get());
        return new Staged(comparison, sequence, live);
    }

    /** The lesson's node stays where it is, and so keeps the keyboard's focus. */
    private void arrange() {
        boolean projected = mode.getValue() == LayoutMode.PROJECTOR;
        boolean beside = lessonOpen.get();
        List<Node> lower = !projected
                ? List.of(results.chart(), results.table())
                : List.of(discussed == PanelName.CHART ? results.chart() : results.table());
        List<Node> wanted = Stream.of(beside ? List.of(lesson) : List.<Node>of(), List.<Node>of(cards), lower)
                .flatMap(List::stream)
                .toList();
        grid.getChildren().retainAll(wanted);
        IntStream.range(0, wanted.size())
                .filter(i -> !grid.getChildren().contains(wanted.get(i)))
                .forEach(i -> grid.getChildren().add(i, wanted.get(i)));
        double side = beside ? (projected ? 31 : 26) : 0;
        double chart = projected ? 0 : beside ? 27 : 39;
        List<Double> columns = Stream.of(side, chart, 100 - side - chart)
                .filter(share -> share > 0)
                .toList();
        Grids.divide(grid, columns, projected ? List.of(46.0, 54.0) : List.of(55.0, 45.0));
        int first = beside ? 1 : 0;
        GridPane.setConstraints(lesson, 0, 0, 1, 2);
        GridPane.setConstraints(cards, first, 0, columns.size() - first, 1);
        IntStream.range(0, lower.size()).forEach(i -> GridPane.setConstraints(lower.get(i), first + i, 1, 1, 1));

        Grids.divide(
                cards, Collections.nCopies(contenders.size(), 100.0 / Math.max(1, contenders.size())), List.of(100.0));
        if (!cards.getChildren().equals(contenders)) {
            cards.getChildren().clear();
            IntStream.range(0, contenders.size()).forEach(i -> cards.add(contenders.get(i), i, 0));
        }
    }

    private void moveTo(ChampionTestLevel ground) {

        staged.ifPresent(now -> {
            now.sequence.testOn(
                    ground == ChampionTestLevel.HOME
                            ? Optional.empty()
                            : Optional.of(
                                    ground == ChampionTestLevel.MOVED
                                            ? now.comparison.movedStart()
                                            : now.comparison.unseen()));
            now.playback.commands().look(position -> position);
        });
    }
}
