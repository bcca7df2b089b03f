package genearcade.ui.compare;

import genearcade.experiment.Comparison;
import genearcade.experiment.Keys;
import genearcade.experiment.Trial;
import genearcade.files.Pairings;
import genearcade.lesson.Ground;
import genearcade.lesson.Spot;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.Switcher;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.ControlBar;
import genearcade.ui.playback.GamesTour;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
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
public final class CompareTab {
    /** What is on the stages, which outlasts the views. */
    private record Staged(Comparison comparison, GamesTour tour, Playback playback) {}

    private final Theme theme;
    private final Bench bench;
    private final Crew crew;
    private final Node lesson;
    private final ReadOnlyObjectWrapper<Optional<Playback>> playback = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final BooleanProperty lessonOpen = new SimpleBooleanProperty();
    private final GridPane cards = Grids.of(List.of(), List.of());
    private final BorderPane root = new BorderPane();
    private final NotificationPane notices;
    private final ContenderSettings settings;
    private final ResultsPanel results;
    private final Switcher<Ground> grounds;
    private final List<Node> contenders = new ArrayList<>();
    private Optional<Staged> staged = Optional.empty();

    /**
     * Makes the tab.
     *
     * @param crew for the contenders on the stages
     * @param open is given a run that is clicked
     * @param lesson takes the room of the contenders that there are not, while it is open
     * @param earlier the tab whose place this one takes
     */
    public CompareTab(
            Theme theme,
            Bench bench,
            Supplier<Pairings> pairings,
            Crew crew,
            Consumer<Trial> open,
            Node lesson,
            Node lessonButton,
            Optional<CompareTab> earlier) {
        this.theme = theme;
        this.bench = bench;
        this.crew = crew;
        this.lesson = lesson;
        bench.dropViews();
        earlier.ifPresent(old -> {
            lessonOpen.set(old.lessonOpen.get());
            staged = old.staged.map(was -> new Staged(was.comparison, was.tour, was.playback.successor()));
        });
        results = new ResultsPanel(theme, bench, pairings, open);
        grounds = new Switcher<>("ground.", List.of(Ground.values()), bench.ground()::set);
        GridPane grid = Grids.of(List.of(39.0, 61.0), List.of(57.0, 43.0));
        grid.getStyleClass().add("panels");
        grid.add(cards, 0, 0, 2, 1);
        grid.add(results.chart(), 0, 1);
        grid.add(results.table(), 1, 1);
        notices = Controls.notices(grid);
        bench.onFailure(notices::show);
        settings = new ContenderSettings(notices::show);
        root.setTop(new PlanBar(bench, lessonButton, this::run).root());
        root.setCenter(notices);
        root.setMinSize(0, 0);
        Controls.follow(bench.comparison(), this::stage);
        lessonOpen.addListener((any, before, now) -> arrange());
        grounds.show(bench.ground().get());
        bench.ground().addListener((any, before, now) -> moveTo(now));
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
        bench.run();
        results.showResults();
        playback.get().ifPresent(live -> live.setPlaying(true));
    }

    public List<Node> partsAt(Spot spot) {
        return spot == Spot.STAGE
                ? List.copyOf(contenders)
                : List.of(spot == Spot.CHART ? results.chart() : results.table());
    }

    private void stage(Comparison comparison) {
        Staged now = staged.filter(kept -> playback.get().isEmpty() && kept.comparison.equals(comparison))
                .orElseGet(() -> fresh(comparison));
        staged = Optional.of(now);
        Entrants entrants = new Entrants(
                comparison, bench.stock().shelf(comparison.contenders().get(0).get(Keys.WORLD)));
        contenders.clear();
        IntStream.range(0, comparison.contenders().size())
                .forEach(i ->
                        contenders.add(new ContenderCard(theme, bench, entrants, i, now.playback, settings).root()));
        lessonOpen.set(lessonOpen.get() && contenders.size() < Plan.MOST);
        arrange();
        notices.hide();
        now.playback.notice().addListener((notice, before, text) -> text.ifPresentOrElse(notices::show, notices::hide));
        root.setBottom(
                new ControlBar(now.playback, false, at -> Words.say("compare.reached", now.tour.reached(at))).root());
        playback.set(Optional.of(now.playback));
    }

    private Staged fresh(Comparison comparison) {
        staged.ifPresent(old -> old.playback.cancel());
        GamesTour tour = new GamesTour(comparison.budget());
        Playback live = new Playback(
                tour,
                comparison.contenders().stream()
                        .map(setup -> setup.with(Keys.SEED, 1))
                        .toList(),
                1,
                crew);
        live.setPlaying(bench.running().get());
        return new Staged(comparison, tour, live);
    }

    /** The lesson's node stays where it is, and so keeps the keyboard's focus. */
    private void arrange() {
        int free = lessonOpen.get() ? Plan.MOST - contenders.size() : 0;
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

    private void moveTo(Ground ground) {
        grounds.show(ground);
        staged.ifPresent(now -> {
            now.tour.testOn(
                    ground == Ground.HOME
                            ? Optional.empty()
                            : Optional.of(
                                    ground == Ground.MOVED ? now.comparison.movedStart() : now.comparison.unseen()));
            now.playback.moves().look(position -> position);
        });
    }
}
