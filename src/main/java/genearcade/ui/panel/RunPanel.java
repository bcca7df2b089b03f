package genearcade.ui.panel;

import genearcade.lesson.PanelName;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The run as a whole: its chart or its population, one at a time. */
public final class RunPanel {

    private enum View {
        PROGRESS,
        POPULATION
    }

    private final ChartPanel chart;
    private final PopulationPanel population;
    private final ViewSwitcher<View> views = new ViewSwitcher<>("view.", List.of(View.values()), this::show);
    private final StackPane body = new StackPane();
    private final VBox root;

    public RunPanel(Theme theme, Playback playback, RunPlayer runPlayer, TaskRunner surveys) {
        chart = new ChartPanel(theme, playback, runPlayer, surveys);
        population = new PopulationPanel(theme, playback, runPlayer);
        body.setMinSize(0, 0);
        root = Controls.card("run", Words.say("panel.run"), body, Controls.notProjected(views.root()), body);
        show(View.PROGRESS);
    }

    public Node root() {
        return root;
    }

    /** Whether its picture is one that needs more than a narrow column. */
    public ObservableValue<Boolean> wantsWidth() {
        return chart.wantsWidth();
    }

    /** Whatever a lesson points at, if it is in this panel. */
    public void show(PanelName spot) {
        switch (spot) {
            case POPULATION -> show(View.POPULATION);
            case CHART -> show(ChartPanel.View.FITNESS);
            case GOAL -> show(ChartPanel.View.MEASURE);
            case DIVERSITY -> show(ChartPanel.View.DIVERSITY);
            case LANDSCAPE -> show(ChartPanel.View.LANDSCAPE);
            case UNSEEN -> show(ChartPanel.View.UNSEEN);
            case STAGE, BREEDING, RUNS, RESULTS -> {}
        }
    }

    private void show(ChartPanel.View wanted) {
        chart.show(wanted);
        show(View.PROGRESS);
    }

    private void show(View view) {
        views.show(view);
        body.getChildren().setAll(view == View.PROGRESS ? chart.root() : population.root());
    }
}
