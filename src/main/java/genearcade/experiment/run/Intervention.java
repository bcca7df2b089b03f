package genearcade.experiment.run;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.Optional;

/** Someone's interference with a run. It takes effect just before the next generation is bred. */
public sealed interface Intervention {
    /** The setup that a run goes on with. */
    default Setup appliedTo(Setup before) {
        return before;
    }

    /** Goes on with other settings. Where they score a game differently, the population is scored again. */
    record NewSettings(Setup setup) implements Intervention {
        @Override
        public Setup appliedTo(Setup before) {
            return setup;
        }
    }

    /** Moves the population to another level of its world, where it is scored again. */
    record NewLevel(NamedLevel level) implements Intervention {
        /** Throws a {@link Refusal} for a run on a set of levels, and where the level calls for genomes of another length. */
        @Override
        public Setup appliedTo(Setup before) {
            if (!before.playsLevelSet()
                    && before.world().name().equals(level.level().world().name())) {
                Setup moved = before.on(level.name(), level.level());
                if (moved.space().length() == before.space().length()) {
                    return moved;
                }
            }
            throw new Refusal("refusal.new-population", List.of(SettingKeys.LEVEL));
        }
    }

    /**
     * Puts a genome in the place of the least fit individual.
     *
     * @param original the individual that it is an edited copy of, if it is one
     */
    record Insert(Genome genome, Optional<Individual> original) implements Intervention {}
}
