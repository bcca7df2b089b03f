package genearcade.ui.picture.breeding;

import genearcade.experiment.ancestry.FamilyTree;
import genearcade.experiment.ancestry.FamilyTree.Relative;
import genearcade.experiment.ancestry.Parentage;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.stream.Stream;

/** An individual's ancestors, the oldest at the left. A click on one goes to the generation in which it was born. */
record TreeDiagram(FamilyTree familyTree, Scores scores) implements Diagram {
    private static final int COLUMNS = StepViewData.TREE_DEPTH;

    @Override
    public String headline() {
        return Words.say("headline.tree");
    }

    @Override
    public String caption() {
        Parentage self = familyTree.rows().get(0).shown().get(0).parentage();
        if (familyTree.rows().size() == 1) {
            return ParentsDiagram.parentless(self);
        }
        long mattered = familyTree.rows().stream()
                .flatMap(row -> row.shown().stream())
                .filter(Relative::mutationMattered)
                .map(relative -> relative.parentage().individual().id())
                .distinct()
                .count();
        return Words.say(
                "caption.tree", Words.individual(self.individual()), self.born().number(), mattered);
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext drawContext) {
        String key = Words.say("diagram.tree.key");
        String marks = Words.say("diagram.tree.mutation");
        double secondRow =
                pen.width(key, TextStyle.SMALL) + pen.width(marks, TextStyle.SMALL_BOLD) + 8 > whole.width() ? 18 : 0;
        Box box = whole.withoutBottom(20 + secondRow).inset(2, 0);
        for (int depth = 0; depth + 1 < familyTree.rows().size(); depth++) {
            ties(pen, box, depth);
        }
        for (int depth = 0; depth < familyTree.rows().size(); depth++) {
            FamilyTree.Row row = familyTree.rows().get(depth);
            for (int i = 0; i < row.shown().size(); i++) {
                node(pen, place(box, depth, i), row.shown().get(i), depth == 0, drawContext);
            }
            if (row.more() > 0) {
                pen.text(
                        Words.say("diagram.more", row.more()),
                        place(box, depth, row.shown().size()),
                        Anchor.CENTRE,
                        TextStyle.SMALL,
                        Ink.MUTED);
            }
        }
        pen.text(key, whole.bottom(16), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        pen.text(marks, whole.withoutBottom(secondRow).bottom(16), Anchor.RIGHT, TextStyle.SMALL_BOLD, Ink.MUTATION);
    }

    private boolean showsCars() {
        return familyTree
                .rows()
                .get(0)
                .shown()
                .get(0)
                .parentage()
                .born()
                .setup()
                .evolvesBodies();
    }

    private Box place(Box box, int depth, int index) {
        FamilyTree.Row row = familyTree.rows().get(depth);
        int count = row.shown().size() + (row.more() > 0 ? 1 : 0);
        return box.column(COLUMNS - 1 - depth, COLUMNS, 0.04 * box.width())
                .atMostTall((showsCars() ? 70.0 : 46.0) * count)
                .row(index, count)
                .atMostTall(showsCars() ? 56 : 28)
                .inset(0, 1);
    }

    private void ties(Pen pen, Box box, int depth) {
        List<Long> older = familyTree.rows().get(depth + 1).shown().stream()
                .map(relative -> relative.parentage().individual().id())
                .toList();
        List<Relative> younger = familyTree.rows().get(depth).shown();
        for (int i = 0; i < younger.size(); i++) {
            Box to = place(box, depth, i);
            for (Parentage.Source source : younger.get(i).parentage().sources()) {
                if (older.contains(source.individual().id())) {
                    Box from = place(
                            box, depth + 1, older.indexOf(source.individual().id()));
                    pen.line(
                            from.right(),
                            from.centreY(),
                            to.x(),
                            to.centreY(),
                            pen.veil(Role.of(source.relation()).ink(), 0.8),
                            1.8);
                }
            }
        }
    }

    private void node(Pen pen, Box box, Relative relative, boolean self, DiagramDrawContext drawContext) {
        Parentage parentage = relative.parentage();
        boolean mattered = relative.mutationMattered();
        boolean built = parentage.kind() == Parentage.Kind.INSERTED
                && parentage.sources().isEmpty();
        Ink ink = mattered ? Ink.MUTATION : self || built ? Ink.FOCUS : Ink.NEUTRAL;
        pen.fill(box, 9, pen.tint(ink, 0.12));
        pen.outline(box, 9, pen.color(ink), mattered || self ? 2 : 1);
        String fitness = scores.brief(parentage.individual().fitness());
        String mark = !mattered
                ? fitness
                : Words.say(
                        parentage.individual().fitness()
                                        > relative.fitnessUnmutated().orElseThrow()
                                ? "diagram.raised"
                                : "diagram.lowered",
                        fitness);
        double car = showsCars() ? BodyArt.lengthIn(box.between(0, 0.42).inset(0, 1)) : 0;
        if (showsCars()) {
            BodyArt.of(parentage.individual().genome())
                    .portrait(pen, box.withoutLeft(4).left(car), self || built ? Ink.FOCUS : Ink.NEUTRAL);
        }
        Box words = box.inset(5, 0).withoutLeft(car);
        // Beside a large car the words take two lines.
        boolean stacked = box.height() >= 32;
        Box marked = pen.text(
                mark,
                stacked ? words.atMostTall(32).row(1, 2) : words,
                Anchor.RIGHT,
                TextStyle.SMALL_BOLD,
                mattered ? Ink.MUTATION : Ink.TEXT);
        String name = built ? Words.say("diagram.by-hand") : Words.individual(parentage.individual());
        Stream.of(Words.say("diagram.ancestor", name, parentage.born().number()), name)
                .filter(label ->
                        words.x() + pen.width(label, TextStyle.SMALL) + 2 <= (stacked ? words.right() : marked.x()))
                .findFirst()
                .ifPresent(label -> pen.text(
                        label,
                        stacked ? words.atMostTall(32).row(0, 2) : words,
                        stacked ? Anchor.RIGHT : Anchor.LEFT,
                        TextStyle.SMALL,
                        Ink.TEXT));
        if (!self) {
            pen.onClick(
                    box,
                    () -> drawContext
                            .steer()
                            .accept(viewState -> viewState.visiting(
                                    parentage.individual(), parentage.born().number())));
        }
    }
}
