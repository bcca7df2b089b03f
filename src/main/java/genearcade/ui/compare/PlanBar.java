package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The questions, and a button that says what is compared on and unfolds the choice of it. */
final class PlanBar {
    static final List<Integer> BUDGETS = List.of(200, 500, 1_000, 2_000, 3_000, 4_000, 5_000, 10_000, 20_000);
    static final List<Integer> SEEDS = List.of(5, 10, 20, 50);

    private final CompareViewModel viewModel;
    private final ComboBox<WorldKind> world;
    private final ComboBox<String> level;
    private final ComboBox<Integer> budget;
    private final ComboBox<Integer> seeds;
    private final Button add;
    private final ToggleButton unfold = new ToggleButton();
    private final VBox root;
    private final UserInputFilter inputFilter = new UserInputFilter();

    /** A sweep has a plan of its own, and {@code sweepPlan} has the choices for it. */
    PlanBar(CompareViewModel viewModel, Node lesson, SweepViewModel sweeps, Node sweepPlan) {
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

        budget.setAccessibleText(Words.say("control.budget"));
        seeds.setAccessibleText(Words.say("control.seeds"));
        Node levels = Controls.labelled("control.level", level);
        Node details = Controls.row(levels, budget, seeds, add);
        Node choices = Controls.row(
                Controls.spring(), Controls.labelled("control.world", world), Controls.notProjected(details));
        unfold.setId("compare-plan");
        unfold.setMnemonicParsing(false);
        unfold.setMinWidth(Region.USE_PREF_SIZE);
        unfold.setGraphic(new FontIcon(Feather.CHEVRON_DOWN));
        unfold.setContentDisplay(ContentDisplay.RIGHT);
        Runnable fold = () -> {
            boolean sweeping = viewModel.question().get() == Question.SETTING;
            Controls.show(choices, unfold.isSelected() && !sweeping);
            Controls.show(sweepPlan, unfold.isSelected() && sweeping);
            (sweeping
                            ? sweeps.planned()
                                    .get()
                                    .map(planned -> planned.sweep().base())
                            : viewModel
                                    .comparison()
                                    .get()
                                    .map(now -> now.contenders().get(0)))
                    .ifPresent(this::name);
        };
        Stream.<ObservableValue<?>>of(
                        unfold.selectedProperty(), viewModel.question(), viewModel.comparison(), sweeps.planned())
                .forEach(watched -> Controls.watch(watched, now -> fold.run()));
        ViewSwitcher<Question> questions =
                new ViewSwitcher<>("question.", List.of(Question.values()), viewModel.question()::set);
        questions.root().getStyleClass().add("questions");
        ComboBox<Question> questionList = choice(
                "compare-question",
                List.of(Question.values()),
                question -> Words.name("question.", question),
                viewModel.question()::set);
        questionList.setAccessibleText(Words.say("control.question"));
        Controls.show(questionList, false);
        Controls.watch(viewModel.question(), question -> {
            questions.show(question);
            inputFilter.show(() -> questionList.setValue(question));
            // Each question offers only what bears on it.
            Stream.of(levels, budget).forEach(choice -> Controls.show(choice, question != Question.CARRY_OVER));
            Controls.show(seeds, question == Question.QUICKEST);
        });
        root = new VBox(
                Controls.row(
                        questions.root(),
                        questionList,
                        Controls.spring(),
                        Controls.notProjected(new StackPane(lesson)),
                        unfold),
                choices,
                sweepPlan);
        root.getStyleClass().addAll("offer", "plan-bar");
        root.setMinWidth(0);
        // A projector of 4 by 3 has no room for all the questions in a row.
        root.widthProperty().addListener((any, before, width) -> {
            boolean room = questions.root().prefWidth(-1) + 1.2 * unfold.prefWidth(-1) < width.doubleValue();
            Controls.show(questions.root(), room);
            Controls.show(questionList, !room);
        });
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

    private void name(Setup first) {
        String worldName = Words.name("world.", first.get(SettingKeys.WORLD));
        unfold.setText(
                viewModel.question().get() == Question.CARRY_OVER
                        ? worldName
                        : Words.say("compare.plan", worldName, SetupAndLevelChoices.levelsTitle(first)));
    }
}
