package genearcade.ui.lesson;

import genearcade.ui.toolkit.controls.Celebration;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The place of a tab's lesson: its panel, or what is wrong with it. */
public final class LessonHostView {
    private final StackPane heading = new StackPane();
    private final StackPane body = Controls.stack();
    private Optional<LessonPanel> panel = Optional.empty();

    /** {@code pictures} are the parts of the tab that a student can attach a picture of. */
    public LessonHostView(ViewScope scope, LessonHost host, Supplier<List<Node>> pictures) {
        body.setAlignment(Pos.TOP_LEFT);
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.keep(
                () -> {
                    ViewScope lessonScope = scopes.get();
                    panel = host.shown()
                            .map(lesson -> new LessonPanel(
                                    lessonScope,
                                    lesson,
                                    () -> Picture.of(pictures.get()),
                                    () -> {
                                        if (!host.reducedMotion()) {
                                            Celebration.over(body, lessonScope);
                                        }
                                    },
                                    host.visit().get().map(LessonHost.Visit::back)));
                    heading.getChildren()
                            .setAll(panel.map(LessonPanel::heading).stream().toList());
                    body.getChildren()
                            .setAll(panel
                                    .map(LessonPanel::root)
                                    .or(() -> host.fault().message().get().map(fault -> complaint(host, fault)))
                                    .stream()
                                    .toList());
                },
                host.current(),
                host.visit(),
                host.fault().message());
    }

    /** The menu of pages. */
    public Node heading() {
        return heading;
    }

    public Node body() {
        return body;
    }

    public Optional<LessonPanel> panel() {
        return panel;
    }

    private static Node complaint(LessonHost host, Message fault) {
        VBox page = new VBox(
                Controls.paragraph(Words.say("guide.broken"), "heading"),
                Controls.withId("lesson-fault", Controls.paragraph(Words.say(fault), "fault")),
                Controls.button("menu.reload-lesson", Feather.REFRESH_CW, host::reload));
        if (host.isOwn()) {
            page.getChildren().add(Controls.button("menu.built-in-lesson", Feather.BOOK, host::useBuiltIn));
        }
        return Controls.scroller(Controls.styled(page, "page"));
    }
}
