package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** What to compare on, and the button that runs all the seeds. */
final class PlanBar {
    private static final List<Integer> BUDGETS = List.of(200, 500, 1_000, 2_000, 5_000, 10_000, 20_000);
    private static final List<Integer> SEEDS = List.of(5, 10, 20, 50);

    private final CompareViewModel viewModel;
    private final ComboBox<WorldKind> world;
    private final ComboBox<String> level;
    private final ComboBox<Integer> budget;
    private final ComboBox<Integer> seeds;
    private final Button add;
    private final HBox root;
    private final UserInputFilter inputFilter = new UserInputFilter();

    PlanBar(CompareViewModel viewModel, Node lesson, Runnable run) {
        this.viewModel = viewModel;
        world = choice(
                "compare-world",
                List.of(WorldKind.values()),
                kind -> Words.name("world.", kind),
                kind -> viewModel.chooseEncodings(kind, List.of(EncodingKind.values())));
        level = choice("compare-level", List.of(), SetupAndLevelChoices::levelTitle, this::chooseLevel);
        // The world's tab may have come to a level of the user's own since.
        level.setOnShowing(opening -> viewModel.comparison().get().ifPresent(this::show));

        budget = choice(
                "compare-budget",
                BUDGETS,
                games -> Words.say("compare.budget", games),
                games -> viewModel.change(plan -> plan.withBudget(games)));
        seeds = choice(
                "compare-seeds",
                SEEDS,
                count -> Words.say("compare.seeds", count),
                count -> viewModel.change(plan -> plan.withSeeds(count)));
        add = Controls.shrinking(Controls.button(
                "control.add-contender", Feather.PLUS, () -> viewModel.change(ComparisonPlan::withAnother)));

        Button start = Controls.button("control.run-comparison", Feather.PLAY, run);
        start.getStyleClass().add("accent");
        ProgressBar progress = new ProgressBar();
        progress.progressProperty()
                .bind(viewModel
                        .standings()
                        .map(now -> now.map(standings -> (double) standings.done() / standings.total())
                                .orElse(0.0)));
        Button cancel = Controls.shrinking(Controls.button("control.cancel-comparison", Feather.X, viewModel::cancel));
        HBox busy = Controls.row(progress, cancel);
        Controls.watch(viewModel.running(), now -> {
            // The one takes the other's place, and with it the keyboard's focus.
            boolean focused = start.isFocused() || cancel.isFocused();
            Controls.show(busy, now);
            Controls.show(start, !now);
            if (focused) {
                (now ? cancel : start).requestFocus();
            }
        });
        budget.setAccessibleText(Words.say("control.budget"));
        seeds.setAccessibleText(Words.say("control.seeds"));
        root = Controls.row(
                lesson,
                Controls.labelled("control.world", world),
                Controls.notProjected(Controls.row(Controls.labelled("control.level", level), budget, seeds, add)),
                Controls.spring(),
                start,
                busy);
        root.getStyleClass().addAll("offer", "plan-bar");
        Controls.follow(viewModel.comparison(), this::show);
    }

    Node root() {
        return root;
    }

    private <T> ComboBox<T> choice(String id, List<T> items, Function<T, String> name, Consumer<T> chosen) {
        ComboBox<T> choice = Controls.choice(name);
        choice.setId(id);
        choice.getItems().setAll(items);
        inputFilter.onInput(choice.valueProperty(), chosen);
        return choice;
    }

    private void chooseLevel(String name) {
        WorldKind shown = world.getValue();
        UnaryOperator<Setup> move = viewModel.choices().toLevel(shown, name);
        viewModel.change(
                plan -> plan.editingAll(setup -> setup.get(SettingKeys.WORLD) == shown ? move.apply(setup) : setup));
    }

    private void show(Comparison comparison) {
        Setup first = comparison.contenders().get(0);
        inputFilter.show(() -> {
            world.setValue(first.get(SettingKeys.WORLD));
            Controls.setItems(level, viewModel.choices().levelsFor(first));
            level.setValue(first.get(SettingKeys.LEVEL));
            budget.setValue((int) comparison.budget());
            seeds.setValue(comparison.seeds());
        });
        add.setDisable(comparison.contenders().size() >= ComparisonPlan.MOST);
    }
}
