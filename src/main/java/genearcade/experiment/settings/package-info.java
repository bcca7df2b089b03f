/** Every setting, and the setup that joins a world, an encoding and a scheme. Operators are registered here, in the {@code Kind} enums. */
@NullMarked
package genearcade.experiment.settings;

import org.jspecify.annotations.NullMarked;
