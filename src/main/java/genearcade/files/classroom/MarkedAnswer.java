package genearcade.files.classroom;

import genearcade.lesson.Question;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;

/**
 * An answer, where in which page it stands, and its mark before any result has been run again.
 *
 * @param question the one that it was marked by
 * @param fingerprint of the student and the answer. It is the same wherever the page is kept, and another once the answer is changed
 */
public record MarkedAnswer(
        PageFile file, int index, HandIn.Entry entry, Question question, HandIn.Status mark, String fingerprint) {

    static MarkedAnswer of(Page page, int index, Question question, HandIn.Status mark) {
        HandIn.Entry entry = page.handIn().answers().get(index);
        // Stored marks are found by this, so its parts never change.
        String parts = String.join(
                "\0",
                Page.folded(page.student()),
                page.handIn().studentId(),
                entry.lesson(),
                entry.step(),
                entry.question(),
                entry.chosen(),
                entry.words(),
                entry.caption(),
                entry.data());
        return new MarkedAnswer(
                page.file(),
                index,
                entry,
                question,
                mark,
                UUID.nameUUIDFromBytes(parts.getBytes(StandardCharsets.UTF_8)).toString());
    }

    public boolean isPrediction() {
        return question.kind() == Question.Kind.PREDICTION;
    }

    /** Whether it is a prediction that was made and run. */
    public boolean isVote() {
        return isPrediction()
                && mark != HandIn.Status.UNANSWERED
                && !entry.chosen().isEmpty();
    }

    /** Without the spaces and capitals by which a copy may differ. */
    String plainWords() {
        return Page.folded(entry.words());
    }

    /** A challenge is met once its run has been repeated and has met it. */
    public HandIn.Status status(Map<MarkedAnswer, Recheck> checks) {
        Recheck check = checks.get(this);
        return check == null || mark != HandIn.Status.CLAIMED
                ? mark
                : check.metGoal()
                        .map(met -> met ? HandIn.Status.MET : HandIn.Status.FAILED)
                        .orElse(mark);
    }
}
