package genearcade.ui.settings;

import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.Setup;
import genearcade.ui.controls.Controls;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.StringExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Every setting that fits, to edit. Nothing touches the run until the edits are applied. */
public final class SettingsSheet {
    private final SettingsDraft draft;
    private final List<SettingRow<?>> rows = new ArrayList<>();
    private final Label fault = Controls.paragraph("fault");
    private final Label warning = Controls.paragraph("article-value");
    private final Button branch;
    private final Button apply;
    private final Button reset;
    private final VBox root;

    public SettingsSheet(
            SettingsDraft draft,
            WorldLook look,
            Consumer<UnaryOperator<Setup>> restart,
            Optional<Consumer<UnaryOperator<Setup>>> goOn) {
        this.draft = draft;
        SettingsDraft.editable().forEach(setting -> rows.add(new SettingRow<>(setting, draft, look, this::update)));
        apply = Controls.button("control.apply", Feather.ROTATE_CCW, () -> restart.accept(draft.asChange()));
        branch = Controls.button(
                "control.go-on", Feather.GIT_BRANCH, () -> goOn.ifPresent(action -> action.accept(draft.asChange())));
        Controls.show(branch, goOn.isPresent());
        branch.getStyleClass().add("accent");
        warning.setId("settings-warning");
        reset = Controls.button("control.reset", Feather.BOOK, () -> {
            rows.forEach(SettingRow::forgetFault);
            draft.resetToArticle();
            update();
        });
        fault.setId("settings-fault");

        VBox list = new VBox(rows.stream().map(SettingRow::root).toArray(Node[]::new));
        ScrollPane scroller = Controls.scroller(list);
        scroller.setId("settings");
        Stream.of(branch, apply, reset).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        root = new VBox(scroller, fault, warning, branch, apply, reset);
        root.getStyleClass().add("sheet");
        draft.settings().addListener((settings, before, now) -> update());
        update();
    }

    public Node root() {
        return root;
    }

    /** Why the edits cannot be applied, or empty. */
    public StringExpression fault() {
        return fault.textProperty();
    }

    private void update() {
        rows.forEach(SettingRow::update);
        Optional<String> wrong = rows.stream()
                .flatMap(row -> row.fault().stream())
                .findFirst()
                .or(() -> draft.conflict().map(SettingWords::conflict));
        fault.setText(wrong.orElse(""));
        Controls.show(fault, wrong.isPresent());
        List<Setting<?>> founding = wrong.isPresent()
                ? List.of()
                : draft.running().needingNewPopulation(draft.asChange().apply(draft.running()));
        warning.setText(
                founding.isEmpty()
                        ? Words.say("settings.pending")
                        : Words.say("settings.new-population", SettingWords.name(founding.get(0))));
        Controls.show(warning, branch.isVisible() && wrong.isEmpty() && draft.pending());
        apply.setDisable(wrong.isPresent() || !draft.pending());
        branch.setDisable(apply.isDisable() || !founding.isEmpty());
        reset.setDisable(wrong.isEmpty() && draft.isArticle());
    }
}
