package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
    static final List<Integer> BUDGETS = List.of(200, 240, 500, 1_000, 2_000, 3_000, 4_000, 5_000, 10_000, 20_000);
    static final List<Integer> SEEDS = List.of(5, 10, 20, 50);

    private final CompareTab tab;
    private final ComboBox<WorldKind> world;
    private final ComboBox<String> level;
    private final ComboBox<Integer> budget;
    private final ComboBox<Integer> seeds;
    private final Button add;
    private final ToggleButton unfold = new ToggleButton();
    private final VBox root;
    private final UserInputFilter inputFilter = new UserInputFilter();

    PlanBar(ViewScope scope, CompareTab tab, ContenderSettings settings) {
        this.tab = tab;
        ComparisonModel comparisonModel = tab.comparisonModel;
        world = inputFilter.choice(
                "compare-world", List.of(WorldKind.values()), kind -> Words.name("world.", kind), tab::chooseWorld);
        level = inputFilter.choice("compare-level", List.of(), SetupCatalog::levelTitle, this::chooseLevel);
        // The world's tab may have come to a level of the user's own since.
        level.setOnShowing(opening -> comparisonModel.comparison().get().ifPresent(this::show));
        budget = inputFilter.choice(
                "compare-budget",
                BUDGETS,
                games -> Words.say("compare.budget", games),
                games -> comparisonModel.change(plan -> plan.withBudget(games)));
        seeds = inputFilter.choice(
                "compare-seeds",
                SEEDS,
                count -> Words.say("compare.seeds", count),
                count -> comparisonModel.change(plan -> plan.withSeeds(count)));
        add = Controls.shrinking(Controls.button(
                "control.add-contender", Feather.PLUS, () -> comparisonModel.change(ComparisonPlan::withAnother)));
        budget.setAccessibleText(Words.say("control.budget"));
        seeds.setAccessibleText(Words.say("control.seeds"));
        Node levels = Controls.labelled("control.level", level);
        Node choices = Controls.row(
                Controls.spring(),
                Controls.labelled("control.world", world),
                Controls.notProjected(Controls.row(levels, budget, seeds, add)));
        ExperimentPlanBar experimentPlan = new ExperimentPlanBar(
                comparisonModel.choices(),
                settings,
                change -> tab.experimentModel(tab.question.get()).change(change));
        scope.follow(comparisonModel.comparison(), this::show);

        unfold.setId("compare-plan");
        unfold.setMnemonicParsing(false);
        unfold.setMinWidth(Region.USE_PREF_SIZE);
        unfold.setGraphic(new FontIcon(Feather.CHEVRON_DOWN));
        unfold.setContentDisplay(ContentDisplay.RIGHT);
        unfold.setOnAction(pressed -> tab.planUnfolded.set(unfold.isSelected()));

        ViewSwitcher<Question> row = new ViewSwitcher<>("question.", Question.IN_THE_ROW, this::ask);
        Node questions = Controls.styled(row.root(), "questions");
        ComboBox<Question> questionList = inputFilter.choice(
                "compare-question", Question.IN_THE_ROW, question -> Words.name("question.", question), this::ask);
        questionList.setAccessibleText(Words.say("control.question"));
        Controls.show(questionList, false);
        scope.keep(
                () -> {
                    Question question = tab.question.get();
                    List<Question> offered = Question.IN_THE_ROW.stream()
                            .filter(one -> one != Question.RECORDS
                                    || tab.records.comparison.get().isPresent())
                            .toList();
                    row.offer(offered);
                    row.show(question.placeInTheRow());
                    inputFilter.show(() -> {
                        Controls.setItems(questionList, offered);
                        questionList.setValue(question.placeInTheRow());
                    });
                    // Records bring their own plan.
                    Controls.show(unfold, question != Question.RECORDS);
                    unfold.setSelected(tab.planUnfolded.get());
                    // Each question offers only what bears on it.
                    boolean ofOneSetup = Question.OF_ONE_SETUP.contains(question);
                    Optional<ExperimentPlan> own =
                            tab.experimentModel(question).planned().get().map(ExperimentModel.Planned::plan);
                    own.ifPresent(experimentPlan::show);
                    Controls.show(choices, unfold.isSelected() && !ofOneSetup && question != Question.RECORDS);
                    Controls.show(experimentPlan.root(), unfold.isSelected() && ofOneSetup);
                    Stream.of(levels, budget).forEach(choice -> Controls.show(choice, question != Question.CARRY_OVER));
                    Controls.show(seeds, question == Question.QUICKEST);
                    (ofOneSetup
                                    ? own.map(ExperimentPlan::base)
                                    : comparisonModel
                                            .comparison()
                                            .get()
                                            .map(now -> now.contenders().get(0)))
                            .ifPresent(this::name);
                },
                tab.planUnfolded,
                tab.question,
                comparisonModel.comparison(),
                tab.records.comparison,
                tab.sweep.planned(),
                tab.ablation.planned());

        Button lesson = Controls.iconButton("control.compare-lesson", Feather.BOOK_OPEN, tab::leadLesson);
        root = Controls.styled(
                new VBox(
                        Controls.row(
                                questions,
                                questionList,
                                Controls.spring(),
                                Controls.notProjected(new StackPane(lesson)),
                                unfold),
                        choices,
                        experimentPlan.root()),
                "offer",
                "plan-bar");
        root.setMinWidth(0);
        scope.watch(tab.lessonOpen, open -> {
            Controls.show(lesson, !open);
            // A lesson runs its own comparisons, and at a projector needs the room.
            Controls.show(root, !scope.projector() || !open);
        });
        // A projector of 4 by 3 has no room for all the questions in a row.
        Runnable fit = () -> {
            boolean room = questions.prefWidth(-1) + 1.2 * unfold.prefWidth(-1) < root.getWidth();
            Controls.show(questions, room);
            Controls.show(questionList, !room);
        };
        scope.onChange(fit, root.widthProperty(), unfold.widthProperty());
        scope.onChange(
                () -> {
                    root.applyCss();
                    fit.run();
                },
                tab.records.comparison);
    }

    Node root() {
        return root;
    }

    private void ask(Question question) {
        if (question != tab.question.get().placeInTheRow()) {
            tab.question.set(question);
        }
    }

    private void chooseLevel(String name) {
        WorldKind shown = world.getValue();
        UnaryOperator<Setup> move = tab.comparisonModel.choices().toLevel(shown, name);
        tab.comparisonModel.change(
                plan -> plan.editingAll(setup -> setup.get(SettingKeys.WORLD) == shown ? move.apply(setup) : setup));
    }

    private void show(Comparison comparison) {
        Setup first = comparison.contenders().get(0);
        inputFilter.show(() -> {
            world.setValue(first.get(SettingKeys.WORLD));
            Controls.setItems(level, tab.comparisonModel.choices().levelsFor(first));
            level.setValue(first.get(SettingKeys.LEVEL));
            budget.setValue((int) comparison.budget());
            seeds.setValue(comparison.seeds());
        });
        add.setDisable(comparison.contenders().size() >= ComparisonPlan.MOST);
    }

    private void name(Setup first) {
        String worldName = Words.name("world.", first.get(SettingKeys.WORLD));
        unfold.setText(
                tab.question.get() == Question.CARRY_OVER
                        ? worldName
                        : Words.say(
                                "compare.plan",
                                // "The method" must be named somewhere that a projector shows.
                                tab.question.get() == Question.PARTS
                                        ? tab.builtIns
                                                .catalog(first.get(SettingKeys.WORLD))
                                                .title(first.name())
                                        : worldName,
                                SetupCatalog.levelsTitle(first)));
    }
}
