package genearcade.ui.classroom;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.PooledSweep;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.ui.controls.Banners;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.controls.WorkProgress;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import genearcade.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A class's answers, its pooled sweeps or its race, while its results are run again behind them. */
public final class ClassView {
    private enum View {
        ANSWERS,
        SWEEPS,
        RACE,
        PROBLEMS
    }

    /** What has been run again so far. The sweeps are pooled once that is all. */
    record Checked(Map<ClassWork.Given, Recheck> checks, List<PooledSweep> pools) {}

    private final ClassWork work;
    private final LiveResult<Checked> checked;
    private final Language language = Words.language();
    private final BorderPane root = new BorderPane();
    private final StackPane controls = new StackPane();
    private final PooledSweepsPanel sweeps;
    private View view = View.ANSWERS;

    public ClassView(ClassContext context, Consumer<Map<ClassWork.Given, Recheck>> saveGradebook) {
        work = context.work();
        Banners notices = new Banners();
        Consumer<Throwable> failures = failure -> notices.notice(Optional.of(Words.failure(failure)));
        checked = new LiveResult<>(context.checks(), failures);
        ObservableValue<Map<ClassWork.Given, Recheck>> checks =
                checked.value().map(now -> now.map(Checked::checks).orElse(Map.of()));
        AnswersPanel answers = new AnswersPanel(context, checks, failures);
        sweeps = new PooledSweepsPanel(
                context, checked.value().map(now -> now.map(Checked::pools).orElse(List.of())));
        RacePanel race = new RacePanel(context, checked, failures);
        Node gradebook = Controls.row(
                Controls.button("control.gradebook", Feather.DOWNLOAD, () -> saveGradebook.accept(checks.getValue())));
        StackPane body = new StackPane();
        body.getStyleClass().add("panels");
        body.setMinSize(0, 0);
        Consumer<View> show = wanted -> {
            view = wanted;
            body.getChildren()
                    .setAll(
                            switch (wanted) {
                                case ANSWERS -> answers.root();
                                case SWEEPS -> sweeps.root();
                                case RACE -> race.root();
                                case PROBLEMS -> problems();
                            });
            controls.getChildren().setAll(wanted == View.RACE ? race.controls() : gradebook);
        };
        ViewSwitcher<View> views = new ViewSwitcher<>(
                "class.view.",
                Stream.of(View.values())
                        .filter(offered ->
                                offered != View.PROBLEMS || !work.problems().isEmpty())
                        .toList(),
                show);
        views.root().getStyleClass().add("questions");
        Label summary = Controls.paragraph("note");
        summary.setId("class-summary");
        summary.textProperty()
                .bind(Bindings.createStringBinding(() -> summary(checks.getValue()), checks, checked.complete()));
        summary.setPrefWidth(10);
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        HBox top = Controls.row(
                views.root(),
                Controls.notProjected(summary),
                WorkProgress.of(
                        checked.progress(),
                        checked.complete().map(complete -> !complete),
                        Controls.button("control.recheck", Feather.PLAY, this::check),
                        Controls.shrinking(Controls.button("control.cancel-comparison", Feather.X, checked::cancel))));
        top.setId("class-bar");
        top.getStyleClass().addAll("offer", "plan-bar");
        root.setTop(top);
        root.setCenter(body);
        root.setBottom(notices.root());
        root.setMinSize(0, 0);
        show.accept(View.ANSWERS);
        check();
    }

    public Node root() {
        return root;
    }

    public Node controls() {
        return controls;
    }

    /** That of its words. */
    public Language language() {
        return language;
    }

    public String provenance() {
        return view == View.SWEEPS ? sweeps.provenance() : Words.say("title");
    }

    public void cancel() {
        checked.cancel();
    }

    private void check() {
        checked.start(reporter -> {
            Map<ClassWork.Given, Recheck> all = Rechecker.check(
                    work, Runtime.getRuntime().availableProcessors(), reporter::unwanted, (soFar, share) -> {
                        reporter.progress(share);
                        reporter.publish(new Checked(soFar, List.of()));
                    });
            reporter.publish(new Checked(all, PooledSweep.of(work, all)));
        });
    }

    private String summary(Map<ClassWork.Given, Recheck> checks) {
        long results = work.students().stream().flatMap(Rechecker::results).count();
        long doubtful = checks.values().stream()
                .filter(check -> check.outcome() != Recheck.Outcome.AGREES)
                .count();
        return Words.sentences(
                Words.say("class.students", work.students().size()),
                results == 0 ? "" : Words.say("class.checked", checks.size(), results),
                doubtful == 0 ? "" : Words.say("class.doubtful", doubtful),
                work.problems().isEmpty()
                        ? ""
                        : Words.say("class.problems", work.problems().size()));
    }

    private Node problems() {
        // Every file is in the one folder, so its name alone says enough.
        String prefix = work.folder() + work.folder().getFileSystem().getSeparator();
        VBox lines = new VBox(work.problems().stream()
                .map(problem -> Controls.paragraph(Words.say(problem).replace(prefix, ""), "message"))
                .toArray(Node[]::new));
        lines.getStyleClass().add("page");
        ScrollPane scroller = Controls.scroller(lines);
        return Controls.card("class-problems", Words.say("class.view.problems"), scroller, scroller);
    }
}
