package genearcade.ui.lesson;

import genearcade.lesson.Lesson;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import java.util.Optional;

/** Where a lesson can lead beyond its own tab. */
public interface LessonNavigation {

    /** Shows the lesson in that tab, at the page that is open. */
    void teach(LessonTopic tab, LessonSource lesson);

    /** Goes on from the last page. */
    void finish(Lesson lesson);

    /** Offers to save the answers to a lesson as a page. With none, the student chooses the lesson. */
    void handIn(Optional<LessonSource> lesson);

    /** Offers to save a program for the student's own algorithm to go in. */
    void writeStarter();

    /** Asks for a folder of that program's records, and shows them in Compare. */
    void chooseRecords();
}
