package genearcade.ui.run;

import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.lesson.LessonHostView;
import genearcade.ui.playback.PlaybackCommands;
import genearcade.ui.playback.view.SeedField;
import genearcade.ui.settings.SettingsSheet;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The left of a run's tab: the lesson, or the run's setup, level, seed and settings. */
final class SidePanel {
    private final ViewScope scope;
    private final RunTab tab;
    private final Node root;
    private @Nullable Node settings;

    SidePanel(ViewScope scope, RunTab tab, LessonHostView lesson) {
        this.scope = scope;
        this.tab = tab;
        Node views = ViewSwitcher.of(
                scope, "view.", List.of(PanelChoices.Side.LESSON, PanelChoices.Side.SETTINGS), tab.panels.side);
        Controls.show(views, tab.offersSettings());

        Button close = Controls.iconButton("control.close-lesson", Feather.X, tab::closeLesson);
        scope.keep(
                () -> {
                    boolean page = tab.panels.side.get() == PanelChoices.Side.LESSON;
                    Controls.show(close, page && !tab.lessonLeads());
                    Controls.show(lesson.heading(), page);
                },
                tab.panels.side,
                tab.lessonHost.away());
        StackPane body = Controls.stack();
        root = Controls.card(
                "guide",
                Words.say("view.lesson"),
                body,
                Controls.notProjected(Controls.styled(
                        Controls.row(views, Controls.spring(), lesson.heading(), close), "guide-heading")),
                body);
        scope.watch(
                tab.panels.side,
                side -> body.getChildren().setAll(side == PanelChoices.Side.SETTINGS ? settings() : lesson.body()));
    }

    Node root() {
        return root;
    }

    /** Made when first shown, since a lesson seldom needs it. */
    private Node settings() {
        if (settings == null) {
            PlaybackCommands commands = tab.playback.commands();
            Label line = Controls.withId("setup-line", Controls.paragraph("setup-line"));
            scope.follow(
                    tab.playback.tabState(),
                    at -> line.setText(tab.catalog.line(at.first().run().setup())));
            VBox above = new VBox(
                    Controls.labelled("control.setup", setups()),
                    Controls.labelled(
                            "control.level",
                            choice(
                                    "level",
                                    tab.choices::levels,
                                    SetupCatalog::levelTitle,
                                    setup -> setup.get(SettingKeys.LEVEL),
                                    tab.choices::chooseLevel)),
                    Controls.row(new SeedField(scope, tab.playback).root(), seedGloss()),
                    line);
            settings = new SettingsSheet(
                            scope,
                            tab.draft,
                            tab.catalog.look(),
                            Controls.styled(above, "run-choices"),
                            commands::restart,
                            Optional.of(change -> commands.whatIf(viewState -> Optional.of(new Intervention.NewSettings(
                                    change.apply(viewState.run().setup()))))),
                            Optional.of(tab.formulaRanking))
                    .root();
        }
        return settings;
    }

    private static Node seedGloss() {
        Label gloss = Controls.paragraph("note");
        gloss.setText(Words.say("control.seed.gloss"));
        // The labels of these rows are styled to one narrow width.
        return Controls.filling(new VBox(gloss));
    }

    /** Each with a line on what it changes. */
    private Node setups() {
        ComboBox<String> choice =
                choice("setup", tab.choices::setups, tab.catalog::title, Setup::name, tab.choices::chooseSetup);
        choice.setButtonCell(new TextFieldListCell<>(choice.getConverter()));
        choice.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setAccessibleText(name == null ? null : tab.catalog.title(name));
                setGraphic(
                        name == null
                                ? null
                                : new VBox(
                                        Controls.label(tab.catalog.title(name), "heading"),
                                        Controls.label(tab.catalog.line(tab.choices.setup(name)), "note")));
            }
        });
        return choice;
    }

    /** It follows the run, which can also change by returning to an earlier one. */
    private ComboBox<String> choice(
            String id,
            Supplier<List<String>> items,
            Function<String, String> title,
            Function<Setup, String> current,
            Consumer<String> chosen) {
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<String> choice = inputFilter.choice(id, items.get(), title, chosen);
        Runnable addNew = () -> choice.getItems()
                .addAll(items.get().stream()
                        .filter(item -> !choice.getItems().contains(item))
                        .toList());
        choice.setOnShowing(opening -> addNew.run());
        scope.follow(tab.playback.tabState(), at -> {
            inputFilter.show(addNew);
            inputFilter.showUnlessPending(
                    tab.playback.settled(),
                    () -> choice.setValue(current.apply(at.first().run().setup())));
        });
        return choice;
    }
}
