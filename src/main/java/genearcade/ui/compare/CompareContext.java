package genearcade.ui.compare;

import genearcade.experiment.compare.Trial;
import genearcade.files.experiment.Experiment;
import genearcade.files.setup.MeasuredPairings;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.paint.Theme;
import genearcade.ui.work.TaskRunner;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/**
 * What the questions are built from.
 *
 * @param stages for the contenders that evolve on the stages
 * @param surveys for the other questions' work
 * @param open is given a run that is clicked
 */
public record CompareContext(
        Theme theme,
        CompareViewModel viewModel,
        Supplier<MeasuredPairings> pairings,
        TaskRunner stages,
        TaskRunner surveys,
        Consumer<Trial> open,
        ObservableValue<LayoutMode> mode,
        BooleanSupplier reducedMotion,
        Supplier<Optional<Experiment>> storedSweep,
        Consumer<Experiment> keepSweep) {}
