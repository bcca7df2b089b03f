package genearcade.ui.classroom;

import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.ClassWork;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.work.TaskRunner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the class's views are built from.
 *
 * @param checks for running the results again, which takes long
 * @param pictures for the rest, which must not wait for that
 * @param open is given a run that is clicked
 */
public record ClassContext(
        Theme theme,
        ClassWork work,
        TaskRunner checks,
        TaskRunner pictures,
        Function<WorldKind, SetupAndLevelChoices> catalogs,
        Consumer<Trial> open,
        BooleanSupplier reducedMotion) {}
