package genearcade.ui.panel;

import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.settings.FormulaPreview;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.settings.SettingsSheet;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.stage.WorldPainter;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The left of a lesson tab: the lesson, or the run's setup, level, seed and settings. */
public final class SidePanel {
    private enum View {
        LESSON,
        SETTINGS
    }

    private final SettingsDraft draft;
    private final Label line = Controls.paragraph("setup-line");
    private final StackPane body = new StackPane();
    private final ViewSwitcher<View> views;
    private final Node lesson;
    private final Node heading;
    private final Node settings;
    private final Node root;

    /** The lesson's {@code heading} goes beside the switch between the two. */
    public SidePanel(
            Theme theme,
            TaskRunner surveys,
            Playback playback,
            SetupAndLevelChoices catalog,
            List<Node> choices,
            Node heading,
            Node lesson) {
        this.lesson = lesson;
        this.heading = heading;
        draft = new SettingsDraft(catalog.article(), catalog::unedited, catalog.article());
        VBox above = new VBox(choices.toArray(Node[]::new));
        above.getChildren().add(line);
        above.getStyleClass().add("run-choices");
        WorldLook look = WorldPainter.of(
                catalog.article().arena().level(), catalog.article().get(SettingKeys.WORLD));
        settings = new SettingsSheet(
                        draft,
                        look,
                        above,
                        playback.commands()::restart,
                        Optional.of(change -> playback.commands()
                                .whatIf(position -> Optional.of(new Intervention.NewSettings(
                                        change.apply(position.run().setup()))))),
                        Optional.of(new FormulaPreview(
                                theme,
                                playback.tabState()
                                        .map(now -> now.map(at -> at.first().run())),
                                surveys,
                                failure -> playback.tell(Words.failure(failure)))))
                .root();
        views = new ViewSwitcher<>("view.", List.of(View.values()), this::show);
        // With one setup and no article, there is nothing to hold settings against.
        Controls.show(views.root(), catalog.builtIn().size() > 1);
        body.setMinSize(0, 0);
        root = Controls.card(
                "guide",
                Words.say("view.lesson"),
                body,
                Controls.notProjected(Controls.row(views.root(), Controls.spring(), heading)),
                body);
        line.setId("setup-line");
        showLesson();
        Controls.follow(playback.tabState(), at -> {
            draft.follow(at.first().run().setup());
            describe(catalog, at.first().run().setup());
        });
    }

    public Node root() {
        return root;
    }

    public void showLesson() {
        show(View.LESSON);
    }

    public void showSettings() {
        show(View.SETTINGS);
    }

    private void show(View view) {
        Node wanted = view == View.LESSON ? lesson : settings;
        views.show(view);
        heading.setVisible(view == View.LESSON);
        if (!body.getChildren().contains(wanted)) {
            body.getChildren().setAll(wanted);
        }
    }

    /** The running setup with the panel's settings, applied or not. It throws a refusal if they do not go together. */
    public Supplier<Setup> drafted() {
        Setup running = draft.running();
        UnaryOperator<Setup> change = draft.asChange();
        return () -> change.apply(running);
    }

    private void describe(SetupAndLevelChoices catalog, Setup running) {
        line.setText(catalog.line(running));
    }
}
