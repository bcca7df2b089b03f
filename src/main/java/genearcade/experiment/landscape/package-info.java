/** What lies around a genome: its mutants, its children, and slices of the fitness landscape. Looking changes no run. */
@NullMarked
package genearcade.experiment.landscape;

import org.jspecify.annotations.NullMarked;
