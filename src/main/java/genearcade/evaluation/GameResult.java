package genearcade.evaluation;

import genearcade.evolution.population.Episode;
import genearcade.world.Fact;
import genearcade.world.Outcome;
import java.util.List;

/** All that one game says about a genome: what evolution sees, and what the commands report. */
public record GameResult(Episode episode, int frames, Outcome outcome, List<Fact> facts, List<Fact> bodyParts) {}
