package genearcade.lesson;

/** A look at a generation's fittest that a page can open with, as <em>Look inside</em> offers it. */
public enum IndividualView {
    MUTANTS,
    UNSEEN,
    TRAINING
}
