package genearcade.ui.picture.breeding;

import genearcade.evolution.crossover.BlendShares;
import genearcade.evolution.crossover.CrossoverMask;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.crossover.Recombination;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Step;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Crossover in the encoding's own picture. */
record CrossDiagram(DiagramData diagramData, Step.Crossed step) implements Diagram {

    @Override
    public String headline() {
        Birth birth = diagramData.birth();
        if (birth.recombination() instanceof BlendShares blend) {
            return Words.say(blend.alpha() == 0 ? "headline.cross.blend" : "headline.cross.blx");
        }
        boolean prefixed =
                birth.window().filter(window -> window.open().start() > 0).isPresent();
        if (!(birth.recombination() instanceof CutSegments segments)) {
            return Words.say(prefixed ? "headline.cross.window" : "headline.cross.mask");
        }
        List<String> givers = givers(segments, birth.child().genome().length());
        if (prefixed) {
            return Words.say(givers.size() == 1 ? "headline.cross.window.one" : "headline.cross.window", givers.get(0));
        }
        if (innerCuts(segments).size() == 2 && givers.size() < 3) {
            // Two cuts are on the screen, so the words speak of three parts.
            String first = (segments.shareOfB(0) == 1 ? Role.B : Role.A).letter();
            return givers.size() == 1
                    ? Words.say("headline.cross.all-three", first)
                    : Words.say(
                            segments.shareOfB(innerCuts(segments).get(0)) == segments.shareOfB(0)
                                    ? "headline.cross.two-then-one"
                                    : "headline.cross.one-then-two",
                            first,
                            givers.get(1));
        }
        return switch (givers.size()) {
            case 1 -> Words.say("headline.cross.copy", givers.get(0));
            case 2 -> Words.say("headline.cross.two", givers.get(0), givers.get(1));
            case 3 -> Words.say("headline.cross.three", givers.get(0), givers.get(1));
            default -> Words.say("headline.cross.many");
        };
    }

    /** The cuts that part two genes. Chance may put one at an end, or two in one place. */
    private List<Integer> innerCuts(CutSegments segments) {
        int length = diagramData.birth().child().genome().length();
        return segments.cuts().stream()
                .filter(cut -> cut > 0 && cut < length)
                .distinct()
                .toList();
    }

    /** The parents' letters in order, with empty parts left out and neighbours from one parent joined. */
    private static List<String> givers(CutSegments segments, int length) {
        List<String> givers = new ArrayList<>();
        for (int part = 0; part < segments.fromB().size(); part++) {
            String giver = (segments.fromB().get(part) ? Role.B : Role.A).letter();
            if (segments.part(part, length).length() > 0
                    && (givers.isEmpty() || !givers.get(givers.size() - 1).equals(giver))) {
                givers.add(giver);
            }
        }
        return givers;
    }

    @Override
    public String caption() {
        Birth birth = diagramData.birth();
        return Words.sentences(
                effect(birth),
                how(birth.recombination()),
                birth.window()
                        .filter(window -> window.open().start() > 0)
                        .map(window ->
                                Words.say("caption.cross.prefix", window.open().start()))
                        .orElse(""));
    }

    private String how(Recombination recombination) {
        if (recombination instanceof BlendShares blend) {
            return blend.alpha() == 0
                    ? Words.say("caption.cross.blend")
                    : Words.say(
                            "caption.cross.blx",
                            blend.alpha(),
                            blend.shares().stream()
                                    .filter(share -> share < 0 || share > 1)
                                    .count());
        }
        if (recombination instanceof CrossoverMask mask) {
            GeneRange within = mask.within();
            return Words.say(
                    "caption.cross.mask",
                    within.length(),
                    IntStream.range(within.start(), within.end())
                            .filter(gene -> mask.shareOfB(gene) == 1)
                            .count());
        }
        List<Integer> cuts = ((CutSegments) recombination).cuts();
        if (cuts.isEmpty()) {
            return step.chance() == 1
                    ? Words.say("caption.cross.none")
                    : Words.say("caption.cross.skipped", step.chance());
        }
        List<Integer> inner = innerCuts((CutSegments) recombination);
        if (inner.isEmpty()) {
            return Words.say("caption.cross.at-the-ends");
        }
        int last = inner.get(inner.size() - 1);
        return Words.sentences(
                Words.say(
                        inner.size() == 1
                                ? "caption.cross.one"
                                : inner.size() == 2 ? "caption.cross.two" : "caption.cross.many",
                        inner.get(0),
                        inner.get(0) + 1,
                        last,
                        last + 1,
                        inner.size()),
                inner.size() < cuts.size() ? Words.say("caption.cross.idle-cut") : "");
    }

    /** What the crossover alone did to the game. */
    private String effect(Birth birth) {
        if (birth.crossed() && birth.window().isEmpty()) {
            Genome child = birth.unmutated();
            for (Role role : List.of(Role.A, Role.B)) {
                if ((role == Role.A ? birth.parents().a() : birth.parents().b()).playsLike(child)) {
                    return Words.say("caption.cross.unplayed", role.letter());
                }
            }
        }
        return diagramData.besideParents(birth.beforeMutation(diagramData.unmutated()));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        Birth birth = diagramData.birth();
        diagramData
                .art()
                .crossover(
                        pen,
                        DiagramFooter.under(
                                pen,
                                box,
                                diagramData,
                                row -> ChildrenStrip.paint(pen, row, diagramData.viewState(), drawContext)),
                        birth.beforeMutation(diagramData.unmutated()),
                        drawContext.time());
    }
}
