package genearcade.lesson;

/**
 * Something that a student made, as part of an answer.
 *
 * @param caption what it is and what came of it, in words
 * @param picture a PNG in Base64
 * @param data what it takes to run it again, as JSON; empty for a mere picture
 */
public record Attachment(Kind kind, String caption, String picture, String data) {
    /** What can be attached. */
    public enum Kind {
        RUN,
        SWEEP,
        COMPARISON,
        /** Those of the student's own algorithm. */
        RECORDS,
        PICTURE;

        /** That of the result which a page shows. */
        public static Kind of(PageScene.Subject subject) {
            return subject instanceof PageScene.OfRun ? RUN : subject instanceof PageScene.OfSweep ? SWEEP : COMPARISON;
        }
    }
}
