package genearcade.ui.compare;

import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** Which setup a sweep or an ablation changes, on which level, and for how many seeds and games. */
final class ExperimentPlanBar {
    private final CompareChoices choices;
    private final UserInputFilter inputFilter = new UserInputFilter();
    private final ComboBox<WorldKind> world;
    private final ComboBox<String> setup;
    private final ComboBox<String> level;
    private final ComboBox<Integer> budget;
    private final ComboBox<Integer> seeds;
    private final TextField firstSeed = new TextField();
    private final Consumer<UnaryOperator<ExperimentPlan>> change;
    private final Node root;
    private Optional<ExperimentPlan> shown = Optional.empty();
    private String applied = "";

    ExperimentPlanBar(
            CompareChoices choices,
            ContenderSettings contenderSettings,
            Consumer<UnaryOperator<ExperimentPlan>> change) {
        this.choices = choices;
        this.change = change;
        world = choice(
                "sweep-world",
                "control.world",
                List.of(WorldKind.values()),
                kind -> Words.name("world.", kind),
                kind -> plan -> plan.on(choices.catalog(kind)
                                .find(BuiltInContent.pairing(kind, EncodingKind.TABLE))
                                .orElseThrow())
                        .with(effort ->
                                new Sweep.Effort(effort.firstSeed(), effort.seeds(), BuiltInContent.taskBudget(kind))));
        setup = choice(
                "sweep-setup",
                "control.setup",
                List.of(),
                name -> choices.catalog(world.getValue()).title(name),
                name -> edit(choices.toSetup(world.getValue(), name)));
        level = choice(
                "sweep-level",
                "control.level",
                List.of(),
                SetupCatalog::levelTitle,
                name -> edit(choices.toLevel(world.getValue(), name)));
        budget = choice(
                "sweep-budget",
                "control.budget",
                PlanBar.BUDGETS,
                games -> Words.say("compare.budget", games),
                games -> plan -> plan.with(effort -> new Sweep.Effort(effort.firstSeed(), effort.seeds(), games)));
        seeds = choice(
                "sweep-seeds",
                "control.seeds",
                PlanBar.SEEDS,
                count -> Words.say("compare.seeds", count),
                count -> plan -> plan.with(effort -> new Sweep.Effort(effort.firstSeed(), count, effort.budget())));
        Button settings = Controls.iconButton("control.sweep-settings", Feather.SLIDERS, () -> {});
        settings.setOnAction(pressed -> shown.map(ExperimentPlan::base).ifPresent(base -> {
            SetupCatalog catalog = choices.catalog(world.getValue());
            contenderSettings.show(
                    settings,
                    new SettingsDraft(catalog.article(), catalog::unedited, base),
                    catalog.look(),
                    edited -> change.accept(edit(edited)));
        }));
        firstSeed.setId("first-seed");
        firstSeed.setOnAction(entered -> commit());
        firstSeed.focusedProperty().addListener((any, before, focused) -> commit());
        root = Controls.row(
                Controls.spring(),
                world,
                setup,
                settings,
                Controls.notProjected(
                        Controls.row(level, budget, seeds, Controls.labelled("control.first-seed", firstSeed))));
    }

    Node root() {
        return root;
    }

    /** Whatever has been typed counts, however the field is left. */
    private void commit() {
        String typed = firstSeed.getText();
        if (!typed.equals(applied)) {
            applied = typed;
            change.accept(plan -> plan.with(
                    effort -> new Sweep.Effort(SettingKeys.SEED.parse(typed), effort.seeds(), effort.budget())));
        }
    }

    void show(ExperimentPlan plan) {
        shown = Optional.of(plan);
        Setup base = plan.base();
        inputFilter.show(() -> {
            world.setValue(base.get(SettingKeys.WORLD));
            Controls.setItems(setup, choices.setupsFor(base));
            setup.setValue(base.name());
            Controls.setItems(level, choices.levelsFor(base));
            level.setValue(base.get(SettingKeys.LEVEL));
            budget.setValue((int) plan.effort().budget());
            seeds.setValue(plan.effort().seeds());
        });
        applied = Integer.toString(plan.effort().firstSeed());
        firstSeed.setText(applied);
    }

    /** The plan may have moved on to another world by the time that the change is made. */
    private UnaryOperator<ExperimentPlan> edit(UnaryOperator<Setup> edit) {
        WorldKind meant = world.getValue();
        return plan -> plan.base().get(SettingKeys.WORLD) == meant ? plan.on(edit.apply(plan.base())) : plan;
    }

    private <T> ComboBox<T> choice(
            String id,
            String key,
            List<T> items,
            Function<T, String> label,
            Function<T, UnaryOperator<ExperimentPlan>> chosen) {
        ComboBox<T> choice = inputFilter.choice(id, items, label, value -> change.accept(chosen.apply(value)));
        choice.setAccessibleText(Words.say(key));
        choice.setMinWidth(0);

        return choice;
    }
}
