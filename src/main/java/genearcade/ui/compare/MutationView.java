package genearcade.ui.compare;

import genearcade.evolution.population.Individual;
import genearcade.experiment.ancestry.Parentage.Verdict;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.landscape.Neighbourhood;
import genearcade.experiment.run.Run;
import genearcade.ui.breeding.DiagramDrawContext;
import genearcade.ui.breeding.NeighbourhoodDiagram;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.ReplayBar;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.Role;
import genearcade.ui.story.StageCast;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What does one mutation do? A hundred mutants of each contender's champion play at once, or a hundred children. */
final class MutationView implements QuestionView {
    private enum Operator {
        MUTATION,
        CROSSOVER
    }

    private final CompareContext context;
    private final ContenderSettings settings;

    /** By contender, as each is ready. */
    private final LiveResult<Map<Integer, StageReplay<?, ?>>> replays;

    private final ReplayBar clock;
    private final GridPane cards = Grids.of(List.of(), List.of());
    private final Node controls;
    private final ObservableValue<String> sentence;
    private Operator operator = Operator.MUTATION;
    private Optional<ContenderLabels> plan = Optional.empty();

    /** The runs of the present plan, so that turning to crossover need not evolve them again. */
    private Map<Integer, Run> evolved = new ConcurrentHashMap<>();

    MutationView(CompareContext context, ContenderSettings settings, Consumer<Throwable> failures) {
        this.context = context;
        this.settings = settings;
        replays = new LiveResult<>(context.surveys(), failures);
        clock = new ReplayBar(context.reducedMotion(), 10);
        replays.value().addListener((any, before, now) -> now.ifPresent(some -> clock.restart()));
        sentence = Bindings.createStringBinding(this::say, replays.complete(), replays.progress());
        ViewSwitcher<Operator> operators =
                new ViewSwitcher<>("compare.operator.", List.of(Operator.values()), chosen -> {
                    operator = chosen;
                    run();
                });
        controls = Controls.row(clock.root(), Controls.spring(), operators.root());
    }

    @Override
    public Node picture() {
        return cards;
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
        return replays.progress();
    }

    @Override
    public ObservableValue<Boolean> unanswered() {
        return replays.complete().map(complete -> !complete);
    }

    @Override
    public void show(Comparison comparison) {
        if (plan.filter(shown -> shown.comparison().equals(comparison)).isEmpty()) {
            ContenderLabels labels = ContenderLabels.of(comparison, context.viewModel());
            plan = Optional.of(labels);
            evolved = new ConcurrentHashMap<>();
            replays.clear();
            Grids.fillRow(
                    cards,
                    IntStream.range(0, comparison.contenders().size())
                            .mapToObj(i -> card(labels, i))
                            .toList());
        }
    }

    @Override
    public void run() {
        plan.map(ContenderLabels::comparison).ifPresent(comparison -> {
            boolean crossing = operator == Operator.CROSSOVER;
            Map<Integer, Run> runs = evolved;
            replays.clear();
            replays.start(reporter -> {
                int count = comparison.contenders().size();
                Map<Integer, StageReplay<?, ?>> ready = new HashMap<>();
                IntStream.range(0, count).parallel().forEach(i -> {
                    Run run = runs.computeIfAbsent(
                            i, any -> comparison.firstRun(i, () -> reporter.progress((double) runs.size() / count)));
                    Individual champion = run.winner().orElse(run.best()).individual();
                    Neighbourhood around = crossing
                            ? Neighbourhood.ofChildren(
                                    run.setup(), champion, run.generation().population())
                            : Neighbourhood.ofMutants(run.setup(), champion);
                    StageReplay<?, ?> replay = StageReplay.of(run.setup(), StageCast.around(around, Role.BEST));
                    synchronized (ready) {
                        ready.put(i, replay);
                        reporter.publish(Map.copyOf(ready));
                    }
                });
            });
        });
    }

    @Override
    public void cancel() {
        replays.cancel();
    }

    @Override
    public String provenance() {
        return plan.map(labels -> ContenderLabels.of(labels.comparison().withSeeds(1), context.viewModel())
                        .provenance())
                .orElse("");
    }

    private Optional<StageReplay<?, ?>> replay(int contender) {
        return replays.value().get().map(ready -> ready.get(contender));
    }

    private Node card(ContenderLabels labels, int index) {
        ObjectProperty<OptionalInt> pointed = new SimpleObjectProperty<>(OptionalInt.empty());
        IntConsumer point = neighbour -> pointed.set(OptionalInt.of(neighbour));
        Label champion = Controls.paragraph("note");
        SketchCanvas stage = new SketchCanvas(
                context.theme(),
                (pen, box) -> replay(index)
                        .ifPresent(replay ->
                                replay.pointing(pointed.get(), point).paint(pen, box, clock.frame(replay.length()))),
                replays.value(),
                clock.time(),
                pointed);
        stage.getStyleClass().add("stage");
        stage.named(Words.say("panel.stage"), champion::getText);
        SketchCanvas outcome = new SketchCanvas(
                context.theme(),
                (pen, box) -> replay(index)
                        .ifPresent(replay -> new NeighbourhoodDiagram(replay, GenomeArt.of(replay))
                                .paint(
                                        pen,
                                        box,
                                        new DiagramDrawContext(1, 0, any -> {}, any -> {}, pointed.get(), point))),
                replays.value(),
                pointed);
        outcome.getStyleClass().add("neighbours");
        outcome.named(Words.say("compare.view.results"), outcome::writing);
        champion.textProperty()
                .bind(replays.value()
                        .map(any -> replay(index).map(MutationView::subject).orElse(Words.say("compare.evolving"))));
        replays.value().addListener((any, before, now) -> {
            if (now.isEmpty()) {
                pointed.set(OptionalInt.empty());
            }
        });
        VBox.setVgrow(outcome, Priority.ALWAYS);
        return Controls.card(
                "card-" + (index + 1),
                labels.fullName(index),
                stage,
                ContenderHeader.of(context.viewModel(), labels, index, settings),
                stage,
                Controls.notProjected(champion),
                outcome);
    }

    private static String subject(StageReplay<?, ?> replay) {
        Neighbourhood around = around(replay);
        return around.mate().isPresent()
                ? Words.say("compare.parents")
                : Words.say(
                        "compare.champion",
                        replay.look().measure(around.original().evaluation()));
    }

    private static Neighbourhood around(StageReplay<?, ?> replay) {
        return replay.cast().neighbourhood().orElseThrow();
    }

    private String say() {
        if (!replays.complete().get() || plan.isEmpty()) {
            return Words.say(replays.progress().get().isPresent() ? "compare.mutation.working" : "compare.unasked");
        }
        ContenderLabels labels = plan.get();
        TreeMap<Integer, List<String>> byHarm = IntStream.range(
                        0, labels.comparison().contenders().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> around(replay(i).orElseThrow()).count(Verdict.WORSE),
                        TreeMap::new,
                        Collectors.mapping(labels::fullName, Collectors.toList())));
        return Words.say(
                (operator == Operator.MUTATION ? "compare.mutation." : "compare.crossover.")
                        + (byHarm.size() == 1 ? "alike" : "differ"),
                byHarm.lastKey(),
                Neighbourhood.SIZE,
                Words.list(byHarm.lastEntry().getValue()),
                byHarm.firstKey(),
                Words.list(byHarm.firstEntry().getValue()));
    }
}
