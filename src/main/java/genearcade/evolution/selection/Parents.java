package genearcade.evolution.selection;

import genearcade.evolution.population.Individual;
import java.util.List;

/** Parents A and B, and how each came to be chosen. */
public record Parents(Individual a, Individual b, SelectionDraw drawOfA, SelectionDraw drawOfB) {

    static Parents of(List<Individual> ranked, SelectionDraw a, SelectionDraw b) {
        return new Parents(ranked.get(a.place()), ranked.get(b.place()), a, b);
    }

    public List<Individual> both() {
        return List.of(a, b);
    }
}
