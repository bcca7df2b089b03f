package genearcade.lesson;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.sweep.Sweep;
import genearcade.experiment.sweep.SweepFinding;
import java.util.List;

/** The figures of a finished sweep. One about a value ends in its place among them, as one about a contender does. */
public record SweepFigures(Sweep sweep, ComparisonResults results) implements Figures {
    @Override
    public double of(String figure) {
        SweepFinding finding = SweepFinding.of(sweep, results.samples());
        if (figure.equals("winner")) {
            return finding.kind() == SweepFinding.Kind.NO_EFFECT ? 0 : finding.best() + 1;
        }
        return figure.equals("p") || figure.endsWith("-random")
                ? Double.NaN
                : new ComparisonFigures(results).of(figure);
    }

    @Override
    public List<Setup> setups() {
        return sweep.comparison().contenders();
    }

    @Override
    public boolean helped() {
        return false;
    }
}
