package genearcade.ui.compare;

import genearcade.lesson.PanelName;
import genearcade.ui.lesson.LessonHostView;
import genearcade.ui.lesson.PanelHighlight;
import genearcade.ui.tab.TabViews;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The questions along the top, and under them the answer to one: a sentence over a picture. The lesson takes the left while it is open. */
final class CompareView {
    private final CompareTab tab;
    private final GridPane grid = Controls.styled(Grids.of(List.of(), List.of()), "panels");
    private final StackPane answer = Controls.stack();
    private final StackPane controls = new StackPane();
    private final ContenderSettings settings;
    private final TabViews views;

    CompareView(ViewScope scope, CompareTab tab) {
        this.tab = tab;
        settings = new ContenderSettings(scope, tab.notice);
        LessonHostView lesson = new LessonHostView(scope, tab.lessonHost, () -> List.of(answer));
        Node heading = Controls.row(
                Controls.label(Words.say("view.lesson"), "heading"),
                Controls.spring(),
                lesson.heading(),
                Controls.iconButton("control.close-lesson", Feather.X, () -> tab.lessonOpen.set(false)));
        Node card = Controls.card(
                "guide", Words.say("view.lesson"), lesson.body(), Controls.notProjected(heading), lesson.body());
        grid.getChildren().add(answer);
        scope.watch(tab.lessonOpen, open -> arrange(card, open, scope.projector() ? 31 : 26));
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.follow(tab.shown(), shown -> show(scopes.get(), shown));
        BorderPane root = Banners.under(grid, scope, tab.notice);
        root.setTop(new PlanBar(scope, tab, settings).root());
        views = new TabViews(
                root,
                Controls.row(),
                Optional.of(controls),
                () -> lesson.panel().filter(any -> tab.lessonOpen.get()));
    }

    TabViews views() {
        return views;
    }

    private void show(ViewScope scope, CompareTab.Shown shown) {
        QuestionView view = switch (shown.question()) {
            case QUICKEST -> QuickestView.of(scope, tab, shown.plan(), settings);
            case ENCODINGS -> EncodingsView.of(scope, tab, shown.plan());
            case CARRY_OVER -> CarryOverView.of(scope, tab.carryOver);
            case RECORDS -> RecordsView.of(scope, tab);
            case SETTING, PARTS -> ExperimentView.of(scope, tab, shown.question());
        };
        QuestionModel model = tab.model(shown.question());
        LatestTask<?> task = model.answer();
        Label sentence = scope.text(
                Controls.filling(Controls.withId("verdict", Controls.caption())),
                tab::headline,
                tab.verdictWithheld,
                tab.locked(),
                task.value(),
                task.progress(),
                task.complete());
        sentence.getStyleClass().setAll("label", "answer");
        Button start = Controls.styled(Controls.button("control.run-comparison", Feather.PLAY, this::run), "accent");
        scope.watch(tab.locked(), start::setDisable);
        Button cancel = Controls.shrinking(Controls.button("control.cancel-comparison", Feather.X, task::cancel));
        answer.getChildren()
                .setAll(Controls.column(
                        "answer",
                        view.picture(),
                        Controls.row(sentence, WorkProgress.of(scope, task, start, cancel)),
                        view.picture()));
        controls.getChildren().setAll(view.controls());
        scope.watch(
                tab.lessonHost.pointing(),
                panelName -> PanelHighlight.at(
                        panelName
                                .map(at -> at == PanelName.STAGE ? view.stages() : view.results())
                                .orElse(List.of()),
                        Stream.concat(view.stages().stream(), view.results().stream())
                                .toList()));
    }

    private void run() {
        if (settings.commit()) {
            tab.model(tab.question.get()).run();
        }
    }

    private void arrange(Node lesson, boolean beside, double share) {
        grid.getChildren().remove(lesson);
        if (beside) {
            grid.getChildren().add(0, lesson);
        }
        Grids.divide(grid, beside ? List.of(share, 100 - share) : List.of(100.0), List.of(100.0));
        GridPane.setConstraints(lesson, 0, 0, 1, 1);
        GridPane.setConstraints(answer, beside ? 1 : 0, 0, 1, 1);
    }
}
