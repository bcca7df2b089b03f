package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.lesson.LessonSource;
import genearcade.ui.lesson.LessonModel;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class InvitingLessonsTest extends WindowTestBase {
    @Test
    void aLessonHasOneDarkButtonMarksARightPredictionAndCanBePutAway() throws Exception {
        open();
        press("#tab-lessons");
        assertThat(darkButtons()).containsExactly("open-lesson-start");
        int lessons = lookup(".lesson-picture").queryAll().size();
        shoot("lessons-page");
        press("#lessons-section-homework");
        assertThat(lookup(".lesson-picture").queryAll())
                .hasSize(LessonSource.builtIn().size() - lessons);
        assertThat(darkButtons()).containsExactly("open-lesson-mutation-rate");
        assertThat(Stream.of("#open-lesson", "#collect", "#hand-in")).allMatch(this::sees);
        shoot("homework-page");
        press("#lessons-section-lessons", "#open-lesson-start");
        assertThat(darkButtons()).containsExactly("continue");
        while (!sees("#question")) {
            press("#continue");
        }
        LessonModel lesson = onScreen(() ->
                window.tabs().tab().lessonHost().orElseThrow().current().get().orElseThrow());
        press("#option-" + (onScreen(lesson::page).prediction().orElseThrow().rightOption() + 1), "#continue");
        assertThat(sees("#called-it")).isTrue();
        shoot("called-it", false);

        press("#next-generation", "#next-generation");
        assertThat(darkButtons()).containsExactly("next-step");
        press("#close-lesson");
        assertThat(sees("#guide")).isFalse();
        shoot("lesson-closed");
        press("#show-lesson");
        assertThat(sees("#guide")).isTrue();
    }

    private List<String> darkButtons() {
        return onScreen(() -> lookup(".accent").queryAll().stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(Node::getId)
                .toList());
    }
}
