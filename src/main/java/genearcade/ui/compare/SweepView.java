package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.sweep.Sweep;
import genearcade.ui.chart.SweepChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** Does a setting matter? One setup with each of its values, over many seeds. */
final class SweepView implements QuestionView {
    private final CompareContext context;
    private final SweepViewModel viewModel;
    private final BooleanSupplier runsAtOnce;
    private final Runnable clearNotice;
    private final List<VariationChoice> variations;
    private final SweepPlanBar plan;
    private final Node picture;
    private final Node controls;
    private final ObservableValue<String> sentence;
    private boolean opened;

    /** {@code runsAtOnce} says whether a changed plan needs no press to run. */
    SweepView(
            CompareContext context,
            SweepViewModel viewModel,
            ContenderSettings settings,
            BooleanSupplier runsAtOnce,
            Runnable clearNotice) {
        this.context = context;
        this.viewModel = viewModel;
        this.runsAtOnce = runsAtOnce;
        this.clearNotice = clearNotice;
        variations = List.of(new VariationChoice(0, this::change), new VariationChoice(1, this::change));
        plan = new SweepPlanBar(context.viewModel().choices(), settings, this::change);
        sentence = Bindings.createStringBinding(
                this::say, viewModel.outcome().value(), viewModel.outcome().progress());
        SketchCanvas chart = new SketchCanvas(
                context.theme(), this::paint, viewModel.outcome().value());
        chart.named(Words.say("panel.chart"), this::say);
        Label conditions = Controls.paragraph("note");
        conditions.setId("sweep-conditions");
        picture = Controls.card("sweep", Words.say("panel.chart"), chart, chart, Controls.notProjected(conditions));
        controls = Controls.row(
                Controls.label(Words.say("control.vary"), "heading"),
                variations.get(0).root(),
                variations.get(1).root());
        Controls.follow(viewModel.planned(), planned -> {
            variations.forEach(variation -> variation.show(planned));
            plan.show(planned.sweep());
            conditions.setText(provenance());
        });
    }

    @Override
    public Node picture() {
        return picture;
    }

    @Override
    public Node controls() {
        return controls;
    }

    Node plan() {
        return plan.root();
    }

    @Override
    public ObservableValue<String> sentence() {
        return sentence;
    }

    @Override
    public ObservableValue<OptionalDouble> progress() {
        return viewModel.outcome().progress();
    }

    @Override
    public ObservableValue<Boolean> unanswered() {
        return viewModel.outcome().complete().map(complete -> !complete);
    }

    /** It has a plan of its own, which is fetched when it is first shown unless it has been given one. */
    @Override
    public void show(Comparison comparison) {
        if (!opened && viewModel.settled() && viewModel.planned().get().isEmpty()) {
            viewModel.open(context.storedSweep(), this::runUnlessLed);
        }
        opened = true;
    }

    @Override
    public void run() {
        variations.forEach(VariationChoice::commit);
        plan.commit();
        if (viewModel.settled()) {
            viewModel.run();
        } else {
            viewModel.afterwards(() -> this, ready -> runIfUnanswered());
        }
    }

    @Override
    public void cancel() {
        viewModel.outcome().cancel();
    }

    @Override
    public String provenance() {
        return viewModel
                .planned()
                .get()
                .map(planned -> provenance(
                        planned.sweep(),
                        context.viewModel()
                                .choices()
                                .catalog(planned.sweep().base().get(SettingKeys.WORLD))))
                .orElse("");
    }

    private static String provenance(Sweep sweep, SetupAndLevelChoices catalog) {
        return Words.sentences(
                ContenderLabels.conditions(sweep.comparison()),
                Words.say("source.setup", catalog.describe(sweep.base(), List.of())));
    }

    void paint(Pen pen, Box box) {
        viewModel
                .outcome()
                .value()
                .get()
                .map(SweepViewModel.Outcome::experiment)
                .ifPresent(experiment -> new SweepChart(
                                experiment.sweep().orElseThrow(), experiment.results(), context.open())
                        .paint(pen, box));
    }

    private void change(UnaryOperator<SweepPlan> change) {
        clearNotice.run();
        viewModel.change(change, this::runUnlessLed);
    }

    private void runUnlessLed() {
        if (runsAtOnce.getAsBoolean()) {
            runIfUnanswered();
        }
    }

    private void runIfUnanswered() {
        if (viewModel.settled() && unanswered().getValue()) {
            viewModel.run();
        }
    }

    private String say() {
        return viewModel
                .outcome()
                .value()
                .get()
                .map(now -> now.finding()
                        .map(finding -> Words.say(finding.sentence()))
                        .orElseGet(() -> QuickestVerdict.waiting(
                                now.experiment().results(),
                                progress().getValue().isPresent())))
                .orElse("");
    }
}
