package genearcade.ui.lessonlist;

import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.store.LessonWork;
import genearcade.ui.tab.Navigation;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The lessons as cards, in the order in which to take them. The first that is not finished is the one to press. */
final class LessonListView {
    /** In a drawing's units. */
    private static final double NARROWEST_CARD = 235;

    private final ViewScope scope;
    private final ObservableValue<Optional<Map<LessonSource, List<TimeLapseFrame>>>> pictures;
    private final Navigation navigation;
    private final Consumer<LessonSource> forget;
    private final GridPane cards = Controls.styled(new GridPane(), "grid", "lesson-cards");
    private final Node root;
    private List<LessonListTab.Entry> shown = List.of();

    LessonListView(
            ViewScope scope,
            Property<LessonListTab.Section> section,
            ObservableValue<Optional<List<LessonListTab.Entry>>> entries,
            ObservableValue<Optional<Map<LessonSource, List<TimeLapseFrame>>>> pictures,
            Navigation navigation,
            Consumer<LessonSource> forget) {
        this.scope = scope;
        this.pictures = pictures;
        this.navigation = navigation;
        this.forget = forget;
        Node sections = Controls.styled(
                ViewSwitcher.of(scope, "lessons.section.", List.of(LessonListTab.Section.values()), section),
                "sections");
        Label standing = Controls.label(Words.say("lessons.reading"), "note");
        FlowPane homework = new FlowPane(
                Controls.button("menu.hand-in", Feather.SAVE, () -> navigation.handIn(Optional.empty())),
                Controls.button("menu.open-lesson", Feather.FOLDER, navigation::chooseLessonFolder),
                Controls.button("menu.collect", Feather.USERS, navigation::chooseHandIns));
        homework.getStyleClass().add("buttons");
        scope.watch(section, now -> Controls.show(homework, now == LessonListTab.Section.HOMEWORK));
        VBox header = new VBox(8, Controls.row(sections, standing), homework);
        ScrollPane scroller = Controls.scroller(cards);
        root = Controls.styled(
                Controls.stack(Controls.card(
                        "lessons", Words.say("tab.lessons"), scroller, Controls.styled(header, "offer"), scroller)),
                "panels");
        scope.keep(
                () -> entries.getValue().ifPresent(all -> {
                    show(all.stream().filter(section.getValue()::holds).toList(), standing);
                    arrange(scroller.getWidth());
                }),
                entries,
                section);
        scope.onChange(
                () -> cards.lookupAll(".lesson-picture").forEach(picture -> ((SketchCanvas) picture).redraw()),
                pictures);
        scope.onChange(() -> arrange(scroller.getWidth()), scroller.widthProperty());
    }

    Node root() {
        return root;
    }

    private void show(List<LessonListTab.Entry> all, Label standing) {
        int next = IntStream.range(0, all.size())
                .filter(i -> !finished(all.get(i)))
                .findFirst()
                .orElse(-1);
        standing.setText(Words.say(
                "lessons.finished",
                all.stream().filter(LessonListView::finished).count(),
                all.size()));
        // Cards that are there already stay, so that a click or the keyboard's focus on one is not lost.
        int kept = all.size() >= shown.size() && all.subList(0, shown.size()).equals(shown) ? shown.size() : 0;
        shown = all;
        cards.getChildren().remove(kept, cards.getChildren().size());
        IntStream.range(kept, all.size()).forEach(i -> cards.getChildren().add(card(all.get(i), i + 1, i == next)));
    }

    private void arrange(double width) {
        int columns = (int) Easing.clamp(width / (NARROWEST_CARD * scope.theme().scale()), 1, 6);
        Grids.divide(cards, Grids.equal(columns), List.of());
        IntStream.range(0, cards.getChildren().size())
                .forEach(i -> GridPane.setConstraints(cards.getChildren().get(i), i % columns, i / columns));
    }

    private static boolean finished(LessonListTab.Entry entry) {
        if (!(entry instanceof LessonListTab.Entry.Read read)) {
            return false;
        }
        Lesson lesson = read.work().lesson();
        LessonProgress progress = read.work().progress();
        return begun(read.work())
                && reached(read.work()) == lesson.pages().size()
                && lesson.answered(progress) == lesson.questions().size();
    }

    private static boolean begun(LessonWork work) {
        return reached(work) > 1 || work.lesson().answered(work.progress()) > 0;
    }

    private static int reached(LessonWork work) {
        return work.lesson().pages().indexOf(work.lesson().pageAt(work.progress())) + 1;
    }

    private Node card(LessonListTab.Entry entry, int number, boolean next) {
        if (entry instanceof LessonListTab.Entry.Broken broken) {
            return card(
                    broken.source(),
                    Controls.row(Controls.spring()),
                    Controls.paragraph(Words.say("guide.broken"), "heading"),
                    Controls.paragraph(Words.failure(broken.refusal()), "fault"));
        }
        LessonListTab.Entry.Read read = (LessonListTab.Entry.Read) entry;
        Lesson lesson = read.work().lesson();
        String title = lesson.text(Words.language()).title();
        Runnable teach =
                () -> navigation.teach(lesson.pageAt(read.work().progress()).tab(), lesson.source());
        SketchCanvas picture = Controls.styled(
                new SketchCanvas(
                        scope.theme(),
                        (pen, box) -> pictures.getValue()
                                .map(all -> all.get(lesson.source()))
                                .ifPresent(frames -> paint(pen, box, frames))),
                "lesson-picture");
        picture.setOnMouseClicked(click -> teach.run());
        Button open =
                Controls.button(begun(read.work()) ? "lessons.go-on" : "lessons.start", Feather.ARROW_RIGHT, teach);
        open.setId("open-lesson-" + lesson.id());
        open.setAccessibleHelp(title);
        if (next) {
            open.getStyleClass().add("accent");
        }
        String about = Stream.of(
                        lesson.source() instanceof LessonSource.Folder ? Words.say("lessons.own") : "",
                        lesson.minutes().isPresent()
                                ? Words.say("lessons.time", lesson.minutes().getAsInt())
                                : Words.say("lessons.pages", lesson.pages().size()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        List<Node> parts = new ArrayList<>(List.of(
                picture,
                Controls.paragraph(Words.say("tab.lesson", number, title), "lesson-title"),
                Controls.paragraph(about, "note")));
        if (lesson.source().equals(LessonSource.of(LessonTopic.START))) {
            parts.add(Controls.withId(
                    "open-by-hand",
                    Controls.button("hand.be-the-algorithm", Feather.SCISSORS, navigation::beTheAlgorithm)));
        }
        return card(lesson.source(), Controls.row(Controls.filling(standing(read)), open), parts.toArray(Node[]::new));
    }

    private static void paint(Pen pen, Box box, List<TimeLapseFrame> frames) {
        int columns = Math.min(2, frames.size());
        IntStream.range(0, frames.size())
                .forEach(i -> frames.get(i)
                        .paintThumbnail(
                                pen,
                                box.row(i / columns, (frames.size() + 1) / 2)
                                        .column(i % columns, columns, 2)
                                        .withoutBottom(2)));
    }

    private static Region standing(LessonListTab.Entry.Read read) {
        if (finished(read)) {
            return Controls.paragraph(Words.say("lessons.done"), "best");
        }
        Lesson lesson = read.work().lesson();
        ProgressBar bar = Controls.named(
                new ProgressBar(
                        begun(read.work())
                                ? (double) reached(read.work()) / lesson.pages().size()
                                : 0),
                Words.say(
                        "lessons.progress",
                        reached(read.work()),
                        lesson.pages().size(),
                        lesson.answered(read.work().progress()),
                        lesson.questions().size()));
        bar.setTooltip(new Tooltip(bar.getAccessibleText()));
        return bar;
    }

    private Node card(LessonSource source, HBox footer, Node... parts) {
        if (source instanceof LessonSource.Folder) {
            footer.getChildren().add(1, Controls.iconButton("lessons.forget", Feather.X, () -> forget.accept(source)));
        }
        VBox words = Controls.styled(new VBox(parts), "column");
        VBox.setVgrow(words, Priority.ALWAYS);
        VBox card = Controls.styled(new VBox(words, footer), "lesson-card", "offer");
        card.setMinWidth(0);
        return card;
    }
}
