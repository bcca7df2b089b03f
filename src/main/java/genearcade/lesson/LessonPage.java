package genearcade.lesson;

import java.util.Optional;

/**
 * One page of a lesson, which asks for one thing at most. Its id ties it to its text in each language, and to a student's answer.
 *
 * @param ownSeed whether each student gets {@link OwnSeeds} for it
 */
public record LessonPage(
        String id,
        LessonTopic tab,
        PageScene scene,
        Optional<Prediction> prediction,
        Optional<Challenge> challenge,
        Optional<OpenQuestion> question,
        boolean ownSeed) {

    /** Whether the student is to say what a result shows, before the app does. */
    public boolean asksConclusion() {
        return question.filter(OpenQuestion::conclusion).isPresent();
    }

    public boolean asks() {
        return prediction.isPresent() || challenge.isPresent() || question.isPresent();
    }

    /** An open question need not be settled, since most can be improved until they are handed in. */
    public boolean answeredBy(LessonProgress.Answer answer) {
        return question.map(open -> !answer.note().isBlank()
                        && (open.attach().isEmpty() || answer.attachment().isPresent()))
                .orElse(answer.settled());
    }
}
