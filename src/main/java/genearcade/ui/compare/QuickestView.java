package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.SettingKeys;
import genearcade.lesson.ChampionTestLevel;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.panel.ControlBar;
import genearcade.ui.playback.CompareSequence;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Which is quickest? The contenders evolve with seed 1, over the results of all the seeds. */
final class QuickestView implements QuestionView {
    /** What is on the stages, which outlasts the views. */
    private record Staged(Comparison comparison, CompareSequence sequence, Playback playback) {}

    private final CompareContext context;
    private final CompareViewModel viewModel;
    private final ContenderSettings settings;
    private final Consumer<Optional<String>> notices;
    private final ReadOnlyObjectWrapper<Optional<Playback>> playback = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final GridPane cards = Grids.of(List.of(), List.of());
    private final GridPane grid = Grids.of(List.of(), List.of());
    private final StackPane controls = new StackPane();
    private final ComboBox<ChampionTestLevel> grounds = Controls.choice(ground -> Words.name("ground.", ground));
    private final ResultsPanel results;
    private final ObservableValue<String> sentence;
    private final ObservableValue<OptionalDouble> progress;
    private Optional<Staged> staged;

    QuickestView(
            CompareContext context,
            ContenderSettings settings,
            Consumer<Optional<String>> notices,
            Optional<QuickestView> earlier) {
        this.context = context;
        this.viewModel = context.viewModel();
        this.settings = settings;
        this.notices = notices;
        staged = earlier.flatMap(old -> old.staged)
                .map(was -> new Staged(was.comparison, was.sequence, was.playback.successor()));
        results = new ResultsPanel(context);
        grounds.setId("ground");
        grounds.setAccessibleText(Words.say("control.ground"));
        grounds.getItems().setAll(ChampionTestLevel.values());
        grounds.valueProperty().bindBidirectional(viewModel.ground());
        viewModel.ground().addListener((any, before, now) -> moveTo(now));
        grid.add(cards, 0, 0);
        grid.add(results.root(), 0, 1);
        Controls.watch(
                context.mode(),
                now -> Grids.divide(
                        grid, List.of(100.0), now == LayoutMode.PROJECTOR ? List.of(31.0, 69.0) : List.of(42.0, 58.0)));
        sentence = Bindings.createStringBinding(this::say, viewModel.standings(), viewModel.running());
        progress = Bindings.createObjectBinding(
                () -> viewModel.running().get()
                        ? OptionalDouble.of(viewModel
                                .standings()
                                .get()
                                .map(now -> (double) now.done() / now.total())
                                .orElse(0.0))
                        : OptionalDouble.empty(),
                viewModel.standings(),
                viewModel.running());
    }

    @Override
    public Node picture() {
        return grid;
    }

    @Override
    public Node controls() {
        return controls;
    }

    @Override
    public ObservableValue<String> sentence() {
        return sentence;
    }

    @Override
    public ObservableValue<OptionalDouble> progress() {
        return progress;
    }

    @Override
    public ObservableValue<Boolean> unanswered() {
        return viewModel
                .standings()
                .map(now -> now.filter(ComparisonResults::complete).isEmpty());
    }

    @Override
    public String provenance() {
        return viewModel
                .comparison()
                .get()
                .map(comparison -> ContenderLabels.of(comparison, viewModel).provenance())
                .orElse("");
    }

    /** Each plan has its own. */
    ReadOnlyObjectProperty<Optional<Playback>> playback() {
        return playback.getReadOnlyProperty();
    }

    ResultsPanel results() {
        return results;
    }

    List<Node> cards() {
        return List.copyOf(cards.getChildren());
    }

    @Override
    public void run() {
        viewModel.run();
        results.leaveOverview();
        playback.get().ifPresent(live -> live.setPlaying(true));
    }

    @Override
    public void cancel() {
        viewModel.cancel();
    }

    @Override
    public void show(Comparison comparison) {
        Optional<Staged> kept = staged.filter(was -> was.comparison.equals(comparison));
        if (kept.isPresent() && playback.get().isPresent()) {
            return;
        }
        Staged now = kept.orElseGet(() -> fresh(comparison));
        staged = Optional.of(now);
        ContenderLabels entrants = ContenderLabels.of(comparison, viewModel);
        Grids.fillRow(
                cards,
                IntStream.range(0, comparison.contenders().size())
                        .mapToObj(i -> ContenderCard.of(
                                context.theme(),
                                ContenderHeader.of(viewModel, entrants, i, settings),
                                entrants,
                                i,
                                now.playback))
                        .toList());
        now.playback.notice().addListener((notice, before, text) -> notices.accept(text));
        HBox where = Controls.row(
                Controls.spring(), Controls.notProjected(Controls.label(Words.say("control.ground"), "note")), grounds);
        where.setMinWidth(Region.USE_PREF_SIZE);
        controls.getChildren()
                .setAll(new ControlBar(
                                now.playback,
                                at -> Words.say("compare.reached", now.sequence.reached(at)),
                                Controls.notProjected(where))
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
                context.stages());
        live.setPlaying(viewModel.running().get());
        return new Staged(comparison, sequence, live);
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

    private String say() {
        return viewModel
                .standings()
                .get()
                .map(now -> now.lead()
                        .map(lead -> new QuickestVerdict(now, lead, ContenderLabels.of(now.comparison(), viewModel))
                                .sentence())
                        .orElseGet(() ->
                                QuickestVerdict.waiting(now, viewModel.running().get())))
                .orElse("");
    }
}
