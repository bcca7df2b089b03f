package genearcade.ui.app;

import genearcade.files.lesson.LessonFolder;
import genearcade.files.text.ReleaseStamp;
import genearcade.ui.lesson.RichTextView;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The sheets that explain: the shortcuts, the glossary, and the credits. */
record HelpSheets(WindowContext context) {
    void shortcuts() {
        GridPane table = new GridPane();
        table.getStyleClass().add("shortcuts");
        Words.say("help.shortcuts")
                .lines()
                .map(line -> line.split("\\|", 2))
                .forEach(row -> table.addRow(
                        table.getRowCount(), Controls.label(row[0], "key"), Controls.paragraph(row[1], "message")));
        show("menu.shortcuts", table);
    }

    void glossary() {
        Language language = Words.language();
        context.fileJobs().submit(job -> LessonFolder.glossary(language), glossary -> {
            VBox entries = new VBox();
            Map<String, Node> headings = new HashMap<>();
            glossary.pages().forEach((term, entry) -> {
                Label heading = Controls.paragraph(entry.title(), "heading");
                headings.put(term, heading);
                entries.getChildren()
                        .add(new VBox(
                                heading,
                                RichTextView.of(
                                        entry.body(),
                                        other -> Objects.requireNonNull(headings.get(other))
                                                .requestFocus())));
            });
            entries.getStyleClass().add("page");
            show("menu.glossary", entries);
        });
    }

    void about() {
        show("menu.about", RichTextView.plain(Words.say("help.about", ReleaseStamp.VERSION)));
    }

    private void show(String titleKey, Region content) {
        ScrollPane scroller = Controls.fittedScroller(content);
        scroller.setFocusTraversable(true);
        scroller.setAccessibleText(Words.say(titleKey));
        context.overlay().show(Words.say(titleKey), scroller);
        scroller.requestFocus();
    }
}
