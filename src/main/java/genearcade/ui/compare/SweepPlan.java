package genearcade.ui.compare;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import genearcade.experiment.sweep.Variation;
import genearcade.files.setup.SetupLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What is to be swept. */
record SweepPlan(Setup base, List<Variation> varied, Sweep.Effort effort) {
    private static final int SEEDS = 10;

    /** Both too little and too much mutation fail here. */
    static SweepPlan example() {
        Setup tape =
                SetupLoader.onLevel(SetupLoader.open("maze/tape"), "hairpins").with(SettingKeys.WINDOW, false);
        return new SweepPlan(
                tape,
                List.of(Variation.parse(SettingKeys.MUTATION_RATE, "0, 0.001, 0.01, 0.05, 0.2")),
                new Sweep.Effort(1, SEEDS, 2_000));
    }

    static SweepPlan of(Sweep sweep) {
        return new SweepPlan(sweep.base(), sweep.varied(), sweep.effort());
    }

    Sweep sweep() {
        return Sweep.onOneLevel(base, varied, effort, SetupLoader.unseenLevel(base));
    }

    /** What was varied stays if the other setup can run with it, and otherwise gives way to the first suggestion. */
    SweepPlan on(Setup other) {
        SweepPlan same = new SweepPlan(other, varied, effort);
        try {
            same.sweep();
            return same;
        } catch (Refusal misfit) {
            return new SweepPlan(other, Variation.suggestedFor(other).subList(0, 1), effort);
        }
    }

    /** With none, that place is left empty. */
    SweepPlan varying(int place, Optional<Variation> variation) {
        List<Variation> changed = new ArrayList<>(varied);
        if (place < changed.size()) {
            changed.remove(place);
        }
        variation.map(Variation::sorted).ifPresent(added -> {
            changed.removeIf(other -> other.setting().equals(added.setting()));
            changed.add(Math.min(place, changed.size()), added);
        });
        return new SweepPlan(base, List.copyOf(changed), effort);
    }

    SweepPlan with(UnaryOperator<Sweep.Effort> change) {
        return new SweepPlan(base, varied, change.apply(effort));
    }
}
