package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.setup.MeasuredPairings;
import genearcade.lesson.ChampionTestLevel;
import genearcade.lesson.PanelName;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.ViewSwitcher;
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
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.NotificationPane;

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
    private final NotificationPane notices;
    private final ContenderSettings settings;
    private final ResultsPanel results;
    private final ViewSwitcher<ChampionTestLevel> grounds;
    private final List<Node> contenders = new ArrayList<>();
    private Optional<Staged> staged = Optional.empty();

    /**
     * Makes the tab.
     *
     * @param taskRunner for the contenders on the stages
     * @param open is given a run that is clicked
     * @param lesson takes the room of the contenders that there are not, while it is open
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
            Optional<CompareView> earlier) {
        this.theme = theme;
        this.viewModel = viewModel;
        this.taskRunner = taskRunner;
        this.lesson = lesson;
        viewModel.dropViews();
        earlier.ifPresent(old -> {
            lessonOpen.set(old.lessonOpen.get());
            staged = old.staged.map(was -> new Staged(was.comparison, was.sequence, was.playback.successor()));
        });
        results = new ResultsPanel(theme, viewModel, pairings, open);
        grounds = new ViewSwitcher<>("ground.", List.of(ChampionTestLevel.values()), viewModel.ground()::set);
        GridPane grid = Grids.of(List.of(39.0, 61.0), List.of(57.0, 43.0));
        grid.getStyleClass().add("panels");
        grid.add(cards, 0, 0, 2, 1);
        grid.add(results.chart(), 0, 1);
        grid.add(results.table(), 1, 1);
        notices = Controls.notices(grid);
        viewModel.onFailure(notices::show);
        settings = new ContenderSettings(notices::show);
        root.setTop(new PlanBar(viewModel, lessonButton, this::run).root());
        root.setCenter(notices);
        root.setMinSize(0, 0);
        Controls.follow(viewModel.comparison(), this::stage);
        lessonOpen.addListener((any, before, now) -> arrange());
        grounds.show(viewModel.ground().get());
        viewModel.ground().addListener((any, before, now) -> moveTo(now));
    }

    public Node root() {
        return root;
    }

    /** The choice of where the champions play. */
    public Node accessory() {
        return Controls.labelled("control.ground", grounds.root());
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
        notices.hide();
        now.playback.notice().addListener((notice, before, text) -> text.ifPresentOrElse(notices::show, notices::hide));
        root.setBottom(new ControlBar(now.playback, false, at -> Words.say("compare.reached", now.sequence.reached(at)))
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
        int free = lessonOpen.get() ? ComparisonPlan.MOST - contenders.size() : 0;
        int columns = free + contenders.size();
        Grids.divide(cards, Collections.nCopies(columns, 100.0 / columns), List.of(100.0));
        cards.getChildren().removeIf(card -> free == 0 || !card.equals(lesson));
        if (free > 0) {
            GridPane.setConstraints(lesson, 0, 0, free, 1);
            if (lesson.getParent() == null) {
                cards.getChildren().add(lesson);
            }
        }
        IntStream.range(0, contenders.size()).forEach(i -> cards.add(contenders.get(i), free + i, 0));
    }

    private void moveTo(ChampionTestLevel ground) {
        grounds.show(ground);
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
