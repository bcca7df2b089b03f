package genearcade.ui.breeding;

import genearcade.evolution.crossover.BlendShares;
import genearcade.evolution.crossover.CrossoverMask;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Step;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.story.Role;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Crossover in the encoding's own picture, or word that chance skipped it. */
record CrossDiagram(DiagramData scenario, Step.Crossed step) implements Diagram {

    @Override
    public String caption() {
        if (scenario.position().birth().isEmpty()) {
            return Words.say("caption.cross.no-family", step.chance());
        }
        return Words.sentences(brief(), effect(scenario.birth()));
    }

    @Override
    public String brief() {
        if (scenario.position().birth().isEmpty()) {
            return caption();
        }
        Birth birth = scenario.birth();
        if (birth.recombination() instanceof BlendShares blend) {
            return blend.alpha() == 0
                    ? Words.say("caption.cross.blend")
                    : Words.say(
                            "caption.cross.blx",
                            blend.alpha(),
                            blend.shares().stream()
                                    .filter(share -> share < 0 || share > 1)
                                    .count());
        }
        if (birth.recombination() instanceof CrossoverMask mask) {
            GeneRange within = mask.within();
            return Words.say(
                    "caption.cross.mask",
                    within.length(),
                    IntStream.range(within.start(), within.end())
                            .filter(gene -> mask.shareOfB(gene) == 1)
                            .count());
        }
        CutSegments segments = (CutSegments) birth.recombination();
        List<Integer> cuts = segments.cuts();
        List<String> from = segments.fromB().stream()
                .map(fromB -> (fromB ? Role.B : Role.A).letter())
                .toList();
        boolean prefixed =
                birth.window().filter(window -> window.open().start() > 0).isPresent();
        return switch (cuts.size()) {
            case 0 ->
                Words.say(
                        step.chance() == 1 ? "caption.cross.none" : "caption.cross.skipped",
                        step.chance(),
                        from.get(0));
            case 1 ->
                Words.say(
                        prefixed ? "caption.cross.one.window" : "caption.cross.one",
                        cuts.get(0) + 1,
                        from.get(0),
                        from.get(1));
            case 2 ->
                Words.say(
                        prefixed ? "caption.cross.two.window" : "caption.cross.two",
                        cuts.get(0) + 1,
                        cuts.get(1) + 1,
                        from.get(0),
                        from.get(1),
                        from.get(2));
            default ->
                Words.say(
                        "caption.cross.many",
                        cuts.size(),
                        cuts.get(0) + 1,
                        cuts.get(cuts.size() - 1) + 1,
                        Collections.frequency(segments.fromB(), false),
                        Collections.frequency(segments.fromB(), true));
        };
    }

    /** Says so when the crossover came to nothing. */
    private static String effect(Birth birth) {
        Genome child = birth.unmutated();
        for (Role role : List.of(Role.A, Role.B)) {
            Individual parent =
                    role == Role.A ? birth.parents().a() : birth.parents().b();
            if (birth.crossed() && birth.window().isEmpty() && parent.playsLike(child)) {
                return Words.say(
                        parent.genome().equals(child) ? "caption.cross.copy" : "caption.cross.unplayed", role.letter());
            }
        }
        return "";
    }

    @Override
    public void paint(Pen pen, Box box, DiagramFrame cue) {
        ViewState position = scenario.position();
        if (position.birth().isPresent()) {
            scenario.art().crossover(pen, ChildrenStrip.under(pen, box, position, cue), scenario.birth(), cue.time());
            return;
        }
        Box middle = box.atMostTall(130);
        PopulationBars.labelled(
                pen, position.population(), middle.top(80), position.run().number() - 1);
        pen.text(
                Words.say("diagram.no-family"),
                middle.bottom(30),
                Anchor.CENTRE,
                box.compact() ? TextStyle.SMALL : TextStyle.LARGE,
                Ink.MUTED);
    }
}
