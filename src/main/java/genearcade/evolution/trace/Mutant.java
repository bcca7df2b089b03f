package genearcade.evolution.trace;

import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;

/** The individual at a place of the population, and the mutated copy that replaced it. */
public record Mutant(int place, Individual before, GeneChanges mutation, Individual after) {}
