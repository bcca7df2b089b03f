package genearcade.ui.shell;

import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
import genearcade.experiment.Trial;
import genearcade.experiment.WorldKind;
import genearcade.lesson.Spot;
import genearcade.lesson.Topic;
import genearcade.ui.compare.Bench;
import genearcade.ui.compare.CompareTab;
import genearcade.ui.compare.Stock;
import genearcade.ui.controls.Controls;
import genearcade.ui.guide.BenchShowcase;
import genearcade.ui.guide.GuidePanel;
import genearcade.ui.guide.Tutor;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The Compare tab, with its lesson. */
final class ComparingTab extends Tab {
    private final Kit kit;
    private final Crew stages;
    private final Crew seeds;
    private final Stock stock;
    private final Consumer<Trial> open;
    private final Runnable finished;
    private Optional<Bench> bench = Optional.empty();
    private Optional<CompareTab> views = Optional.empty();
    private Optional<Tutor> tutor = Optional.empty();

    ComparingTab(Kit kit, Function<WorldKind, Optional<Setup>> running, Consumer<Trial> open, Runnable finished) {
        stock = new Stock(world -> kit.programme().shelf(Topic.of(world)), kit::ownLevels, running);
        this.kit = kit;
        this.open = open;
        this.finished = finished;
        stages = kit.crews().another();
        seeds = kit.crews().another();
    }

    @Override
    Optional<Topic> topic() {
        return Optional.of(Topic.COMPARE);
    }

    @Override
    String name() {
        return Words.say("tab.compare");
    }

    @Override
    Page build(Optional<Playback> earlier) {
        Bench plans = bench.orElseGet(this::start);
        Tutor teaching = new Tutor(kit.desk(), Topic.COMPARE, stages, finished);
        Button start = Controls.button("control.compare-lesson", Feather.BOOK_OPEN, this::openLesson);
        Button close = Controls.iconButton(
                "control.close-lesson",
                Feather.X,
                () -> views.orElseThrow().lessonOpen().set(false));
        Node card = Controls.card(
                "guide",
                Words.say("view.lesson"),
                teaching.body(),
                Controls.row(
                        Controls.label(Words.say("view.lesson"), "heading"),
                        Controls.spring(),
                        teaching.heading(),
                        close),
                teaching.body());
        CompareTab tab =
                new CompareTab(kit.theme(), plans, kit.programme()::pairings, stages, open, card, start, views);
        bench = Optional.of(plans);
        views = Optional.of(tab);
        tutor = Optional.of(teaching);
        Controls.watch(tab.lessonOpen(), shown -> Controls.show(start, !shown));
        Controls.follow(
                teaching.panel(),
                panel -> Controls.watch(
                        panel.guide().pointing(),
                        spot -> Pointer.at(
                                spot.map(tab::partsAt).orElse(List.of()),
                                Stream.of(Spot.STAGE, Spot.CHART, Spot.RESULTS)
                                        .flatMap(any -> tab.partsAt(any).stream())
                                        .toList())));
        teaching.load(lesson -> new BenchShowcase(plans, tab));
        return new Page(tab.playback(), tab.root(), tab.accessory());
    }

    /** The room is made first, since a lesson that is broken has no step to make it, and needs it to say so. */
    void openLesson() {
        bench.orElseThrow().makeRoom(() -> {
            views.ifPresent(tab -> tab.lessonOpen().set(true));
            tutor.ifPresent(Tutor::reload);
        });
    }

    Optional<Standings> results() {
        return bench.flatMap(plans -> plans.standings().get()).filter(soFar -> soFar.done() > 0);
    }

    @Override
    Optional<Tutor> tutor() {
        return tutor;
    }

    @Override
    Optional<GuidePanel> guide() {
        return super.guide()
                .filter(any -> views.filter(tab -> tab.lessonOpen().get()).isPresent());
    }

    @Override
    boolean settled() {
        return super.settled() && bench.map(Bench::settled).orElse(true);
    }

    @Override
    void reset() {
        super.reset();
        bench.ifPresent(Bench::cancel);
        bench = Optional.empty();
        views = Optional.empty();
    }

    private Bench start() {
        Bench opened = new Bench(stock, seeds);
        opened.open(
                kit.desk()::comparison,
                kept -> bench.filter(opened::equals)
                        .ifPresent(current -> kit.desk().keep(kept)));
        return opened;
    }
}
