package genearcade.ui.settings;

import atlantafx.base.theme.Styles;
import genearcade.experiment.settings.Setting;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.words.Words;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One setting: its name and control, a sentence on what it does, and the article's value where that differs. */
final class SettingRow<T> {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");

    private final Setting<T> setting;
    private final SettingsDraft draft;
    private final SettingControl<T> editor;
    private final Label help = Controls.paragraph("note");
    private final Label article = Controls.paragraph("article-value");
    private final VBox root;
    private final UserInputFilter inputFilter = new UserInputFilter();
    private boolean invalid;

    SettingRow(Setting<T> setting, SettingsDraft draft, WorldLook look, Runnable validityChanged) {
        this.setting = setting;
        this.draft = draft;
        editor = SettingControl.of(setting, draft, look, inputFilter.input(value -> {
            invalid = value.isEmpty();
            value.ifPresent(entered -> draft.set(setting, entered));
            validityChanged.run();
        }));
        editor.control().setId("setting-" + setting.key());
        editor.control().setMinWidth(Region.USE_PREF_SIZE);
        Label name = Controls.paragraph("heading");
        name.setText(SettingWords.name(setting));
        name.setLabelFor(editor.control());
        editor.control().setAccessibleText(name.getText());
        root = new VBox(Controls.row(name, Controls.spring(), editor.control()), help, article);
        root.getStyleClass().add("setting");
    }

    Node root() {
        return root;
    }

    /** What is wrong with the text in its field, if anything. */
    Optional<String> fault() {
        return invalid && draft.offers(setting) ? Optional.of(SettingWords.range(setting)) : Optional.empty();
    }

    void forgetFault() {
        invalid = false;
    }

    void update() {
        T value = draft.settings().get().get(setting);
        Controls.show(root, draft.offers(setting));
        editor.control().pseudoClassStateChanged(Styles.STATE_DANGER, invalid);
        if (!invalid) {
            inputFilter.show(() -> editor.show().accept(value));
        }
        help.setText(Words.sentences(SettingWords.help(setting), SettingWords.help(setting, value)));
        boolean differs = draft.differsFromArticle(setting);
        root.pseudoClassStateChanged(DIFFERS, differs);
        Controls.show(article, differs);
        article.setText(draft.articleValue(setting)
                .map(original -> Words.say("settings.article", SettingWords.value(setting, original)))
                .orElseGet(() -> Words.say("settings.not-in-article")));
    }
}
