package genearcade.ui.run.bodies;

import genearcade.ui.picture.body.TrackSide;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.feather.Feather;

/** The same founders on two tracks, each with its champion large. */
final class TwoTracksPanel {
    private final ViewScope scope;
    private final Playback playback;
    private final TwoTracks model;

    private TwoTracksPanel(ViewScope scope, BodyScreens screens) {
        this.scope = scope;
        playback = screens.playback;
        model = screens.twoTracks;
    }

    static Node of(ViewScope scope, BodyScreens screens) {
        return new TwoTracksPanel(scope, screens).card();
    }

    private Node card() {
        Button swap = Controls.styled(Controls.button("tracks.swap-tracks", Feather.REPEAT, model::swap), "accent");
        scope.keep(
                () -> swap.setDisable(playback.progress().get().isPresent()
                        || model.sides
                                .value()
                                .get()
                                .filter(both -> !level(both.get(0)).equals(level(both.get(1))))
                                .isEmpty()),
                model.sides.value(),
                playback.progress());
        Node body = WorkProgress.whenSlow(
                Controls.styled(Grids.row(2, this::column), "track-sides"), scope, model.sides, model::follow);
        return Controls.card(
                "two-tracks",
                Words.say("screen.two-tracks"),
                body,
                Controls.styled(
                        Controls.row(Controls.filling(Controls.paragraph(Words.say("tracks.title"), "headline")), swap),
                        "offer"),
                body);
    }

    private Node column(int index) {
        ObservableValue<Optional<TrackSide>> side =
                model.sides.value().map(known -> known.map(both -> both.get(index)));
        SketchCanvas track = scope.canvas(
                        (pen, box) -> side.getValue().ifPresent(shown -> shown.paintTrack(pen, box)), side)
                .under((pen, box) -> side.getValue().ifPresent(shown -> shown.paintMoving(pen, box, time(shown))))
                .named(
                        Words.say("tracks.side", index + 1),
                        () -> side.getValue().map(TrackSide::headline).orElse(""));
        scope.onChange(
                () -> side.getValue().filter(shown -> shown.frame().moves()).ifPresent(any -> track.redrawOverlay()),
                playback.runPlayers().get(0).time());
        SketchCanvas champion = scope.canvas(
                        (pen, box) -> side.getValue().ifPresent(shown -> shown.paintChampion(pen, box)), side)
                .named(
                        Words.say("tracks.side-champion", index + 1),
                        () -> side.getValue()
                                .map(shown -> CarSheet.describe(shown.census().champion()))
                                .orElse(""));
        Label headline = Controls.withId("track-headline-" + (index + 1), Controls.paragraph("lesson-title"));
        Label note = Controls.withId("track-note-" + (index + 1), Controls.paragraph("note"));
        scope.follow(side, shown -> {
            headline.setText(shown.headline());
            note.setText(shown.note());
        });
        GridPane halves = Grids.of(List.of(100.0), List.of(53.0, 47.0));
        halves.add(
                Controls.column("track-" + (index + 1), track, tracks(index, side), Controls.styled(track, "stage")),
                0,
                0);
        halves.add(
                Controls.column("champion-" + (index + 1), champion, headline, Controls.notProjected(note), champion),
                0,
                1);
        return halves;
    }

    /** A side's frame arrives a moment after the run has moved on, and until then the one before stays at its end. */
    private double time(TrackSide side) {
        RunPlayer player = playback.runPlayers().get(0);
        return player.timeLapse()
                        .filter(frame ->
                                frame.trails().generation() == side.census().generation())
                        .isPresent()
                ? player.time().get()
                : 1;
    }

    private Node tracks(int index, ObservableValue<Optional<TrackSide>> side) {
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<String> choice = inputFilter.choice(
                "track-choice-" + (index + 1),
                model.levels.levels(),
                SetupCatalog::levelTitle,
                level -> model.choose(index, level));
        Runnable list = () -> inputFilter.show(() -> {
            Controls.setItems(choice, model.levels.levels());
            side.getValue().ifPresent(shown -> choice.setValue(level(shown)));
        });
        choice.setOnShowing(opening -> list.run());
        // Not for every generation, since that would list the student's folder of levels each time.
        scope.onChange(
                () -> side.getValue()
                        .filter(shown -> !level(shown).equals(choice.getValue()))
                        .ifPresent(any -> list.run()),
                side,
                playback.notice().message());
        list.run();
        return Controls.named(Controls.styled(choice, "contender"), Words.say("tracks.side", index + 1));
    }

    private static String level(TrackSide side) {
        return side.setup().levelsName();
    }
}
