package genearcade.lesson;

import java.util.Optional;

/** One page of a lesson, which asks for one thing at most. Its id ties it to its text in each language, and to a student's answer. */
public record LessonPage(
        String id,
        LessonTopic tab,
        PageScene scene,
        Optional<Prediction> prediction,
        Optional<Challenge> challenge,
        Optional<OpenQuestion> question) {
    public boolean asks() {
        return prediction.isPresent() || challenge.isPresent() || question.isPresent();
    }

    /** An open question is never settled, since its answer can be improved until it is handed in. */
    public boolean answeredBy(LessonProgress.Answer answer) {
        return question.map(open -> !answer.note().isBlank()
                        && (open.attach().isEmpty() || answer.attachment().isPresent()))
                .orElse(answer.settled());
    }
}
