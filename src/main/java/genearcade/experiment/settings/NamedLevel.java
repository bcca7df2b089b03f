package genearcade.experiment.settings;

import genearcade.world.Level;

/** A level, with the name that {@code --level} takes for it. */
public record NamedLevel(String name, Level<?> level) {}
