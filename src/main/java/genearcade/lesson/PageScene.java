package genearcade.lesson;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import genearcade.wording.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a step puts on the screen.
 *
 * @param figures what the lesson says that it shows, each to as many decimals as the text gives
 * @param source the file and line that it was read from
 */
public record PageScene(Subject subject, Optional<PanelName> point, Map<String, BigDecimal> figures, Message source) {
    /** A moment of a run, a comparison or a sweep. */
    public sealed interface Subject {
        List<Setup> setups();
    }

    /** With no child given, the one that the window would feature. The look is at the generation's fittest. The replay pauses at the frame. */
    public record OfRun(
            Setup setup,
            int generation,
            Phase phase,
            OptionalInt child,
            Optional<PageLook> look,
            Optional<Integer> frame,
            Optional<SecondLevel> beside)
            implements Subject {
        /** The same run in another generation, seen whole. */
        public OfRun at(int other) {
            return new OfRun(setup, other, Phase.PLAY, OptionalInt.empty(), Optional.empty(), Optional.empty(), beside);
        }

        /** The generation after which it moves to the second level, if it has done so by its own. */
        public Optional<Integer> swap() {
            return beside.flatMap(SecondLevel::swap).filter(after -> after < generation);
        }

        /** The next generation of the cursor's line, which is bred on the second level if the swap is due. */
        public HistoryCursor next(HistoryCursor cursor, Workers workers) {
            int number = cursor.run().number();
            return swap().equals(Optional.of(number))
                            && !isSwap(number + 1, cursor.timeline().changes().get(number + 1))
                    ? cursor.whatIf(
                            new Intervention.NewLevel(beside.orElseThrow().level()), workers)
                    : cursor.next(workers);
        }

        /** Whether a change, made just before that generation, is this scene's swap. */
        public boolean isSwap(int before, @Nullable Intervention change) {
            return swap().equals(Optional.of(before - 1))
                    && change instanceof Intervention.NewLevel move
                    && move.level().name().equals(beside.orElseThrow().level().name());
        }

        @Override
        public List<Setup> setups() {
            return List.of(setup);
        }
    }

    /** The level of a run's twin, and the generation after which the two swap levels. */
    public record SecondLevel(NamedLevel level, Optional<Integer> swap) {}

    /** It is only made ready unless it is {@code finished}. */
    public record OfComparison(Comparison comparison, boolean finished, ChampionTestLevel testLevel)
            implements Subject {
        @Override
        public List<Setup> setups() {
            return comparison.contenders();
        }
    }

    /** It is only made ready unless it is {@code finished}. */
    public record OfSweep(Sweep sweep, boolean finished) implements Subject {
        @Override
        public List<Setup> setups() {
            return sweep.comparison().contenders();
        }
    }

    /** One message for each figure that the real thing contradicts. */
    public List<Message> misquotes(Figures measured) {
        List<Message> misquotes = new ArrayList<>();
        figures.forEach((figure, quoted) -> {
            double value = measured.of(figure);
            Optional<BigDecimal> rounded = Optional.of(value)
                    .filter(Double::isFinite)
                    .map(finite -> new BigDecimal(finite).setScale(quoted.scale(), RoundingMode.HALF_EVEN));
            if (!rounded.equals(Optional.of(quoted))) {
                misquotes.add(Message.of(
                        "refusal.in",
                        source,
                        Message.of(
                                "refusal.lesson.misquote",
                                figure,
                                quoted.toPlainString(),
                                rounded.<Object>map(BigDecimal::toPlainString)
                                        .orElse(Message.of("refusal.lesson.none")))));
            }
        });
        return misquotes;
    }
}
