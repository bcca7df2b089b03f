package genearcade.lesson;

import java.util.Optional;

/** A question that the student answers in their own words, and that may ask for something attached. */
public record OpenQuestion(Optional<Attachment.Kind> attach) {}
