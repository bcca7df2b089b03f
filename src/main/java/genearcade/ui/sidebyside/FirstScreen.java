package genearcade.ui.sidebyside;

import genearcade.ui.playback.Playback;
import genearcade.ui.playback.view.ControlBar;
import genearcade.ui.playback.view.TimeLapseCard;
import genearcade.ui.playback.view.TrailKey;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Slider;
import org.kordamp.ikonli.feather.Feather;

/** Side by side in time-lapse: the games, large, each with a line on what its genes are. It is what a newcomer sees first. */
final class FirstScreen {
    private FirstScreen() {}

    static Node games(ViewScope scope, SideBySideTab tab) {
        return Grids.square(tab.sides.size(), i -> {
            SideBySideTab.Side side = tab.sides.get(i);
            Node heading = Controls.row(
                    Controls.label(side.title().get(), "lesson-title"),
                    Controls.notProjected(
                            Controls.filling(Controls.paragraph(SetupCatalog.genes(side.setup()), "genes-line"))));
            return TimeLapseCard.of(
                    scope,
                    tab.playback,
                    tab.playback.runPlayers().get(i),
                    "quarter-" + side.key(),
                    side.title().get(),
                    Optional.of(heading));
        });
    }

    static Node controls(ViewScope scope, Playback playback, Runnable start) {
        Slider slider = Controls.named(
                Controls.filling(Controls.withId("generation", new Slider(0, 1, 0))), Words.say("control.generation"));
        slider.setBlockIncrement(0.05);
        UserInputFilter inputFilter = new UserInputFilter();
        inputFilter.onInput(slider.valueProperty(), share -> playback.commands().goToShare(share.doubleValue()));
        // While it is dragged or earlier jumps are still arriving, it stays where the hand put it.
        scope.follow(playback.tabState(), at -> {
            if (!slider.isValueChanging() && playback.playing().get()) {
                inputFilter.show(() -> slider.setValue(at.share()));
            }
        });
        Button onward = Controls.styled(Controls.button("tab.start", Feather.ARROW_RIGHT, start), "accent");
        onward.setContentDisplay(ContentDisplay.RIGHT);
        return Controls.row(
                ControlBar.play(scope, playback),
                slider,
                Controls.notProjected(TrailKey.create()),
                Controls.notProjected(Controls.label(Words.say("lapse.unlike"), "note")),
                Controls.shrinking(
                        Controls.button("control.see-breeding", Feather.GIT_MERGE, playback.commands()::showBreeding)),
                Controls.withId("start-here", onward));
    }
}
