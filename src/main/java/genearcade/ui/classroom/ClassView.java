package genearcade.ui.classroom;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.lesson.Attachment;
import genearcade.ui.tab.TabViews;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** A class's answers, its gradebook, its pooled sweeps or its race, under how far the checks have come. */
final class ClassView {
    enum View {
        ANSWERS,
        GRADEBOOK,
        SWEEPS,
        RACE,
        PROBLEMS
    }

    private ClassView() {}

    static TabViews of(ViewScope scope, ClassTab tab) {
        StackPane body = Controls.styled(Controls.stack(), "panels");
        StackPane controls = new StackPane();
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.watch(tab.view, view -> {
            ViewScope inner = scopes.get();
            body.getChildren()
                    .setAll(
                            switch (view) {
                                case ANSWERS -> new MarkingPanel(inner, tab).root();
                                case GRADEBOOK -> GradebookPanel.of(inner, tab);
                                case SWEEPS -> PooledSweepsPanel.of(inner, tab);
                                case RACE -> RacePanel.stage(inner, tab);
                                case PROBLEMS -> FilesPanel.of(inner, tab);
                            });
            controls.getChildren()
                    .setAll(
                            switch (view) {
                                case RACE -> RacePanel.controls(inner, tab.race);
                                case GRADEBOOK ->
                                    Controls.row(Controls.styled(
                                            Controls.button("control.gradebook", Feather.DOWNLOAD, tab::saveGradebook),
                                            "accent"));
                                case ANSWERS ->
                                    Controls.row(
                                            Controls.notProjected(Controls.paragraph(Words.say("class.keys"), "note")));
                                case SWEEPS, PROBLEMS -> Controls.row();
                            });
        });
        ViewSwitcher<View> views = new ViewSwitcher<>("class.view.", List.of(View.values()), tab.view::set);
        scope.watch(tab.view, views::show);
        scope.watch(
                tab.work,
                work -> views.offer(Stream.of(View.values())
                        .filter(view -> view == tab.view.get() || offers(view, work))
                        .toList()));
        Label summary = scope.text(
                Controls.filling(Controls.withId("class-summary", Controls.paragraph("note"))),
                () -> summary(tab.work.get(), tab.checks()),
                tab.work,
                tab.checked.value());
        HBox top = Controls.row(
                Controls.styled(views.root(), "questions"),
                Controls.notProjected(summary),
                WorkProgress.of(
                        scope,
                        tab.checked,
                        Controls.button("control.recheck", Feather.PLAY, tab::check),
                        Controls.shrinking(
                                Controls.button("control.cancel-comparison", Feather.X, tab.checked::cancel))));
        BorderPane root = Banners.under(body, scope, tab.notice);
        root.setTop(Controls.styled(Controls.withId("class-bar", top), "offer", "plan-bar"));
        return new TabViews(root, Controls.row(), Optional.of(controls));
    }

    private static boolean offers(View view, ClassWork work) {
        return switch (view) {
            case ANSWERS, GRADEBOOK, RACE -> true;
            case SWEEPS ->
                work.students().stream()
                        .flatMap(Rechecker::results)
                        .anyMatch(given -> given.entry().attachment().orElseThrow() == Attachment.Kind.SWEEP);
            case PROBLEMS -> FilesPanel.count(work) > 0;
        };
    }

    private static String summary(ClassWork work, Map<MarkedAnswer, Recheck> checks) {
        long results = work.students().stream().flatMap(Rechecker::results).count();
        long doubtful = checks.values().stream()
                .filter(check -> check.outcome() != Recheck.Outcome.AGREES)
                .count();
        int toLookAt = FilesPanel.count(work);
        return Words.sentences(
                Words.say("class.students", work.students().size()),
                results == 0 ? "" : Words.say("class.checked", checks.size(), results),
                doubtful == 0 ? "" : Words.say("class.doubtful", doubtful),
                toLookAt == 0 ? "" : Words.say("class.problems", toLookAt));
    }
}
