package genearcade.ui.lesson;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Recheck;
import genearcade.lesson.LessonSource;
import java.util.Map;
import java.util.Optional;

/** What the Lessons page can ask of the window. */
public interface LessonListActions {

    /** With none, the student chooses the lesson. */
    void handIn(Optional<LessonSource> lesson);

    void collect();

    void saveGradebook(ClassWork work, Map<ClassWork.Given, Recheck> checks);

    void openLessonFolder();
}
