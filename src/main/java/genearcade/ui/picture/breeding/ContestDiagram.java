package genearcade.ui.picture.breeding;

import genearcade.evolution.population.FitnessScale;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.FamilyContest;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;

/** A family whose members compete: first their scores, and then the two who take the parents' places. */
record ContestDiagram(DiagramData diagramData, FamilyContest contest, boolean replacing) implements Diagram {
    private static final int PARENTS = 2;

    @Override
    public String headline() {
        if (!replacing) {
            return Standing.headline(diagramData.birth());
        }
        int child = PARENTS + diagramData.viewState().child();
        return Words.say(
                child == contest.fittest()
                        ? "headline.replace.fittest"
                        : child == contest.spin().place() ? "headline.replace.wheel" : "headline.replace.dropped");
    }

    @Override
    public String caption() {
        if (replacing) {
            int spun = contest.spin().place();
            return Words.say(
                    contest.fittest() == 0 ? "caption.replace.kept" : "caption.replace",
                    contest.family().size(),
                    name(contest.fittest()),
                    name(spun),
                    contest.spin().wheel().slices().get(spun));
        }
        double bestParent =
                Math.max(contest.parents().a().fitness(), contest.parents().b().fitness());
        long changed = contest.births().stream().filter(Birth::changedGame).count();
        long better = contest.births().stream()
                .filter(birth -> birth.child().fitness() > bestParent)
                .count();
        return Words.sentences(
                diagramData.besideParents(diagramData.birth()),
                changed == 0
                        ? Words.say("caption.evaluate.same", contest.births().size())
                        : Words.say("caption.evaluate", contest.births().size(), changed, better));
    }

    private String name(int member) {
        return Words.say(member < PARENTS ? "diagram.parent" : "diagram.child-number", initial(member));
    }

    /** The child that is followed has its letter, and its siblings their numbers. */
    private String initial(int member) {
        if (member - PARENTS == diagramData.viewState().child()) {
            return Role.CHILD.letter();
        }
        return member < PARENTS
                ? (member == 0 ? Role.A : Role.B).letter()
                : Words.say("number.large", member - PARENTS + 1);
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext drawContext) {

        Box box = whole.inset(2, 2).atMostTall(290);
        Box bars = replacing ? box.left(0.48 * box.width()) : box;
        for (int member = 0; member < contest.family().size(); member++) {
            member(pen, bars.column(member, contest.family().size(), replacing ? 5 : 12), member, drawContext);
        }
        if (replacing) {
            Box rest = box.right(0.5 * box.width());
            Box outcome = rest.right(Math.max(
                    Math.max(
                            pen.width(Words.say("diagram.takes-a"), TextStyle.SMALL_BOLD),
                            pen.width(Words.say("diagram.takes-b"), TextStyle.SMALL_BOLD)),
                    Math.min(260, 0.54 * rest.width())));
            new WheelDiagram(contest.spin(), this::initial, Ink.FOCUS)
                    .paint(
                            pen,
                            rest.withoutRight(outcome.width() + 10),
                            Easing.clamp((drawContext.time() - 0.2) / 0.7, 0, 1));
            survivor(
                    pen,
                    outcome.row(0, 2),
                    "diagram.takes-a",
                    contest.fittest(),
                    Ink.BEST,
                    Easing.during(drawContext.time(), 0.05, 0.2));
            survivor(
                    pen,
                    outcome.row(1, 2),
                    "diagram.takes-b",
                    contest.spin().place(),
                    Ink.FOCUS,
                    Easing.during(drawContext.time(), 0.9, 1));
        }
    }

    private void member(Pen pen, Box column, int member, DiagramDrawContext drawContext) {

        Individual individual = contest.family().get(member);
        boolean child = member >= PARENTS;
        double share = FitnessScale.of(contest.family()).share(individual.fitness());
        double grown = child && !replacing
                ? Easing.inTurn(
                        drawContext.time(),
                        0,
                        0.9,
                        member - PARENTS,
                        contest.births().size())
                : 1;
        double foot = replacing ? 38 : 56;
        Box room = column.withoutTop(20).withoutBottom(foot);
        Box bar = room.bottom(Math.max(2, room.height() * grown * share));
        pen.fill(bar, 3, pen.color(inkOf(member, drawContext.time())));
        // In narrow columns the figures would run together, and the two that matter are on the cards.
        boolean fits =
                pen.width(diagramData.scores().brief(individual.fitness()), TextStyle.SMALL) < column.width() + 4;
        pen.faded(
                fits ? grown : 0,
                () -> pen.text(
                        diagramData.scores().brief(individual.fitness()),
                        bar.centreX(),
                        // Clear of the child's tag, however low the bar.
                        child ? Math.min(bar.y(), room.bottom() - 22) - 10 : bar.y() - 10,
                        Anchor.CENTRE,
                        replacing ? TextStyle.SMALL : TextStyle.BOLD,
                        Ink.TEXT));

        Box parts = room.below(5, 10);
        Box label = parts.below(4, 18);
        boolean brief = replacing || column.width() < 62;
        pen.text(brief ? initial(member) : name(member), label, Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
        if (!child) {
            pen.fill(parts, pen.color(member == 0 ? Ink.PARENT_A : Ink.PARENT_B));
            return;
        }
        Birth birth = contest.births().get(member - PARENTS);
        ChildrenStrip.parts(pen, parts, birth);
        pen.onClick(column, () -> drawContext.steer().accept(at -> at.withChild(member - PARENTS)));
        if (!replacing) {
            pen.faded(
                    grown,
                    () -> pen.text(
                            verdict(birth, brief),
                            label.below(0, 16),
                            Anchor.CENTRE,
                            birth.changedGame() ? TextStyle.SMALL_BOLD : TextStyle.SMALL,
                            birth.changedGame() ? Ink.TEXT : Ink.MUTED));
        }
        if (member - PARENTS == diagramData.viewState().child()) {
            Role.CHILD.tag(pen, bar.centreX(), room.bottom() - 12);
        }
    }

    private Ink inkOf(int member, double time) {
        if (replacing) {
            return member == contest.fittest()
                    ? Ink.BEST
                    : member == contest.spin().place() && time > 0.9 ? Ink.FOCUS : Ink.LINE;
        }
        return member == 0 ? Ink.PARENT_A : member == 1 ? Ink.PARENT_B : Ink.NEUTRAL;
    }

    private static String verdict(Birth birth, boolean brief) {
        if (birth.changedGame()) {
            return Words.say(brief ? "diagram.new-game.brief" : "diagram.new-game");
        }
        for (Role role : List.of(Role.A, Role.B)) {
            if ((role == Role.A ? birth.parents().a() : birth.parents().b())
                    .genome()
                    .equals(birth.child().genome())) {
                return Words.say(brief ? "diagram.copy-of.brief" : "diagram.copy-of", role.letter());
            }
        }
        return Words.say(
                brief ? "diagram.scores-as.brief" : "diagram.scores-as",
                (birth.child().evaluation().equals(birth.parents().a().evaluation()) ? Role.A : Role.B).letter());
    }

    private void survivor(Pen pen, Box box, String key, int member, Ink ink, double shown) {
        Box slot = box.inset(0, 3).atMostTall(100);
        pen.text(Words.say(key), slot.top(18), Anchor.LEFT, TextStyle.SMALL_BOLD, ink);
        pen.dashed(4, () -> pen.outline(slot.withoutTop(21), 6, pen.color(Ink.NEUTRAL), 1));
        pen.faded(shown, () -> {
            new IndividualCard(contest.family().get(member), ink).paint(pen, slot.withoutTop(21), diagramData);
            pen.tag(initial(member), slot.x() + 8, slot.y() + 38, Anchor.LEFT, ink);
        });
    }
}
