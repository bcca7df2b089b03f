package genearcade.ui.store;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file or a folder. The answer is empty if they decline. */
public interface FileDialogs {
    Optional<Path> toOpen(String title);

    /** The name is a suggestion, with the ending that the file should have. */
    Optional<Path> toSave(String title, String name);

    Optional<Path> folder(String title);

    /** The next dialog begins beside this, unless one has been used already. */
    default void suggest(Path opened) {}
}
