package genearcade.lesson;

import java.util.Optional;

/** One page of a lesson. Its id ties it to its text in each language, and to a student's answer. */
public record LessonPage(
        String id, LessonTopic tab, PageScene scene, Optional<Prediction> prediction, Optional<Challenge> challenge) {}
