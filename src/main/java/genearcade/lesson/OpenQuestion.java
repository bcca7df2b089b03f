package genearcade.lesson;

import java.util.Optional;

/**
 * A question that the student answers in their own words, and that may ask for something attached.
 *
 * @param conclusion whether the app keeps its own verdict back until the answer has been fixed
 */
public record OpenQuestion(Optional<Attachment.Kind> attach, boolean conclusion) {}
