package genearcade.ui.run;

import genearcade.lesson.PanelName;
import genearcade.ui.lesson.LessonModel;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What each panel of a run's tab shows. The viewer chooses, and so does a lesson's page. */
final class PanelChoices {
    enum Side {
        LESSON,
        SETTINGS,
        CLOSED
    }

    final ObjectProperty<Side> side = new SimpleObjectProperty<>(Side.LESSON);
    final ObjectProperty<SummaryKind> summary = new SimpleObjectProperty<>(SummaryKind.RESULT);
    /** What the lesson's page is about, for as long as the run is at that page. */
    final ObjectProperty<Optional<PanelName>> pointed = new SimpleObjectProperty<>(Optional.empty());

    void follow(LessonModel lesson) {
        Runnable point = () -> {
            // While the next page's run is on its way, the last page's picture stays.
            if (!lesson.busy().get()) {
                lesson.pointing().get().ifPresent(this::show);
                pointed.set(lesson.pointing().get());
            }
        };
        point.run();
        lesson.pointing().addListener((any, before, now) -> point.run());
        lesson.away().addListener((any, before, now) -> point.run());
        lesson.busy().addListener((any, before, busy) -> side.set(busy ? Side.LESSON : side.get()));
        lesson.progress().addListener((any, before, now) -> {
            if (lesson.answer().settled() && !before.answer(lesson.page()).settled()) {
                side.set(Side.LESSON);
            }
        });
    }

    private void show(PanelName panelName) {
        switch (panelName) {
            case POPULATION -> summary.set(SummaryKind.POPULATION);
            case CHART -> summary.set(SummaryKind.FITNESS);
            case GOAL -> summary.set(SummaryKind.MEASURE);
            case DIVERSITY -> summary.set(SummaryKind.DIVERSITY);
            case LANDSCAPE -> summary.set(SummaryKind.LANDSCAPE);
            case UNSEEN -> summary.set(SummaryKind.UNSEEN);
            case STAGE, BREEDING, RUNS, RESULTS -> {}
        }
    }
}
