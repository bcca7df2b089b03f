package genearcade.ui.shell;

import genearcade.experiment.Keys;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.files.Disk;
import genearcade.files.LevelFormat;
import genearcade.files.Library;
import genearcade.ui.controls.Controls;
import genearcade.ui.editor.DrawingText;
import genearcade.ui.editor.Editing;
import genearcade.ui.editor.LevelEditor;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import genearcade.world.Level;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Lets students make levels: by drawing them, or by editing a copy of the running one as text. */
final class OwnLevels {

    private final Shell shell;
    private final Crew crew;
    private final Map<WorldKind, Editing> drawings = new EnumMap<>(WorldKind.class);

    OwnLevels(Shell shell) {
        this.shell = shell;
        crew = shell.kit().crews().another();
    }

    boolean settled() {
        return drawings.values().stream().allMatch(Editing::settled);
    }

    void forgetDrawings() {
        drawings.clear();
    }

    /** It goes on with the drawing that was left, even on another day. */
    void draw(WorldKind world) {
        shell.jobs()
                .run(
                        progress -> shell.desk().drawing(world, text -> DrawingText.read(world, text)),
                        left -> edit(
                                world,
                                drawings.computeIfAbsent(
                                        world,
                                        any -> new Editing(
                                                world,
                                                crew,
                                                left,
                                                text -> shell.desk().keepDrawing(world, text)))));
    }

    Optional<Path> keptFile(Setup setup) {
        return shell.desk().levels(setup.get(Keys.WORLD)).stream()
                .filter(file -> file.toAbsolutePath().toString().equals(setup.get(Keys.LEVEL)))
                .findAny();
    }

    void confirmRemoving(Path file) {
        Button remove = Controls.button("sheet.remove-level", Feather.TRASH_2, () -> {
            shell.overlay().close();
            shell.jobs()
                    .run(
                            progress -> {
                                shell.desk().removeLevel(file);
                                return Library.stem(file.toString());
                            },
                            name -> shell.overlay().tell(Words.say("news.level-removed", name)));
        });
        remove.getStyleClass().add("danger");
        shell.overlay()
                .show(
                        Library.stem(file.toString()),
                        Controls.paragraph(Words.say("sheet.removing-level"), "message"),
                        remove);
    }

    private void edit(WorldKind world, Editing editing) {
        Level<?> running = shell.tabs()
                .running(world)
                .orElseGet(() -> shell.kit().programme().article(world).run().setup())
                .arena()
                .level();
        LevelEditor.show(
                shell.overlay(),
                shell.kit().theme(),
                editing,
                running,
                level -> save(world, level, path -> {}),
                level -> shell.jobs()
                        .run(
                                progress -> shell.desk()
                                        .keepLevel(world, editing.name().get(), level),
                                file -> evolve(world, file.toString(), level)));
    }

    /** The run starts again on the copy, so that reloading it shows each edit. */
    void copy(Setup setup) {
        save(setup.get(Keys.WORLD), setup.arena().level(), path -> {
            new Documents(shell).open(path);
            shell.overlay().tell(Words.say("news.level-copied", path));
        });
    }

    private void evolve(WorldKind world, String name, Level<?> level) {
        Playback playback = shell.tabs().run(world);
        playback.moves().restart(setup -> setup.on(name, level));
        playback.setPlaying(!shell.kit().reducedMotion());
    }

    private void save(WorldKind world, Level<?> level, Consumer<Path> then) {
        LevelFormat format = LevelFormat.of(world);
        shell.save(
                "menu.save-level",
                "my-" + world.key() + "." + format.extension(),
                (path, progress) -> Disk.write(path, format.write(level)),
                then.andThen(new Documents(shell)::remember));
    }
}
