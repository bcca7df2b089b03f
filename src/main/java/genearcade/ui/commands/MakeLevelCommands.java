package genearcade.ui.commands;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.level.LevelFormat;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.text.FileAccess;
import genearcade.ui.controls.Controls;
import genearcade.ui.editor.DrawingText;
import genearcade.ui.editor.EditorViewModel;
import genearcade.ui.editor.LevelEditor;
import genearcade.ui.playback.Playback;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import genearcade.world.Level;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Lets students make levels: by drawing them, or by editing a copy of the running one as text. */
public final class MakeLevelCommands {

    private final WindowContext shell;
    private final TaskRunner taskRunner;
    private final Map<WorldKind, EditorViewModel> drawings = new EnumMap<>(WorldKind.class);

    public MakeLevelCommands(WindowContext shell) {
        this.shell = shell;
        taskRunner = shell.context().taskRunners().another();
    }

    public boolean settled() {
        return drawings.values().stream().allMatch(EditorViewModel::settled);
    }

    public void forgetDrawings() {
        drawings.clear();
    }

    /** It goes on with the drawing that was left, even on another day. */
    void draw(WorldKind world) {
        shell.jobs()
                .run(
                        progress -> shell.userStore().drawing(world, text -> DrawingText.read(world, text)),
                        left -> edit(
                                world,
                                drawings.computeIfAbsent(
                                        world,
                                        any -> new EditorViewModel(
                                                world,
                                                taskRunner,
                                                left,
                                                text -> shell.userStore().keepDrawing(world, text)))));
    }

    Optional<Path> keptFile(Setup setup) {
        return shell.userStore().levels(setup.get(SettingKeys.WORLD)).stream()
                .filter(file -> file.toAbsolutePath().toString().equals(setup.get(SettingKeys.LEVEL)))
                .findAny();
    }

    void confirmRemoving(Path file) {
        Button remove = Controls.button("sheet.remove-level", Feather.TRASH_2, () -> {
            shell.overlay().close();
            shell.jobs()
                    .run(
                            progress -> {
                                shell.userStore().removeLevel(file);
                                return BuiltInContent.stem(file.toString());
                            },
                            name -> shell.overlay().tell(Words.say("news.level-removed", name)));
        });
        remove.getStyleClass().add("danger");
        shell.overlay()
                .show(
                        BuiltInContent.stem(file.toString()),
                        Controls.paragraph(Words.say("sheet.removing-level"), "message"),
                        remove);
    }

    private void edit(WorldKind world, EditorViewModel editing) {
        Level<?> running = shell.tabs()
                .running(world)
                .orElseGet(() -> shell.context().builtIns().article(world).run().setup())
                .arena()
                .level();
        LevelEditor.show(
                shell.overlay(),
                shell.context().theme(),
                editing,
                running,
                level -> save(world, level, path -> {}),
                level -> shell.jobs()
                        .run(
                                progress -> shell.userStore()
                                        .keepLevel(world, editing.name().get(), level),
                                file -> evolve(world, file.toString(), level)));
    }

    /** The run starts again on the copy, so that reloading it shows each edit. */
    void copy(Setup setup) {
        save(setup.get(SettingKeys.WORLD), setup.arena().level(), path -> {
            new FileCommands(shell).open(path);
            shell.overlay().tell(Words.say("news.level-copied", path));
        });
    }

    private void evolve(WorldKind world, String name, Level<?> level) {
        Playback playback = shell.tabs().run(world);
        playback.commands().restart(setup -> setup.on(name, level));
        playback.setPlaying(!shell.context().reducedMotion());
    }

    private void save(WorldKind world, Level<?> level, Consumer<Path> then) {
        LevelFormat format = LevelFormat.of(world);
        shell.save(
                "menu.save-level",
                "my-" + world.key() + "." + format.extension(),
                (path, progress) -> FileAccess.write(path, format.write(level)),
                then.andThen(new FileCommands(shell)::remember));
    }
}
