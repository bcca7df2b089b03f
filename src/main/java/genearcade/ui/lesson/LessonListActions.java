package genearcade.ui.lesson;

/** What the Lessons page can ask of the window. */
public interface LessonListActions {

    void handIn();

    void openLessonFolder();
}
