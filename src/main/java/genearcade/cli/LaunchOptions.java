package genearcade.cli;

import genearcade.files.OpenedFile;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the window is asked to open with.
 *
 * @param document with none, it opens where it was left
 * @param seed for every tab
 * @param generation at which the first tab starts
 */
public record LaunchOptions(Optional<OpenedFile> document, OptionalInt seed, OptionalInt generation) {
    public static final LaunchOptions USUAL =
            new LaunchOptions(Optional.empty(), OptionalInt.empty(), OptionalInt.empty());
}
