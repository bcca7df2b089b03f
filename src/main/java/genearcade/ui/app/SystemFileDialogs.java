package genearcade.ui.app;

import genearcade.files.text.FileAccess;
import genearcade.ui.store.FileDialogs;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The system's own dialogs. Each opens in the folder that was last chosen. */
public final class SystemFileDialogs implements FileDialogs {
    private final Stage owner;
    private Optional<File> folder = Optional.empty();

    public SystemFileDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(String title) {
        return chosen(chooser(title).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toSave(String title, String name) {
        String ending = name.substring(name.lastIndexOf('.'));
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(name);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*" + ending, "*" + ending));
        return chosen(chooser.showSaveDialog(owner)).map(path -> withEnding(path, ending));
    }

    /** Not every system adds the ending, and "J. Smith" has none. Adding it must not replace a file that the user was not asked about. */
    static Path withEnding(Path chosen, String ending) {
        String name = chosen.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(ending)
                ? chosen
                : FileAccess.unusedName(chosen.resolveSibling(""), name, ending);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        folder.filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
        return chosen(chooser.showDialog(owner));
    }

    @Override
    public void suggest(Path opened) {
        folder = folder.or(
                () -> Optional.ofNullable(opened.toAbsolutePath().toFile().getParentFile()));
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        folder.filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        Optional<File> answer = Optional.ofNullable(file);
        folder = answer.map(File::getParentFile).or(() -> folder);
        return answer.map(File::toPath);
    }
}
