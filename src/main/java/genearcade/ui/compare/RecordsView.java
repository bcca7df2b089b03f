package genearcade.ui.compare;

import genearcade.evolution.population.Individual;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.picture.chart.RecordChart;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** A student's records beside our method and random search or, on request, one record's game beside its curve. */
final class RecordsView {
    private RecordsView() {}

    static QuestionView of(ViewScope scope, CompareTab tab) {
        RecordsModel model = tab.records;
        SketchCanvas all = scope.canvas(
                (pen, box) -> model.answer()
                        .value()
                        .get()
                        .filter(any -> !model.view.get().ofOneRecord())
                        .ifPresent(results -> ResultsPanel.paint(
                                pen,
                                box,
                                ResultsPanel.View.valueOf(model.view.get().name()),
                                results,
                                model.labels(results),
                                trial -> model.choiceOf(trial)
                                        .ifPresentOrElse(model::watch, () -> tab.navigation.watch(trial)))),
                model.answer().value(),
                model.view);
        Controls.withId("record-runs", all).named(Words.say("compare.view.results"), all::writing);
        Node one = oneRecord(scope, model);
        Label note = scope.text(
                Controls.withId("records-note", Controls.paragraph("note")),
                () -> switch (model.view.get()) {
                    case RESULTS -> Words.sentences(Words.say("record.figures"), model.detail());
                    case TIME_LAPSE -> Words.say("record.trails");
                    case CURVES -> model.legend();
                    default -> model.provenance();
                },
                model.answer().value(),
                model.view);
        Node pictures = Controls.stack(all, one);
        Node card = Controls.card(
                "records",
                Words.say("question.records"),
                pictures,
                Controls.row(ViewSwitcher.of(scope, "record.view.", List.of(RecordsModel.View.values()), model.view)),
                pictures,
                note);
        scope.watch(model.view, view -> {
            Controls.show(all, !view.ofOneRecord());
            Controls.show(one, view.ofOneRecord());
        });
        return new QuestionView(card, controls(scope, tab), List.of(), List.of(card));
    }

    private static Node oneRecord(ViewScope scope, RecordsModel model) {
        ObservableValue<Optional<RecordsModel.Replay>> replay = model.replay.value();
        SketchCanvas stage = scope.canvas(
                (pen, box) -> replay.getValue().ifPresent(now -> paintStage(pen, box, model, now)),
                replay,
                model.view,
                model.filmClock.share(),
                model.gameClock.share());
        Controls.styled(stage, "stage").named(Words.say("record.stage"), stage::writing);
        // The curve changes only with the film's frames.
        ObjectProperty<Long> games = new SimpleObjectProperty<>(0L);
        scope.keep(
                () -> replay.getValue()
                        .map(now -> (long) now.film()
                                .frameAt(model.filmSeconds(now))
                                .trails()
                                .generation())
                        .filter(now -> !now.equals(games.get()))
                        .ifPresent(games::set),
                replay,
                model.filmClock.share());
        SketchCanvas curve = scope.canvas(
                (pen, box) -> replay.getValue()
                        .ifPresent(now -> new RecordChart(
                                        now.summary(),
                                        now.best().look(),
                                        ContenderLabels.inkOf(now.choice().entrant()))
                                .paint(
                                        pen,
                                        box.withoutLeft(12),
                                        Math.min(
                                                games.get(), now.summary().run().games()))),
                replay,
                games);
        GridPane grid = Grids.of(List.of(60.0, 40.0), List.of(100.0));
        grid.addRow(
                0,
                Controls.stack(stage),
                WorkProgress.over(
                        curve.named(Words.say("panel.chart"), curve::writing), scope, model.replay, model::load));
        return grid;
    }

    private static void paintStage(Pen pen, Box box, RecordsModel model, RecordsModel.Replay replay) {
        if (model.view.get() == RecordsModel.View.TIME_LAPSE) {
            replay.film().paint(pen, box, "", model.filmSeconds(replay));
            return;
        }
        Individual champion = replay.summary().champion();
        Box taken = pen.text(
                Words.say("record.best", champion.games()), box.top(20), Pen.Anchor.LEFT, TextStyle.BOLD, Ink.TEXT);
        pen.aside(replay.best().look().measure(champion.evaluation()), box.top(20), taken);
        replay.best()
                .paint(
                        pen,
                        box.withoutTop(22),
                        model.gameClock.frame(replay.best().length()));
    }

    private static Node controls(ViewScope scope, CompareTab tab) {
        RecordsModel model = tab.records;
        Node film = model.filmClock.controls(scope);
        Node game = model.gameClock.controls(scope);
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<RecordsModel.Choice> record = Controls.styled(
                inputFilter.choice(
                        "record-choice",
                        List.of(),
                        choice -> Words.say(
                                "record.run",
                                choice.contender(),
                                BuiltInContent.stem(choice.run().name())),
                        model::watch),
                "contender");
        ComboBox<String> subject = Controls.styled(
                inputFilter.<String>choice(
                        "record-subject",
                        List.of(),
                        name -> name,
                        name -> model.choices().stream()
                                .filter(choice -> choice.contender().equals(name))
                                .findAny()
                                .ifPresent(choice -> model.judge(choice.entrant()))),
                "contender");
        Node folders = Controls.row(
                Controls.labelled("record.subject", subject),
                Controls.iconButton("control.remove", Feather.X, model::removeSubject));

        scope.keep(
                () -> inputFilter.show(() -> {
                    List<String> names = model.choices().stream()
                            .map(RecordsModel.Choice::contender)
                            .distinct()
                            .toList();
                    Controls.show(folders, !model.view.get().ofOneRecord() && names.size() > 1);
                    Controls.setItems(subject, names);
                    model.comparison
                            .get()
                            .flatMap(planned -> planned.recordedAs(model.subject.get()))
                            .ifPresent(own -> subject.setValue(own.name()));
                    Controls.show(film, model.view.get() == RecordsModel.View.TIME_LAPSE);
                    Controls.show(game, model.view.get() == RecordsModel.View.BEST_GAME);
                    Controls.show(record, model.view.get().ofOneRecord());
                    Controls.setItems(record, model.choices());
                    model.chosen.get().ifPresent(record::setValue);
                }),
                model.view,
                model.comparison,
                model.chosen,
                model.subject);
        return Controls.row(
                film,
                game,
                folders,
                Controls.spring(),
                Controls.named(record, Words.say("record.choice")),
                Controls.notProjected(new StackPane(
                        Controls.button("record.open-records", Feather.FOLDER, tab.navigation::chooseRecords))));
    }
}
