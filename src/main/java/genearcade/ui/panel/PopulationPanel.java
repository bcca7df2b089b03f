package genearcade.ui.panel;

import genearcade.evolution.population.Individual;
import genearcade.ui.controls.Controls;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Easing;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.PreparedMoment;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.story.Role;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Every individual with its genome and fitness, fittest first. Choosing one puts it on the stage. */
public final class PopulationPanel {
    private static final PseudoClass FEW = PseudoClass.getPseudoClass("few");

    private final Theme theme;
    private final Playback playback;
    private final RunPlayer runPlayer;
    private final ListView<Individual> list = new ListView<>();
    private final Label title = Controls.label("", "heading");
    private final Label hint = Controls.label("", "note");
    private final Node root;

    public PopulationPanel(Theme theme, Playback playback, RunPlayer runPlayer) {
        this.theme = theme;
        this.playback = playback;
        this.runPlayer = runPlayer;
        list.setId("individuals");
        list.setAccessibleText(Words.say("panel.population"));
        list.setCellFactory(any -> new Row());
        list.setPlaceholder(new Region());
        list.setMinHeight(0);
        list.setTooltip(new Tooltip(Words.say("population.tooltip")));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                watch(list.getSelectionModel().getSelectedItem());
            }
        });
        root = Controls.card(
                "population", Words.say("panel.population"), list, Controls.row(title, Controls.spring(), hint), list);
        Controls.follow(runPlayer.moment(), this::show);
    }

    public Node root() {
        return root;
    }

    private void show(PreparedMoment moment) {
        ViewState position = moment.position();
        title.setText(Words.say("population.title", position.population().size()));
        hint.setText(GenomeArt.of(moment.stageReplay()).hint());
        list.pseudoClassStateChanged(FEW, position.population().size() <= 6);
        list.getItems().setAll(position.population());
        int focus = position.population()
                .indexOf(moment.stageReplay().cast().focus().individual());
        if (position.watched().isPresent()) {
            list.getSelectionModel().select(focus);
        } else if (focus >= 0) {
            list.scrollTo(Math.max(0, focus - 2));
        }
        list.refresh();
    }

    private void watch(@Nullable Individual individual) {
        if (individual != null) {
            playback.commands().look(position -> position.watching(individual));
        }
    }

    private final class Row extends ListCell<Individual> {
        private final SketchCanvas sketch = new SketchCanvas(
                theme, (pen, box) -> runPlayer.moment().get().ifPresent(moment -> paint(pen, box, moment)));

        Row() {
            setPrefWidth(0);
            sketch.prefWidthProperty().bind(widthProperty());
            sketch.prefHeightProperty().bind(heightProperty());
            setOnMouseClicked(click -> watch(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Individual individual, boolean empty) {
            super.updateItem(individual, empty);
            setGraphic(empty ? null : sketch);
            setAccessibleText(
                    individual == null
                            ? null
                            : Words.say(
                                    "population.row",
                                    Words.individual(individual),
                                    Words.fitness(individual.fitness())));
            sketch.redraw();
        }

        private void paint(Pen pen, Box box, PreparedMoment moment) {
            Individual individual = getItem();
            if (individual == null) {
                return;
            }
            List<Individual> population = moment.position().population();
            List<Role> roles = moment.stageReplay().cast().rolesOf(individual);
            Ink ink = roles.isEmpty() ? Ink.NEUTRAL : roles.get(0).ink();
            roles.stream().findFirst().ifPresent(role -> role.tag(pen, 10, box.centreY()));

            // No one has a longer number than the run's count of games.
            double names = 26
                    + pen.width(
                            Words.say(
                                            "individual",
                                            moment.position().run().generation().games())
                                    .replaceAll("\\d", "0"),
                            TextStyle.SMALL);
            pen.text(Words.individual(individual), box.withoutLeft(23), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
            Box rest = box.withoutLeft(names + 2).withoutRight(4).inset(0, 3);
            GenomeArt.of(moment.stageReplay()).thumbnail(pen, rest.withoutRight(104), individual);
            double top = population.get(0).fitness();
            double share = top > 0 ? Easing.clamp(individual.fitness() / top, 0, 1) : 0;
            pen.fill(rest.right(97).left(1 + 50 * share), 2, pen.color(ink));
            pen.text(
                    Words.fitness(individual.fitness()),
                    rest,
                    Anchor.RIGHT,
                    roles.isEmpty() ? TextStyle.SMALL : TextStyle.SMALL_BOLD,
                    Ink.TEXT);
        }
    }
}
