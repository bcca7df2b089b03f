package genearcade.ui.app;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.OpenedFile;
import genearcade.files.experiment.Experiment;
import genearcade.files.home.AutosavedDrafts;
import genearcade.files.home.EarlierWork;
import genearcade.files.home.StoredComparison;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.editor.LevelCommands;
import genearcade.ui.store.UserStore;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;

/** Offers the plans and drawings that another window's took the place of, and opens the one that is chosen. */
record EarlierDrafts(WindowContext context, Tabs tabs, LevelCommands levels) {
    Stream<MenuItem> entries() {
        return context.userStore().earlierDrafts().stream()
                .map(draft -> Controls.item(
                        "earlier-" + draft.name(),
                        Words.say(
                                "menu.earlier-draft", name(draft), draft.saved().toEpochMilli()),
                        () -> bringBack(draft)));
    }

    private static String name(EarlierWork draft) {
        if (AutosavedDrafts.isHandRun(draft)) {
            return Words.say("draft.by-hand");
        }
        return AutosavedDrafts.drawnIn(draft)
                .map(world -> Words.name("draft.drawing.", world))
                .orElseGet(() -> Words.say(
                        AutosavedDrafts.isSweep(draft)
                                ? "draft.sweep"
                                : AutosavedDrafts.isAblation(draft) ? "draft.ablation" : "draft.comparison"));
    }

    private void bringBack(EarlierWork draft) {
        UserStore store = context.userStore();
        if (AutosavedDrafts.isHandRun(draft)) {
            context.fileJobs()
                    .submit(
                            job -> {
                                store.bringBack(draft);
                                return store.handRun(context.fileJobs().workers());
                            },
                            run -> run.ifPresent(bred -> tabs.breedByHand().open(bred)));
            return;
        }
        Optional<WorldKind> drawn = AutosavedDrafts.drawnIn(draft);
        context.fileJobs()
                .submit(
                        job -> {
                            store.bringBack(draft);
                            if (drawn.isPresent()) {
                                return Optional.<Experiment>empty();
                            }
                            return AutosavedDrafts.isSweep(draft)
                                    ? store.sweep()
                                    : AutosavedDrafts.isAblation(draft)
                                            ? store.ablation()
                                            : store.comparison().map(EarlierDrafts::unrun);
                        },
                        plan -> {
                            drawn.ifPresent(levels::drawStored);
                            plan.map(OpenedFile.OfExperiment::new).ifPresent(new FileCommands(context, tabs)::show);
                        });
    }

    private static Experiment unrun(StoredComparison plan) {
        return Experiment.of(ComparisonResults.none(Comparison.of(
                plan.contenders(),
                plan.seeds(),
                plan.budget(),
                SetupLoader.unseenLevel(plan.contenders().get(0)),
                true)));
    }
}
